// Sliders and eyelets on stiff cables: beads on wires, and trolleys on rails.
#include "sweeps.h"

namespace bight::trials {
namespace {

/// A light, stiff rod with a bead on it. The bead bends it by about a thousandth of `size`.
struct Rail {
    double size = 0;
    double mass = 0;
    double wheel = 0;
    double damping = 0; ///< Next to none, but any at all keeps the substeps long.
    CableId cable{};
    SliderId bead{};

    explicit Rail(Setting& setting)
        : size(setting.dice.scale_between(0.2, 3)), mass(setting.dice.scale_between(0.1, 100)),
          wheel(setting.dice.chance(0.3) ? size / 100 : 0),
          damping(setting.dice.chance(0.7) ? 0.001 : 0) {}

    [[nodiscard]] CableDef def(Curve points, bool keeps_shape) const {
        return {.points = std::move(points),
                .radius = size / 200,
                .mass_per_metre = mass / size / 5,
                .damping = damping,
                .bend_stiffness = 100 * mass * g * size * size,
                .keeps_shape = keeps_shape};
    }

    void clamp_ends(World& world) const {
        world.add_pin({.cable = cable, .clamped = true});
        world.add_pin({.cable = cable, .along = world.length(cable), .clamped = true});
    }

    void load(World& world, double along, double friction = 0) {
        bead = world.add_slider({cable, along, wheel, {friction}});
        world.add_weight({.mass = mass, .slider = bead});
    }

    [[nodiscard]] double height(const World& world) const {
        return world.position(cable, world.along(bead)).y;
    }

