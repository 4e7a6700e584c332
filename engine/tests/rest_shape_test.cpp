// Cables that keep the shape they were made in, and wire that stays bent.
#include "host.h"
#include "sweeps.h"

namespace bight::trials {
namespace {

/// A spring about the y axis, whose slowest wave takes about a third of a second.
struct Coil {
    explicit Coil(Dice& dice)
        : radius(dice.scale_between(0.008, 0.4)), turns(4 + dice.below(6)),
          points_a_turn(14 + dice.below(12)), pitch(radius * dice.between(0.5, 0.8)) {
        def = {.radius = radius / 6,
               .mass_per_metre = dice.scale_between(0.01, 1),
               .damping = 10,
               .keeps_shape = true};
        for (int point = 0; point <= turns * points_a_turn; ++point) {
            const double turned = 1.0 * point / points_a_turn;
            def.points.push_back({radius * std::cos(2 * pi * turned), -pitch * turned,
                                  radius * std::sin(2 * pi * turned)});
        }
        def.twist_stiffness =
            200 * def.mass_per_metre * std::pow(2 * pi * turns * radius * radius, 2);
        def.bend_stiffness = dice.between(0.8, 1.5) * def.twist_stiffness;
    }

    [[nodiscard]] double height() const { return turns * pitch; }

    /// N/m.
    [[nodiscard]] double rate() const {
        return def.twist_stiffness / (2 * pi * turns * std::pow(radius, 3));
    }

