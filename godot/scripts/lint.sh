#!/usr/bin/env bash
# Usage: lint.sh PROJECT [FOLDER...]     Lints a project's GDScript, its addons aside.
set -euo pipefail

scripts=$(dirname "$(realpath "$0")")
project=${1:?usage: lint.sh PROJECT [FOLDER...]}
"$scripts/run.sh" "$project" --headless --script "$scripts/lint.gd" -- res:// "${@:2}"
