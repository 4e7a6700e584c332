#!/usr/bin/env bash
# Builds the README's example outside the checkout, by find_package and FetchContent.
source "$(dirname "$0")/../common.sh"

need build test
quietly build test
make_scratch
quietly cmake --install build/release --prefix "$scratch/installed"
scripts/try-library.sh "$scratch/installed"

scripts/try-library.sh --fetch "file://$root" "$(git rev-parse HEAD)"
