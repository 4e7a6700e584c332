#!/usr/bin/env bash
# Exports Haul as a pack, to run with `godot --main-pack haul.pck` from the folder that this prints.
#
#   pack.sh [FOLDER [ADDON_ZIP]]
#
# FOLDER is build/dist/haul by default. Without ADDON_ZIP, the addon is built and packed first.
caller=$PWD
source "$(dirname "$0")/../../scripts/common.sh"

[[ $# -le 2 && ${1:-} != -* ]] || die "usage: pack.sh [FOLDER [ADDON_ZIP]]"
game=$(cd "$caller" && realpath -m -- "${1:-$root/build/dist/haul}")

need godot release
make_scratch
if [ $# -eq 2 ]; then
  addon=$(cd "$caller" && realpath -e -- "$2")
else
  addon=$(godot/scripts/pack-addon.sh "$scratch/addon.zip")
fi

project=$scratch/project
mkdir -p "$project" "$game/addons/bight"
(cd godot/haul && sources . | grep -v '^tests/' | xargs -d '\n' cp --parents -t "$project")
unzip -q "$addon" -d "$project" -x 'addons/bight/examples/*'
godot=$(godot/scripts/prepare.sh "$project")
quietly "$godot" --headless --path "$project" --export-pack Pack "$game/haul.pck"

# A native library cannot be loaded from inside a pack, so the addon's stand beside it.
cp -r "$project/addons/bight/bin" "$game/addons/bight"
cp "$project/addons/bight/NOTICES.txt" "$game"
echo "In this folder, with Godot $("$godot" --version | cut -d. -f1,2) or a later 4.x, run:" \
  "godot --main-pack haul.pck" >"$game/README.txt"
echo "$game"
