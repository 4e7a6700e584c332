#!/usr/bin/env bash
# Builds the addon's Linux libraries for the release, and prints the folder that has them.
#
# They are for x86-64 and for 64-bit ARM, and need no newer glibc than Godot's own builds do. The
# compilers and that glibc come from conda-forge, into the user's cache directory.
source "$(dirname "$0")/../../scripts/common.sh"

glibc=2.28
tools=${XDG_CACHE_HOME:-$HOME/.cache}/bight/portable
bin=$root/build/portable/bin

need build
if [ ! -x "$tools/bin/aarch64-conda-linux-gnu-g++" ]; then
  command -v micromamba >/dev/null ||
    die "install micromamba (https://mamba.readthedocs.io), which fetches the compilers"
  quietly micromamba create --yes --prefix "$tools" --override-channels --channel conda-forge \
    gxx_impl_linux-{64,aarch64}=14 "sysroot_linux-"{64,aarch64}"=$glibc"
fi

# With its own specs, conda-forge's GCC would write its folder into each library's search path.
linking='-s -specs=builtin.specs'
for processor in x86_64 aarch64; do
  prefix=$tools/bin/$processor-conda-linux-gnu
  quietly cmake --preset release -B "build/portable/$processor" -DCMAKE_SYSTEM_NAME=Linux \
    -DCMAKE_SYSTEM_PROCESSOR="$processor" -DCMAKE_C_COMPILER="$prefix-gcc" \
    -DCMAKE_CXX_COMPILER="$prefix-g++" -DCMAKE_MODULE_LINKER_FLAGS="$linking" -DBIGHT_GODOT_BIN="$bin"
  cmake --build "build/portable/$processor" --target bight_godot >&2
done

for library in "$bin"/*.so; do
  needs=$(readelf --version-info "$library" | grep -o 'GLIBC_[0-9.]*' | cut -d_ -f2)
  newest=$(printf '%s\n' "$glibc" "$needs" | sort --version-sort | tail -n 1)
  [ "$newest" = "$glibc" ] || die "$library needs glibc $newest"
  ! grep -qF "$tools" "$library" || die "$library names a folder of this machine"
done
echo "$bin"
