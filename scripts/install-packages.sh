#!/usr/bin/env bash
# Usage: install-packages.sh GROUP...     Installs what is missing of those groups in packages.txt.
source "$(dirname "$0")/common.sh"

is_installed() {
  [ "$(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null)" = installed ]
}

has_apt=$(command -v apt-get || true)
missing=()
for wanted in "$@"; do
  grep -q "^$wanted " scripts/packages.txt || die "scripts/packages.txt has no group '$wanted'"
  while read -r _ package command; do
    if [ -n "$command" ]; then
      command -v "$command" >/dev/null || missing+=("$package")
    elif [ -n "$has_apt" ]; then
      # Without apt a library cannot be looked up here; CMake names one that it cannot find.
      is_installed "$package" || missing+=("$package")
    fi
  done < <(grep "^$wanted " scripts/packages.txt)
done

if [ ${#missing[@]} -eq 0 ]; then
  exit 0
fi
[ -n "$has_apt" ] || die "install what your system calls these Debian packages: ${missing[*]}"

as_root=()
if [ "$(id -u)" -ne 0 ]; then
  command -v sudo >/dev/null || die "as root, run: apt-get install ${missing[*]}"
  as_root=(sudo)
fi

say "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 -q)
quietly "${apt[@]}" update || say "Some package lists could not be updated; trying the others."
quietly "${apt[@]}" install -y --no-install-recommends "${missing[@]}" </dev/null
