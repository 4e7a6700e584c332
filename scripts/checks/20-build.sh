#!/usr/bin/env bash
# Builds the engine, the command, the addon and their tests.
source "$(dirname "$0")/../common.sh"

need build test
build test
