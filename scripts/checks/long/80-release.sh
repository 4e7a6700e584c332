#!/usr/bin/env bash
# Makes the release, and tries each package outside the checkout.
source "$(dirname "$0")/../../common.sh"

need test browser release godot
scripts/release.sh
godot=$(godot/scripts/get-godot.sh)
make_scratch

# run_godot FOLDER ARGS...: Godot exits with 0 even after a script has failed.
run_godot() {
  (cd "$1" && XDG_DATA_HOME=$scratch/data timeout 600 "$godot" --headless "${@:2}") \
    >"$scratch/log" 2>&1 || die "Godot failed in $1: $(cat "$scratch/log")"
  if grep -E -A2 '^(SCRIPT ERROR|SHADER ERROR|ERROR)' "$scratch/log"; then
    die "Godot reported errors in $1"
  fi
}

mkdir "$scratch/library"
tar --extract --file build/dist/bight-*.tar.gz --strip-components=1 --directory "$scratch/library"
scripts/try-library.sh "$scratch/library"
(
  cd "$scratch/library"
  bin/bight simulate share/bight/scenes/swing.json --fail-on-lag >/dev/null
  bin/bight level check share/bight/levels/01-*.json
)

unzip -q build/dist/tangle-*-site.zip -d "$scratch"
node tangle/web/scripts/try-site.js "$scratch/tangle"

project=$scratch/project
unzip -q build/dist/bight-*-godot.zip -d "$project"
test -s "$project/addons/bight/bin/libbight.windows.x86_64.dll"
test -s "$project/addons/bight/bin/libbight.linux.arm64.so"
echo config_version=5 >"$project/project.godot"
quietly godot/scripts/prepare.sh "$project"
for example in "$project"/addons/bight/examples/*.tscn; do
  run_godot "$project" --fixed-fps 60 --quit-after 60 "res://${example#"$project/"}"
done
say "The addon's examples run."

unzip -q build/dist/haul-*.zip -d "$scratch"
run_godot "$scratch/haul" --main-pack haul.pck --fixed-fps 60 --quit-after 120
say "Haul's pack runs."

for package in library tangle project/addons/bight haul; do
  grep -q 'Permission is hereby granted\|Mozilla Public License' "$scratch/$package/NOTICES.txt"
done
