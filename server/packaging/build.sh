#!/bin/sh
# Builds the Debian packages in FOLDER, from a copy of the source with debian/ at its top, and
# fails unless lintian passes them.
set -eu
folder=$(realpath -m "${1:?usage: $0 FOLDER}")
cd "$(dirname "$0")/../.."

# The time of the last commit makes each build between releases an upgrade of the one before.
version=$(sed -n "s/^  version: '\(.*\)',$/\1/p" meson.build)
if [ -e .git ]; then
    changed=$(git log -1 --format=%ct)
    version=$version+$(date -u -d "@$changed" +%Y%m%d.%H%M%S)
else
    changed=$(stat -c %Y CHANGELOG.md)
fi

stage=$folder/source
rm -rf "$stage" "$folder"/rookery*_*
mkdir -p "$stage"
tar -c --exclude node_modules --exclude __pycache__ \
    ./*.md meson.build meson_options.txt client common db docs server worlds | tar -x -C "$stage"
cp -R server/packaging/debian "$stage"
cat > "$stage/debian/changelog" << END
rookery ($version) unstable; urgency=medium

  * See CHANGELOG.md, in rookery-server-core.

 -- $(sed -n 's/^Maintainer: //p' "$stage/debian/control")  $(date -R -u -d "@$changed")
END

cd "$stage"
# What was said to the Makefile, such as WINDOW=no, would override debian/rules.
unset MAKEFLAGS
dpkg-buildpackage --build=binary --no-sign
lintian --fail-on error,warning "$folder"/rookery_*.changes
ls "$folder"/*.deb
