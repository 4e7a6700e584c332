#!/usr/bin/env bash
# Prints the path of a Godot 4: the one named by GODOT, else one on PATH, else a private copy.
#
# No stable Debian has Godot 4, so the private copy is Debian 14 ("forky")'s build, unpacked with
# its own glibc and Mesa under the user's cache directory. That needs apt, but not root, and installs
# nothing on the system. Delete ~/.cache/bight/godot to upgrade.
#
# Optional: GODOT_SUITE (forky), DEBIAN_MIRROR (a URL), DEBIAN_KEYRING (a .gpg file).
set -euo pipefail

die() {
  echo "get-godot: $*" >&2
  exit 1
}

new_enough() { [[ $("$1" --version 2>/dev/null) =~ ^4\.([6-9]|[1-9][0-9]) ]]; }

if [ -n "${GODOT:-}" ]; then
  new_enough "$GODOT" || die "GODOT must name Godot 4.6 or a later 4: $GODOT"
  command -v "$GODOT"
  exit 0
fi
for name in godot4 godot; do
  if new_enough "$name"; then
    command -v "$name"
    exit 0
  fi
done
command -v apt-get >/dev/null || die "download Godot 4 from godotengine.org, and name it in GODOT"

dir=$(realpath -m -- "${XDG_CACHE_HOME:-$HOME/.cache}/bight/godot")
[[ $dir =~ ^[[:alnum:]/._+@-]+$ ]] ||
  die "set XDG_CACHE_HOME to a path of letters, digits and /._+@- only, not $dir"
suite=${GODOT_SUITE:-forky}
root=$dir/godot-root
mkdir -p "$dir"
exec 9>"$dir/.get-godot.lock" && flock 9

# Prints the path of a launcher that gives the private Mesa a shader cache of its own. In the
# system's, whose layout differs, Godot dies of SIGBUS when another program writes there. The
# editor would load the system's Mesa too, to probe for Vulkan, so that is given no drivers.
launcher() {
  local text
  text=$(printf '#!/bin/sh\nVK_ICD_FILENAMES=/dev/null MESA_SHADER_CACHE_DIR=%s exec %s "$@"' \
    "$dir/shaders" "$dir/godot")
  if [ "$(cat "$dir/launch" 2>/dev/null)" != "$text" ]; then
    install -m 755 <(echo "$text") "$dir/launch"
  fi
  echo "$dir/launch"
}

# The binary holds DIR's absolute path, so a moved copy fails this test and is made again.
stamp="1 $suite $dir"
if [ "$(cat "$root/stamp" 2>/dev/null)" = "$stamp" ] && new_enough "$dir/godot"; then
  launcher
  exit 0
fi
tmp=$(mktemp -d "$dir/.apt.XXXXXX")
trap 'rm -rf "$tmp"' EXIT

# The Debian mirror that this machine already uses.
# shellcheck disable=SC2016
mirror=${DEBIAN_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | awk '!n++')}
[ -n "$mirror" ] || die "no Debian mirror is known: run apt-get update, set DEBIAN_MIRROR, or use Godot's official download"

# Debian's archive keys: the installed ones, or else the package from the system's own apt.
keyring=${DEBIAN_KEYRING:-/usr/share/keyrings/debian-archive-keyring.gpg}
if [ ! -e "$keyring" ] && [ -z "${DEBIAN_KEYRING:-}" ]; then
  (cd "$tmp" && apt-get -qq download debian-archive-keyring && dpkg-deb -x ./*.deb keys) ||
    die "install debian-archive-keyring, or set DEBIAN_KEYRING"
  keyring=$tmp/keys$keyring
fi

# A throwaway apt state. Its empty dpkg status makes apt fetch every dependency. apt checks
# the signature of the index and each package's hash. The system's proxy settings still
# apply; its hooks and pins must not.
mkdir -p "$tmp"/{lists,cache/archives}/partial "$tmp/none"
: >"$tmp/status"
echo "deb [signed-by=$(realpath "$keyring")] $mirror $suite main" >"$tmp/sources.list"
cat >"$tmp/apt.conf" <<EOF
#clear APT::Update;
#clear APT::Install;
#clear APT::Default-Release;
#clear DPkg;
Dir::Etc { SourceList "$tmp/sources.list"; SourceParts "$tmp/none";
           Preferences "$tmp/none/x"; PreferencesParts "$tmp/none"; };
Dir::State { Lists "$tmp/lists"; status "$tmp/status"; extended_states "$tmp/ext"; };
Dir::Cache "$tmp/cache";
Dir::Cache::Archives "$tmp/cache/archives";
Dir::Log "$tmp";
APT::Architectures { "$(dpkg --print-architecture)"; };
APT::Get::AllowUnauthenticated "false";
Acquire { AllowInsecureRepositories "false"; Languages "none"; Retries "3"; };
APT::Sandbox::User "$(id -un)";
Debug::NoLocking "true";
EOF
chmod 755 "$tmp"
echo "get-godot: downloading about 180 MB from Debian $suite" >&2
apt-get -c "$tmp/apt.conf" -qq --error-on=any update >&2
apt-get -c "$tmp/apt.conf" -qq --download-only --no-install-recommends install \
  godot libgl1 libegl1 libglx-mesa0 libgl1-mesa-dri patchelf >/dev/null

rm -rf "$root"
mkdir "$root"
for deb in "$tmp"/cache/archives/*.deb; do dpkg-deb -x "$deb" "$root"; done

# Point the programs at the private loader and libraries. Starting them through ld.so would
# break OS.get_executable_path(), and LD_LIBRARY_PATH would leak into the programs they start.
loader=$(find "$root"/usr/lib/*-linux-* -maxdepth 1 -name 'ld-linux*' -print -quit)
lib=$(dirname "$loader")
patchelf() { "$loader" --library-path "$lib" "$root/usr/bin/patchelf" "$@"; }
patchelf --set-interpreter "$loader" "$root/usr/bin/godot"
patchelf --force-rpath --set-rpath "$lib:$lib/pulseaudio" "$root/usr/bin/godot"
# A library with a RUNPATH of its own (LLVM, PulseAudio) would ignore ours and load the system's.
find "$lib" -maxdepth 1 -type f -name 'lib*.so.*' | while read -r so; do
  if [ -n "$(patchelf --print-rpath "$so")" ]; then patchelf --remove-rpath "$so"; fi
done

ln -sfn godot-root/usr/bin/godot "$dir/godot"
"$dir/godot" --version >&2
echo "$stamp" >"$root/stamp"
launcher
