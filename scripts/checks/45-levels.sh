#!/usr/bin/env bash
# Replays each level, lets the idiot loose on it, and compares the rules with their WebAssembly.
source "$(dirname "$0")/../common.sh"

need build test web
quietly build test bight_cli
quietly build web

on_levels() {
  printf '%s\n' tangle/levels/*.json |
    xargs -d '\n' -n 5 -P "$CMAKE_BUILD_PARALLEL_LEVEL" build/release/bight level "$@"
}

on_levels check
on_levels idiot --moves 6
node --test tangle/web/binding/parity.test.js