    double radius;
    int turns;
    int points_a_turn;
    double pitch;
    CableDef def;
};

double chord_of(const World& world, CableId cable) {
    return distance(first_point(world, cable), last_point(world, cable));
}

/// 1/m: of the circle through three places on a cable.
double curvature_at(const World& world, CableId cable, double along, double reach) {
    const Vec3 a = world.position(cable, along - reach);
    const Vec3 b = world.position(cable, along);
    const Vec3 c = world.position(cable, along + reach);
    return 2 * length(cross(b - a, c - b)) / (distance(a, b) * distance(b, c) * distance(a, c));
}

TEST(RestShape, MakesACoilASpringThatComesBackToItsLength) {
    sweep(6, [](Setting& setting) {
        const Coil coil(setting.dice);
        World world(weightless);
        const CableId spring = world.add_cable(coil.def);
        run(world, setting, 0.6);
        EXPECT_LT(drift_from(coil.def.points, world, spring), 1e-6 * coil.radius);
        EXPECT_TRUE(world.asleep(spring));

        world.add_pin({.cable = spring, .clamped = true});
        const PinId end =
            world.add_pin({.cable = spring, .along = world.length(spring), .clamped = true});
        const auto stretch_to = [&](double from, double to) {
            run(world, setting, 1.5, [&](double time) {
                const double share = from + (to - from) * std::min(2 * time, 1.0);
                world.move(end, coil.def.points.back() - share * coil.height() * y_axis);
            });
        };
        stretch_to(0, 0.3);
        const double wanted = 0.3 * coil.height() * coil.rate();
        EXPECT_NEAR(world.force(end).y, wanted, 0.05 * wanted);

        stretch_to(0.3, 5);
        world.remove(end);
        run(world, setting, 4);
        EXPECT_NEAR(chord_of(world, spring), coil.height(), 0.02 * coil.height());
    });
}

TEST(RestShape, BouncesALoadAtTheSpringsOwnPitch) {
    sweep(3, [](Setting& setting) {
        Coil coil(setting.dice);
        coil.def.damping = 0.1;
        Host host(weightless);
        World& world = host.world();
        const CableId spring = world.add_cable(coil.def);
        world.add_pin({.cable = spring, .clamped = true});

        const double omega = 4;
        const double own = coil.def.mass_per_metre * world.length(spring) / 3;
        const double speed = 0.2 * omega * coil.height();
        const Crate& bob = host.add({.state = {{-coil.height() * y_axis}, -speed * y_axis},
                                     .mass = coil.rate() / (omega * omega) - own,
                                     .inertia = unlimited});
        world.add_tether({.cable = spring,
                          .along = world.length(spring),
                          .body = bob.id,
                          .offset = coil.radius * x_axis,
                          .clamped = true});
        host.play(2 * pi / omega);
        EXPECT_NEAR(bob.state.pose.position.y, -coil.height(), 0.2 * speed / omega);
        EXPECT_NEAR(bob.state.velocity.y, -speed, 0.2 * speed);
    });
}

TEST(RestShape, LetsAStiffHoopTumbleFreely) {
    for (const double stiffness : {0.01, 1.0, 100.0}) {
        World world(weightless);
        const CableId hoop = world.add_cable({.points = circle({}, 0.3 * x_axis, 0.3 * z_axis, 40),
                                              .damping = 0,
                                              .bend_stiffness = stiffness,
                                              .closed = true,
                                              .keeps_shape = true});

        // Two opposite blows turn it about z, about which its inertia is half of m R².
        const double mass = 0.1 * world.length(hoop);
        const double blow = mass * 0.3 / 4;
        world.apply_impulse(hoop, 0, blow * y_axis);
        world.apply_impulse(hoop, world.length(hoop) / 2, -blow * y_axis);
        play(world, 3);
        EXPECT_TRUE(
            close(first_point(world, hoop), 0.3 * Vec3{std::cos(3.0), std::sin(3.0), 0}, 0.05))
            << stiffness;
    }
}

TEST(RestShape, IsKeptByEachPieceOfACutCable) {
    sweep(3, [](Setting& setting) {
        const Coil coil(setting.dice);
        World world(weightless);
        const CableId spring = world.add_cable(coil.def);
        const CableId ring =
            world.add_cable({.points = circle(9 * x_axis, 0.3 * x_axis, 0.2 * z_axis, 30),
                             .damping = 10,
                             .bend_stiffness = 0.05,
                             .closed = true,
                             .keeps_shape = true});
        const CableId beyond =
            world.cut(spring, setting.dice.between(0.2, 0.8) * world.length(spring));
        world.cut(ring, setting.dice.between(0.1, 1.5));
        const std::array pieces{spring, beyond, ring};
        const std::array chords{chord_of(world, spring), chord_of(world, beyond), 0.0};
        run(world, setting, 2);
        for (const int piece : {0, 1, 2}) {
            EXPECT_NEAR(chord_of(world, pieces[piece]), chords[piece],
                        piece < 2 ? 0.03 * coil.height() : 0.03)
                << piece;
        }
    });
}

TEST(RestShape, GoesOnInCableThatIsPaidOutAndComesBackAfterItIsWoundIn) {
    sweep(2, [](Setting& setting) {
        const Coil coil(setting.dice);
        const End end = setting.dice.chance(0.5) ? End::first : End::last;
        World world({.gravity = {}, .sleep = false});
        const CableId spring = world.add_cable(coil.def);
        const double made = world.length(spring);
        world.add_pin({.cable = spring, .along = end == End::first ? 0 : made});
        for (const double share : {-0.5, 1.0}) {
            run(world, setting, 2,
                [&](double /*time*/) { world.reel(spring, end, share * made * setting.tick / 2); });
        }
        run(world, setting, 6);

        // Places a whole number of turns apart lie on one line along the coil.
        const double a_turn = made / coil.turns;
        const int turns = coil.turns * 3 / 2 - 1;
        EXPECT_NEAR(distance(world.position(spring, a_turn / 2),
                             world.position(spring, (turns + 0.5) * a_turn)),
                    turns * coil.pitch, 0.05 * turns * coil.pitch);
    });
}

TEST(RestShape, SurvivesBeingHauledOverAnEdgeAndThroughAPulley) {
    for (const bool pulley : {false, true}) {
        const Curve bow = resample(arc({0, -1, 0}, -x_axis, y_axis, pi), 0.1);
        World world(weightless);
        const CableId hose = world.add_cable({.points = bow,
                                              .friction = 0.1,
                                              .damping = 4,
                                              .bend_stiffness = 0.05,
                                              .keeps_shape = true});
        const double metres = world.length(hose);
        const ColliderId edge = world.add_collider(
            {.shape = Box{{0.03, 0.03, 1}}, .pose = {{0, pulley ? 9 : -0.05, 0}}});
        const SliderId slider = pulley ? world.add_slider({hose, metres / 2, 0.05}) : SliderId{};
        if (pulley) {
            world.add_pin({.slider = slider});
        }
        const GripId back = pull(world, hose, 0, {-10, -15, 0});
        const GripId hand = world.add_grip({.cable = hose, .along = metres});
        std::size_t most_points = 0;
        play(world, 3, [&](double time) {
            world.move(hand, bow.back() + Vec3{0.2 * time, -0.3 * time, 0});
            most_points = std::max(most_points, world.centre_line(hose).size());
        });
        EXPECT_GT(most_points, bow.size());

        world.remove(back);
        world.remove(hand);
        world.remove(edge);
        if (pulley) {
            world.remove(slider);
        }
        play(world, 25);
        EXPECT_NEAR(chord_of(world, hose), 2, 0.06) << pulley;
        EXPECT_NEAR(curvature_at(world, hose, metres / 2, 0.5), 1, 0.05) << pulley;
    }
}

TEST(RestShape, IsTakenAndForgottenWithTheMaterial) {
    World world(weightless);
    const CableId rod = world.add_cable(
        {.points = resample(arc({}, x_axis, y_axis, 2), 0.1), .damping = 8, .bend_stiffness = 1});
    const double chord = chord_of(world, rod);
    CableDef material = world.material(rod);
    for (const bool keeps : {true, false}) {
        material.keeps_shape = keeps;
        world.set_material(rod, material);
        play(world, 3);
        EXPECT_NEAR(chord_of(world, rod), keeps ? chord : world.length(rod), 0.002);
        EXPECT_TRUE(world.asleep(rod));
    }
}

TEST(RestShape, HoldsInAPlane) {
    World world;
    const Curve hook = resample(arc({}, 0.2 * y_axis, 0.2 * x_axis, 4), 0.03);
    const CableId rod = world.add_cable(
        {.points = hook, .damping = 5, .bend_stiffness = 2, .planar = true, .keeps_shape = true});
    world.add_pin({.cable = rod, .clamped = true});
    const GripId grip = pull(world, rod, world.length(rod), -100 * y_axis);
    play(world, 1);
    EXPECT_GT(drift_from(hook, world, rod), 0.1);
    world.remove(grip);
    play(world, 3);
    EXPECT_LT(drift_from(hook, world, rod), 0.01);
}

TEST(Yield, LeavesAWireBentByAllButItsSpringBack) {
    sweep(6, [](Setting& setting) {
        // Clamps bend it into an arc. What it keeps is that curvature less the limit's.
        const double metres = setting.dice.scale_between(0.1, 3);
        const double limit = setting.dice.between(0.5, 1) / metres;
        for (const double angle : {0.7 * limit * metres, 2.5}) {
            World world(weightless);
            const CableId wire = world.add_cable(
                {.points = straight({}, metres * x_axis, 15 + setting.dice.below(30)),
                 .radius = metres / 200,
                 .damping = 10,
                 .bend_stiffness = 3 * std::pow(metres, 4),
                 .yield_radius = 1 / limit});
            const PinId root = world.add_pin({.cable = wire, .clamped = true});
            const PinId end =
                world.add_pin({.cable = wire, .along = metres, .max_force = 0, .clamped = true});
            run(world, setting, 2,
                [&](double /*time*/) { world.turn(end, angle / 2 * setting.tick * z_axis); });
            run(world, setting, 1);
            const double moment = 3 * std::pow(metres, 4) * std::min(limit, angle / metres);
            EXPECT_NEAR(world.torque(root).z, moment, 0.03 * moment);

            // If it were let go with a snap, the wave that ran down it would bend it further.
            const double eased = 0.7 * std::min(limit * metres, angle);
            run(world, setting, 1,
                [&](double /*time*/) { world.turn(end, -eased * setting.tick * z_axis); });
            world.remove(end);
            run(world, setting, 3);
            const Vec3 tip = rotate(world.frame(wire, metres), x_axis);
            EXPECT_NEAR(std::atan2(tip.y, tip.x), std::max(angle - limit * metres, 0.0), 0.06);
            EXPECT_TRUE(world.asleep(wire));
        }
    });
}

TEST(Yield, CollapsesACantileverOnlyAboveItsLimit) {
    for (const int points : {8, 40}) {
        for (const double share : {0.85, 1.3}) {
            World world(weightless);
            const CableId wire = world.add_cable({.points = straight({}, x_axis, points),
                                                  .damping = 10,
                                                  .bend_stiffness = 5,
                                                  .yield_radius = 10});
            world.add_pin({.cable = wire, .clamped = true});
            play(world, 3, [&](double time) {
                world.apply_force(wire, 1, std::min(time, 1.0) * share * 0.5 * y_axis);
            });
            play(world, 2);
            const double kept = last_point(world, wire).y;
            EXPECT_TRUE(share < 1 ? std::abs(kept) < 1e-3 : kept > 0.1) << points << ' ' << kept;
        }
    }
}

} // namespace
} // namespace bight::trials
