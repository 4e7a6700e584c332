#!/usr/bin/env bash
# Usage: test-zip.sh [ZIP]     Unpacks the addon into an empty project, and runs the scripts of
# docs/godot.md there: a crate on a rope, and a grapple.
archive=${1:+$(realpath "$1")}
source "$(dirname "$0")/../../scripts/common.sh"

need release
make_scratch
archive=${archive:-$(godot/scripts/pack-addon.sh "$scratch/bight-godot.zip")}
project=$scratch/project
unzip -q "$archive" -d "$project"
echo config_version=5 >"$project/project.godot"

cat >"$project/hang.gd" <<'END'
extends SceneTree


func _initialize() -> void:
	var scene: Node3D = load("res://example.gd").new()
	root.add_child(scene)
	for _tick in 180:
		await physics_frame
	var crate: RigidBody3D = scene.find_children("*", "RigidBody3D", false, false)[0]
	print("After 3 s the crate hangs at ", crate.position)
	quit(0 if crate.position.distance_to(Vector3(0, 1, 0)) < 0.02 else 1)
END
scripts/code-blocks.sh gdscript docs/godot.md 1 >"$project/example.gd"
godot/scripts/run.sh "$project" --headless --fixed-fps 60 --quit-after 1000 --script res://hang.gd |
  tee "$scratch/log"
grep -q 'the crate hangs' "$scratch/log" || die "the crate was never hung"
! grep -qE '^(ERROR|WARNING)' "$scratch/log" || die "Godot complained"

cat >"$project/grapple.gd" <<'END'
extends SceneTree


func _initialize() -> void:
	var hero: CharacterBody3D = load("res://hero.gd").new()
	hero.add_child(BightCharacter.new())
	hero.add_child(BightWinch.new())
	hero.get_child(1).name = "BightWinch"
	root.add_child(hero)
	await physics_frame
	hero.call("fire", Vector3(1, 8, 0))
	for _tick in 240:
		await physics_frame
	print("After 4 s the hero hangs at ", hero.position)
	quit(0 if hero.position.distance_to(Vector3(1, 8, 0)) < 0.6 else 1)
END
scripts/code-blocks.sh gdscript docs/godot.md 2 >"$project/hero.gd"
godot/scripts/run.sh "$project" --headless --fixed-fps 60 --quit-after 1000 --script res://grapple.gd |
  grep 'the hero hangs' || die "the grapple never reeled the hero in"

# Where there is no library, the scripts still compile, and say so once.
godot=$(godot/scripts/get-godot.sh)
rm -r "$project/addons/bight/bin"
timeout 600 "$godot" --headless --path "$project" --fixed-fps 60 --script res://hang.gd \
  >"$scratch/log" 2>&1 || true
[ "$(grep -c 'Bight has no library' "$scratch/log")" = 1 ] || die "a missing library is not named once"
! grep 'SCRIPT ERROR' "$scratch/log" || die "scripts fail without the library"
