#!/usr/bin/env bash
# build-variant.sh TARGET VARIANT...: builds one target in build/VARIANT.
# The variants are release, web, scalar, clang, tsan (Clang with ThreadSanitizer) and arm.
source "$(dirname "$0")/common.sh"

target=$1
shift
for variant in "$@"; do
  case $variant in
    release)
      need build
      quietly build release "$target"
      continue
      ;;
    web)
      need build web
      quietly build web "$target"
      continue
      ;;
    scalar)
      need build
      settings=(-DBIGHT_SCALAR=ON)
      ;;
    clang)
      need build clang
      settings=(-DBIGHT_TOOLS=OFF -DCMAKE_CXX_COMPILER=clang++)
      ;;
    tsan)
      need build clang
      settings=(-DBIGHT_TOOLS=OFF -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_CXX_FLAGS=-fsanitize=thread
        -DCMAKE_CXX_FLAGS_RELEASE=-O1)
      ;;
    arm)
      need build arm
      settings=(-DBIGHT_TOOLS=OFF -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64
        -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ -DCMAKE_EXE_LINKER_FLAGS=-static)
      ;;
    *) die "there is no variant '$variant'" ;;
  esac
  quietly cmake --preset release -B "build/$variant" "${settings[@]}"
  quietly cmake --build "build/$variant" --target "$target"
done
