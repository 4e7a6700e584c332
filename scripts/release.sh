#!/usr/bin/env bash
# Makes the release in build/dist: the library and command, the site, the Godot addon, and Haul.
source "$(dirname "$0")/common.sh"

need build web godot windows release
need_npm_packages
build release bight_cli bight_c
build web

make_scratch
dist=$root/build/dist
version=$(build/release/bight --version | cut -d' ' -f2)
rm -rf "$dist"
mkdir -p "$dist"

# add_notices FOLDER NAME...
add_notices() {
  scripts/notices.sh "${@:2}" >"$1/NOTICES.txt"
  if [ -e LICENSE ]; then
    cp LICENSE "$1"
  fi
}

# zip_up ARCHIVE PARENT ENTRY
zip_up() {
  (cd "$2" && zip --quiet --recurse-paths -9 "$dist/$1" "$3")
}

pack_library() {
  local name
  name=bight-$version-linux-$(uname -m)
  quietly cmake --install build/release --strip --prefix "$scratch/$name"
  mkdir -p "$scratch/$name/share/doc/bight"
  cp -r README.md docs "$scratch/$name/share/doc/bight"
  add_notices "$scratch/$name" json utfcpp cli11 boost
  tar --create --gzip --owner=0 --group=0 --file "$dist/$name.tar.gz" --directory "$scratch" "$name"
}

pack_site() {
  (cd tangle/web && npm run --silent build -- --logLevel warn)
  cp -r tangle/web/dist "$scratch/tangle"
  add_notices "$scratch/tangle" json utfcpp boost fraunces emscripten
  zip_up "tangle-$version-site.zip" "$scratch" tangle
}

pack_godot() {
  local addon=$dist/bight-$version-godot.zip
  quietly godot/scripts/pack-addon.sh --release "$addon"
  quietly godot/haul/pack.sh "$scratch/haul" "$addon"
  zip_up "haul-$version.zip" "$scratch" haul
}

pack_library
pack_site
pack_godot
du --human-readable "$dist"/*
