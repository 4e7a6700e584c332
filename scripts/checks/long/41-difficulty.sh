#!/usr/bin/env bash
# Measures each level of the campaign, and checks that each chapter is harder than the last.
source "$(dirname "$0")/../../common.sh"

need build test
quietly build test bight_cli

printf '%s\n' tangle/levels/*.json |
  xargs -d '\n' -n 1 -P "$CMAKE_BUILD_PARALLEL_LEVEL" \
    build/release/bight level record --dry-run --json |
  python3 tangle/levels/difficulty_test.py
