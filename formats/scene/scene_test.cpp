#include <gtest/gtest.h>

#include "formats/files.h"
#include "formats/refusal_test.h"
#include "formats/scene/snapshot.h"

namespace bight::formats {
namespace {

/// A weightless, straight cable of 1 m and 1 kg along x, in 11 points.
Scene scene_with(const std::string& fields, const std::string& cable_fields = "") {
    return read_scene(R"({"bight_scene": 1, "frames": 60, "gravity": [0, 0, 0], "cables": [{
        "points": [[0, 0, 0], [1, 0, 0]], "spacing": 0.1, "mass_per_metre": 1, "damping": 0)" +
                          cable_fields + "}]" + fields + "}",
                      "f");
}

std::string scene_refusal(const std::string& fields, const std::string& cable_fields = "") {
    return refusal([&] { return set_up(scene_with(fields, cable_fields)); });
}

void play(Player& player, int frames) {
    for (int frame = 0; frame < frames; ++frame) {
        player.advance();
    }
}

Scene sample_scene() { return read_scene(read_file("formats/samples/scene-1.json"), "sample"); }

TEST(SceneFile, TheSampleOfVersion1Opens) {
    const Scene scene = sample_scene();
    EXPECT_EQ(scene.frame_rate, 50);
    EXPECT_EQ(scene.point_count(), 30U);
    EXPECT_EQ(scene.cables[0].def.give, 1e-4);
    EXPECT_EQ(scene.cables[0].def.mask, 5U);
    EXPECT_EQ(scene.cables[2].def.crossing_drag.slip, 0.1);
    EXPECT_DOUBLE_EQ(scene.cables[1].marks.back(), 0.8 * std::sqrt(2));
    EXPECT_DOUBLE_EQ(scene.joints[0].other.along, 0.2 * std::sqrt(2));
    EXPECT_EQ(scene.winches[0].end, End::last);
    for (std::size_t index = 0; index <= Shape(Mesh{}).index(); ++index) {
        EXPECT_EQ(scene.colliders.at(index).def.shape.index(), index);
    }
}

TEST(SceneFile, RefusalsNameTheField) {
    EXPECT_EQ(scene_refusal("", R"(, "radius": 0)"),
              "f: cables[0].radius: expected a number above 0, found 0");
    EXPECT_EQ(scene_refusal(R"(, "pin": [])"), "f: unknown field \"pin\"; did you mean \"pins\"?");
    EXPECT_EQ(scene_refusal(R"(, "pins": [{"cable": 0, "point": 11}])"),
              "f: pins[0].point: expected one of the cable's points, numbered from 0 to 10, "
              "found 11");
    EXPECT_EQ(scene_refusal(R"(, "pins": [{"cable": 0, "point": 1, "along": 1}])"),
              "f: pins[0]: give \"point\" or \"along\", not both");
    EXPECT_EQ(scene_refusal(R"(, "colliders": [{"shape": "shpere"}])"),
              "f: colliders[0].shape: \"shpere\" is unknown; did you mean \"sphere\"?");
    EXPECT_EQ(scene_refusal(R"(, "hands": [{"cable": 0, "point": 0, "max_force": 1,
                               "path": [[1, 0, 0, 0], [0, 0, 0, 0]]}])"),
              "f: hands[0].path[1]: its time is earlier than that of the row before");
}

TEST(SceneFile, AHeightFieldHasRowsAlongXAndNullsForHoles) {
    const std::string start = R"(, "colliders": [{"shape": "height_field", "spacing": [2, 3], )";
    const Scene scene = scene_with(start + R"("heights": [[1, 2, null], [4, 5, 6]]}])");
    const auto& field = std::get<HeightField>(scene.colliders[0].def.shape);
    EXPECT_EQ(field.columns, 3);
    EXPECT_EQ(field.spacing_z, 3);
    EXPECT_TRUE(std::isnan(field.heights[2]));
    EXPECT_EQ(field.heights[3], 4);
    EXPECT_TRUE(scene_refusal(start + R"("heights": [[1, 2], [3]]}])")
                    .starts_with("f: colliders[0].heights[1]: "));
}

TEST(SceneFile, WhatTheEngineRefusesIsPlacedInTheFile) {
    const std::string message = scene_refusal(
        R"(, "colliders": [{"shape": "hull", "points": [[0,0,0], [1,0,0], [2,0,0], [3,0,0]]}])");
    EXPECT_TRUE(message.starts_with("f: colliders[0]: ")) << message;
}

TEST(SceneFile, SpacingCannotGetRoundThePointLimit) {
    const char* const text = R"({"bight_scene": 1, "frames": 1,
        "cables": [{"points": [[0, 0, 0], [1, 0, 0]], "spacing": 1e-300}]})";
    EXPECT_EQ(refusal([&] { return read_scene(text, "f"); }),
              "f: cables[0].spacing: takes the scene past the limit of 1000000 points");
}

TEST(Player, AHandHoldsForExactlyItsSpan) {
    // The span starts and ends inside frames. The hand pulls with all its force throughout.
    const Scene scene = scene_with(R"(, "hands": [{"cable": 0, "point": 10, "max_force": 10,
        "path": [[0.104, 100, 0, 0], [0.162, 100, 0, 0]]}])");
    Player player(scene);
    play(player, 6);
    EXPECT_EQ(player.points()[10].x, 1);

    play(player, 14);
    const CableId cable = player.playback().strands[0].pieces[0];
    EXPECT_NEAR(player.world().velocity(cable, 0.5).x, 10 * 0.058, 0.03);
    EXPECT_FALSE(player.playback().grips[0]);
}

