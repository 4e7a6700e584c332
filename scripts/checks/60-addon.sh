#!/usr/bin/env bash
# The Godot addon: lint, both physics engines, drawing, the editor, and the zip in an empty project.
source "$(dirname "$0")/../common.sh"

need build godot window release
quietly build release bight_godot
take_turn godot # An import writes into the addon's folder, which the projects share.
godot/scripts/lint.sh godot/tests res://addons/bight "$root/godot/scripts"

status=0
for suite in godot jolt window editor; do
  godot/scripts/test-addon.sh "$suite" || status=1
done
godot/scripts/test-zip.sh || status=1
exit "$status"
