#!/usr/bin/env bash
# The engine's trials on more seeds, and hours of play with no growth in memory or energy.
source "$(dirname "$0")/../../common.sh"

need build test
quietly build test engine_soak_test
build/release/engine/tests/engine_soak_test
