// Cables with nowhere to go: crushed, overrun, or made where something already is.
#include "rigging.h"

namespace bight::trials {
namespace {

TEST(Trapped, ACrushedCableLetsGoWithAnEventAndIsWholeAfterwards) {
    World world;
    world.add_collider({.shape = Plane{}});
    const ColliderId press = world.add_collider({.shape = Box{}, .pose = {0.7 * y_axis}});
    const CableId cable = world.add_cable(cord({-1, 0.01, 0}, {1, 0.01, 0}));
    const auto events = play(world, 2, [&](double time) {
        ASSERT_LT(top_speed(world, cable), 10);
        world.move(press, {(0.4 + 0.3 * std::abs(time - 1)) * y_axis});
    });
    const auto let_go = only(Event::Kind::let_go, events);
    ASSERT_FALSE(let_go.empty());
    EXPECT_EQ(let_go[0].cable, cable);
    EXPECT_NEAR(let_go[0].along, 1, 0.6);

    play(world, 2);
    EXPECT_NEAR(stretch_of(world, cable), 0, 0.005);
    EXPECT_GT(clearance(Plane{}, {}, world.points(cable), false), 0.005) << "it stays on the floor";
}

TEST(Trapped, AGrooveOfTwoSolidsThatMoveAsOneIsNoNip) {
    for (const double load : {2.0, 20.0, 200.0}) {
        World world;
        std::vector<std::pair<ColliderId, Pose>> sides;
        for (const double side : {-1.0, 1.0}) {
            const Quat tilt = turn(x_axis, -side * pi / 3);
            const Pose pose{rotate(tilt, {0, -0.11, 0}), tilt};
            sides.emplace_back(world.add_collider({Box{{0.2, 0.1, 0.5}}, pose}), pose);
        }
        const CableId cable = world.add_cable(cord(-0.5 * x_axis, 0.5 * x_axis));
        world.add_weight({cable, 0, load});
        world.add_weight({cable, 1, load});
        const std::vector<Event> events = play(world, 1, [&](double time) {
            for (const auto& [id, pose] : sides) {
                world.move(id, {pose.position + time * time * y_axis, pose.rotation});
            }
        });
        EXPECT_TRUE(only(Event::Kind::let_go, events).empty()) << load;
        EXPECT_NEAR(world.position(cable, 0.5).y, 1, 0.01) << load;
    }
}

/// Drives a post 3 m through the middle of a cable that is pinned at both ends.
std::vector<Event> overrun(World& world, CableId cable, ColliderId post) {
    return play(world, 3, [&](double time) {
        ASSERT_LT(top_speed(world, cable), 1000);
        world.move(post, {(time - 0.3) * y_axis});
    });
}

const ColliderDef unstoppable_post{.shape = Capsule{-z_axis, z_axis, 0.1}, .pose = {-0.3 * y_axis}};

TEST(Trapped, ACableThatCannotStopASolidLetsItGoAndThenMeetsItAgain) {
    World world(weightless);
    const ColliderId post = world.add_collider(unstoppable_post);
    const CableId cable = span(world, calm_cord(-x_axis, x_axis));
    const auto let_go = only(Event::Kind::let_go, overrun(world, cable, post));
    ASSERT_FALSE(let_go.empty());
    EXPECT_EQ(let_go[0].cable, cable);
    EXPECT_EQ(let_go[0].collider, post);
    EXPECT_NEAR(stretch_of(world, cable), 0, 0.01);

    play(world, 2, [&](double time) { world.move(post, {(2.7 - 1.325 * time) * y_axis}); });
    EXPECT_LT(world.position(cable, 1).y, -0.05);
}

TEST(Trapped, ACableWithABreakingTensionPartsInstead) {
    World world(weightless);
    const ColliderId post = world.add_collider(unstoppable_post);
    CableDef def = calm_cord(-x_axis, x_axis);
    def.break_tension = 2000;
    const auto events = overrun(world, span(world, def), post);
    EXPECT_EQ(only(Event::Kind::broke, events).size(), 1U);
    EXPECT_TRUE(only(Event::Kind::let_go, events).empty());
}

TEST(Trapped, ACableHalfSunkInTheFloorRisesGently) {
    World world;
    world.add_collider({.shape = Plane{}});
    const CableId cable = world.add_cable(cord({0, 0.002, 0}, {1, 0.002, 0}));
    const auto events =
        play(world, 2, [&](double /*time*/) { ASSERT_LT(first_point(world, cable).y, 0.05); });
    EXPECT_NEAR(first_point(world, cable).y, 0.01, 0.002);
    EXPECT_TRUE(only(Event::Kind::let_go, events).empty());
}

TEST(Trapped, ACableLaidJustInsideASolidComesUpOnTop) {
    for (const Shape& floor : {Shape{Plane{}}, Shape{Box{{5, 0.5, 5}}}}) {
        for (const double depth : {0.002, 0.01, 0.038}) {
            World world;
            const double top = std::holds_alternative<Box>(floor) ? 0.5 : 0;
            world.add_collider({.shape = floor});
            const CableId cable = world.add_cable(cord({0, top - depth, 0}, {1, top - depth, 0}));
            play(world, 4, [&](double /*time*/) { ASSERT_LT(top_speed(world, cable), 0.2); });
            EXPECT_NEAR(first_point(world, cable).y, top + 0.01, 0.001) << depth;
        }
    }
}

TEST(Trapped, ACableLaidExactlyOnTheFloorsSurfaceStaysOnTop) {
    for (const Shape& floor : {Shape{Plane{}}, Shape{Box{{5, 0.5, 5}}}}) {
        World world;
        const double top = std::holds_alternative<Box>(floor) ? 0.5 : 0;
        world.add_collider({.shape = floor});
        const CableId cable = world.add_cable(cord({0, top, 0}, {1, top, 0}));
        play(world, 2);
        EXPECT_NEAR(first_point(world, cable).y, top + 0.01, 0.002);
    }
}

TEST(Trapped, ACableLaidALittleTooDeepInAGrooveIsEasedOut) {
    constexpr double radius = 0.01;
    for (const double gap : {0.71, 0.75, 0.8, 0.84}) {
        for (const double slope : {0.3, 0.6, 1.0}) {
            const double apart = gap * radius + 0.02;
            World world(weightless);
            for (const double side : {-1.0, 1.0}) {
                const Vec3 place = apart * Vec3{side * std::sqrt(1 - slope * slope), 0, -slope};
                world.add_collider({.shape = Capsule{.radius = 0.02}, .pose = {place}});
            }
            const CableId cable = world.add_cable(
                {.points = line(-0.3 * y_axis, 0.3 * y_axis, 0.02), .radius = radius});
            play(world, 0.3, [&](double /*time*/) {
                ASSERT_LT(top_speed(world, cable), 0.2) << gap << ", " << slope;
            });
            EXPECT_GT(world.position(cable, 0.3).z, (1 - gap) * radius) << gap << ", " << slope;
        }
    }
}

TEST(Trapped, ACablePinnedInsideAWallHangsCalmlyFromIt) {
    World world;
    world.add_collider({.shape = Box{}});
    const CableId cable = hang(world, calm_cord({0.3, 0, 0}, {2.3, 0, 0})).cable;
    play(world, 8);
    EXPECT_TRUE(close(first_point(world, cable), {0.3, 0, 0}, 0.001));
    EXPECT_LT(last_point(world, cable).y, -1.6);
    EXPECT_TRUE(world.asleep(cable));
}

TEST(Trapped, CablesThatStartOverlappingPartWithoutFlying) {
    for (const double apart : {0.012, 0.002, 0.0}) {
        World world(weightless);
        const CableId first = world.add_cable(calm_cord(-0.52 * x_axis, 0.5 * x_axis));
        const CableId second = world.add_cable(calm_cord({0, apart, -0.5}, {0, apart, 0.52}));
        play(world, 2, [&](double /*time*/) { ASSERT_LT(top_speed(world, first), 3) << apart; });
        EXPECT_GT(curve_distance(world.points(first), world.points(second)), 0.018) << apart;
        if (apart > 0) {
            EXPECT_GT(centroid(world.points(second)).y, centroid(world.points(first)).y);
        }
    }
}

TEST(Trapped, TwoCablesMadeInTheSamePlaceSettleOnTheFloor) {
    World world;
    world.add_collider({.shape = Plane{}});
    const CableDef def = cord({0, 0.1, 0}, {1, 0.1, 0});
    const std::array cables{world.add_cable(def), world.add_cable(def)};
    play(world, 6);
    for (const CableId cable : cables) {
        EXPECT_TRUE(close(centroid(world.points(cable)), {0.5, 0.01, 0}, 0.5));
        EXPECT_NEAR(stretch_of(world, cable), 0, 0.005);
        EXPECT_TRUE(world.asleep(cable));
    }
}

TEST(Trapped, ACableFoldedBackOnItsOwnLineDoesNotExplode) {
    World world;
    const Curve path{{}, x_axis, 0.2 * x_axis};
    const CableId cable = hang(world, {.points = resample(path, 0.05), .damping = 3}).cable;
    play(world, 6, [&](double /*time*/) { ASSERT_LT(top_speed(world, cable), 20); });
    EXPECT_NEAR(stretch_of(world, cable), 0, 0.005);
}

// A huge force can leave it so. The mesh pushes the stitch inwards, and the rest outwards.
TEST(Trapped, ACableThatIsStitchedIntoAThinMeshDoesNotLagForGood) {
    constexpr double radius = 0.01;
    int let_go = 0;
    for (const double half : {0.5 * radius, 0.7 * radius}) {
        for (const int stitched : {1, 2, 3, 5}) {
            World world(weightless);
            world.add_collider({mesh_of({{1, half, half}})});
            Curve points = line({-0.2, half, 0}, {0.2, half, 0}, 0.3 * radius);
            for (int point = 0; point < static_cast<int>(points.size()); ++point) {
                points[point].y += (point >= 60 && point < 60 + stitched ? -0.03 : 0.15) * radius;
            }
            const CableId cable = world.add_cable({.points = points, .radius = radius});
            for (const Event& event : only(Event::Kind::let_go, play(world, 0.5))) {
                EXPECT_NEAR(event.position.x, -0.02, 7 * radius) << half << ", " << stitched;
                ++let_go;
            }
            for (int frame = 0; frame < 10; ++frame) {
                ASSERT_FALSE(world.step(frame_seconds).lagged) << half << ", " << stitched;
            }
            EXPECT_LT(stretch_of(world, cable), 0.01) << half << ", " << stitched;
            for (const Vec3 end : {first_point(world, cable), last_point(world, cable)}) {
                EXPECT_GT(signed_distance(Box{{1, half, half}}, {}, end), 0.9 * radius);
            }
        }
    }
    EXPECT_GT(let_go, 0);
}

} // namespace
} // namespace bight::trials
