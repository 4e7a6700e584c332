#!/usr/bin/env bash
# Usage: run.sh PROJECT [ARGUMENT...]     Readies a project, and runs Godot in it for a test.
#
# Godot exits with 0 after a script's error, or hangs, so this fails on any such error and after
# TIMEOUT seconds (900). Godot's settings and user files go to a folder that is removed afterwards.
set -euo pipefail

project=${1:?usage: run.sh PROJECT [ARGUMENT...]}
godot=$("$(dirname "$0")/prepare.sh" "$project")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config timeout "${TIMEOUT:-900}" \
  "$godot" --no-header --audio-driver Dummy --path "$project" "${@:2}" 2>&1 | tee "$scratch/log"
if grep -qE '^(SCRIPT ERROR|SHADER ERROR)' "$scratch/log"; then
  echo "run: a script or a shader in $project failed" >&2
  exit 1
fi
