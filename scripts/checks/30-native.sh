#!/usr/bin/env bash
# The C++ tests, and those of the command.
source "$(dirname "$0")/../common.sh"

need build test
quietly build test
ctest --preset test --parallel "$CMAKE_BUILD_PARALLEL_LEVEL" --no-tests=error --timeout 1200
