#!/usr/bin/env bash
# Builds the engine and Tangle's rules to WebAssembly.
source "$(dirname "$0")/../common.sh"

need build web
build web
