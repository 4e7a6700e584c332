#!/usr/bin/env bash
# One pinned hash for every thread count, compiler and instruction set; and ThreadSanitizer.
source "$(dirname "$0")/../common.sh"

need build test clang arm web
engine/tests/determinism/check.sh release tsan arm web
