// Wind, water, regions and pushes, against their closed forms.
#include "rigging.h"
#include "trials/dice.h"

namespace bight::trials {
namespace {

constexpr double water_density = 1000;
const RegionDef lake{.volumes = {{Plane{}}}, .density = water_density};

double displaced_by(double radius) { return water_density * pi * radius * radius; }

/// N·s, of a cable without weights.
Vec3 momentum_of(const World& world, CableId cable) {
    Vec3 sum;
    double along = 0;
    for (const double rest : world.rest_lengths(cable)) {
        sum += rest * world.velocity(cable, along + rest / 2);
        along += rest;
    }
    return world.material(cable).mass_per_metre * sum;
}

TEST(Wind, LeansAChainByItsWeightAndDragAndLetsItSleep) {
    for (int seed = 1; seed <= 16; ++seed) {
        Dice dice(seed);
        const double speed = dice.scale_between(2, 40);
        const double metres = dice.scale_between(0.3, 3);
        const CableDef def{.points = straight({}, -metres * y_axis, 5 + dice.below(50)),
                           .radius = dice.scale_between(0.001, 0.02),
                           .mass_per_metre = dice.scale_between(0.002, 1),
                           .damping = 2,
                           .drag_coefficient = dice.between(0.5, 2)};
        const Vec3 downwind = rotate(turn(y_axis, dice.between(0, 2 * pi)), x_axis);
        World world({.wind = {speed * downwind}});
        const CableId cable = hang(world, def).cable;
        play(world, 12);

        // w sin θ = q cos² θ.
        const double ratio =
            def.mass_per_metre * g / (1.2 * def.drag_coefficient * def.radius * speed * speed);
        const double sin = (std::sqrt(ratio * ratio + 4) - ratio) / 2;
        const Vec3 lean = sin * downwind - std::sqrt(1 - sin * sin) * y_axis;
        for (const double along : {metres / 2, 0.9 * metres}) {
            EXPECT_TRUE(close(world.position(cable, along), along * lean, 0.01 * metres)) << seed;
        }

        // Nearer to the horizontal, the wind outruns the waves on the slack end, and that flaps.
        EXPECT_TRUE(world.asleep(cable) || sin > sine(pi / 3)) << seed;
    }
}

TEST(Wind, WakesOnlyWhatItMovesAndOnlyWhenItChanges) {
    World world;
    CableDef def = calm_cord({}, -y_axis);
    const CableId smooth = hang(world, def).cable;
    def = calm_cord(5 * z_axis, 5 * z_axis - y_axis);
    def.drag_coefficient = 1.2;
    const CableId dragged = hang(world, def).cable;
    play(world, 1, [&](double /*time*/) { world.set_wind({}); });
    ASSERT_TRUE(world.asleep(dragged));

    world.set_wind({8 * x_axis});
    play(world, 0.4);
    EXPECT_TRUE(world.asleep(smooth));
    EXPECT_GT(last_point(world, dragged).x, 0.1);
}

TEST(Wind, GustsAsMuchAsAskedAndTheSameEachTime) {
    const Wind wind{10 * x_axis, 0.2, 3};
    World world({.gravity = {}, .wind = wind});
    const CableId fluff = world.add_cable({.points = {{}, 0.01 * y_axis},
                                           .mass_per_metre = 1e-4,
                                           .drag_coefficient = 1,
                                           .drag_along = 1});
    const PinId pin = world.add_pin({.cable = fluff, .along = 0.005});
    World twin;
    twin.restore(world.snapshot());

    double sum = 0;
    double squares = 0;
    play(world, 30, [&](double /*time*/) {
        const Vec3 force = world.force(pin);
        const double speed = std::sqrt(length(force) / (1.2 * 0.01 * 0.01));
        sum += speed / frame_at(30);
        squares += speed * speed / frame_at(30);
    });
    EXPECT_NEAR(sum, 10, 1);
    EXPECT_NEAR(std::sqrt(squares - sum * sum), 2, 0.5);
    EXPECT_FALSE(world.asleep(fluff));
    play(twin, 30);
    EXPECT_EQ(twin.hash(), world.hash());
}

TEST(Water, LetsACableSinkAtItsTerminalSpeedAndFasterEndOn) {
    for (int seed = 1; seed <= 10; ++seed) {
        Dice dice(seed);
        const double radius = dice.scale_between(0.001, 0.05);
        CableDef def{.points = straight(-y_axis, 2 * x_axis - y_axis, 3 + dice.below(30)),
                     .radius = radius,
                     .mass_per_metre = dice.scale_between(1.1, 8) * displaced_by(radius),
                     .damping = 0,
                     .drag_coefficient = dice.between(0.8, 2)};
        World world;
        world.add_region(lake);
        const CableId broadside = world.add_cable(def);
        def.points = straight({0, -1, 5}, {0, -3, 5}, 10);
        const CableId end_on = world.add_cable(def);
        play(world, 5);

        const double exact = std::sqrt((def.mass_per_metre - displaced_by(radius)) * g /
                                       (water_density * def.drag_coefficient * radius));
        EXPECT_TRUE(close(world.velocity(broadside, 1), -exact * y_axis, 0.005 * exact)) << seed;
        EXPECT_LT(world.velocity(end_on, 1).y, -4 * exact) << seed;
    }
}

TEST(Water, FloatsALightCableAtItsDraughtUntilItSleeps) {
    for (int seed = 1; seed <= 12; ++seed) {
        Dice dice(seed);
        const double radius = dice.scale_between(0.001, 0.05);
        const double relative_density = dice.scale_between(0.02, 0.9);
        const Vec3 start = dice.between(-5, 5) * radius * y_axis;
        World world;
        world.add_region(lake);
        const CableId cable = world.add_cable(
            {.points = straight(start, start + Vec3{1, 3 * radius, 0}, 3 + dice.below(20)),
             .radius = radius,
             .mass_per_metre = relative_density * displaced_by(radius),
             .damping = 2,
             .drag_coefficient = 1.2});
        play(world, 15);
        EXPECT_TRUE(world.asleep(cable)) << seed;
        for (const Vec3 point : world.points(cable)) {
            EXPECT_NEAR(point.y, (1 - 2 * relative_density) * radius, 0.1 * radius + 1e-3) << seed;
        }
    }
}

TEST(Water, CarriesAFloatingCableWithItsCurrentAndNotWithTheWind) {
    World world({.wind = {-10 * x_axis}});
    RegionDef river = lake;
    river.wind = Wind{x_axis};
    world.add_region(river);
    const CableId cable = world.add_cable({.points = straight({}, z_axis, 9),
                                           .mass_per_metre = 0.16,
                                           .damping = 0,
                                           .drag_coefficient = 1});
    play(world, 4);
    EXPECT_NEAR(world.velocity(cable, 0.5).x, 1, 0.1);
}

TEST(Region, ReplacesOrAddsGravityByPriorityInAnyShape) {
    const Box box{{2, 2, 2}};
    for (const Shape& shape : std::vector<Shape>{box, hull_of(box), Sphere{2}, Cylinder{2, 2},
                                                 Capsule{-x_axis, x_axis, 2}}) {
        World world;
        const Pose pose{{10, 0, 0}, turn(z_axis, 0.7)};
        const std::vector<Volume> twice{{shape}, {shape, {0.1 * y_axis}}};
        world.add_region(
            {twice, pose, RegionGravity{.uniform = z_axis, .adds = true}, {}, 0, 0, 1});
        world.add_region({{{shape}}, pose, RegionGravity{2 * y_axis}});
        world.add_region({.volumes = {{Plane{}, {9 * y_axis}}}, .gravity = {{x_axis}}, .mask = 2});
        const CableId inside =
            world.add_cable({.points = straight({10, 0, 0}, {10.5, 0, 0}, 6), .damping = 0});
        const CableId outside = world.add_cable({.points = straight({}, x_axis, 6), .damping = 0});
        world.add_weight({.cable = inside, .along = 0.23, .mass = 3});
        play(world, 0.5);
        EXPECT_TRUE(close(world.velocity(inside, 0.2), {0, 1, 0.5}, 1e-4));
        EXPECT_TRUE(close(world.velocity(outside, 0.2), -0.5 * g * y_axis, 1e-4));
    }
}

TEST(Region, HasNoSurfaceWhereTwoOfItsVolumesMeet) {
    World world;
    const Box box{{1, 1, 1}};
    world.add_region({.volumes = {{box, {-x_axis}}, {box, {x_axis}}}, .gravity = RegionGravity{}});
    const CableId cable = world.add_cable({.points = straight({}, 0.5 * z_axis, 6)});
    play(world, 0.4);
    EXPECT_TRUE(close(first_point(world, cable), {}, 1e-9));
}

TEST(Region, PullsByTheInverseSquareAndDamps) {
    World world(weightless);
    const RegionGravity planet{.pull = 8, .centre = x_axis, .unit_distance = 2};
    RegionDef def{.volumes = {{Sphere{50}}}, .gravity = planet};
    const RegionId region = world.add_region(def);
    const double orbital = std::sqrt(8.0 * 2 * 2 / 4);
    const CableId moon = world.add_cable(
        {.points = {{5, 0, -0.01}, {5, 0, 0.01}}, .damping = 0, .velocity = orbital * y_axis});
    play(world, 10, [&](double /*time*/) {
        ASSERT_NEAR(distance(world.position(moon, 0.01), x_axis), 4, 0.02);
    });

    def.gravity.reset();
    def.damping = 2;
    world.update(region, def);
    play(world, 1);
    EXPECT_NEAR(length(world.velocity(moon, 0.01)), orbital * std::exp(-2), 0.01);
}

TEST(Region, WakesWhatItReachesWhenItComesMovesOrGoes) {
    World world;
    const CableId cable = hang(world, calm_cord({}, -y_axis)).cable;
    const auto settles_at = [&](double x) {
        play(world, 12);
        return world.asleep(cable) && std::abs(last_point(world, cable).x - x) < 0.01;
    };
    ASSERT_TRUE(settles_at(0));
    const RegionId region = world.add_region(
        {{{Sphere{3}}}, {10 * x_axis}, RegionGravity{.uniform = g * x_axis, .adds = true}});
    EXPECT_TRUE(world.asleep(cable));
    world.move(region, {});
    EXPECT_TRUE(settles_at(std::sqrt(0.5)));
    world.remove(region);
    EXPECT_TRUE(settles_at(0));
}

TEST(GravityScale, ScalesTheWeightOfACableAndItsLoad) {
    for (const double scale : {-1.0, 0.0, 0.3, 5.0}) {
        World world;
        CableDef def = calm_cord({}, (scale < 0 ? 1 : -1) * y_axis);
        def.gravity_scale = scale;
        const PinId pin = hang(world, def, 2).pin;
        play(world, 1);
        EXPECT_TRUE(close(world.force(pin), -scale * 2.1 * g * y_axis, 0.01)) << scale;
    }
}

TEST(Push, GivesExactlyItsMomentumWhereverAndHoweverHard) {
    for (int seed = 1; seed <= 12; ++seed) {
        Dice dice(seed);
        World world(weightless);
        const CableId cable =
            world.add_cable({.points = straight({}, 2 * x_axis, 5 + dice.below(40)),
                             .mass_per_metre = 0.5,
                             .damping = 0,
                             .mask = 0});
        play(world, 1);
        const double along = dice.between(0, 2);
        const double size = dice.scale_between(0.01, 3);
        const Vec3 push = size * dice.direction();
        world.apply_impulse(cable, along, push);
        play(world, 0.1);
        EXPECT_TRUE(close(momentum_of(world, cable), push, 0.02 * size)) << seed;

        play(world, 0.5, [&](double /*time*/) { world.apply_force(cable, along, push); });
        play(world, 0.1);
        EXPECT_TRUE(close(momentum_of(world, cable), 1.5 * push, 0.03 * size)) << seed;
    }
}

TEST(Push, AddsUpAndStaysOnItsPlaceThroughACutAndASnapshot) {
    World world(weightless);
    const CableId cable = world.add_cable({.points = straight({}, 2 * x_axis, 21), .damping = 0});
    world.apply_impulse(cable, 2, 0.1 * x_axis);
    world.apply_impulse(cable, 2, 0.2 * x_axis);
    const CableId beyond = world.cut(cable, 1);
    world.teleport(cable, {y_axis});
    world.restore(world.snapshot());
    play(world, 0.5);
    EXPECT_TRUE(close(momentum_of(world, beyond), 0.3 * x_axis, 0.003));
    EXPECT_TRUE(close(momentum_of(world, cable), {}, 1e-9));
}

TEST(Blast, GivesTheImpulseOnTheCablesOutlineAtAnySpacing) {
    for (const int points : {2, 5, 81}) {
        World world(weightless);
        const CableId near = world.add_cable({.points = straight({-4, 1, 0}, {4, 1, 0}, points)});
        const CableId far = world.add_cable({.points = straight({-4, 3, 0}, {4, 3, 0}, points)});
        play(world, 1);
        world.blast({.radius = 2, .impulse = 10});

        // The integral of (1 - d/2) / d² along the line, where d² = 1 + x².
        const double exact = 10 * 0.02 * (2 * pi / 3 - std::asinh(std::sqrt(3)));
        EXPECT_TRUE(close(momentum_of(world, near), exact * y_axis, 0.02 * exact)) << points;
        EXPECT_FALSE(world.asleep(near));
        EXPECT_TRUE(world.asleep(far));
    }
}

} // namespace
} // namespace bight::trials