    [[nodiscard]] double speed(const World& world) const {
        return length(world.velocity(cable, world.along(bead)));
    }
};

/// Lets a bead go high on one side of a bowl, and expects it to keep its energy up to the other.
void expect_a_free_swing(World& world, const Setting& setting, Rail& rail) {
    const double whole = world.length(rail.cable);
    rail.load(world, whole / 6);
    const double top = rail.height(world);
    double bottom = top; // Between its points, the rail's curve lies below their chord.
    double fastest = 0;
    double climbed = -unlimited;
    run(world, setting, 5 * std::sqrt(rail.size / g), [&](double /*time*/) {
        fastest = std::max(fastest, rail.speed(world));
        bottom = std::min(bottom, rail.height(world));
        if (world.along(rail.bead) > whole / 2) {
            climbed = std::max(climbed, rail.height(world));
        }
    });
    EXPECT_NEAR(fastest / std::sqrt(2 * g * (top - bottom)), 1, 0.03);
    EXPECT_NEAR((climbed - bottom) / (top - bottom), 1, 0.1);
}

/// Lays the rail as a half circle with clamped ends. Its points are `angle` radians apart.
void hang_bowl(World& world, Rail& rail, double angle, bool keeps_shape) {
    const Curve bowl = arc({}, -rail.size * x_axis, -rail.size * y_axis, pi);
    rail.cable = world.add_cable(rail.def(resample(bowl, rail.size * angle), keeps_shape));
    rail.clamp_ends(world);
}

TEST(Rail, LetsABeadSwingFreelyThroughACurvedRestShape) {
    sweep(12, [](Setting& setting) {
        Rail rail(setting);
        World world;
        hang_bowl(world, rail, setting.dice.scale_between(0.05, 0.3), true);
        expect_a_free_swing(world, setting, rail);
    });
}

TEST(Rail, LetsABeadSwingFreelyThroughARodThatIsHeldBent) {
    sweep(8, [](Setting& setting) {
        Rail rail(setting);
        World world;
        hang_bowl(world, rail, setting.dice.scale_between(0.04, 0.1), false);
        CableDef material = world.material(rail.cable);
        material.bend_stiffness /= 10;
        material.twist_stiffness = material.bend_stiffness;
        world.set_material(rail.cable, material);
        play(world, 1);
        expect_a_free_swing(world, setting, rail);
    });
}

TEST(Rail, LetsABeadRunDownAHelix) {
    sweep(6, [](Setting& setting) {
        Rail rail(setting);
        rail.size += 0.5;
        rail.wheel = 0;
        const int per_turn = 16 + setting.dice.below(30);
        Curve helix;
        for (int point = 0; point <= 2 * per_turn; ++point) {
            const double angle = 2 * pi * point / per_turn;
            helix.push_back(rail.size / 2 * Vec3{cosine(angle), -0.3 * angle, sine(angle)});
        }
        World world;
        rail.cable = world.add_cable(rail.def(helix, true));
        rail.clamp_ends(world);
        rail.load(world, rail.size / 2);
        const double top = rail.height(world);
        run(world, setting, 5 * std::sqrt(rail.size / g));
        EXPECT_NEAR(rail.speed(world) / std::sqrt(2 * g * (top - rail.height(world))), 1, 0.05);
        EXPECT_NEAR((top - rail.height(world)) / rail.size, 12.5 * 0.09 / 1.09, 0.1);
    });
}

TEST(Rail, HoldsOrSlowsABeadByCoulombsLaw) {
    sweep(12, [](Setting& setting) {
        Rail rail(setting);
        const double slope = setting.dice.between(0.3, 0.8);
        const double share = setting.dice.chance(0.3) ? 1.15 : setting.dice.between(0.2, 0.7);
        const Vec3 end = rail.size * Vec3{cosine(slope), -sine(slope), 0};
        World world;
        rail.cable = world.add_cable(
            rail.def(straight({}, end, 20 + setting.dice.below(30)), setting.dice.chance(0.5)));
        rail.clamp_ends(world);
        rail.load(world, rail.size / 5, share * sine(slope) / cosine(slope));
        double seconds = 0;
        run(world, setting, std::sqrt(rail.size / g), [&](double time) { seconds = time; });
        EXPECT_NEAR(rail.speed(world) / (g * sine(slope) * seconds), std::max(1 - share, 0.0),
                    0.05);
    });
}

TEST(Rail, SagsUnderATrolleyAsABeamDoes) {
    sweep(8, [](Setting& setting) {
        Rail rail(setting);
        rail.wheel = setting.dice.chance(0.7) ? rail.size / 50 : 0;
        CableDef def = rail.def(straight({}, rail.size * x_axis, 20 + setting.dice.below(30)),
                                setting.dice.chance(0.5));
        def.bend_stiffness /= 10;
        def.damping = 5;
        def.gravity_scale = 0;
        World world;
        rail.cable = world.add_cable(def);
        world.add_pin({.cable = rail.cable, .clamped = true});
        rail.bead = world.add_slider({rail.cable, rail.size / 2, rail.wheel, {.brake = 1e5}});
        run(world, setting, 0.5);
        const double level = last_point(world, rail.cable).y;
        run(world, setting, 2.5, [&](double /*time*/) {
            world.apply_force(rail.cable, world.length(rail.cable), -rail.mass * g * y_axis);
        });

        // The load is on the free end, so the whole of its moment passes the trolley.
        const double exact = rail.mass * g * std::pow(rail.size, 3) / (3 * def.bend_stiffness);
        EXPECT_NEAR(level - last_point(world, rail.cable).y, exact, 0.05 * exact);
    });
}

TEST(Rail, StopsABeadAtItsEndAndStaysStraight) {
    sweep(8, [](Setting& setting) {
        Rail rail(setting);
        const Vec3 end = rail.size * Vec3{0.8, -0.6, 0};
        CableDef def =
            rail.def(straight({}, end, 20 + setting.dice.below(30)), setting.dice.chance(0.5));
        def.damping = 3;
        World world;
        rail.cable = world.add_cable(def);
        world.add_pin({.cable = rail.cable, .clamped = true});
        rail.load(world, 0.8 * rail.size);
        run(world, setting, 3);
        EXPECT_NEAR(world.along(rail.bead), rail.size, 0.01 * rail.size);
        EXPECT_TRUE(close(last_point(world, rail.cable), end, 0.01 * rail.size));
    });
}

TEST(Rail, FallsFreelyThroughEyeletsHoweverStiff) {
    sweep(8, [](Setting& setting) {
        Rail rail(setting);
        const double slope = setting.dice.between(0.5, 1.5);
        const Vec3 end = rail.size * Vec3{cosine(slope), -sine(slope), 0};
        CableDef def =
            rail.def(straight({}, end, 40 + setting.dice.below(30)), setting.dice.chance(0.5));
        def.planar = setting.dice.chance(0.5);
        World world;
        const CableId rod = world.add_cable(def);
        world.add_eyelet({rod, 0.5 * rail.size});
        world.add_eyelet({rod, 0.9 * rail.size});
        double seconds = 0;
        run(world, setting, 0.6 * std::sqrt(rail.size / g), [&](double time) { seconds = time; });
        EXPECT_NEAR(length(world.velocity(rod, 0)) / (g * sine(slope) * seconds), 1, 0.05);
    });
}

TEST(Rail, ThatIsAHoopTurnsFreelyInEyelets) {
    sweep(6, [](Setting& setting) {
        Rail rail(setting);
        CableDef def = rail.def(
            circle({}, rail.size * x_axis, rail.size * y_axis, 60 + setting.dice.below(40)), true);
        def.closed = true;
        World world;
        const CableId hoop = world.add_cable(def);
        const double whole = world.length(hoop);
        for (const double share : {0.05, 0.25, 0.45}) {
            world.add_eyelet({hoop, share * whole});
        }

        // A weight swings from 45° to the bottom, and takes the hoop's mass along.
        world.add_weight({hoop, 0.875 * whole, rail.mass});
        double fastest = 0;
        run(world, setting, 3 * std::sqrt(rail.size / g), [&](double /*time*/) {
            fastest = std::max(fastest, length(world.velocity(hoop, 0.875 * whole)));
        });
        const double energy = rail.mass * g * rail.size * (1 - cosine(pi / 4));
        const double exact = std::sqrt(2 * energy / (rail.mass + def.mass_per_metre * whole));
        EXPECT_NEAR(fastest / exact, 1, 0.05);
    });
}

} // namespace
} // namespace bight::trials
