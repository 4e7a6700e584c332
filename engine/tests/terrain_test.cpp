// Height fields, and meshes of many triangles.
#include "rigging.h"

namespace bight::trials {
namespace {

/// 7 m by 2 m, and several tiles each way.
HeightField hills() {
    HeightField field{141, 67, 0.05, 0.03};
    for (int row = 0; row < field.rows; ++row) {
        for (int column = 0; column < field.columns; ++column) {
            field.heights.push_back(
                static_cast<float>(0.05 * sine(0.15 * column) * cosine(0.12 * row)));
        }
    }
    return field;
}

HeightField level() { return {141, 67, 0.05, 0.03, std::vector<float>(std::size_t{141} * 67)}; }

/// The same surface, in triangles that share no vertex and come in no order.
Mesh soup_of(const HeightField& field) {
    Mesh mesh;
    const auto corner = [&](int column, int row) {
        mesh.vertices.push_back({(column - 0.5 * (field.columns - 1)) * field.spacing_x,
                                 field.heights[row * field.columns + column],
                                 (row - 0.5 * (field.rows - 1)) * field.spacing_z});
        return static_cast<std::uint32_t>(mesh.vertices.size() - 1);
    };
    Dice dice(2);
    for (int row = 0; row + 1 < field.rows; ++row) {
        for (int column = 0; column + 1 < field.columns; ++column) {
            for (const int way : {0, 1}) {
                mesh.triangles.push_back({corner(column + way, row + way), corner(column, row + 1),
                                          corner(column + 1, row)});
                std::swap(mesh.triangles.back(),
                          mesh.triangles[dice.below(static_cast<int>(mesh.triangles.size()))]);
            }
        }
    }
    return mesh;
}

/// A round mound in the middle of `level`, or a pit.
HeightPatch mound(double height) {
    HeightPatch patch{50, 3, 41, 61};
    for (int row = -30; row <= 30; ++row) {
        for (int column = -20; column <= 20; ++column) {
            const double out = std::min(length({column / 20.0, row / 30.0, 0}), 1.0);
            patch.heights.push_back(static_cast<float>(height * (1 + cosine(pi * out)) / 2));
        }
    }
    return patch;
}

TEST(Terrain, BearsADraggedCableAlikeAsHeightsAndAsAMesh) {
    const HeightField field = hills();
    const Pose pose{{5, 1, -3}, turn(y_axis, 0.7)};
    std::vector<Vec3> tails;
    for (const Shape& shape : {Shape(field), Shape(soup_of(field))}) {
        World world;
        world.add_collider({.shape = shape, .pose = pose});
        const CableId cable = world.add_cable(
            {.points = transformed(pose, line({-3, 0.07, -0.2}, {-1, 0.07, 0}, 0.1))});
        const GripId grip = world.add_grip({.cable = cable, .along = world.length(cable)});
        play(world, 2, [&](double time) {
            world.move(grip, transform(pose, {time - 1, 0.07, 0}));
            ASSERT_GT(clearance(field, pose, world.points(cable), false), 0.007);
        });
        EXPECT_LT(clearance(field, pose, world.points(cable), false), 0.011);
        tails.push_back(first_point(world, cable));
    }
    EXPECT_TRUE(close(tails[0], tails[1], 0.05));
}

// Ground that has never moved has a watch of its own, which must find just the same contacts.
TEST(Terrain, ThatMightMoveBearsACableWithTheSameBits) {
    Mesh one_sided = soup_of(hills());
    one_sided.one_sided = true;
    for (const Shape& shape : {Shape(hills()), Shape(soup_of(hills())), Shape(one_sided)}) {
        for (const double speed : {0.3, 6.0}) {
            const Pose pose{{0.1, -0.02, 0}, turn(unit({1, 9, 2}), 0.1)};
            World still;
            const ColliderId ground = still.add_collider({shape, pose});
            const CableId cable = still.add_cable(cord({-3, 0.1, 0}, {-2, 0.1, 0.3}));
            const GripId grip = still.add_grip({cable, 0});
            World mobile = still;
            mobile.move(ground, {});
            mobile.move(ground, pose);

            int contacts = 0;
            for (int frame = 0; frame < 40; ++frame) {
                const Vec3 target{speed * frame * frame_seconds - 3, 0.04, 0};
                still.move(grip, target);
                mobile.move(grip, target);
                contacts += still.step(frame_seconds).contacts;
                mobile.step(frame_seconds);
                ASSERT_EQ(still.hash(), mobile.hash()) << speed << ", " << frame;
            }
            EXPECT_GT(contacts, 30) << speed;
        }
    }
}

TEST(Terrain, StopsAFastCableFromEitherSideAndOnASpike) {
    HeightField field = level();
    field.heights[33 * 141 + 64] = 0.3;
    for (const Shape& shape : {Shape(field), Shape(soup_of(field))}) {
        for (const double side : {1, -1}) {
            World world(weightless);
            world.add_collider({.shape = shape});
            const CableId rod = world.add_cable(
                {.points = {{-0.8, side, 0}, {0.2, side, 0}}, .velocity = -100 * side * y_axis});
            play(world, frame_seconds);
            EXPECT_GT(side * world.position(rod, 0.5).y, side > 0 ? 0.28 : 0);
        }
    }
}

TEST(Terrain, AMeshFindsFineTrianglesBesideAHugeOne) {
    Mesh mesh = soup_of(level());
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    mesh.vertices.insert(mesh.vertices.end(), {{1e6, 0, 0}, {1e6, 1e6, 0}, {1e6, 0, 1e6}});
    mesh.triangles.insert(mesh.triangles.end(), 100, {first, first + 1, first + 2});
    World world;
    world.add_collider({.shape = mesh});
    const CableId cable = world.add_cable(cord({-3, 0.05, -0.9}, {3, 0.05, 0.9}));
    play(world, 0.5);
    for (const Vec3 point : world.points(cable)) {
        EXPECT_NEAR(point.y, 0.01, 0.0005);
    }
}

TEST(Terrain, AHoleWakesAndDropsOnlyTheCableOverIt) {
    World world;
    const ColliderId ground = world.add_collider({.shape = level()});
    const CableId over = world.add_cable(cord({-0.3, 0.02, 0}, {0.3, 0.02, 0}));
    const CableId beside = world.add_cable(cord({2, 0.02, 0}, {3, 0.02, 0}));
    play(world, 1);
    ASSERT_TRUE(world.asleep(over));

    world.set_heights(ground, {60, 23, 21, 21, std::vector<float>(441, HeightField::hole)});
    play(world, 0.5, [&](double /*time*/) { ASSERT_TRUE(world.asleep(beside)); });
    EXPECT_LT(first_point(world, over).y, -1);
}

TEST(Terrain, ThatRisesLiftsCrossedCablesInTheirOrderAndThatSinksLetsThemDown) {
    for (const int edits : {1, 20}) {
        World world;
        const ColliderId ground = world.add_collider({.shape = level()});
        const CableId under = world.add_cable(calm_cord({-0.4, 0.011, 0}, {0.4, 0.011, 0}));
        const CableId over = world.add_cable(calm_cord({0, 0.032, -0.4}, {0, 0.032, 0.4}));
        play(world, 1);
        for (const double height : {0.1, -0.05}) {
            for (int edit = 1; edit <= edits; ++edit) {
                world.set_heights(ground, mound(height * edit / edits));
                EXPECT_TRUE(only(Event::Kind::let_go, play(world, frame_seconds)).empty());
            }
            play(world, 1.5);
            EXPECT_NEAR(world.position(under, 0.4).y, height + 0.01, 0.003) << edits;
            EXPECT_NEAR(world.position(over, 0.4).y - world.position(under, 0.4).y, 0.02, 0.004)
                << edits;
        }
    }
}

TEST(Terrain, IsRolledBackWithItsEditsByACopyAndByASnapshot) {
    HeightField field = hills();
    field.heights[33 * 141 + 60] = HeightField::hole;
    World world;
    const ColliderId ground = world.add_collider({.shape = field});
    const ColliderId sheet = world.add_collider({.shape = soup_of(hills()), .pose = {3 * z_axis}});
    for (const double z : {0, 3}) {
        world.add_cable(cord({-1, 0.08, z}, {1, 0.08, z}));
    }
    play(world, 0.2);
    world.set_heights(ground, mound(0.02));

    const World saved = world;
    const std::vector<std::byte> bytes = world.snapshot();
    const auto play_on = [&] {
        play(world, 0.2);
        const std::uint64_t hash = world.hash();
        world.set_heights(ground, mound(-1));
        return hash;
    };
    const std::uint64_t hash = play_on();
    world = saved;
    EXPECT_EQ(play_on(), hash);
    world.restore(bytes);
    EXPECT_EQ(play_on(), hash);

    // Another mesh of the same size, in the same slot, must not be taken for the saved one.
    world.remove(sheet);
    world.add_collider({.shape = soup_of(level())});
    world.restore(bytes);
    EXPECT_TRUE(world.snapshot() == bytes);
    EXPECT_EQ(play_on(), hash);
}

} // namespace
} // namespace bight::trials
