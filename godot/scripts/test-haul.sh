#!/usr/bin/env bash
# Usage: test-haul.sh [WORD...]     Runs Haul's tests, or those whose title has one of the words.
set -euo pipefail

scripts=$(dirname "$(realpath "$0")")
"$scripts/run.sh" "$scripts/../haul" --headless --fixed-fps 60 --script "$scripts/run_tests.gd" \
  -- res://tests/cases "$@"
