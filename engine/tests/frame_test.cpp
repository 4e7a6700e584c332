// The material frame, which can be read anywhere on any cable.
#include "rigging.h"

namespace bight::trials {
namespace {

/// rad between two frames.
double angle_apart(Quat a, Quat b) {
    const Quat turn = compose(inverse(a), b);
    return 2 * std::atan2(length({turn.x, turn.y, turn.z}), std::abs(turn.w));
}

/// A plain cord, a rod with twist, and two with a rest shape.
std::vector<CableDef> every_kind(const Curve& points, bool closed = false) {
    const CableDef plain{.points = points, .damping = 3, .closed = closed};
    std::vector<CableDef> kinds(4, plain);
    for (int kind = 1; kind < 4; ++kind) {
        kinds[kind].bend_stiffness = 0.05;
        kinds[kind].twist_stiffness = 0.02;
    }
    kinds[2].keeps_shape = true;
    kinds[3].yield_radius = 0.01;
    return kinds;
}

TEST(Frame, FollowsTheCableAndNeverJumps) {
    for (const bool closed : {false, true}) {
        for (const CableDef& def :
             every_kind(circle(y_axis, 0.3 * x_axis, 0.3 * z_axis, 40), closed)) {
            World world;
            const CableId cable = world.add_cable(def);
            world.add_pin({.cable = cable, .along = 0.7});
            Quat before = world.frame(cable, 0.7);
            for (int tick = 0; tick < 240; ++tick) {
                world.step(1.0 / 240);
                ASSERT_LT(angle_apart(std::exchange(before, world.frame(cable, 0.7)),
                                      world.frame(cable, 0.7)),
                          0.5);
            }

            const std::vector<Quat> frames = world.frames(cable);
            const std::span<const Vec3> line = world.centre_line(cable);
            ASSERT_EQ(frames.size(), line.size() + (closed ? 1 : 0));
            double along = 0;
            for (std::size_t point = 0; point + 1 < line.size(); ++point) {
                const double metres = world.centre_line_lengths(cable)[point];
                EXPECT_LT(angle_apart(frames[point], world.frame(cable, along)), 1e-9);
                EXPECT_TRUE(close(rotate(world.frame(cable, along + metres / 2), x_axis),
                                  unit(line[point + 1] - line[point]), 1e-6));
                along += metres;
            }
        }
    }
}

TEST(Frame, TurnsEvenlyBetweenClampsAndStaysPutWhenOneIsAdded) {
    for (const int points : {9, 41}) {
        for (const CableDef& def : every_kind(straight({}, x_axis, points))) {
            if (def.twist_stiffness == 0) {
                continue;
            }
            World world(weightless);
            const CableId rod = world.add_cable(def);
            const Quat start = world.frame(rod, 0);
            world.add_pin({.cable = rod, .along = 1, .clamped = true});
            const PinId first = world.add_pin({.cable = rod, .clamped = true});
            play(world, 1, [&](double /*time*/) { world.turn(first, 4 * frame_seconds * x_axis); });
            play(world, 0.5);
            EXPECT_NEAR(world.twist(rod), -4, 0.01);

            const auto expect_even = [&] {
                for (const double along : {0.1, 0.37, 0.5, 0.9}) {
                    const Quat wanted = compose(turn(x_axis, 4 * (1 - along)), start);
                    EXPECT_LT(angle_apart(world.frame(rod, along), wanted), 0.02)
                        << points << ' ' << along << ' ' << def.keeps_shape << def.yield_radius;
                }
            };
            expect_even();
            const PinId middle = world.add_pin({.cable = rod, .along = 0.5, .clamped = true});
            play(world, 0.2);
            expect_even();
            world.remove(middle);
            world.restore(world.snapshot());
            play(world, 0.2);
            expect_even();
        }
    }
}

TEST(Frame, IsKeptByCuttingAndTurnedByTeleporting) {
    const Curve helix = resample(arc({}, 0.2 * x_axis, 0.2 * z_axis, 4 * pi, 0.5 * y_axis), 0.05);
    for (const CableDef& def : every_kind(helix)) {
        World world(weightless);
        const CableId cable = world.add_cable(def);
        const Quat near = world.frame(cable, 0.5);
        const Quat far = world.frame(cable, 2);
        const CableId beyond = world.cut(cable, 1.23);
        EXPECT_LT(angle_apart(world.frame(cable, 0.5), near), 1e-6);
        EXPECT_LT(angle_apart(world.frame(beyond, 2 - 1.23), far), 0.01);

        const Quat rotation = turn(unit({1, 2, 3}), 2);
        world.teleport(cable, {5 * x_axis, rotation});
        EXPECT_LT(angle_apart(world.frame(cable, 0.5), compose(rotation, near)), 1e-6);
    }
}

} // namespace
} // namespace bight::trials
