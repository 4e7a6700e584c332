#!/usr/bin/env bash
# The pinned hash without vector instructions, and from Clang with all its optimisations.
source "$(dirname "$0")/../../common.sh"

need build clang
engine/tests/determinism/check.sh scalar clang
