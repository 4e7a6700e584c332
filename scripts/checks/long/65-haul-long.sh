#!/usr/bin/env bash
# Haul: every level won with sloppy moves, and lost by blind tricks after the first chapter.
source "$(dirname "$0")/../../common.sh"

need build godot
build release bight_godot
TIMEOUT=3600 godot/scripts/test-haul.sh --long
