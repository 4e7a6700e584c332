// A cylinder is round, at its barrel and at its rims.
#include "rigging.h"

namespace bight::trials {
namespace {

/// The least distance of a cable's centre line from an upright cylinder, finely sampled.
double least_gap(const World& world, CableId cable, const Cylinder& cylinder) {
    const std::span<const Vec3> points = world.centre_line(cable);
    double least = unlimited;
    for (std::size_t at = 1; at < points.size(); ++at) {
        const int samples = 2 + static_cast<int>(distance(points[at - 1], points[at]) / 0.002);
        least = std::min(
            least, clearance(cylinder, {}, straight(points[at - 1], points[at], samples), false));
    }
    return least;
}

TEST(Cylinder, HoldsACableOneRadiusOffAllRoundItsBarrelAndItsRim) {
    const Cylinder tank{3, 1};
    for (const double rise : {0.0, 0.3, 0.8, 1.4}) {
        for (const double angle : {0.0, 0.13, 0.9, 4.0}) {
            const Pose bearing{{}, turn(y_axis, angle)};
            const Vec3 out{cosine(rise), sine(rise), 0};
            const Vec3 touch = Vec3{3, rise > 0 ? 1 : 0.3, 0} + 0.02 * out;
            const Vec3 along = 0.2 * cross(z_axis, out) + (rise > 0 ? 0.05 : 1) * z_axis;
            World world({.gravity = rotate(bearing.rotation, -g * out)});
            world.add_collider({.shape = tank, .friction = 2});
            const CableId rod = world.add_cable(
                {.points = transformed(bearing, {touch - along, touch + along}), .damping = 5});
            play(world, 0.3);
            EXPECT_NEAR(least_gap(world, rod, tank), 0.0097, 0.0004) << rise << " " << angle;
        }
    }
}

TEST(Cylinder, BearsALongSegmentLevelAcrossItsEnd) {
    const Cylinder post{0.1, 0.5};
    for (const double offset : {0.0, 0.04, 0.08}) {
        World world;
        world.add_collider({.shape = post});
        const CableId rod =
            world.add_cable({.points = {{-0.47, 0.52, offset}, {0.53, 0.52, offset}}});
        play(world, 1.5);
        EXPECT_NEAR(first_point(world, rod).y, 0.51, 0.001) << offset;
        EXPECT_NEAR(last_point(world, rod).y, 0.51, 0.001) << offset;
        EXPECT_TRUE(world.asleep(rod)) << offset;
    }
}

TEST(Cylinder, GripsACoilAsACapsuleDoes) {
    const auto slip_on = [](const Shape& post) {
        World world;
        world.add_collider({.shape = post, .pose = {{}, turn(x_axis, pi / 2)}, .friction = 0.1});
        const Curve coil = arc({}, -0.212 * x_axis, 0.212 * y_axis, 3 * pi, 0.03 * z_axis);
        const Curve path = with_ends(coil.front() - 2 * y_axis, coil, coil.back() - y_axis);
        const CableId cable = world.add_cable({.points = resample(path, 0.04), .friction = 0.1});
        world.add_weight({.cable = cable, .mass = 2});
        world.add_weight({.cable = cable, .along = world.length(cable), .mass = 12});
        play(world, 0.5);
        return first_point(world, cable).y + 2;
    };
    const double slip = slip_on(Capsule{-y_axis, y_axis, 0.2});
    EXPECT_GT(slip, 0.2);
    EXPECT_NEAR(slip_on(Cylinder{0.2, 1}), slip, 0.01 * slip);
}

TEST(Cylinder, OfAnyProportionsIsNeverEnteredByAThrownCable) {
    Dice dice(5);
    for (int round = 0; round < 40; ++round) {
        const Cylinder solid{dice.scale_between(0.005, 1), dice.scale_between(0.005, 1)};
        const Vec3 out = dice.direction();
        const Vec3 along = unit(cross(out, dice.direction()));
        const Vec3 rim{solid.radius, solid.half_height, 0};
        const Vec3 middle = rim + (2 * length(rim) + 0.05) * out;
        const double spacing = dice.scale_between(0.04, 1);
        World world(weightless);
        world.add_collider({.shape = solid});
        const CableId cable =
            world.add_cable({.points = line(middle - 0.6 * along, middle + 0.5 * along, spacing),
                             .velocity = -dice.between(5, 30) * out});
        for (int frame = 0; frame < 15; ++frame) {
            ASSERT_FALSE(world.step(frame_seconds).lagged) << round;
            ASSERT_GT(least_gap(world, cable, solid), 0.005) << round;
        }
    }
}

TEST(Cylinder, EasesOutACableThatStartsSunkIntoIt) {
    const Cylinder solid{0.5, 0.5};
    for (const Vec3 middle : {Vec3{0.5005, 0, 0}, Vec3{0, 0.5005, 0}}) {
        World world(weightless);
        world.add_collider({.shape = solid});
        const CableId cable =
            world.add_cable(calm_cord(middle - 0.2 * z_axis, middle + 0.2 * z_axis));
        for (int frame = 0; frame < 90; ++frame) {
            ASSERT_FALSE(world.step(frame_seconds).lagged);
            ASSERT_LT(top_speed(world, cable), 0.5);
        }
        EXPECT_GT(least_gap(world, cable, solid), 0.009);
    }
}

// Part of it is eased out, and part falls through. Between them it could be wedged and wound up.
TEST(Cylinder, DoesNotFireACableThatWasPutThroughIt) {
    Dice dice(7);
    for (int draw = 0; draw < 300; ++draw) {
        const Vec3 middle{dice.between(-0.2, 0.2), dice.between(-0.4, 0.4),
                          dice.between(-0.4, 0.4)};
        const Vec3 half{1, draw % 2 == 0 ? 0 : dice.between(-0.2, 0.2), 0};
        const double radius = dice.scale_between(0.003, 0.03);
        const double spacing = radius * dice.between(2.5, 12.5);
        World world;
        world.add_collider({.shape = Cylinder{}});
        const CableId cable = world.add_cable(
            {.points = line(middle - half, middle + half, spacing), .radius = radius});
        play(world, 0.7, [&](double /*time*/) {
            double gained = 0;
            for (int piece = 0; piece < 40; ++piece) {
                const double along = world.length(cable) * (piece + 0.5) / 40;
                const Vec3 velocity = world.velocity(cable, along);
                gained +=
                    dot(velocity, velocity) / 2 + g * (world.position(cable, along).y - middle.y);
            }
            ASSERT_LT(gained / 40, 0.3 * g) << "draw " << draw; // It is eased up by some 0.15 m.
        });
    }
}

} // namespace
} // namespace bight::trials
