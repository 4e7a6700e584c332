#!/usr/bin/env bash
# Usage: test-addon.sh godot|jolt|window|editor [WORD...]     Runs one suite of the addon's tests.
#
# The first two are the same tests, under Godot Physics and under Jolt. The words pick the tests
# whose "script.method" has one of them in it. With BIGHT_LONG set, the tests of endurance run for
# their full time.
set -euo pipefail

scripts=$(dirname "$(realpath "$0")")
run=("$scripts/run.sh" "$scripts/../tests" --script "$scripts/run_tests.gd" --fixed-fps 60)
case ${1:-} in
  godot | jolt) GODOT_EDITOR_CUSTOM_FEATURES=$1 "${run[@]}" --headless -- res://cases "${@:2}" ;;
  window) xvfb-run --auto-servernum "${run[@]}" -- res://window "${@:2}" ;;
  editor)
    # The editor reports its progress, and its own leaks when a script ends it.
    "${run[@]}" --headless --editor -- res://editor "${@:2}" |
      grep -vE '\[ *([0-9]+%|DONE) \]|^.{0,4}$|leaked|^   at: '
    ;;
  *)
    sed -n '2s/^# //p' "$0" >&2
    exit 2
    ;;
esac
