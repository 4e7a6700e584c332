#!/usr/bin/env bash
# ./run and ./test in a minimal Debian made with debootstrap. Needs root.
source "$(dirname "$0")/../../common.sh"

make_scratch
scripts/in-fresh-debian.sh "$scratch/debian" scripts/try-run.sh
scripts/in-fresh-debian.sh "$scratch/debian" ./test
