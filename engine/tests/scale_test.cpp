// From a suture to a mooring chain, and the scenes that could leave a cable stuck for good.
#include "sweeps.h"

namespace bight::trials {
namespace {

struct Line {
    const char* name;
    double radius;
    double mass_per_metre;
    double length;
    double load; ///< kg: its working load.
};

constexpr std::array real_lines{
    Line{"suture", 1e-4, 4e-5, 0.05, 0.5}, Line{"fishing line", 3e-4, 3e-4, 2, 5},
    Line{"rope", 0.005, 0.06, 5, 200}, Line{"crane wire", 0.02, 7, 20, 3e4},
    Line{"mooring chain", 0.12, 130, 100, 3e5}};

CableDef def_of(const Line& kind, Vec3 from, Vec3 to) {
    return {.points = line(from, to, kind.length / 60),
            .radius = kind.radius,
            .mass_per_metre = kind.mass_per_metre,
            .damping = 2};
}

TEST(Scale, EveryLineBearsItsWorkingLoadWithLittleStretch) {
    for (const Line& kind : real_lines) {
        World world;
        const Hanging hung = hang(world, def_of(kind, {}, -kind.length * y_axis), kind.load);
        for (int frame = 0; frame < frame_at(6); ++frame) {
            ASSERT_FALSE(world.step(frame_seconds).lagged) << kind.name;
        }
        const double weight = (kind.load + kind.mass_per_metre * kind.length) * g;
        EXPECT_NEAR(-world.force(hung.pin).y / weight, 1, 0.01) << kind.name;
        EXPECT_NEAR(-last_point(world, hung.cable).y / kind.length, 1.002, 0.002) << kind.name;
    }
}

TEST(Scale, EveryLineLiftsItsLoadOnAMovingSheave) {
    for (const Line& kind : real_lines) {
        World world;
        const double sheave = kind.length / 20;
        const double out = sheave + 1.01 * kind.radius;
        const ColliderId block = world.add_collider(
            {Capsule{-kind.length * z_axis, kind.length * z_axis, sheave}, {}, 0});
        const Curve top = arc({}, -out * x_axis, out * y_axis, pi);
        const Vec3 down = -kind.length * y_axis;
        CableDef def = def_of(kind, {}, down);
        def.points = resample(with_ends(top.front() + down, top, top.back() + down), sheave / 4);
        const CableId cable = hang(world, def, kind.load).cable;

        const auto lift = [&](double time) {
            return kind.length * 0.01 * (time < 1 ? time * time : 2 * time - 1);
        };
        const auto events =
            play(world, 4, [&](double time) { world.move(block, {lift(time) * y_axis}); });
        EXPECT_TRUE(only(Event::Kind::let_go, events).empty()) << kind.name;
        EXPECT_NEAR((last_point(world, cable).y - down.y) / (2 * lift(4)), 1, 0.08) << kind.name;
    }
}

TEST(Scale, EveryLineFallsOnTheFloorAndSleeps) {
    for (const Line& kind : real_lines) {
        World world;
        world.add_collider({Plane{}});
        const Vec3 above = kind.length / 20 * y_axis;
        const CableId cable = world.add_cable(def_of(kind, above, above + kind.length * x_axis));
        play(world, 6);
        EXPECT_TRUE(world.asleep(cable)) << kind.name;
        EXPECT_NEAR(centroid(world.points(cable)).y / kind.radius, 1, 0.1) << kind.name;
    }
}

TEST(Scale, APinDippedInTheFloorPullsWithNoMoreThanItsLimit) {
    sweep(6, [](Setting& setting) {
        World world;
        world.add_collider({Plane{}});
        const double strongest = 0.2 * stiffness_of(setting.mass_per_metre);
        const Vec3 start{0, 2 * setting.radius, 0};
        const Hanging hung = hang(
            world, setting.cable(
                       line(start, start + 10 * setting.spacing * x_axis, setting.spacing), 0.5));
        double most = 0;
        for (double time = 0; time < 1; time += setting.tick) {
            world.move(hung.pin, start - 10 * setting.radius * std::min(time, 1 - time) * y_axis);
            world.step(setting.tick);
            most = std::max(most, length(world.force(hung.pin)));
        }
        EXPECT_LE(most, 1.05 * strongest);
        run(world, setting, 0.5);
        EXPECT_LT(top_speed(world, hung.cable), 1);
    });
}

TEST(Freeze, ACastLineFliesOutWithoutLag) {
    sweep(3, [](Setting& setting) {
        setting.radius = setting.dice.between(3e-4, 8e-4);
        setting.mass_per_metre = 0.001;
        Curve zigzag;
        for (int turn = 0; turn < 12; ++turn) {
            zigzag.push_back({-0.02 * turn, setting.radius, 1.0 * (turn % 2)});
        }
        World world;
        world.add_collider({Plane{}});
        const CableId cable = world.add_cable(setting.cable(resample(zigzag, 0.1), 0.5));
        world.add_pin({cable, world.length(cable)});
        world.add_weight({cable, 0, 0.03});
        const GripId hand = world.add_grip({cable, 0, 50});
        const Vec3 throwing = 30 * unit({1, setting.dice.between(0.5, 1.5), 0});
        run(world, setting, 0.1,
            [&](double time) { world.move(hand, zigzag[0] + time * throwing); });
        world.remove(hand);

        double farthest = 0;
        run(world, setting, 1, [&](double /*time*/) {
            farthest = std::max(farthest, distance(first_point(world, cable), zigzag.back()));
        });
        EXPECT_NEAR(farthest / world.length(cable), 0.95, 0.06);
    });
}

struct Pressed {
    std::vector<CableId> cables;
    std::vector<Vec3> lay; ///< Their middles, before the slab came.
};

/// Lowers a slab onto four crossed cables until it meets the floor, and lifts it. None may break.
Pressed press(World& world, Setting& setting) {
    world.add_collider({Plane{}});
    const double size = 100 * setting.radius;
    const double speed = size * setting.dice.scale_between(0.1, 1.5);
    const ColliderId slab = world.add_collider(
        {sharp_shape(setting.dice, {size * Vec3{0.6, 0.1, 0.6}}), {0.25 * size * y_axis}});
    std::vector<CableId> cables;
    for (int layer = 0; layer < 4; ++layer) {
        const double yaw = 0.7 * layer + setting.dice.between(0, 0.4);
        const Vec3 middle{0.07 * size * layer, (1.2 + 2.4 * layer) * setting.radius, 0};
        const Vec3 way = size * Vec3{cosine(yaw), 0, sine(yaw)};
        CableDef def = setting.cable(
            line(middle - way, middle + way, std::max(setting.spacing, 2 * setting.radius)), 0.5);
        def.damping = 1;
        def.break_tension = 1e5 * setting.mass_per_metre;
        cables.push_back(world.add_cable(def));
    }
    run(world, setting, 1);

    const double down = 0.15 * size / speed;
    std::vector<Vec3> lay(cables.size());
    std::transform(cables.begin(), cables.end(), lay.begin(),
                   [&](CableId cable) { return centroid(world.points(cable)); });
    run(world, setting, 2 * down + 0.3, [&](double time) {
        const double sunk =
            std::clamp(speed * std::min(time, 2 * down + 0.2 - time), 0.0, 0.15 * size);
        world.move(slab, {(0.25 * size - sunk) * y_axis});
        EXPECT_TRUE(only(Event::Kind::broke, world.events()).empty());
    });
    return {cables, lay};
}

TEST(Freeze, ASlabBreaksNoCable) {
    sweep(50, [](Setting& setting) {
        World world;
        press(world, setting);
    });
}

// Now and then a cable is squeezed out from between two others, and slides a little way.
TEST(Freeze, CablesThatASlabHasPressedStayWhereTheyLay) {
    std::vector<double> shifts; // In radii.
    sweep(40, [&](Setting& setting) {
        World world;
        const auto [cables, lay] = press(world, setting);

        // The slab's underside is 15 radii up again.
        run(world, setting, 1);
        for (std::size_t layer = 0; layer < cables.size(); ++layer) {
            shifts.push_back(distance(centroid(world.points(cables[layer])), lay[layer]) /
                             setting.radius);
            for (const Vec3 point : world.centre_line(cables[layer])) {
                ASSERT_GT(point.y, 0.8 * setting.radius);
                ASSERT_LT(point.y, 13 * setting.radius);
            }
        }
    });
    std::sort(shifts.begin(), shifts.end());
    EXPECT_LT(shifts[shifts.size() / 2], 0.5);
    EXPECT_LT(shifts[shifts.size() * 97 / 100], 3);
    EXPECT_LT(shifts.back(), 10);
}

TEST(Freeze, AResultThatIsFarFromTheSolutionIsReportedAsLag) {
    // A tonne is fired from a thread, and the longest substep is all that the budget allows for.
    World world({.gravity = {}, .max_substep = 1});
    CableDef def{.points = circle({}, 0.2 * x_axis, 0.2 * y_axis, 40), .velocity = 400 * z_axis};
    const CableId cable = hang(world, def, 1000).cable;
    for (int step = 0; step < 5; ++step) {
        const bool lagged = world.step(0.5).lagged;
        const std::span<const Vec3> points = world.centre_line(cable);
        for (std::size_t index = 0; index + 1 < points.size() && !lagged; ++index) {
            const double rest = world.centre_line_lengths(cable)[index];
            const double pulled = 1 + world.tension(cable, (index + 0.5) * rest) / 2e6;
            ASSERT_NEAR(distance(points[index], points[index + 1]) / rest, pulled, 0.05);
        }
    }
}

} // namespace
} // namespace bight::trials
