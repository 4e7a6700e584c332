#!/usr/bin/env bash
# check.sh VARIANT...: expects the pinned hash from each of these builds; see build-variant.sh.
source "$(dirname "$0")/../../../scripts/common.sh"

pinned=$(cat engine/tests/determinism/pinned_hash.txt)
for variant in "$@"; do
  say "$variant:"
  scripts/build-variant.sh state_hash "$variant"
  program=build/$variant/engine/tests/determinism/state_hash
  case $variant in
    arm) run=(qemu-aarch64 "$program" --threads 2) ;;
    tsan) run=("$program" --threads 4) ;;
    web) run=(node "$program.js") ;;
    *) run=("$program") ;;
  esac
  # ThreadSanitizer cannot start where the kernel scatters addresses widely.
  if [ "$variant" = tsan ] && setarch -R true 2>/dev/null; then
    run=(setarch -R "${run[@]}")
  fi

  hash=$("${run[@]}")
  [ "$hash" = "$pinned" ] || die "the $variant build gives $hash, and $pinned is pinned." \
    "If the physics was meant to change, run engine/tests/determinism/pin.sh."
done
