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

# build PRESET [TARGET...]: everything in the preset, unless targets are named.
build() {
  local preset=$1
  shift
  quietly cmake --preset "$preset"
  cmake --build --preset "$preset" ${1:+--target "$@"} >&2
}

# Installs the page's npm packages, unless they are those of the lock file already.
need_npm_packages() {
  local web=$root/tangle/web
  need web
  if ! cmp -s "$web/package-lock.json" "$web/node_modules/.installed-lock.json"; then
    say "Installing the page's npm packages into tangle/web/node_modules."
    (cd "$web" && npm ci --no-audit --no-fund >&2)
    cp "$web/package-lock.json" "$web/node_modules/.installed-lock.json"
  fi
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
