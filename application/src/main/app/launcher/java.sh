# shellcheck shell=sh disable=SC2154,SC2034
# What both launchers need before they can run Java. They set $app and define fail.
# Every process that is started here delays the window, so the shell's own commands do most of the work.

players_path=$PATH
PATH=${PATH:+$PATH:}/usr/bin:/bin

# Sets $java, and $java_home if it can be told. The first of these wins: $jdkhome, an image's own runtime, JAVA_HOME,
# the PATH.
find_java() {
    if [ -z "$jdkhome" ] && [ -f "$app/janggi.cfg" ]; then
        jdkhome=${app%/*}/runtime
    elif [ -n "$jdkhome" ] && [ ! -d "$jdkhome" ] && [ -d "$app/$jdkhome" ]; then
        jdkhome=$app/$jdkhome
    fi
    java_home=${jdkhome:-$JAVA_HOME}
    if [ -n "$java_home" ]; then
        java=$java_home/bin/java
        [ -x "$java" ] || fail "there is no Java in $java_home. $java_advice"
    else
        java=$(PATH=$players_path && command -v java) || fail "cannot find Java. $java_advice"
        java_home=$(readlink -f -- "$java" 2>/dev/null)
        java_home=${java_home%/bin/java}
    fi
    version=''
    if [ -f "$java_home/release" ]; then
        while IFS='="' read -r name _ value _; do
            [ "$name" != JAVA_VERSION ] || version=$value
        done <"$java_home/release"
    else
        ask_java
    fi
    case ${version%%[!0-9]*} in
        [0-9] | 1[0-6]) fail "$java is Java $version, which is too old. $java_advice" ;;
    esac
}

# On macOS, and under a version manager, the command is a stand-in that only Java itself can see through.
ask_java() {
    answer=$("$java" -XshowSettings:properties -version 2>&1 </dev/null) || fail "$java does not run. $java_advice"
    java_home=$(printf '%s\n' "$answer" | sed -n 's/^ *java\.home = //p')
    version=$(printf '%s\n' "$answer" | sed -n 's/.* version "\([^"]*\)".*/\1/p')
}

# In an ASCII locale, Java cannot name a file that has Hangul in its path.
prefer_utf8() {
    case $(locale charmap 2>/dev/null) in
        ANSI_X3.4-1968 | US-ASCII | ASCII | '') ;;
        *) return ;;
    esac
    utf8=$(locale -a 2>/dev/null | grep -i -E -m 1 '^(C|en_US)\.utf-?8$')
    # One category that names a missing locale makes Java ignore them all.
    if [ -n "$LC_ALL" ] || [ -n "$(locale 2>&1 >/dev/null)" ]; then
        export LC_ALL="${utf8:-C.UTF-8}"
    else
        export LC_CTYPE="${utf8:-C.UTF-8}"
    fi
}

# A colon ends an entry of Java's class path, so such a folder is reached through a link. "!/" ends the name of a jar
# in a URL, which Java makes from the real path, so there no link helps.
make_app_reachable() {
    case $app/ in
        *!/*) fail "Java cannot run from $app, where a folder's name ends in \"!\". Rename that folder." ;;
        *:*) ;;
        *) return ;;
    esac
    links=$HOME/.cache/janggi/links
    sum=$(printf %s "$app" | cksum)
    link=$links/${sum%% *}
    [ -h "$link" ] || { mkdir -p -- "$links" && ln -s -- "$app" "$link"; } ||
        fail "Java cannot run from $app, which has a colon in its path. Move or rename the folder."
    app=$link
}
