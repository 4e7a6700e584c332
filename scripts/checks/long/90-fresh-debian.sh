#!/usr/bin/env bash
# ./run and ./test, each in a minimal Debian of its own, made with debootstrap. Needs root.
source "$(dirname "$0")/../../common.sh"

make_scratch
scripts/in-fresh-debian.sh "$scratch/for-run" true
cp --archive "$scratch/for-run" "$scratch/for-test"

scripts/in-fresh-debian.sh "$scratch/for-run" scripts/try-run.sh
scripts/in-fresh-debian.sh "$scratch/for-test" ./test
