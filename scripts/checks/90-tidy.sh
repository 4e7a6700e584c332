#!/usr/bin/env bash
# clang-tidy on all C and C++, tests too.
source "$(dirname "$0")/../common.sh"

need build test lint web peers
configure test
configure web
sources '*.c' '*.cpp' | xargs -d '\n' scripts/tidy.py
