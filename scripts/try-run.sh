#!/usr/bin/env bash
# Uses ./run as a newcomer does: plays a scene, starts Haul, and fetches Tangle from its address.
source "$(dirname "$0")/common.sh"
make_scratch

./run bight simulate examples/scenes/swing.json >"$scratch/summary"
grep -q '"frames":100,' "$scratch/summary"

# Godot exits with 0 even after a script has failed.
XDG_DATA_HOME=$scratch ./run haul --headless --quit-after 60 -- --level 1 2>&1 | tee "$scratch/log"
if grep -qE '^(SCRIPT ERROR|SHADER ERROR|ERROR)' "$scratch/log"; then
  die "Haul reported errors"
fi

set -m
NO_COLOR=1 ./run >"$scratch/log" 2>&1 &
server=$!
trap 'kill -- "-$server" 2>/dev/null; rm -rf "$scratch"' EXIT
until address=$(grep -om1 'http://localhost:[0-9]*/' "$scratch/log"); do
  kill -0 "$server" 2>/dev/null || die "./run ended: $(cat "$scratch/log")"
  sleep 1
done

node --input-type=module -e '
  import { get } from "node:http";
  get(process.argv[1], (reply) => reply.pipe(process.stdout));
' "$address" >"$scratch/page"
grep -q '<title>Tangle' "$scratch/page"
say "./run served Tangle at $address"
