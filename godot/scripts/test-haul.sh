#!/usr/bin/env bash
# Usage: test-haul.sh [--long] [WORD...]     Runs Haul's tests, or those with a word in their title.
#
# The long ones are the sloppy replays, and the bots but for the simplest.
set -euo pipefail

scripts=$(dirname "$(realpath "$0")")
cases=res://tests/cases
if [ "${1:-}" = --long ]; then
  cases=res://tests/long
  shift
fi
"$scripts/run.sh" "$scripts/../haul" --headless --fixed-fps 60 --script "$scripts/run_tests.gd" \
  -- "$cases" "$@"
