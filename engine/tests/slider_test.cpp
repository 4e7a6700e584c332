// Sliders and pulleys, against the laws of simple machines.
#include "host.h"
#include "trials/dice.h"

namespace bight::trials {
namespace {

/// A light rope, its pulleys' radius, and how far apart its points are.
struct Gear {
    double rope = 0;
    double wheel = 0;
    double spacing = 0;

    /// Odd seeds have wheels.
    static Gear drawn(int seed) {
        Dice dice(seed);
        const double rope = dice.scale_between(0.003, 0.012);
        const double wheel = dice.scale_between(3, 10) * rope;
        return {rope, seed % 2 == 1 ? wheel : 0, dice.scale_between(0.03, 0.2)};
    }

    /// How far apart the legs of a rope are laid, that turns right round.
    [[nodiscard]] double width() const { return std::max(2 * wheel, 0.1); }
};

struct Reeved {
    CableId cable;
    std::vector<SliderId> sliders;
};

/// A rope that starts at `heights[0]`, goes straight up or down to each next height, and turns
/// round a slider at all but the last.
Reeved reeve(World& world, const Gear& gear, const std::vector<double>& heights,
             SliderDef slider = {}) {
    Curve path{heights[0] * y_axis};
    std::vector<Vec3> turns;
    for (std::size_t at = 1; at + 1 < heights.size(); ++at) {
        const Vec3 axle{(static_cast<double>(at) - 0.5) * gear.width(), heights[at], 0};
        const Vec3 out = (heights[at] > heights[at - 1] ? gear.wheel : -gear.wheel) * y_axis;
        const Curve round = gear.wheel > 0 ? arc(axle, -gear.wheel * x_axis, out, pi) : Curve{axle};
        path.insert(path.end(), round.begin(), round.end());
        turns.push_back(axle + out);
    }
    path.push_back({static_cast<double>(turns.size()) * gear.width(), heights.back(), 0});

    // Each turn keeps a point, and each wheel its curve.
    Curve points{path[0]};
    for (std::size_t at = 1; at < path.size(); ++at) {
        const double gap = distance(points.back(), path[at]);
        const bool corner = at + 1 == path.size() || distance(path[at], path[at + 1]) > gear.wheel;
        if (corner || gap > gear.wheel / 3) {
            const Curve part =
                straight(points.back(), path[at], 2 + static_cast<int>(gap / gear.spacing));
            points.insert(points.end(), part.begin() + 1, part.end());
        }
    }

    Reeved reeved{world.add_cable(
        {.points = points, .radius = gear.rope, .mass_per_metre = 0.02, .damping = 0})};
    slider.cable = reeved.cable;
    slider.radius = gear.wheel;
    for (const Vec3 turn : turns) {
        slider.along = world.nearest(reeved.cable, turn).along;
        reeved.sliders.push_back(world.add_slider(slider));
    }
    return reeved;
}

double vertical_speed(const World& world, SliderId slider) {
    return world.velocity(world.cable(slider), world.along(slider)).y;
}

TEST(Pulley, ThatMovesTakesHalfTheAccelerationOfItsRopesEnd) {
    for (int seed = 1; seed <= 8; ++seed) {
        World world;
        const auto [rope, sliders] = reeve(world, Gear::drawn(seed), {0, -4, 0, -2});
        const double whole = world.length(rope);
        world.add_pin({.cable = rope});
        world.add_weight({.mass = 10, .slider = sliders[0]});
        world.add_pin({.slider = sliders[1]});
        world.add_weight({.cable = rope, .along = whole, .mass = 10});
        const Vec3 axle = world.wheel(sliders[1]).centre;
        play(world, 0.25);
        const double rising = vertical_speed(world, sliders[0]);
        const double falling = world.velocity(rope, whole).y;
        play(world, 1);
        EXPECT_NEAR(vertical_speed(world, sliders[0]) - rising, g / 5, 0.03 * g / 5) << seed;
        EXPECT_NEAR(world.velocity(rope, whole).y - falling, -2 * g / 5, 0.06 * g / 5) << seed;
        EXPECT_NEAR(world.length(rope), whole, 1e-9);
        EXPECT_TRUE(close(world.wheel(sliders[1]).centre, axle, 1e-4)) << seed;
    }
}

TEST(Pulley, FollowsTheCapstanLawEitherWayAndHoldsInBetween) {
    for (int seed = 1; seed <= 8; ++seed) {
        const double friction = Dice(seed + 100).between(0.02, 0.5);
        World world;
        const auto [rope, sliders] =
            reeve(world, Gear::drawn(seed), {-3, 0, -3}, {.drive = {friction}});
        world.add_pin({.slider = sliders[0]});
        world.add_weight({.cable = rope, .mass = 50});
        const GripId hand = world.add_grip({rope, world.length(rope), 1e4});
        const Vec3 start = last_point(world, rope);
        const double load = 50.06 * g;
        const double ratio = std::exp(friction * (pi - (seed % 2 == 0 ? 0.04 : 0)));

        play(world, 1.5, [&](double time) { world.move(hand, start - 0.5 * time * y_axis); });
        EXPECT_NEAR(world.force(hand).y, load * ratio, 0.03 * load * ratio) << seed;
        play(world, 1.5,
             [&](double time) { world.move(hand, start - (0.75 - 0.3 * time) * y_axis); });
        EXPECT_NEAR(world.force(hand).y + 0.06 * g, load / ratio, 0.03 * load / ratio) << seed;

        world.remove(hand);
        world.add_weight(
            {.cable = rope, .along = world.length(rope), .mass = 50 * std::sqrt(ratio)});
        play(world, 3);
        const double held = world.along(sliders[0]);
        play(world, 1);

        // The weights still swing, and that turns the place on the wheel a little.
        EXPECT_NEAR(world.along(sliders[0]), held, 1e-3) << seed;
    }
}

TEST(Pulley, KeepsItsRopeTangentToItsWheelAsALegSwingsRound) {
    World world;
    const Gear gear{0.01, 0.1, 0.08};
    const auto [rope, sliders] = reeve(world, gear, {-3, 0, -2});
    const PinId pin = world.add_pin({.slider = sliders[0]});
    world.add_weight({.cable = rope, .mass = 20});
    const GripId hand = world.add_grip({rope, world.length(rope), 1e4});
    const Vec3 axle = world.wheel(sliders[0]).centre;
    play(world, 8, [&](double time) {
        const double angle = pi / 2 * std::min(time / 3, 1.0);
        const Vec3 level = rotate(turn(y_axis, std::clamp(time - 3, 0.0, 1.0)), x_axis);
        world.move(hand, axle + (0.1 * cosine(angle) + 2 * sine(angle)) * level +
                             (0.1 * sine(angle) - 2 * cosine(angle)) * y_axis);
    });

    // A quarter turn less of the rope is on the wheel.
    EXPECT_NEAR(first_point(world, rope).y, -3 - 0.1 * pi / 2, 0.015);
    const Wheel wheel = world.wheel(sliders[0]);
    const Vec3 level = rotate(turn(y_axis, 1), x_axis);
    EXPECT_TRUE(close(wheel.axis, cross(y_axis, level), 0.1));
    EXPECT_NEAR(world.nearest(rope, axle).distance + 0.01, 0.1, 0.003);

    EXPECT_TRUE(close(world.force(pin), 20 * g * (level - y_axis), 10));
    EXPECT_NEAR(world.tension(rope, world.along(sliders[0])), 20 * g, 5);
}

TEST(Pulley, BearsASwingingLoadWithThePendulumsTensionInEveryStep) {
    for (int seed = 1; seed <= 12; ++seed) {
        Dice dice(seed + 100);
        const double mass = dice.scale_between(5, 500);
        const double metres = dice.between(1, 5);
        const double bearing = seed % 4 == 1 ? 0 : dice.between(0, pi / 2);
        const Vec3 push =
            dice.between(0.05, 0.3) * mass * g * rotate(turn(y_axis, bearing), -x_axis);
        World world;
        const auto [rope, sliders] = reeve(world, Gear::drawn(seed), {-metres, 0, -1});
        world.add_pin({.slider = sliders[0]});
        world.add_pin({.cable = rope, .along = world.length(rope)});
        world.add_weight({.cable = rope, .mass = mass});

        // The swinging leg must not strike the other.
        world.set_material(
            rope,
            {.radius = Gear::drawn(seed).rope, .mass_per_metre = 0.02, .damping = 0, .mask = 0});
        play(world, 1.5, [&, rope = rope](double time) {
            world.apply_force(rope, 0, std::max(1 - std::abs(2 * time - 1), 0.0) * push);
        });

        double worst = 0;
        play(world, 3, [&, rope = rope, pulley = sliders[0]](double /*time*/) {
            const Vec3 leg = world.position(rope, 0.5) - first_point(world, rope);
            const Vec3 velocity = world.velocity(rope, 0);
            const double exact =
                (mass + 0.02 * metres) * (g * unit(leg).y + dot(velocity, velocity) / metres);
            worst = std::max(worst, std::abs(world.tension(rope, world.along(pulley)) / exact - 1));
        });
        EXPECT_LT(worst, 0.02) << seed;
    }
}

TEST(Tackle, DividesThePullByItsPartsAndMultipliesTheHaul) {
    for (int seed = 1; seed <= 6; ++seed) {
        const int parts = 2 * ((seed + 1) / 2);
        std::vector<double> heights;
        for (int part = 0; part <= parts; ++part) {
            heights.push_back(part % 2 == 0 ? 0 : -4);
        }
        heights.push_back(-1);

        Host host;
        World& world = host.world();
        const Gear gear = Gear::drawn(seed);
        const auto [rope, sliders] = reeve(world, gear, heights);
        Crate& load = host.add({.state = {{{(parts - 1) * gear.width() / 2, -4, 0}}}, .mass = 200});
        world.add_pin({.cable = rope});
        for (int at = 0; at < parts; at += 2) {
            const Vec3 offset = world.wheel(sliders[at]).centre - load.state.pose.position;
            world.add_tether({.body = load.id, .offset = offset, .slider = sliders[at]});
            world.add_pin({.slider = sliders[at + 1]});
        }
        const GripId hand = world.add_grip({rope, world.length(rope), 1e4});
        const Vec3 start = last_point(world, rope);
        host.play(3, [&](double time) { world.move(hand, start - time * y_axis); });
        EXPECT_NEAR(world.force(hand).y, 200 * g / parts, 0.02 * 200 * g / parts) << seed;
        EXPECT_NEAR(load.state.velocity.y, 1.0 / parts, 0.02 / parts) << seed;
    }
}

TEST(Tackle, LosesAtEachSheaveByTheCapstanLaw) {
    for (int seed = 1; seed <= 4; ++seed) {
        const double friction = Dice(seed + 100).between(0.02, 0.1);
        World world;
        const auto [rope, sliders] =
            reeve(world, Gear::drawn(seed), {0, -4, 0, -1}, {.drive = {friction}});
        world.add_pin({.cable = rope});
        world.add_weight({.mass = 200, .slider = sliders[0]});
        world.add_pin({.slider = sliders[1]});
        const GripId hand = world.add_grip({rope, world.length(rope), 1e4});
        const Vec3 start = last_point(world, rope);
        play(world, 2, [&](double time) { world.move(hand, start - time * y_axis); });

        // The two parts bear T and T ratio, and the hand pulls one ratio more.
        const double ratio = std::exp(friction * pi);
        const double wanted = 200 * g / (1 + ratio) * ratio * ratio;
        EXPECT_NEAR(world.force(hand).y, wanted, 0.03 * wanted) << seed;
    }
}

TEST(Tackle, LiftsHalfATonneOnAMovingCraneForAMinute) {
    Host host;
    World& world = host.world();
    const Gear gear{0.008, 0.1, 0.15};
    const auto [rope, sliders] = reeve(world, gear, {0, -8, 0, -8, 0, -1});
    Crate& load = host.add({.state = {{{0.3, -8.5, 0}}}, .mass = 500, .inertia = 80});
    std::vector<std::pair<PinId, Vec3>> jib;
    jib.emplace_back(world.add_pin({.cable = rope}), first_point(world, rope));
    for (const int at : {0, 2}) {
        const Vec3 offset = world.wheel(sliders[at]).centre - load.state.pose.position;
        world.add_tether({.body = load.id, .offset = offset, .slider = sliders[at]});
        jib.emplace_back(world.add_pin({.slider = sliders[at + 1]}),
                         world.wheel(sliders[at + 1]).centre);
    }
    const PinId winch = world.add_pin({.cable = rope, .along = world.length(rope)});
    jib.emplace_back(winch, last_point(world, rope));

    // The jib slews to and fro about a mast 6 m away.
    host.play(60, [&, rope = rope](double time) {
        const Pose slewed{-6 * x_axis, turn(y_axis, 0.5 * (1 - cosine(0.25 * time)))};
        for (const auto& [pin, home] : jib) {
            world.move(pin, transform(slewed, home + 6 * x_axis));
        }
        world.reel(rope, End::last, -0.4 * std::min(time, 1.0) * frame_seconds);
        if (time > 2) {
            ASSERT_NEAR(length(world.force(winch)), 500 * g / 4, 0.05 * 500 * g / 4) << time;
        }
    });
    EXPECT_NEAR(load.state.pose.position.y, -8.5 + 0.4 * 59.5 / 4, 0.05);
}

struct ZipLine {
    CableId line;
    SliderId trolley;
};

/// A line that is pinned at both ends, and stretched by 0.1%.
ZipLine add_zip_line(World& world, const Gear& gear, Vec3 end, SliderDef slider) {
    CableDef def{.points = line({}, end, 3 * gear.spacing), .radius = gear.rope, .damping = 0};
    def.rest_lengths.assign(def.points.size() - 1, 0.999 * length(def.points[1]));
    slider.cable = span(world, def);
    slider.radius = gear.wheel;
    return {slider.cable, world.add_slider(slider)};
}

TEST(ZipLine, KeepsItsRidersEnergy) {
    for (int seed = 1; seed <= 8; ++seed) {
        World world;
        const Vec3 end{30, -Dice(seed + 100).between(5, 15), 0};
        const auto [wire, trolley] = add_zip_line(world, Gear::drawn(seed), end, {.along = 1});
        const Vec3 start = world.wheel(trolley).centre;

        // The rider hangs on a strap, or sits on the trolley itself.
        CableId strap;
        if (seed % 4 < 2) {
            strap =
                world.add_cable({.points = line(start, start - 0.5 * y_axis, 0.1), .damping = 0});
            world.add_joint({.other = strap, .slider = trolley});
        }
        const WeightId rider = world.add_weight({strap, 0.5, 80, strap ? SliderId{} : trolley});
        const double top = world.position(world.cable(rider), world.along(rider)).y;
        for (int frame = 0; frame < frame_at(8) && world.along(trolley) < 27; ++frame) {
            ASSERT_FALSE(world.step(frame_seconds).lagged);
        }

        // Some of its energy is in the wire, which has an EA of 2 MN.
        const double drop = top - world.position(world.cable(rider), world.along(rider)).y;
        const double strained =
            30 * (std::pow(world.tension(wire, 0), 2) - 2000 * 2000) / (2 * 2e6);
        const double exact = std::sqrt(2 * (g * drop - strained / 80));
        EXPECT_GE(world.along(trolley), 27) << seed;
        EXPECT_NEAR(length(world.velocity(world.cable(rider), world.along(rider))), exact,
                    0.03 * exact)
            << seed;
    }
}

TEST(Slider, WithALightBeadRunsFreelyDownARodHoweverStiff) {
    for (int seed = 1; seed <= 10; ++seed) {
        Dice dice(seed);
        const Vec3 end{3, -1, 0};
        World world;
        const CableId rod = world.add_cable({.points = line({}, end, dice.scale_between(0.03, 0.2)),
                                             .radius = 0.008,
                                             .mass_per_metre = 0.5,
                                             .bend_stiffness = dice.scale_between(20, 5000),
                                             .keeps_shape = seed % 3 == 0});
        world.add_pin({.cable = rod, .clamped = true});
        world.add_pin({.cable = rod, .along = world.length(rod), .clamped = true});
        const SliderId bead = world.add_slider({rod, 0.1});
        world.add_weight({.mass = dice.scale_between(0.5, 5), .slider = bead});
        play(world, 1);
        const double exact = g / length(end) / 2;
        EXPECT_NEAR(world.along(bead) - 0.1, exact, 0.1 * exact) << seed;
    }
}

TEST(Slider, ClimbsByItsMotorStallsUnderTooMuchAndSleepsOnItsBrake) {
    World world;
    const CableId rope = hang(world, calm_cord({}, -8 * y_axis), 1).cable;
    const SliderId climber =
        world.add_slider({rope, 6, 0, {.motor_speed = -2, .motor_force = 3000}});
    const WeightId weight = world.add_weight({.mass = 70, .slider = climber});
    play(world, 0.5);
    const double start = world.along(climber);
    play(world, 1.5);
    EXPECT_NEAR(world.along(weight), start - 3, 0.01);

    world.set_drive(climber, {.brake = 1500});
    play(world, 3);
    EXPECT_TRUE(world.asleep(rope));
    world.set_material(rope, {.damping = 0});
    world.set_drive(climber, {.brake = 200, .motor_speed = -2, .motor_force = 300});
    play(world, 1);
    EXPECT_NEAR(vertical_speed(world, climber), 500.0 / 70 - g, 0.05);
}

TEST(Slider, StopsAtAnEndAtWhatIsFixedToTheCableAndAtAnotherSlider) {
    World world;
    const CableId rope = hang(world, calm_cord({}, -3 * y_axis)).cable;
    world.add_weight({.cable = rope, .along = 1.52, .mass = 0.1});
    std::vector<SliderId> beads;
    for (const double along : {0.3, 0.8, 2.0}) {
        beads.push_back(world.add_slider({rope, along}));
        world.add_weight({.mass = 2, .slider = beads.back()});
    }
    play(world, 8);
    EXPECT_NEAR(world.along(beads[0]), 1.5, 0.02);
    EXPECT_NEAR(world.along(beads[1]), 1.51, 0.01);
    EXPECT_NEAR(world.along(beads[2]), 3, 0.01);
    EXPECT_TRUE(close(last_point(world, rope), -3 * y_axis, 0.01));
    EXPECT_TRUE(world.asleep(rope));
}

TEST(Slider, KeepsAKnotThatALoadDrawsUpBesideItsOtherLeg) {
    for (const int seed : {1, 2, 3, 42, 135, 181, 199}) {
        Dice dice(seed);
        const double radius = dice.scale_between(0.003, 0.02);
        const double spacing = radius * dice.between(1.5, 7);
        const double load = dice.scale_between(1, 200);
        const double friction = dice.between(0, 0.6);
        const double size = radius * dice.between(20, 50);
        const double counterweight = dice.chance(0.5) ? 0 : dice.between(0, 0.3) * load;

        // The knot hangs below the slider, with a tail that is too long for it to roll off.
        Curve path = transformed(
            {{}, turn(x_axis, overhand_knot().back().z > 0 ? -pi / 2 : pi / 2)}, overhand_knot());
        for (Vec3& point : path) {
            point = size * point;
        }
        const Vec3 top = path.back();
        path = with_ends(path.front() - 150 * radius * y_axis, path, top + size * Vec3{2, -3, 0});

        World world;
        const CableId rope = world.add_cable({.points = resample(path, spacing),
                                              .radius = radius,
                                              .mass_per_metre = 3000 * radius * radius,
                                              .friction = friction,
                                              .damping = 1});
        world.add_weight({rope, 0, counterweight});
        world.add_weight({rope, world.length(rope), load});
        const SliderId ring = world.add_slider({rope, world.nearest(rope, top).along});
        world.add_pin({.slider = ring});
        for (int tick = 0; tick < 240 && world.along(ring) > 80 * radius; ++tick) {
            world.step(1.0 / 120);
        }
        EXPECT_GT(knot_determinant(closed_far_away(world.centre_line(rope))), 1) << seed;
    }
}

TEST(Pulley, StopsAnEndCalmly) {
    for (int seed = 1; seed <= 6; ++seed) {
        World world;
        const auto [rope, sliders] = reeve(world, Gear::drawn(seed), {-1, 0, -1});
        world.add_pin({.slider = sliders[0]});
        world.add_weight({.cable = rope, .mass = 20});
        for (int frame = 0; frame < frame_at(2); ++frame) {
            ASSERT_FALSE(world.step(frame_seconds).lagged) << seed;
        }
        EXPECT_NEAR(first_point(world, rope).y, -2, 0.15) << seed;
        EXPECT_LT(stretch_of(world, rope), 0.005) << seed;
    }
}

TEST(Slider, LetsAnEndRunOutWithoutAJerkAndTakesItsFixturesAlong) {
    for (int seed = 1; seed <= 4; ++seed) {
        World world;
        const auto [rope, sliders] =
            reeve(world, Gear::drawn(seed), {-1, 0, -1}, {.runs_out = true});
        const PinId pin = world.add_pin({.slider = sliders[0]});
        world.add_weight({.cable = rope, .mass = 20});
        const std::vector<Event> events = only(Event::Kind::ran_out, play(world, 1));
        ASSERT_EQ(events.size(), 1U) << seed;
        EXPECT_EQ(events[0].slider, sliders[0]);
        EXPECT_FALSE(world.contains(sliders[0]) || world.contains(pin));
        EXPECT_NEAR(world.velocity(rope, 0).y, -g, 0.03 * g) << seed;
    }
}

TEST(Slider, GoesWithItsPieceOfACutCableAndThroughASnapshot) {
    for (int seed = 1; seed <= 4; ++seed) {
        World world;
        const auto [rope, sliders] = reeve(world, Gear::drawn(seed), {0, -2, 0, -1});
        world.add_pin({.cable = rope});
        world.add_pin({.cable = rope, .along = world.length(rope)});
        const WeightId load = world.add_weight({.mass = 5, .slider = sliders[0]});
        const PinId pin = world.add_pin({.slider = sliders[1]});
        play(world, 0.5, [&, rope = rope](double) { world.reel(rope, End::first, -0.01); });

        const CableId beyond = world.cut(rope, world.along(sliders[0]));
        EXPECT_EQ(world.cable(load), rope);
        EXPECT_EQ(world.cable(pin), beyond);
        World twin;
        twin.restore(world.snapshot());
        play(world, 1);
        play(twin, 1);
        EXPECT_EQ(twin.hash(), world.hash()) << seed;
        EXPECT_EQ(world.along(pin), world.along(sliders[1]));
        EXPECT_LT(stretch_of(world, rope), 0.01) << seed;
    }
}

} // namespace
} // namespace bight::trials
