#!/usr/bin/env bash
# Fuzzes every reader under ASan and UBSan, for FUZZ_SECONDS (60) each.
source "$(dirname "$0")/../../common.sh"

need build clang
build fuzz
fuzzer=build/fuzz/fuzz/bight_fuzzer
mkdir -p build/fuzz/findings

status=0
for reader in ${FUZZ_READERS:-$("$fuzzer")}; do
  corpus=build/fuzz/corpus/$reader
  log=build/fuzz/$reader.log
  mkdir -p "$corpus"
  if FUZZ_READER=$reader "$fuzzer" "$corpus" -max_total_time="${FUZZ_SECONDS:-60}" -timeout=20 \
    -rss_limit_mb=2048 -dict=fuzz/words.dict -artifact_prefix="build/fuzz/findings/$reader-" \
    >"$log" 2>&1; then
    echo "$reader: $(sed -n 's/^tally: //p' "$log"), $(grep DONE "$log" | grep -o 'cov: [0-9]*')"
  else
    echo "$reader: FAILED; all of it is in $log"
    grep -E -A12 'ERROR|runtime error|terminate called' "$log" | cut -c1-200 || tail "$log"
    status=1
  fi
done
exit "$status"
