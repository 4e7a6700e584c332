#!/usr/bin/env bash
# Holds the worst physics tick of each of Haul's levels to its budget. It needs an idle machine.
source "$(dirname "$0")/../../common.sh"

need build godot
build release bight_godot
godot/scripts/run.sh godot/haul --headless --fixed-fps 60 --script res://tests/bench.gd
