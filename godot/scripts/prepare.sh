#!/usr/bin/env bash
# Usage: prepare.sh PROJECT     Readies one of this checkout's Godot projects; prints Godot's path.
#
# Links the addon into the project, and imports the project if it has changed. Build the extension
# first: cmake --build --preset release --target bight_godot
set -euo pipefail

scripts=$(dirname "$(realpath "$0")")
project=$(realpath "${1:?usage: prepare.sh PROJECT}")
godot=$("$scripts/get-godot.sh")

mkdir -p "$project/addons" "$project/.godot"
if [ ! -e "$project/addons/bight" ]; then
  ln -sfnr "$scripts/../addons/bight" "$project/addons/bight"
fi

# An import registers classes and converts assets, so edits inside a script or a scene need none.
state=$(
  cd "$project"
  "$godot" --version
  find -L . -name .godot -prune -o -type f \
    \( -name '*.gd' -exec grep -HE '^(class_name|extends) ' {} + \
    -o -name '*.tscn' -print -o -name '*.tres' -print \
    -o ! -name '*.uid' ! -name '*.import' ! -path '*/bin/*' -printf '%p %T@\n' \) | sort
)
if [ "$state" != "$(cat "$project/.godot/bight_imported" 2>/dev/null)" ]; then
  # Without this list, Godot aborts at the end of a project's first headless import.
  echo res://addons/bight/bight.gdextension >"$project/.godot/extension_list.cfg"
  log=$project/.godot/import.log
  if ! timeout 600 "$godot" --headless --path "$project" --import >"$log" 2>&1 ||
    grep -qE '^(SCRIPT ERROR|SHADER ERROR|ERROR|WARNING)' "$log"; then
    grep -vE "^(.{0,5}\[ *([0-9]+%|DONE) \]|.{0,4}$)" "$log" >&2
    echo "prepare: Godot could not import $project cleanly" >&2
    exit 1
  fi
  echo "$state" >"$project/.godot/bight_imported"
fi
echo "$godot"
