// Bodies that carry what the engine is not told of: a cargo, a joint's other body, a locked axis.
#include "host.h"

namespace bight::trials {
namespace {

struct Setting {
    double ratio = 1; ///< Of the cargo's mass to the carrier's.
    int rate = 60;    ///< Ticks a second.
    double mass = 10; ///< kg: the carrier's.
    double sag = 0;   ///< m by which the load stretches the cables, beyond what steel would.

    [[nodiscard]] double weight() const { return (1 + ratio) * mass * g; }

    /// m: how far anything falls in the tick that it takes the engine to learn of it.
    [[nodiscard]] double blind_fall() const { return g / (rate * rate); }
};

/// Runs `test` from 30 to 240 ticks a second, with cargoes of up to 100 times the carrier's mass,
/// from a 100 g carrier on stiff cord to a tonne on cord, or 300 kg on a bungee.
template <class Test> void sweep(const Test& test) {
    const std::array<Setting, 8> settings{{{2, 60},
                                           {8, 30},
                                           {8, 60, 0.1},
                                           {30, 120, 50},
                                           {30, 60, 10, 0.2},
                                           {100, 30, 10, 0.01},
                                           {100, 60},
                                           {100, 240}}};
    for (const Setting& setting : settings) {
        SCOPED_TRACE(::testing::Message() << setting.ratio << " times " << setting.mass << " kg at "
                                          << setting.rate << " Hz, sag " << setting.sag);
        test(setting);
    }
}

/// A carrier at the origin and its cargo, and what is measured of them.
struct Rig {
    explicit Rig(const Setting& chosen) : setting(chosen) {}

    /// Hangs the carrier on a cable that bears a `share` of the weight.
    void hang_from(Vec3 top, Vec3 lug, double share) {
        const double span = distance(top, lug);
        const CableDef def{.points = line(top, lug, span / 15),
                           .mass_per_metre = setting.mass / 100,
                           .give = setting.sag / (span * share * setting.weight())};
        cables.push_back(hang(host.world(), def).cable);
        tethers.push_back(host.tie(cables.back(), *carrier));
    }

    void stand_cargo(Vec3 middle) {
        const double mass = setting.ratio * setting.mass;
        cargo =
            &host.add({.state = {{middle + 0.3 * y_axis}}, .mass = mass, .inertia = 0.06 * mass});
        host.stack(*cargo, *carrier, middle, 0.3);
    }

    void make_pallet(double floor = -unlimited) {
        carrier = &host.add({.mass = setting.mass, .inertia = setting.mass / 4, .floor = floor});
        stand_cargo({});
        for (const Vec3 lug : {Vec3{1, 0, 1}, Vec3{1, 0, -1}, Vec3{-1, 0, 1}, Vec3{-1, 0, -1}}) {
            hang_from(0.75 * lug + 3 * y_axis, 0.75 * lug, 0.25);
        }
    }

    /// The bodies' energy, as the height to which it would lift them.
    [[nodiscard]] double head() const { return host.energy() / setting.weight(); }
    [[nodiscard]] double height() const { return carrier->state.pose.position.y; }

    [[nodiscard]] double pull() {
        double total = 0;
        for (const TetherId tether : tethers) {
            total += length(host.world().force(tether));
        }
        return total;
    }

    /// Plays on, calling `before` ahead of each tick, and notes the extremes.
    template <class Before> void play(double seconds, const Before& before) {
        const double start = head();
        gained = -unlimited;
        lowest = unlimited;
        for (int tick = 0; tick < seconds * setting.rate; ++tick) {
            before();
            host.tick(1.0 / setting.rate);
            gained = std::max(gained, head() - start);
            lowest = std::min(lowest, height());
        }
    }

    void play(double seconds) {
        play(seconds, [] {});
    }

    /// The cables' own stretch, for EA of a million newtons or more, and a millimetre.
    [[nodiscard]] double leeway() const { return 1e-3 + 1e-6 * setting.weight(); }

