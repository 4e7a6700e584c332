#!/usr/bin/env bash
# Haul: its GDScript linted, and every level played through the mouse, keys or gamepad.
source "$(dirname "$0")/../common.sh"

need build godot
build release bight_godot
take_turn godot # An import writes into the addon's folder, which the projects share.
godot/scripts/lint.sh godot/haul
godot/scripts/test-haul.sh
