// Sleeping, waking, and the events of a step.
#include <functional>
#include <string>

#include "rigging.h"

namespace bight::trials {
namespace {

/// Two cables asleep across each other on a table, one of them held, and a third far away.
class Asleep : public ::testing::Test {
protected:
    void SetUp() override {
        settling = play(world, 4);
        ASSERT_TRUE(world.asleep(lower) && world.asleep(upper) && world.asleep(distant));
    }

    World world;
    ColliderId table = world.add_collider({.shape = Box{{3, 0.5, 3}}, .pose = {-0.5 * y_axis}});
    ColliderId ball = world.add_collider({.shape = Sphere{0.1}, .pose = {{0.7, 1, 0}}});
    CableId lower = world.add_cable(calm_cord({-1, 0.02, 0}, {1, 0.02, 0}));
    CableId upper = world.add_cable(calm_cord({0, 0.06, -1}, {0, 0.06, 1}));
    CableId distant = hang(world, calm_cord({9, 0, 0}, {9, -1, 0})).cable;
    PinId pin = world.add_pin({.cable = lower});
    std::vector<Event> settling;
};

TEST(LetSleep, SendsACableAtRestToSleepSoonAndNotOneThatFalls) {
    for (const double rate : {30, 60, 240}) {
        World world;
        const CableId hanging = hang(world, calm_cord({0, 0, 0}, {0, -1, 0})).cable;
        const CableId falling = world.add_cable(calm_cord({5, 0, 0}, {6, 0, 0}));
        world.let_sleep(hanging);
        world.let_sleep(falling);
        for (int step = 0; step < rate / 15; ++step) {
            world.step(1 / rate);
        }
        EXPECT_TRUE(world.asleep(hanging)) << rate;
        EXPECT_FALSE(world.asleep(falling)) << rate;
    }
}

TEST_F(Asleep, CablesDoNotMoveOrCostAnything) {
    EXPECT_EQ(only(Event::Kind::slept, settling).size(), 3U);
    const Curve before = shape_of(world, upper);
    const std::uint64_t hash = world.hash();
    for (int frame = 0; frame < 600; ++frame) {
        const StepReport report = world.step(frame_seconds);
        ASSERT_EQ(report.awake_points + report.iterations, 0);
        ASSERT_TRUE(world.events().empty());
    }
    EXPECT_EQ(shape_of(world, upper), before);
    EXPECT_EQ(world.hash(), hash);
    EXPECT_EQ(world.velocity(upper, 1), Vec3{});
    EXPECT_NEAR(world.tension(distant, 0.5), 0.05 * g, 0.03);
}

TEST_F(Asleep, AGrabMovesTheCableInThatSameStepAndWakesOnlyItsIsland) {
    const Vec3 before = last_point(world, lower);
    pull(world, lower, world.length(lower), 5 * y_axis);
    const StepReport report = world.step(frame_seconds);
    EXPECT_GT(last_point(world, lower).y, before.y + 0.001);
    EXPECT_EQ(report.awake_points, 82);
    EXPECT_GT(report.contacts, 0);
    EXPECT_EQ(only(Event::Kind::woke, world.events()).size(), 2U);
    EXPECT_FALSE(world.asleep(upper));
    EXPECT_TRUE(world.asleep(distant));
}

TEST_F(Asleep, ACableThatIsHitMovesInThatSameStep) {
    const Curve before = shape_of(world, distant);
    world.add_cable({.points = {{8.7, -0.5, -0.3}, {8.7, -0.5, 0.3}}, .velocity = 30 * x_axis});
    world.step(frame_seconds);
    EXPECT_GT(drift_from(before, world, distant), 0.02);
    EXPECT_TRUE(world.asleep(lower));
}

TEST_F(Asleep, EveryChangeThatMattersWakesThem) {
    const std::vector<std::pair<std::string, std::function<void(World&)>>> changes{
        {"gravity", [](World& w) { w.set_gravity(y_axis); }},
        {"pin moved",
         [&](World& w) {
             w.move(pin, {-1, 0.1, 0});
         }},
        {"pin removed", [&](World& w) { w.remove(pin); }},
        {"pin weakened", [&](World& w) { w.set_max_force(pin, 1e-6); }},
        {"weight", [&](World& w) { w.add_weight({.cable = lower, .along = 1}); }},
        {"joint",
         [&](World& w) {
             w.add_joint({.cable = lower, .along = 1.2, .other = upper, .other_along = 1.2});
         }},
        {"reel", [&](World& w) { w.reel(lower, End::first, -0.01); }},
        {"cut", [&](World& w) { w.cut(lower, 0.5); }},
        {"neighbour removed", [&](World& w) { w.remove(upper); }},
        {"neighbour teleported", [&](World& w) { w.teleport(upper, {50 * x_axis}); }},
        {"table removed", [&](World& w) { w.remove(table); }},
        {"table lowered", [&](World& w) { w.move(table, {-y_axis}); }},
        {"table teleported", [&](World& w) { w.teleport(table, {-9 * y_axis}); }},
        {"ball moved in",
         [&](World& w) {
             w.move(ball, {{0.7, 0.1, 0.03}});
         }},
        {"ball teleported in",
         [&](World& w) {
             w.teleport(ball, {{0.7, 0.01, 0.105}});
         }},
        {"solid added",
         [](World& w) {
             w.add_collider({.shape = Sphere{0.1}, .pose = {{0.7, 0.01, 0.105}}});
         }},
    };
    for (const auto& [name, change] : changes) {
        World copy = world;
        change(copy);
        copy.step(frame_seconds);
        EXPECT_FALSE(copy.asleep(lower)) << name;
    }
}

TEST_F(Asleep, AHostThatRepeatsItselfEachTickDoesNotWakeThem) {
    const GripId grip = world.add_grip({.cable = distant, .along = 0.5});
    const Vec3 held = world.position(distant, 0.5);
    const auto repeat = [&](double /*time*/) {
        world.set_gravity(-g * y_axis);
        world.move(table, {-0.5 * y_axis});
        world.move(pin, {-1, 0.02, 0});
        world.move(grip, held);
        world.set_max_force(grip, 500);
        world.reel(lower, End::first, 0);
    };
    play(world, 2, repeat);
    EXPECT_TRUE(play(world, 2, repeat).empty());
    EXPECT_TRUE(world.asleep(lower));
    EXPECT_TRUE(world.asleep(distant));
}

TEST_F(Asleep, ASolidMovingElsewhereDoesNotWakeThem) {
    EXPECT_TRUE(play(world, 1, [&](double time) { world.move(ball, {{time, 1, 0}}); }).empty());
}

TEST(Sleep, CanBeTurnedOff) {
    World world(sleepless);
    const CableId cable = hang(world, calm_cord({}, -y_axis)).cable;
    EXPECT_TRUE(only(Event::Kind::slept, play(world, 5)).empty());
    EXPECT_FALSE(world.asleep(cable));
    EXPECT_EQ(world.step(frame_seconds).awake_points, 21);
}

TEST(Sleep, ComesToRopesOverAnEdgeHoweverTheyFell) {
    for (int millimetres = 0; millimetres < 6; ++millimetres) {
        World world;
        world.add_collider({.shape = Plane{}});
        world.add_collider({.shape = Box{{0.35, 0.3, 0.35}}, .pose = {{-0.6, 0.3, 0}}});
        world.add_collider({.shape = Sphere{0.3}, .pose = {{0.7, 0.3, 0}}});
        const auto drop = [&](Vec3 from, Vec3 to) {
            return world.add_cable({.points = line(from, to, 0.06),
                                    .radius = 0.025,
                                    .mass_per_metre = 0.5,
                                    .damping = 1.5,
                                    .bend_stiffness = 0.005});
        };
        const CableId lowest = drop({0.001 * millimetres - 1.8, 0.9, 0.05}, {1.8, 0.9, -0.05});
        drop({-0.9, 1.1, -1.3}, {-0.3, 1.1, 1.3});
        drop({-1.6, 1.3, -0.4}, {1.5, 1.3, 0.7});
        play(world, 10);
        EXPECT_TRUE(world.asleep(lowest)) << millimetres;
    }
}

TEST(Sleep, DoesNotStopASlowSteadyDrift) {
    World world(weightless);
    const CableId cable =
        world.add_cable({.points = {{}, z_axis}, .damping = 0, .velocity = 0.01 * x_axis});
    play(world, 10);
    EXPECT_NEAR(first_point(world, cable).x, 0.1, 1e-6);
}

TEST(Touched, ComesOnceWhenACableLandsAndAgainAfterItWasLifted) {
    World world;
    const ColliderId floor = world.add_collider({.shape = Plane{}});
    const CableId cable = world.add_cable(calm_cord({0, 0.3, 0}, {1, 0.3, 0}));
    const auto touched = only(Event::Kind::touched, play(world, 3));
    ASSERT_EQ(touched.size(), 1U);
    EXPECT_EQ(touched[0].cable, cable);
    EXPECT_EQ(touched[0].collider, floor);
    EXPECT_FALSE(touched[0].other);
    EXPECT_TRUE(close(touched[0].position, {touched[0].along, 0, 0}, 0.03));

    const GripId grip = world.add_grip({.cable = cable});
    EXPECT_TRUE(only(Event::Kind::touched, play(world, 0.2)).empty()) << "waking is not touching";
    play(world, 2, [&](double time) { world.move(grip, time * y_axis); });
    world.remove(grip);
    EXPECT_FALSE(only(Event::Kind::touched, play(world, 2)).empty());
}

TEST(Touched, NamesBothCablesAndThePlace) {
    World world;
    const CableId rail = span(world, {.points = {-x_axis, x_axis}});
    const CableId cable = world.add_cable(calm_cord({0.4, 0.2, -0.5}, {0.4, 0.2, 0.5}));
    const auto touched = only(Event::Kind::touched, play(world, 0.5));
    ASSERT_FALSE(touched.empty());
    for (const Event& event : touched) {
        EXPECT_EQ(std::minmax(event.cable, event.other), std::minmax(rail, cable));
        EXPECT_NEAR(event.along, event.cable == rail ? 1.4 : 0.5, 0.05);
        EXPECT_TRUE(close(event.position, 0.4 * x_axis, 0.05));
    }
}

} // namespace
} // namespace bight::trials
