#!/usr/bin/env bash
# Rewrites pinned_hash.txt. Run it after a change that is meant to alter the physics.
source "$(dirname "$0")/../../../scripts/common.sh"

need build
build release state_hash
hash=$(build/release/engine/tests/determinism/state_hash)
echo "$hash" >engine/tests/determinism/pinned_hash.txt
