#!/usr/bin/env bash
# Builds the Godot addon, packs it as a zip to unpack into a project, and prints the zip's path.
#
#   pack-addon.sh [--windows | --release] [ZIP]
#
# ZIP is build/dist/bight-godot.zip by default. It has this machine's library and, with --windows or
# once that has been built, the one for Windows too. With --release it has that one, and those of
# build-portable.sh for Linux.
caller=$PWD
source "$(dirname "$0")/../../scripts/common.sh"

addon=godot/addons/bight
windows=false
option=${1:-}
if [[ $option = --windows || $option = --release ]]; then
  windows=true
  shift
elif [ -e "$addon/bin/libbight.windows.x86_64.dll" ]; then
  windows=true
fi
[[ $# -le 1 && ${1:-} != -* ]] || die "usage: pack-addon.sh [--windows | --release] [ZIP]"
archive=$(cd "$caller" && realpath -m -- "${1:-$root/build/dist/bight-godot.zip}")
[ ! -d "$archive" ] || die "$archive is a folder; name the zip itself"

need build release
build release bight_godot
notices=(gcc)
if $windows; then
  need windows
  build windows bight_godot
  notices+=(mingw)
fi

make_scratch
mkdir "$scratch/addons"
cp -r "$addon" "$scratch/addons"
strip "$scratch"/addons/bight/bin/*.so
if [ "$option" = --release ]; then
  portable=$(godot/scripts/build-portable.sh)
  cp "$portable"/*.so "$scratch/addons/bight/bin"
fi
cp docs/godot.md "$scratch/addons/bight/README.md"
scripts/notices.sh "${notices[@]}" >"$scratch/addons/bight/NOTICES.txt"
if [ -e LICENSE ]; then
  cp LICENSE "$scratch/addons/bight"
fi

(cd "$scratch" && zip --quiet --recurse-paths -9 addon.zip addons)
mkdir -p "$(dirname "$archive")"
mv "$scratch/addon.zip" "$archive"
echo "$archive"
