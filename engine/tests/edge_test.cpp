// Edges, posts and knots work at any spacing, because a cable chooses its own resolution.
#include "sweeps.h"

namespace bight::trials {
namespace {

/// Lays a cable over a square beam or a thin bar along z, with 2 m hanging on either side.
CableId drape(World& world, Setting& setting, double friction, bool square) {
    const double half = setting.radius * setting.dice.between(3, 10);
    const double out = 1.02 * setting.radius;
    Curve top;
    if (square) {
        world.add_collider({sharp_shape(setting.dice, {{half, half, 2}}), {}, friction});
        top = arc({-half, half, 0}, -out * x_axis, out * y_axis, pi / 2);
        const Curve second = arc({half, half, 0}, out * y_axis, out * x_axis, pi / 2);
        top.insert(top.end(), second.begin(), second.end());
    } else {
        world.add_collider({Capsule{-2 * z_axis, 2 * z_axis, half / 3}, {}, friction});
        top = arc({}, -(half / 3 + out) * x_axis, (half / 3 + out) * y_axis, pi);
    }
    return world.add_cable(setting.cable(
        round_a_bend(setting, top.front() - 2 * y_axis, top, top.back() - 2 * y_axis), friction));
}

TEST(Edge, TwoLoadsOverABeamFollowTheCapstanLaw) {
    sweep(12, [](Setting& setting) {
        World world;
        const double friction = setting.dice.chance(0.5) ? 0 : setting.dice.between(0.1, 0.4);
        const CableId cable = drape(world, setting, friction, setting.dice.chance(0.7));
        const double light = setting.mass_per_metre * setting.dice.scale_between(100, 3000);
        const double heavy = light * std::exp(friction * pi) * 1.6;
        world.add_weight({cable, 0, light});
        world.add_weight({cable, world.length(cable), heavy});

        run(world, setting, 0.2);
        const double before = world.velocity(cable, 0).y;
        run(world, setting, 0.6);
        const double rise = (world.velocity(cable, 0).y - before) / 0.6;
        const double ratio = heavy * (g - rise) / (light * (g + rise));
        EXPECT_NEAR(ratio / std::exp(friction * pi), 1, friction == 0 ? 0.05 : 0.15)
            << friction << ", " << ratio / std::exp(friction * pi);
    });
}

/// A load that hangs over the edge of a box, from a pin on top of it.
struct Ledge {
    Ledge(Setting& setting, double friction, double load) {
        world.add_collider({sharp_shape(setting.dice, {{5, 5, 1}}), {{-5, -5, 0}}, friction});
        const double out = 1.02 * setting.radius;
        const Curve corner = arc({}, out * y_axis, out * x_axis, pi / 2);
        def = setting.cable(
            round_a_bend(setting, corner.front() - x_axis, corner, corner.back() - 2 * y_axis),
            friction);
        cable = world.add_cable(def);
        world.add_weight({cable, world.length(cable), load});
        hand = world.add_pin({cable});
    }

    /// Speeds up to `speed` in the first half second.
    void haul(double time, double speed) {
        const double metres = speed * (time < 0.5 ? time * time : time - 0.25);
        world.move(hand, def.points[0] - metres * x_axis);
    }

