#!/usr/bin/env bash
# Makes the release in build/dist: the library and command, the site, the Godot addon, and Haul.
source "$(dirname "$0")/common.sh"

need build web godot windows release
need_npm_packages
build release
build web
build windows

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
  add_notices "$scratch/$name" json cli11 eigen boost
  tar --create --gzip --owner=0 --group=0 --file "$dist/$name.tar.gz" --directory "$scratch" "$name"
}

pack_site() {
  (cd tangle/web && npm run --silent build -- --logLevel warn)
  cp -r tangle/web/dist "$scratch/tangle"
  add_notices "$scratch/tangle" json boost fraunces emscripten
  zip_up "tangle-$version-site.zip" "$scratch" tangle
}

pack_addon() {
  local archive=bight-$version-godot.zip
  godot/scripts/pack-addon.sh "$dist/$archive" >/dev/null
  mkdir -p "$scratch/addons/bight"
  add_notices "$scratch/addons/bight" eigen gcc mingw
  zip_up "$archive" "$scratch" addons
}

# A native library cannot be loaded from inside a pack, so the addon's stand beside it.
pack_haul() {
  local project=$scratch/project game=$scratch/haul godot
  mkdir -p "$project" "$game/addons/bight"
  (cd godot/haul && sources . | grep -v '^tests/' | xargs -d '\n' cp --parents -t "$project")
  unzip -q "$dist/bight-$version-godot.zip" -d "$project" -x 'addons/bight/examples/*'
  cp scripts/haul-export.cfg "$project/export_presets.cfg"
  godot=$(godot/scripts/prepare.sh "$project")
  quietly "$godot" --headless --path "$project" --export-pack Pack "$game/haul.pck"

  cp -r "$project/addons/bight/bin" "$game/addons/bight"
  add_notices "$game" eigen gcc mingw
  echo "In this folder, with Godot $("$godot" --version | cut -d. -f1,2) or a later 4.x, run:" \
    "godot --main-pack haul.pck" >"$game/README.txt"
  zip_up "haul-$version.zip" "$scratch" haul
}

pack_library
pack_site
pack_addon
pack_haul
du --human-readable "$dist"/*
