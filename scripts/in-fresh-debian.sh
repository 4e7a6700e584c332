#!/usr/bin/env bash
# Usage: in-fresh-debian.sh FOLDER COMMAND...     As root.
#
# Runs a command in a clone of this checkout's last commit, inside a minimal Debian 12 that is made
# in FOLDER unless it is there already. That system uses this one's package mirrors, with this
# one's settings for their proxy and for the age of their lists.
source "$(dirname "$0")/common.sh"

[ $# -ge 2 ] || die "usage: in-fresh-debian.sh FOLDER COMMAND..."
[ "$(id -u)" -eq 0 ] || die "making and entering a Debian system needs root"
system=$(realpath -m "$1")
shift

if [ ! -d "$system/bight" ]; then
  need fresh
  # shellcheck disable=SC2016
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | awk '!seen++')
  say "Making a minimal Debian 12 in $system."
  quietly debootstrap --variant=minbase bookworm "$system" ${mirror:+"$mirror"}
  cp /etc/hosts /etc/resolv.conf "$system/etc"
  apt-config dump | { grep -iE '^Acquire::(https?::Proxy|Check-Valid-Until|Check-Date)' || true; } \
    >"$system/etc/apt/apt.conf.d/mirror"
  # Flushing each file to disk is most of an install's time, and this system is thrown away.
  echo force-unsafe-io >"$system/etc/dpkg/dpkg.cfg.d/no-flush"
  git init --quiet "$system/bight"
fi

git -C "$system/bight" fetch --quiet "$root" HEAD
git -C "$system/bight" checkout --quiet --detach FETCH_HEAD

settings=(HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin
  "CMAKE_BUILD_PARALLEL_LEVEL=$CMAKE_BUILD_PARALLEL_LEVEL")
for name in http_proxy https_proxy no_proxy; do
  settings+=(${!name:+"$name=${!name}"})
done
if command -v npm >/dev/null; then
  settings+=("npm_config_registry=$(npm config get registry)")
fi
if [ -f "${NODE_EXTRA_CA_CERTS:-}" ]; then
  cp "$NODE_EXTRA_CA_CERTS" "$system/etc/mirror-authorities.pem"
  settings+=(NODE_EXTRA_CA_CERTS=/etc/mirror-authorities.pem)
fi

# The mounts, and any process left running, end with the namespace.
# shellcheck disable=SC2016
unshare --mount --pid --fork --kill-child --mount-proc="$system/proc" bash -ec '
  mount -t tmpfs tmpfs "$0/dev/shm"
  mount -t devpts -o newinstance,ptmxmode=666 devpts "$0/dev/pts"
  exec chroot "$0" "$@"
' "$system" env -i --chdir=/bight "${settings[@]}" "$@"
