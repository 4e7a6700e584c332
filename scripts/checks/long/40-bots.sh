#!/usr/bin/env bash
# Proves each level's claims, runs the idiot IDIOT_RUNS (10) times on it, and wins DAILIES (365).
source "$(dirname "$0")/../../common.sh"

need build test
quietly build test bight_cli
make_scratch
bight=build/release/bight
status=0

in_parallel() {
  xargs -d '\n' -P "$CMAKE_BUILD_PARALLEL_LEVEL" "$@" || status=1
}

printf '%s\n' tangle/levels/*.json >"$scratch/levels"
in_parallel -n 1 "$bight" level record --dry-run <"$scratch/levels"

in_parallel -n 1 "$bight" level check --sloppy 50 <"$scratch/levels" >"$scratch/sloppy"
grep -v 'when sloppy$' "$scratch/sloppy" || true
awk '/when sloppy/ { won += $9; played += $12; if (!levels++ || $9 < least) least = $9 }
  END { printf "sloppy: %d of %d won, and at least %d on each level\n", won, played, least }' \
  "$scratch/sloppy"

in_parallel -n 1 "$bight" level idiot --runs "${IDIOT_RUNS:-10}" --seed 100 \
  <"$scratch/levels" >"$scratch/idiot"
grep -B1 PROBLEM "$scratch/idiot" || true
awk '/ stuck$/ { runs += $2; solvable += $4; locked += $6; stuck += $8 }
  END { printf "idiot: %d runs, %d solvable, %d locked, %d stuck\n", runs, solvable, locked, stuck }' \
  "$scratch/idiot"

for day in $(seq 0 $((${DAILIES:-365} - 1))); do
  date -u -d "${FIRST_DAILY:-2027-01-01} + $day days" +%F
done >"$scratch/dates"
# shellcheck disable=SC2016 # The inner shell expands them.
in_parallel -n 1 bash -c 'echo "$1 $("$0" level new --daily "$1" | "$0" level check -)"' "$bight" \
  <"$scratch/dates" >"$scratch/dailies"
if grep -v 'solved in' "$scratch/dailies"; then
  status=1
fi
awk '/solved in/ { won++; crossings += $3; moves += $7 }
  END { printf "dailies: %d of %d won, from %.1f crossings in %.1f moves on average\n",
    won, NR, crossings / won, moves / won }' "$scratch/dailies"
exit "$status"
