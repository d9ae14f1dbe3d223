#!/bin/sh
# Usage: make-deb.sh IMAGE ICONS VERSION OUTPUT_FOLDER
# Packs the image as a .deb. jpackage's own would register the menu entry from install scripts, which fail on a machine
# without a desktop; files in the usual folders need no scripts, and go when the package does.
set -eu
umask 022
image=$1 icons=$2 version=$3 output=$4
here=$(dirname -- "$0")

if ! command -v dpkg-shlibdeps >/dev/null; then
    echo "The image is built, but no .deb: that needs dpkg-dev." >&2
    exit 0
fi

work=$output/image-parts
root=$work/debian/janggi
mkdir -p "$root/DEBIAN" "$root/opt" "$root/usr/bin"
cp -R "$image" "$root/opt/janggi"
chmod -R u+w,go-w,a+rX "$root/opt"
ln -s /opt/janggi/bin/janggi /opt/janggi/bin/janggi-cli "$root/usr/bin"

share() {
    install -D -m 644 "$1" "$root/usr/share/$2"
}
share "$here/janggi.desktop" applications/janggi.desktop
share "$here/janggi.xml" mime/packages/janggi.xml
share "$image/THIRD-PARTY-NOTICES.txt" doc/janggi/copyright
for icon in 16:frame.gif 32:frame32.gif 48:frame48.gif 128:frame256.png 256:frame1024.png; do
    size=${icon%:*}
    # The platform dictates these names. All five are PNG files.
    share "$icons/${icon#*:}" "icons/hicolor/${size}x$size/apps/janggi.png"
done

# Which libraries the runtime needs depends on who built the JDK. dpkg-shlibdeps only runs beside a debian/control.
runtime=$root/opt/janggi/lib/runtime/lib
: >"$work/debian/control"
libraries=$(cd "$work" && dpkg-shlibdeps -O --warnings=0 --ignore-missing-info -l"$runtime" -l"$runtime/server" \
    "$runtime"/*.so "$runtime"/server/*.so)

cat >"$root/DEBIAN/control" <<CONTROL
Package: janggi
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: Janggi project <janggi@localhost>
Installed-Size: $(du -sk "$root" | cut -f 1)
Depends: ${libraries#shlibs:Depends=}, libfontconfig1
Recommends: fonts-noto-cjk | fonts-nanum, desktop-file-utils, shared-mime-info, hicolor-icon-theme
Suggests: fairy-stockfish
Section: games
Priority: optional
Description: Korean chess, to play and to study
 Play a friend at one screen or online, or play the computer. Review games
 with a coach, and keep them in a library that reads GIB and PGN records.
 In Korean and English. The package has its own Java runtime.
CONTROL

dpkg-deb --root-owner-group -Zxz -z1 --build "$root" "$output"
