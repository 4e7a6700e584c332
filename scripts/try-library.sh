#!/usr/bin/env bash
# Builds and runs the README's example in a project of its own, with the manual's lines of CMake.
#
#   try-library.sh PREFIX              from an installed copy; the C example too
#   try-library.sh --fetch URL COMMIT  from a git repository
source "$(dirname "$0")/common.sh"
make_scratch

scripts/code-blocks.sh cpp README.md 1 >"$scratch/game.cpp"
cat >"$scratch/CMakeLists.txt" <<'CMAKE'
cmake_minimum_required(VERSION 3.25)
project(Game C CXX)
add_executable(game game.cpp)
CMAKE

if [ "$1" = --fetch ]; then
  scripts/code-blocks.sh cmake docs/engine.md 1 >>"$scratch/CMakeLists.txt"
  # No header or package can be found, which shows that the engine needs none.
  options=(-DBIGHT_URL="$2" -DBIGHT_COMMIT="$3" -DCMAKE_IGNORE_PREFIX_PATH='/;/usr;/usr/local'
    -DCMAKE_IGNORE_PATH='/usr/include;/usr/include/eigen3' -DCMAKE_MAKE_PROGRAM="$(command -v ninja)")
else
  scripts/code-blocks.sh cmake docs/engine.md 2 >>"$scratch/CMakeLists.txt"
  cp examples/hang.c "$scratch"
  cat >>"$scratch/CMakeLists.txt" <<'CMAKE'
target_link_libraries(game PRIVATE Bight::pool)
add_executable(hang hang.c)
target_link_libraries(hang PRIVATE Bight::c)
CMAKE
  options=(-DCMAKE_PREFIX_PATH="$1")
fi

cd "$scratch"
quietly cmake -G Ninja -B build "${options[@]}"
quietly cmake --build build
build/game
if [ -e hang.c ]; then
  build/hang | grep -x 'tension 99 N'
fi
