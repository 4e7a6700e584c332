#!/usr/bin/env bash
# Runs the benchmark once, to see that it still works. Its times are not judged.
source "$(dirname "$0")/../../common.sh"

need build test peers web
make_scratch
bench/run --repeats 1 --patience 1 --chart "$scratch/chart.svg" \
  --add "bight simulate=$root/build/release/bight simulate"
grep -q '<svg' "$scratch/chart.svg"
