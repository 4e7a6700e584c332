// A smooth span is simulated with few of its points, and behaves as if it had them all.
#include <functional>

#include "rigging.h"

namespace bight::trials {
namespace {

constexpr int wire_points = 301;

/// A line along x that starts still, and swung out to one side.
CableDef power_line(double half_span = 15, double sag = 1) {
    CableDef def{.mass_per_metre = 0.5};
    for (int point = 0; point < wire_points; ++point) {
        const double x = 2.0 * point / (wire_points - 1) - 1;
        def.points.push_back(half_span * x * x_axis + sag * (x * x - 1) * Vec3{0, 0.9, 0.4});
    }
    return def;
}

struct Wire {
    /// A weight keeps a span whole, and one of a milligram does nothing else.
    explicit Wire(bool whole, const CableDef& def = power_line()) : cable(world.add_cable(def)) {
        pin = world.add_pin({cable});
        world.add_pin({cable, world.length(cable)});
        if (whole) {
            world.add_weight({cable, 0, 1e-6});
        }
    }

    [[nodiscard]] bool is_thinned() const {
        return world.centre_line(cable).size() < world.points(cable).size();
    }

    World world;
    CableId cable;
    PinId pin;
};

TEST(Thinning, ASpanSwaysAndPullsAsItDoesWithAllItsPoints) {
    for (const double half_span : {5.0, 15.0, 40.0}) {
        const double sag = 0.06 * half_span;
        Wire thin(false, power_line(half_span, sag));
        Wire whole(true, power_line(half_span, sag));
        Vec3 thin_pull;
        Vec3 whole_pull;
        double drift = 0;
        play(thin.world, 3, [&](double /*time*/) {
            const Curve shape = shape_of(whole.world, whole.cable);
            drift = std::max(drift, drift_from(shape, thin.world, thin.cable));
            thin_pull += thin.world.force(thin.pin);
            whole_pull += whole.world.force(whole.pin);
            whole.world.step(frame_seconds);
        });
        EXPECT_LT(drift, 0.005 + 0.01 * sag) << half_span;
        EXPECT_LT(thin.world.centre_line(thin.cable).size(), wire_points / 4U) << half_span;
        EXPECT_FALSE(whole.is_thinned());
        EXPECT_TRUE(close(thin_pull, whole_pull, 0.01 * length(whole_pull))) << half_span;
    }
}

TEST(Thinning, ASpanBlowsOutInGustsAsItDoesWithAllItsPoints) {
    for (const double speed : {5.0, 25.0}) {
        CableDef def = power_line();
        def.drag_coefficient = 1.2;
        Wire thin(false, def);
        Wire whole(true, def);
        for (Wire* wire : {&thin, &whole}) {
            wire->world.set_wind({.velocity = speed * z_axis, .gustiness = 0.4});
            play(wire->world, 3);
        }
        EXPECT_TRUE(thin.is_thinned() || speed > 10);
        EXPECT_LT(drift_from(shape_of(whole.world, whole.cable), thin.world, thin.cable), 0.03)
            << speed;
    }
}

TEST(Thinning, AShotHitsASpanAnywhereBetweenThePointsThatItKept) {
    for (const double along : {14.0, 14.3, 14.6, 14.9}) {
        Wire wire(false);
        play(wire.world, 0.25);
        ASSERT_TRUE(wire.is_thinned());
        World ahead = wire.world;
        ahead.step(frame_seconds / 2);
        const Vec3 aim = ahead.position(wire.cable, along);
        const ColliderId shot = wire.world.add_collider({Sphere{0.005}, {aim - 2 * z_axis}});
        wire.world.move(shot, {aim + 2 * z_axis});
        wire.world.step(frame_seconds);
        EXPECT_EQ(only(Event::Kind::touched, wire.world.events()).size(), 1U) << along;
        EXPECT_FALSE(wire.is_thinned());
    }
}

TEST(Thinning, TheUsersPointsAndLengthsKeepTheirMeaning) {
    Wire wire(false);
    const World& world = wire.world;
    const std::vector<double> lengths(world.rest_lengths(wire.cable).begin(),
                                      world.rest_lengths(wire.cable).end());
    play(wire.world, 0.5);
    EXPECT_EQ(wire.world.step(frame_seconds).awake_points, wire_points);
    ASSERT_TRUE(wire.is_thinned());
    ASSERT_EQ(std::ssize(world.points(wire.cable)), wire_points);
    double along = 0;
    for (std::size_t index = 0; index < lengths.size(); ++index) {
        ASSERT_EQ(world.rest_lengths(wire.cable)[index], lengths[index]);
        ASSERT_TRUE(
            close(world.points(wire.cable)[index], world.position(wire.cable, along), 1e-9));
        along += lengths[index];
    }
    EXPECT_NEAR(world.length(wire.cable), along, 1e-12);
}

TEST(Thinning, WhateverDisturbsASpanFindsAllItsPoints) {
    const auto drop_cord = [](Wire& wire) {
        CableDef def = cord({0.4, 0.1, -1}, {0.4, 0.1, 1});
        def.velocity = -5 * y_axis;
        wire.world.add_cable(def);
    };
    const auto throw_ball = [](Wire& wire) {
        const ColliderId ball = wire.world.add_collider({Sphere{0.2}, {{-0.7, -1.15, -0.25}}});
        wire.world.move(ball, {{-0.7, -1.13, -0.25}});
    };
    const auto stiffen = [](Wire& wire) {
        CableDef def = wire.world.material(wire.cable);
        def.bend_stiffness = 1;
        def.keeps_shape = true;
        wire.world.set_material(wire.cable, def);
    };
    const std::vector<std::function<void(Wire&)>> disturbances{
        [](Wire& wire) { wire.world.cut(wire.cable, 20.33); },
        [](Wire& wire) {
            wire.world.add_weight({wire.cable, 10.33, 2});
        },
        [](Wire& wire) {
            wire.world.add_eyelet({wire.cable, 10.33});
        },
        [](Wire& wire) { wire.world.apply_impulse(wire.cable, 10.33, 0.5 * y_axis); },
        [](Wire& wire) { wire.world.reel(wire.cable, End::first, 0.01); },
        [](Wire& wire) { wire.world.remove(wire.pin); },
        [](Wire& wire) {
            wire.world.move(wire.pin, {-14.99, 0, 0});
        },
        [](Wire& wire) { wire.world.blast({.centre = -y_axis, .radius = 1, .impulse = 50}); },
        drop_cord,
        throw_ball,
        stiffen};

    for (std::size_t index = 0; index < disturbances.size(); ++index) {
        Wire thin(false);
        Wire whole(true);
        for (Wire* wire : {&thin, &whole}) {
            play(wire->world, 0.25);
            ASSERT_EQ(wire->is_thinned(), wire == &thin);
            disturbances[index](*wire);
            wire->world.step(frame_seconds);
            EXPECT_FALSE(wire->is_thinned()) << index;
            play(wire->world, 0.15);
        }
        ASSERT_EQ(thin.world.points(thin.cable).size(), whole.world.points(whole.cable).size());
        EXPECT_LT(drift_from(shape_of(whole.world, whole.cable), thin.world, thin.cable), 0.03)
            << index;
    }
}

TEST(Thinning, ASpanThatSwingsIntoAPostBendsRoundIt) {
    Wire thin(false);
    Wire whole(true);
    for (Wire* wire : {&thin, &whole}) {
        wire->world.add_collider({.shape = Capsule{{0.7, -3, 0}, {0.7, 3, 0}, 0.1}});
        play(wire->world, 0.2);
        ASSERT_EQ(wire->is_thinned(), wire == &thin);
        play(wire->world, 0.4);
        EXPECT_FALSE(wire->is_thinned());
        EXPECT_LT(wire->world.position(wire->cable, 15.75).z, -0.1);
    }
    EXPECT_LT(drift_from(shape_of(whole.world, whole.cable), thin.world, thin.cable), 0.05);
}

TEST(Thinning, GoesOnToTheBitAfterASnapshot) {
    Wire wire(false);
    for (int frame = 0; frame < 20; ++frame) {
        if (frame == 10) {
            ASSERT_TRUE(wire.is_thinned());
            wire.world.add_weight({wire.cable, 10, 2});
        }
        World twin;
        twin.restore(wire.world.snapshot());
        ASSERT_EQ(shape_of(twin, wire.cable), shape_of(wire.world, wire.cable));
        ASSERT_EQ(twin.step(frame_seconds).work_ms, wire.world.step(frame_seconds).work_ms);
        ASSERT_EQ(twin.hash(), wire.world.hash()) << frame;
    }
}

} // namespace
} // namespace bight::trials
