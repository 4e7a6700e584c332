#!/usr/bin/env bash
# Rewrites pinned_hash.txt. Run it after a change that is meant to alter the physics.
source "$(dirname "$0")/../../../scripts/common.sh"

scripts/build-variant.sh state_hash release
hash=$(build/release/engine/tests/determinism/state_hash)
echo "$hash" >engine/tests/determinism/pinned_hash.txt
