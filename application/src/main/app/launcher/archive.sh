# shellcheck shell=sh disable=SC2154,SC2034
# The class-data archive, from which Java maps classes instead of reading and checking each one.
# A start that finds none records what it loads, and ArchiveMaker turns that into the archive for later starts.

# Sets $archive to a path, without its ending, that changes with the Java, the app's place, its jars and its options.
# It stays empty if there is to be no archive.
name_archive() {
    archive=''
    [ -z "$JANGGI_NO_ARCHIVE" ] && [ -f "$java_home/lib/modules" ] || return
    # Java's options give these characters a meaning.
    case $cachedir in
        *[:%\"]*) return ;;
    esac
    set -- "$java_home/lib/modules" "$platform"/lib/*.jar "$app"/janggi/modules/*.jar "$app/etc/janggi.conf"
    if [ -n "$macos" ]; then
        set -- -f '%N %z %m' "$@"
    else
        set -- -c '%n %s %Y' -- "$@"
    fi
    sum=$(stat -L "$@" 2>/dev/null | cksum)
    archive=$cachedir/classes/${sum%% *}
}

# Sets $recording if this start should record its classes, and then leaves the maker waiting for them. The maker is
# in a session of its own, so that it finishes however the app ends.
start_archive_maker() {
    recording=''
    [ -n "$archive" ] && [ ! -f "$archive.failed" ] || return
    [ ! -f "$archive.jsa" ] || [ -f "$archive.partial" ] || return
    { mkdir -p -- "${archive%/*}" && true >"$archive-$$.log"; } 2>/dev/null || return
    recording=$archive-$$
    set -f
    IFS=$newline
    # shellcheck disable=SC2086
    set -- "$java" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -cp "$app/launcher/janggi-launcher.jar" \
        org.janggi.launcher.ArchiveMaker "$app" "$archive" $$ "$classpath" $options
    unset IFS
    set +f
    ! command -v nice >/dev/null || set -- nice -n 19 "$@"
    ! command -v setsid >/dev/null || set -- setsid "$@"
    ("$@" </dev/null >/dev/null 2>&1 &)
}
