# shellcheck shell=bash
# What every script of the project starts with. Sourcing it moves to the top of the checkout.
set -euo pipefail

root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")
cd "$root"

export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
export PYTHONDONTWRITEBYTECODE=1

say() {
  echo "$*" >&2
}

die() {
  say "error: $*"
  exit 1
}

# need GROUP...: installs what is missing of those groups in packages.txt.
need() {
  "$root/scripts/install-packages.sh" "$@"
}

# quietly COMMAND...: shows a command's output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || {
    say "$output"
    return 1
  }
}

# in_turn NAME COMMAND...: runs a command once no other is running under that name. Parts of ./test
# run side by side, and share folders.
in_turn() {
  mkdir -p "$root/build"
  flock --close "$root/build/$1.lock" "${@:2}"
}

# take_turn NAME: the same, for the rest of this script.
take_turn() {
  mkdir -p "$root/build"
  exec 8>"$root/build/$1.lock"
  flock 8
}

# configure PRESET. The presets test and release have one folder between them.
configure() {
  quietly in_turn "${1/test/release}" cmake --preset "$1"
}

# build PRESET [TARGET...]: everything in the preset, unless targets are named.
build() {
  configure "$1" &&
    in_turn "${1/test/release}" cmake --build --preset "$1" ${2:+--target "${@:2}"} >&2
}

need_npm_packages() {
  need web
  in_turn npm "$root/scripts/install-npm-packages.sh"
}

# sources PATTERN...: the project's files that match, whether committed yet or not.
sources() {
  local file
  git ls-files --cached --others --exclude-standard -- "$@" | while read -r file; do
    if [ -f "$file" ]; then
      echo "$file"
    fi
  done
}

# Makes $scratch, a folder outside the checkout that is removed when the script ends.
make_scratch() {
  scratch=$(mktemp -d)
  trap 'rm -rf --one-file-system "$scratch"' EXIT
}