    Setting setting;
    Host host;
    Crate* carrier = nullptr;
    Crate* cargo = nullptr;
    std::vector<CableId> cables;
    std::vector<TetherId> tethers;
    double gained = 0; ///< m of head, at most, in the last `play`.
    double lowest = 0; ///< m: the carrier's least height in it.
};

TEST(Cargo, OnAPalletDipsBrieflyAndThenHangsWhereItShould) {
    sweep([](const Setting& setting) {
        Rig rig(setting);
        rig.make_pallet();
        rig.play(6 + 300.0 / setting.rate);
        EXPECT_LT(rig.gained, 1e-3);
        EXPECT_GT(rig.lowest, -25 * setting.blind_fall() - 2 * (setting.sag + rig.leeway()));
        EXPECT_NEAR(rig.height(), -setting.sag, 0.1 * setting.sag + rig.leeway());
        EXPECT_NEAR(rig.pull(), setting.weight(), (0.01 + setting.sag) * setting.weight());

        bool slept = false;
        rig.play(4, [&] { slept |= rig.host.world().asleep(rig.cables[0]); });
        EXPECT_TRUE(slept || setting.sag > 0 || setting.ratio > 30);
        EXPECT_LT(rig.gained, 1e-3 + 0.1 * setting.sag);
    });
}

TEST(Cargo, DroppedOnAPalletNeverGetsBackToItsHeight) {
    sweep([](const Setting& setting) {
        Rig rig(setting);
        rig.make_pallet();
        rig.cargo->state.pose.position.y += 0.2;
        rig.play(0.3);
        const double fallen = rig.head();
        rig.play(3);
        EXPECT_LT(fallen + rig.gained, (0.3 + 0.15) * setting.ratio / (1 + setting.ratio));
        EXPECT_NEAR(rig.cargo->state.pose.position.y - rig.height(), 0.3, 0.01);
    });
}

TEST(Cargo, OnASwingingPalletKeepsItsEnergyAndGainsNone) {
    sweep([](const Setting& setting) {
        Rig rig(setting);
        rig.make_pallet();
        rig.play(4 + 200.0 / setting.rate);
        rig.carrier->state.velocity.x = 2;
        rig.cargo->state.velocity.x = 2;
        const double swing = 2 * 2 / (2 * g);
        const double start = rig.head();
        rig.play(7);
        EXPECT_LT(rig.gained, 0.05 * swing + 0.2 * setting.sag);
        EXPECT_GT(rig.head() - start, -0.3 * swing - 0.5 * setting.sag);
    });
}

TEST(Cargo, JointedUnderAHookHangsStill) {
    sweep([](const Setting& setting) {
        Rig rig(setting);
        const double mass = setting.ratio * setting.mass;

        // A 20 cm cube, or more where that would rock faster than the host's own step can follow.
        const double inertia = std::max(setting.mass / 150, 0.2 * mass * setting.blind_fall());
        rig.carrier = &rig.host.add({.mass = setting.mass, .inertia = inertia});
        rig.cargo = &rig.host.add(
            {.state = {{-0.7 * y_axis}, 0.01 * x_axis}, .mass = mass, .inertia = 0.1 * mass});
        rig.host.join(*rig.carrier, *rig.cargo, -0.1 * y_axis);
        rig.hang_from(1.1 * y_axis, 0.1 * y_axis, 1);
        rig.play(6 + 300.0 / setting.rate);
        EXPECT_LT(rig.gained, 1e-3);
        EXPECT_NEAR(rig.height(), -setting.sag, 0.1 * setting.sag + rig.leeway());
        EXPECT_LT(length(rig.cargo->state.velocity), 0.03 + setting.sag);
        const double rocking = length(rig.carrier->state.angular_velocity) / setting.rate;
        EXPECT_LT(rocking, setting.rate > 30 ? 0.002 : 0.05);
    });
}

TEST(Cargo, InAGuidedLiftPullsASlantedCableWithTwiceItsWeight) {
    sweep([](const Setting& setting) {
        Rig rig(setting);
        rig.carrier = &rig.host.add({.mass = setting.mass, .free_axes = y_axis});
        rig.stand_cargo({});
        rig.hang_from({std::sqrt(3), 1, 0}, {}, 2);
        rig.play(8 + 300.0 / setting.rate);
        EXPECT_LT(rig.gained, 1e-3);

        const double rise = 1 - rig.height();
        const double pull = setting.weight() * std::sqrt(3 + rise * rise) / rise;
        EXPECT_NEAR(rig.pull(), pull, (0.02 + setting.sag) * pull);
        EXPECT_NEAR(rig.height(), -2 * setting.sag, setting.sag + 8 * rig.leeway());
    });
}

TEST(Cargo, IsHoistedOffTheFloorWithoutBeingThrown) {
    sweep([](const Setting& setting) {
        Rig rig(setting);
        rig.make_pallet(0);
        rig.play(0.5);
        double fastest = 0;
        rig.play(2, [&] {
            fastest = std::max(fastest, rig.cargo->state.velocity.y);
            for (const CableId cable : rig.cables) {
                rig.host.world().reel(cable, End::first, -0.5 / setting.rate);
            }
        });
        // A load on an ideal spring would reach twice the winch's speed.
        EXPECT_LT(fastest, 2.2 * 0.5);
        EXPECT_NEAR(rig.height(), 1 - 0.8 * setting.sag,
                    0.4 * setting.sag + 15 * setting.blind_fall() + rig.leeway());
    });
}

TEST(Cargo, OnceGoneLeavesItsPalletWhereItHangsAlone) {
    sweep([](const Setting& setting) {
        Rig rig(setting);
        rig.make_pallet();
        rig.play(3);

        // The game lifts the cargo's weight off over a second, and then takes it away.
        double lifted = 0;
        rig.play(1, [&] {
            lifted += 1.0 / setting.rate;
            rig.cargo->force = 0.99 * lifted * rig.cargo->mass * g * y_axis;
        });
        rig.host.part_all();
        rig.carrier->damping = 5;
        rig.play(3);
        rig.carrier->damping = 0;
        rig.play(1);
        const double alone = setting.mass * g;
        EXPECT_NEAR(rig.pull(), alone, 0.1 * alone);
        EXPECT_NEAR(rig.height(), -setting.sag / (1 + setting.ratio), 0.002);
    });
}

TEST(Cargo, SetDownOnABridgeOfPlanksDoesNotRise) {
    for (const int rate : {30, 60, 240}) {
        SCOPED_TRACE(rate);
        Host host;
        std::vector<Crate*> planks;
        for (int plank = -3; plank <= 3; ++plank) {
            planks.push_back(&host.add(
                {.state = {{0.5 * plank * x_axis}}, .mass = 4, .inertia = 0.3, .damping = 3}));
        }
        for (const Vec3 side : {0.6 * z_axis, -0.6 * z_axis}) {
            const CableId wire = span(host.world(), cord(side - 2 * x_axis, side + 2 * x_axis));
            for (const Crate* plank : planks) {
                for (const double offset : {-0.15, 0.15}) {
                    host.world().add_tether({.cable = wire,
                                             .along = 2 + plank->state.pose.position.x + offset,
                                             .body = plank->id,
                                             .offset = side + offset * x_axis});
                }
            }
        }
        host.play(3);

        const Vec3 middle = planks[3]->state.pose.position;
        Crate& cargo = host.add({.state = {{middle + 0.15 * y_axis}}, .mass = 80, .inertia = 3});
        host.stack(cargo, *planks[3], middle, 0.15);
        for (Crate* plank : planks) {
            plank->damping = 0;
        }
        const double start = host.energy();
        for (int tick = 0; tick < 4 * rate; ++tick) {
            host.tick(1.0 / rate);
            ASSERT_LT(host.energy(), start + 0.5) << tick;
        }
        EXPECT_TRUE(close(cargo.state.pose.position, middle + 0.1 * y_axis, 0.1));
    }
}

TEST(Cargo, AMotorThatPullsHarderAndHarderIsNotTakenForAGreatMass) {
    Host host(weightless);
    const CableId cable = hang(host.world(), cord(y_axis, {})).cable;
    Crate& crate = host.add({.state = {{-0.25 * y_axis}}, .mass = 20});
    host.tie(cable, crate);
    host.play(20, [&](double time) {
        ASSERT_NEAR(host.world().tension(cable, 0.5), 100 * time, 10 + time) << time;
        crate.force = -100 * (time + frame_seconds) * y_axis;
    });
}

TEST(Cargo, ABodyThatWasOnlyTuggedOnTheFloorIsNotTakenForHeavy) {
    Host host;
    const CableId cable = hang(host.world(), cord(2 * y_axis, {})).cable;
    const Crate& crate = host.add({.mass = 100, .floor = 0, .floor_friction = 1});
    host.tie(cable, crate);
    host.play(
        1, [&](double time) { host.world().reel(cable, End::first, 0.002 * sine(8 * pi * time)); });

    double fastest = 0;
    host.play(0.3, [&](double /*time*/) {
        host.world().reel(cable, End::first, -2 * frame_seconds);
        fastest = std::max(fastest, crate.state.velocity.y);
    });

    // It keeps up with the winch, and an ideal spring would take it to twice that speed.
    EXPECT_GT(fastest, 2);
    EXPECT_LT(fastest, 4);
}

} // namespace
} // namespace bight::trials
