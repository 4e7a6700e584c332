#!/usr/bin/env bash
# The addon's tests of endurance at full length, and its zip for Linux and Windows.
source "$(dirname "$0")/../../common.sh"

need build godot release
make_scratch
godot/scripts/pack-addon.sh --windows "$scratch/addon.zip"
unzip -l "$scratch/addon.zip" | grep 'bin/libbight.windows.x86_64.dll'
godot/scripts/test-zip.sh "$scratch/addon.zip"

for physics in godot jolt; do
  BIGHT_LONG=1 godot/scripts/test-addon.sh "$physics" creep spinning_box without_drift
done
