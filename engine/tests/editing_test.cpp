// Cutting, breaking, teleporting, adding and removing in play.
#include "rigging.h"

namespace bight::trials {
namespace {

TEST(Cut, GivesThePartBeyondWithAllThatWasFixedToIt) {
    World world;
    const auto [upper, pin] = hang(world, {.points = line({}, -2 * y_axis, 0.05), .damping = 0});
    const WeightId weight = world.add_weight({.cable = upper, .along = 1.5});
    play(world, 2);
    const Vec3 place = world.position(upper, 0.72);

    const CableId lower = world.cut(upper, 0.72);
    EXPECT_NEAR(world.length(upper), 0.72, 1e-9);
    EXPECT_NEAR(world.length(lower), 1.28, 1e-9);
    EXPECT_TRUE(close(last_point(world, upper), place, 1e-9));
    EXPECT_TRUE(close(first_point(world, lower), place, 1e-9));
    EXPECT_EQ(world.cable(pin), upper);
    EXPECT_EQ(world.cable(weight), lower);
    EXPECT_NEAR(world.along(weight), 0.78, 1e-9);

    play(world, 1);
    EXPECT_NEAR(last_point(world, lower).y, -2 - g / 2, 0.05);
    EXPECT_NEAR(world.force(pin).y, -0.072 * g, 0.05);
}

TEST(Cut, AnywhereLeavesBothPartsFlyingAsBefore) {
    for (const double along : {1e-4, 0.05, 0.0501, 0.52, 0.9999}) {
        World world(weightless);
        const CableId cable =
            world.add_cable({.points = line({}, x_axis, 0.05), .damping = 0, .velocity = y_axis});
        const CableId beyond = world.cut(cable, along);
        play(world, 1);
        EXPECT_TRUE(close(centroid(world.points(along < 0.5 ? beyond : cable)), {0.5, 1, 0}, 0.3))
            << along;
        EXPECT_NEAR(world.length(cable) + world.length(beyond), 1, 1e-9);
        EXPECT_LT(std::max(top_speed(world, cable), top_speed(world, beyond)), 1.5) << along;
    }
}

TEST(Cut, DoesNotThrowACrumb) {
    for (const double crumb : {1e-5, 3e-5, 1e-4, 2e-4, 5e-4, 1e-3, 3e-3}) {
        for (const double along : {crumb, 1 - crumb}) {
            for (const double speed : {0.0, 0.5, 1.0, 3.0}) {
                World world(weightless);
                const CableId cable = world.add_cable(
                    {.points = line({}, x_axis, 0.05), .damping = 0, .velocity = speed * y_axis});
                const CableId beyond = world.cut(cable, along);
                play(world, 1, [&](double /*time*/) {
                    ASSERT_TRUE(close(world.velocity(along < 0.5 ? cable : beyond, 0),
                                      speed * y_axis, 0.15))
                        << along << " m at " << speed << " m/s";
                });
            }
        }
    }
}

TEST(Cut, DoesNotThrowTheEndsApartHoweverNearAPointItIs) {
    for (int millimetres = 1; millimetres < 50; millimetres += 2) {
        World world(weightless);
        const CableId cable = world.add_cable({.points = line({}, x_axis, 0.05)});
        const CableId beyond = world.cut(cable, 0.5 + 0.001 * millimetres);
        play(world, 0.2);
        EXPECT_LT(std::max(top_speed(world, cable), top_speed(world, beyond)), 0.1) << millimetres;
    }
}

TEST(Cut, OpensARing) {
    World world;
    const CableId ring =
        world.add_cable({.points = circle({}, x_axis, y_axis, 60), .damping = 3, .closed = true});
    const double whole = world.length(ring);
    const PinId pin = world.add_pin({.cable = ring, .along = 1});
    const Vec3 pinned = world.position(ring, 1);
    EXPECT_EQ(world.cut(ring, 2), ring);
    EXPECT_FALSE(world.closed(ring));
    EXPECT_NEAR(world.length(ring), whole, 1e-9);
    EXPECT_NEAR(world.along(pin), whole - 1, 1e-9);

    play(world, 6);
    EXPECT_TRUE(close(world.position(ring, world.along(pin)), pinned, 1e-3));
    EXPECT_NEAR(first_point(world, ring).y, pinned.y - (whole - 1), 0.1);
}

TEST(Cut, MovesJointsGripsAndEyeletsToTheirPart) {
    World world;
    const CableId cable = hang(world, calm_cord({}, 3 * x_axis)).cable;
    const EyeletId eyelet = world.add_eyelet({.cable = cable, .along = 2, .friction = 50});
    const GripId grip = world.add_grip({.cable = cable, .along = 2.9});
    const CableId tassel = world.add_cable(calm_cord(2.9 * x_axis, {2.9, -1, 0}));
    world.add_joint({.cable = cable, .along = 2.9, .other = tassel});

    const CableId beyond = world.cut(cable, 1);
    EXPECT_EQ(world.cable(eyelet), beyond);
    EXPECT_EQ(world.cable(grip), beyond);
    EXPECT_NEAR(world.along(eyelet), 1, 1e-9);
    play(world, 2);
    EXPECT_TRUE(close(first_point(world, tassel), 2.9 * x_axis, 0.005));
}

TEST(Break, ComesOnceWhenTheTensionIsReachedAndLeavesNoForce) {
    World world(weightless);
    CableDef def = calm_cord({}, 2 * x_axis);
    def.break_tension = 500;
    const auto [cable, pin] = hang(world, def);
    const GripId grip =
        world.add_grip({.cable = cable, .along = world.length(cable), .max_force = 1});
    world.move(grip, 3 * x_axis);
    const auto ramp_from = [&](double start) {
        return
            [&world, grip, start](double time) { world.set_max_force(grip, 100 * (start + time)); };
    };
    EXPECT_TRUE(only(Event::Kind::broke, play(world, 4.9, ramp_from(0))).empty());

    const auto broke = only(Event::Kind::broke, play(world, 0.2, ramp_from(4.9)));
    ASSERT_EQ(broke.size(), 1U);
    EXPECT_EQ(broke[0].cable, cable);
    EXPECT_NEAR(world.length(cable), broke[0].along, 1e-9);
    EXPECT_NEAR(world.length(broke[0].other), 2 - broke[0].along, 1e-9);
    EXPECT_TRUE(close(broke[0].position, broke[0].along * x_axis, 0.05));
    EXPECT_EQ(world.cable(grip), broke[0].other);

    EXPECT_TRUE(only(Event::Kind::broke, play(world, 2)).empty());
    EXPECT_TRUE(close(world.force(pin), {}, 0.1));
}

TEST(Break, ComesWhereTheTensionIsHighest) {
    World world;
    const CableDef def{.points = line({}, -10 * y_axis, 0.1),
                       .mass_per_metre = 10,
                       .damping = 6,
                       .break_tension = 900};
    hang(world, def);
    const auto broke = only(Event::Kind::broke, play(world, 1));
    ASSERT_EQ(broke.size(), 1U);
    EXPECT_LT(broke[0].along, 1);
}

TEST(Break, OpensARingAndNamesNoOtherPart) {
    World world(weightless);
    const CableId ring = hang(world, {.points = circle({}, -0.3 * x_axis, 0.3 * y_axis, 40),
                                      .damping = 6,
                                      .break_tension = 200,
                                      .closed = true})
                             .cable;
    const GripId grip =
        world.add_grip({.cable = ring, .along = world.length(ring) / 2, .max_force = 1000});
    std::vector<Event> broke;
    for (int frame = 0; frame < 300 && broke.empty(); ++frame) {
        world.move(grip, (0.3 + 0.002 * frame) * x_axis);
        broke = only(Event::Kind::broke, play(world, frame_seconds));
    }
    ASSERT_FALSE(broke.empty());
    EXPECT_FALSE(broke[0].other);
    EXPECT_FALSE(world.closed(ring));
}

TEST(Teleport, CarriesACableWithItsPinsGripsAndEyelets) {
    World world;
    const CableId cable = hang(world, calm_cord({}, 3 * x_axis)).cable;
    world.add_eyelet({.cable = cable, .along = 1, .friction = 5});
    world.add_grip({.cable = cable, .along = 2});
    world.add_collider({.shape = Box{{0.1, 50, 50}}, .pose = {10 * x_axis}});
    play(world, 8);

    const Pose motion{{20, 5, 0}, turn(y_axis, 1)};
    const Curve expected = transformed(motion, shape_of(world, cable));
    world.teleport(cable, motion);
    EXPECT_LT(drift_from(expected, world, cable), 1e-9);
    EXPECT_TRUE(only(Event::Kind::touched, play(world, 1)).empty());
    EXPECT_LT(drift_from(expected, world, cable), 0.005);
}

TEST(Teleport, TurnsACablesVelocityWithIt) {
    World world(weightless);
    const CableId cable =
        world.add_cable({.points = {{}, z_axis}, .damping = 0, .velocity = x_axis});
    play(world, 1);
    world.teleport(cable, {{}, turn(z_axis, pi / 2)});
    play(world, 1);
    EXPECT_TRUE(close(first_point(world, cable), 2 * y_axis, 1e-6));
}

TEST(Remove, ACableTakesAllThatIsFixedToItAndDropsWhatLayOnIt) {
    World world;
    const auto [cable, pin] = hang(world, calm_cord(-x_axis, x_axis));
    const GripId grip = world.add_grip({.cable = cable, .along = world.length(cable)});
    const WeightId weight = world.add_weight({.cable = cable, .along = 0.2});
    const EyeletId eyelet = world.add_eyelet({.cable = cable, .along = 0.5});
    const BodyId body = world.add_body({.state = {{-x_axis}}, .gravity_scale = 0});
    const TetherId tether = world.add_tether({.cable = cable, .body = body});
    const CableId draped = world.add_cable(calm_cord({0, 0.03, -0.5}, {0, 0.03, 0.5}));
    const CableId tied = world.add_cable(calm_cord(0.5 * x_axis, {0.5, -1, 0}));
    const JointId joint = world.add_joint({.cable = tied, .other = cable, .other_along = 1.5});
    play(world, 4);
    ASSERT_GT(world.position(draped, 0.5).y, -0.2);

    world.remove(cable);
    EXPECT_FALSE(world.contains(cable) || world.contains(pin) || world.contains(grip));
    EXPECT_FALSE(world.contains(weight) || world.contains(eyelet) || world.contains(tether) ||
                 world.contains(joint));
    EXPECT_TRUE(world.contains(body));
    play(world, 1);
    EXPECT_LT(world.position(draped, 0.5).y, -1);
    EXPECT_LT(first_point(world, tied).y, -1);
}

TEST(Remove, CablesComingAndGoingDoNotDisturbADistantOne) {
    const auto swing_with_company = [](bool company) {
        World world;
        const CableId cable = hang(world, cord({}, x_axis)).cable;
        CableId visitor;
        play(world, 1, [&](double time) {
            if (visitor) {
                world.remove(visitor);
            }
            visitor = company ? world.add_cable(cord({9, 0, 0}, {10, time, 0})) : CableId{};
        });
        return shape_of(world, cable);
    };
    EXPECT_TRUE(close(swing_with_company(true).back(), swing_with_company(false).back(), 0.001));
}

} // namespace
} // namespace bight::trials