    World world;
    CableDef def;
    CableId cable;
    PinId hand;
};

TEST(Edge, HaulingOverALedgeTakesTheCapstansForceAndNoMore) {
    sweep(12, [](Setting& setting) {
        const double friction = setting.dice.between(0, 0.5);
        const double load = setting.mass_per_metre * setting.dice.scale_between(100, 3000);
        const double speed = setting.dice.scale_between(0.2, 1.5);
        Ledge ledge(setting, friction, load);
        double peak = 0;
        double sum = 0;
        run(ledge.world, setting, 1.3, [&](double time) {
            ledge.haul(time + setting.tick, speed);
            const double pull = time > 0.801 ? length(ledge.world.force(ledge.hand)) : 0;
            peak = std::max(peak, pull);
            sum += pull * setting.tick / 0.5;
        });
        const double needed = (load + setting.mass_per_metre) * g * std::exp(friction * pi / 2);
        EXPECT_NEAR(sum / needed, 1, 0.1) << friction << ", " << speed << " m/s";

        // The way round the edge changes by a hair as points pass, and a stiff cable feels that.
        const double hair = 0.02 * setting.radius * stiffness_of(setting.mass_per_metre) / 3;
        EXPECT_LT(peak, 1.35 * needed + hair) << friction << ", " << speed << " m/s";
    });
}

TEST(Edge, AChainSlidesOffASmoothTableByItsOwnWeight) {
    sweep(8, [](Setting& setting) {
        World world;
        world.add_collider({sharp_shape(setting.dice, {{20, 5, 1}}), {{-20, -5, 0}}, 0});
        const double out = 1.02 * setting.radius;
        const double hanging = 200 * setting.radius;
        const Curve corner = arc({}, out * y_axis, out * x_axis, pi / 2);
        const CableId cable = world.add_cable(
            setting.cable(round_a_bend(setting, corner.front() - 3 * hanging * x_axis, corner,
                                       corner.back() - hanging * y_axis)));

        // It hangs by x₀ cosh(t √(g / L)), until it is fast enough to fly clear of the edge.
        const double rate = std::sqrt(g / world.length(cable));
        const double seconds = std::round(1 / rate / setting.tick) * setting.tick;
        run(world, setting, seconds);
        const double slid = first_point(world, cable).x + 3 * hanging;
        EXPECT_NEAR(slid / (hanging * (std::cosh(rate * seconds) - 1)), 1, 0.1);
    });
}

Setting coarse_rope() { return {Dice(1), frame_seconds, 0.01, 0.25, 0.1}; }

TEST(Resolution, TheUsersPointsAndLengthsKeepTheirMeaning) {
    Setting setting = coarse_rope();
    Ledge ledge(setting, 0.3, 20);
    const World& world = ledge.world;
    const std::vector<double> lengths(world.rest_lengths(ledge.cable).begin(),
                                      world.rest_lengths(ledge.cable).end());
    const double whole = world.length(ledge.cable);
    std::size_t most = 0;
    run(ledge.world, setting, 1.5, [&](double time) {
        ledge.haul(time, 1);
        ASSERT_EQ(world.points(ledge.cable).size(), ledge.def.points.size());
        double along = 0;
        for (std::size_t index = 0; index < lengths.size(); ++index) {
            ASSERT_NEAR(world.rest_lengths(ledge.cable)[index], lengths[index], 1e-12);
            ASSERT_TRUE(
                close(world.points(ledge.cable)[index], world.position(ledge.cable, along), 1e-9));
            along += lengths[index];
        }
        ASSERT_NEAR(world.length(ledge.cable), whole, 1e-12);
        ASSERT_EQ(world.centre_line_lengths(ledge.cable).size() + 1,
                  world.centre_line(ledge.cable).size());
        ASSERT_GT(clearance(Box{{5, 5, 1}}, {{-5, -5, 0}}, world.centre_line(ledge.cable), false),
                  0.007);
        most = std::max(most, world.centre_line(ledge.cable).size());
    });
    EXPECT_GT(most, ledge.def.points.size() + 10);
    EXPECT_LT(most, ledge.def.points.size() + 60) << "what has passed the edge is merged again";
}

TEST(Resolution, AddedPointsGoOnceTheCableIsFree) {
    Setting setting = coarse_rope();
    World world;
    const CableId cable = drape(world, setting, 0.5, true);
    const std::size_t given = world.points(cable).size();
    const PinId pin = world.add_pin({cable});
    world.add_weight({cable, world.length(cable), 20});
    run(world, setting, 1,
        [&](double time) { world.move(pin, world.position(cable, 0) - 0.005 * time * y_axis); });
    ASSERT_GT(world.centre_line(cable).size(), given);

    world.teleport(cable, {10 * z_axis});
    world.set_gravity(-g * y_axis);
    play(world, 4);
    EXPECT_EQ(world.centre_line(cable).size(), given);
}

TEST(Resolution, ALightPullOverAnEdgeIsRightAndNeedsFinePointsOnlyIfThatIsSharp) {
    constexpr double friction = 0.3;
    for (const double turn : {0.4, 0.6, 1.0, 1.5}) {
        for (const double spacing : {0.04, 0.1}) {
            // The cable hangs down a box's side, and is drawn up and away over its edge.
            World world;
            world.add_collider({Box{{5, 5, 1}}, {{-5, -5, 0}}, friction});
            const Vec3 way{-std::sin(turn), std::cos(turn), 0};
            const Vec3 edge{0.011, 0.011 * std::tan(turn / 2), 0};
            const Curve corners{edge + 0.2 * way, edge, edge - 0.7 * y_axis};
            const Curve path = resample(corners, spacing);
            const CableId cable = world.add_cable({.points = path, .friction = friction});
            const GripId hand = world.add_grip({cable, 0, 30});
            const auto draw = [&](double time) { world.move(hand, path[0] + 0.2 * time * way); };
            play(world, 0.5, draw);

            const double weight = g * world.material(cable).mass_per_metre;
            double pull = 0;
            double expected = 0;
            int refined = 0;
            play(world, 1, [&](double time) {
                const double drawn = 0.2 * (0.5 + time);
                pull -= dot(world.force(hand), way);
                expected +=
                    weight * ((0.7 - drawn) * std::exp(friction * turn) + (0.2 + drawn) * way.y);
                refined += world.centre_line(cable).size() > 3 * path.size() / 2 ? 1 : 0;
                draw(0.5 + time);
            });
            EXPECT_NEAR(pull / expected, 1, 0.1) << turn << ", " << spacing;
            EXPECT_TRUE(turn > 0.5 || refined == 0) << spacing;
            EXPECT_TRUE(turn < 0.8 || refined > 30) << turn << ", " << spacing;
        }
    }
}

TEST(Resolution, ARefinedCableIsSavedCutAndReeledLikeAnyOther) {
    Setting setting = coarse_rope();
    Ledge ledge(setting, 0.3, 20);
    World& world = ledge.world;
    const auto wind = [&](World& wound) {
        wound.reel(ledge.cable, End::first, -0.01);
        wound.step(frame_seconds);
    };
    for (int frame = 0; frame < 40; ++frame) {
        wind(world);
    }
    ASSERT_GT(world.centre_line(ledge.cable).size(), world.points(ledge.cable).size());

    World twin;
    twin.restore(world.snapshot());
    for (int frame = 0; frame < 40; ++frame) {
        wind(world);
        wind(twin);
    }
    EXPECT_TRUE(twin.snapshot() == world.snapshot());
    EXPECT_NEAR(last_point(world, ledge.cable).y, -1.2, 0.01);

    const Vec3 at_edge = world.position(ledge.cable, 1.01);
    const CableId beyond = world.cut(ledge.cable, 1.01);
    EXPECT_TRUE(close(last_point(world, ledge.cable), at_edge, 1e-9));
    EXPECT_TRUE(close(first_point(world, beyond), at_edge, 1e-9));
    run(world, setting, 0.8);
    EXPECT_LT(first_point(world, beyond).y, -1);
}

TEST(Resolution, ACableRunsThroughALoopOfAnotherAsOverAPost) {
    sweep(6, [](Setting& setting) {
        World world;
        const double out = 2.05 * setting.radius;
        const Curve under = arc(out * y_axis, -out * z_axis, -out * y_axis, pi);
        const Curve over = arc({}, -out * x_axis, out * y_axis, pi);
        const Vec3 up = 20 * setting.radius * y_axis;
        span(world,
             setting.cable(round_a_bend(setting, under.front() + up, under, under.back() + up)));
        const CableId cable = world.add_cable(setting.cable(
            round_a_bend(setting, over.front() - 2 * y_axis, over, over.back() - 2 * y_axis)));
        const double light = 200 * setting.mass_per_metre;
        world.add_weight({cable, 0, light});
        world.add_weight({cable, world.length(cable), 1.5 * light});

        run(world, setting, 0.8);
        EXPECT_NEAR(world.velocity(cable, 0).y / (0.8 * g / 5), 1, 0.15);
    });
}

TEST(Resolution, AKnotPullsTightAtAnySpacing) {
    for (const double radii : {3.0, 8.0, 20.0}) {
        constexpr double radius = 0.005;
        Curve knot;
        for (double t = 0.45; t < 2 * pi - 0.45; t += 0.02) {
            const double ring = 2 + cosine(3 * t);
            knot.push_back(0.15 *
                           Vec3{ring * cosine(2 * t), ring * sine(2 * t), 1.2 * sine(3 * t)});
        }
        const Curve path =
            resample(with_ends(knot.front() + z_axis, knot, knot.back() - z_axis), radii * radius);
        World world(weightless);
        const CableId cable =
            hang(world, {.points = path, .radius = radius, .mass_per_metre = 0.05, .friction = 0.1})
                .cable;
        const GripId hand = world.add_grip({cable, world.length(cable), 200});
        play(world, 4, [&](double time) { world.move(hand, path.back() - 1.5 * time * z_axis); });

        const double used =
            world.length(cable) - distance(first_point(world, cable), last_point(world, cable));
        EXPECT_GT(used / (2 * radius), 7) << radii;
        EXPECT_LT(used / (2 * radius), 20) << radii;
    }
}

} // namespace
} // namespace bight::trials
