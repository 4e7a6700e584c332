#!/usr/bin/env bash
# Under Wine: the pinned hash, the C interface, and loading the addon's library.
source "$(dirname "$0")/../../common.sh"

need build windows wine
build windows bight_c bight_godot state_hash
make_scratch

# Each library stands alone in the folder, so one that needs a DLL of the compiler's fails to load.
compiler=x86_64-w64-mingw32-gcc-posix
cp build/windows/engine/c/libbight_c.dll godot/addons/bight/bin/libbight.windows.x86_64.dll \
  build/windows/engine/tests/determinism/state_hash.exe "$scratch"
"$compiler" -I engine/c/include examples/hang.c "$scratch/libbight_c.dll" -o "$scratch/hang.exe"
"$compiler" scripts/windows/load_addon.c -o "$scratch/load_addon.exe"
pinned=$(cat engine/tests/determinism/pinned_hash.txt)

cd "$scratch"
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
quietly wine wineboot --init
wine state_hash.exe 2>kernels.txt | grep "^$pinned"
if grep -qw avx2 /proc/cpuinfo; then
  grep AVX2 kernels.txt
fi
wine hang.exe | grep 'tension 99 N'
wine load_addon.exe libbight.windows.x86_64.dll
wineserver --wait