TEST(Player, AStrongHandKeepsToItsPath) {
    const Scene scene = scene_with(R"(, "hands": [{"cable": 0, "along": 1, "max_force": 1000,
        "path": [[0, 1, 0, 0], [0.5, 2, 0, 0], [1, 2, 1, 0]]}])");
    Player player(scene);
    play(player, 15);
    EXPECT_LT(length(player.points()[10] - Vec3{1.5, 0, 0}), 0.005);
    play(player, 30);
    EXPECT_LT(length(player.points()[10] - Vec3{2, 0.5, 0}), 0.005);
}

TEST(Player, AColliderOnAPathPushesTheCable) {
    const Scene scene = scene_with(R"(, "colliders": [{"shape": "box", "center": [0, 0, 0],
        "half_size": [2, 0.1, 2], "path": [[0, 0, -0.111, 0], [2, 0, 1.889, 0]]}])");
    Player player(scene);
    play(player, 30);
    EXPECT_GT(player.points()[5].y, 0.49);
}

TEST(Player, AWinchPaysOutOverItsSpan) {
    const Scene scene = scene_with(
        R"(, "winches": [{"cable": 0, "end": "last", "speed": 2, "from": 0.11, "until": 0.36}])");
    Player player(scene);
    play(player, 30);
    EXPECT_NEAR(player.world().length(player.playback().strands[0].pieces[0]), 1.5, 1e-9);
    EXPECT_EQ(player.points().size(), 11U);
}

TEST(Player, TheTraceFollowsBothPartsOfABrokenCable) {
    const Scene scene = scene_with(R"(, "pins": [{"cable": 0, "point": 0}],
        "hands": [{"cable": 0, "point": 10, "max_force": 100,
                   "path": [[0, 1, 0, 0], [1, 3, 0, 0]]}])",
                                   R"(, "break_tension": 80)");
    Player player(scene);
    play(player, 60);
    ASSERT_FALSE(player.mishaps().empty());
    EXPECT_EQ(player.mishaps()[0].kind, Event::Kind::broke);
    EXPECT_NEAR(player.points().front().x, 0, 0.01);
    EXPECT_NEAR(player.points().back().x, 3, 0.01);
}

TEST(SnapshotFile, AResumedSceneGoesOnToTheBit) {
    const Scene scene = sample_scene();
    Player whole(scene);
    play(whole, 10);
    Player resumed(scene, read_snapshot(scene, write_snapshot(scene, whole.playback()), "s"));
    play(whole, 20);
    play(resumed, 20);
    EXPECT_EQ(resumed.world().hash(), whole.world().hash());
    EXPECT_EQ(resumed.points(), whole.points());
}

TEST(SnapshotFile, TheSampleOfVersion1OpensAndPlaysOn) {
    const Scene scene = sample_scene();
    Player player(scene, read_snapshot(scene, read_file("formats/samples/snapshot-1.bin"), "s"));
    EXPECT_EQ(player.playback().frame, 20);
    EXPECT_EQ(hash_text(player.world().hash()), "73ef8e9dc4e4afb9");
    play(player, 10);
    EXPECT_EQ(player.points().size(), scene.point_count());
}

TEST(WorldSnapshot, TheSampleOfVersion1OpensAndPlaysOn) {
    // It has one of everything, in motion. A 5 kg body hangs by this tether from this cable.
    const CableId winched{2, 1};
    const TetherId tether{3, 1};
    const std::string bytes = read_file("formats/samples/world-1.bin");
    World world;
    world.restore(std::as_bytes(std::span(bytes)));
    EXPECT_EQ(hash_text(world.hash()), "9931ba53bd045b1f");
    EXPECT_NEAR(world.length(winched), 1.8865038, 1e-7);
    EXPECT_EQ(world.cable(tether), winched);

    const Vec3 before = world.position(winched, 1);
    world.step(1.0 / 60);
    EXPECT_LT(length(world.position(winched, 1) - before), 0.1);
}

TEST(WorldSnapshot, OfVersion1KeepsCablesOnACylinderAndAMesh) {
    // Each sleeps with 2 kg on either end, and its middle on top of its solid.
    const std::string bytes = read_file("formats/samples/world-1-draped.bin");
    World world;
    world.restore(std::as_bytes(std::span(bytes)));
    EXPECT_EQ(hash_text(world.hash()), "128f43ac720bb93e");

    const World opened = world;
    for (int frame = 0; frame < 240; ++frame) {
        ASSERT_FALSE(world.step(1.0 / 60).lagged);
    }
    for (const CableId cable : {CableId{0, 1}, CableId{1, 1}}) {
        EXPECT_LT(length(world.position(cable, 0.8) - opened.position(cable, 0.8)), 0.005);
        EXPECT_TRUE(world.asleep(cable));
    }
}

TEST(SnapshotFile, DamageAndTheWrongSceneAreRefused) {
    const Scene scene = sample_scene();
    const std::string bytes = write_snapshot(scene, set_up(scene));
    EXPECT_EQ(refusal([&] { return read_snapshot(scene, bytes.substr(0, bytes.size() - 1), "s"); }),
              "s: is damaged or cut off: its checksum does not match");
    EXPECT_EQ(refusal([&] { return read_snapshot(scene_with(""), bytes, "s"); }),
              "s: was made from a scene with other cables than f");
    EXPECT_EQ(refusal([&] { return read_snapshot(scene, "", "s"); }),
              "s: is not a snapshot, or has been saved as text");
}

} // namespace
} // namespace bight::formats
