// Steps of any length, and the budget of work in one.
#include "rigging.h"

namespace bight::trials {
namespace {

TEST(Step, OfAnyLengthKeepsAPendulumsPeriod) {
    for (const int rate : {4, 30, 60, 240, 1000}) {
        World world;
        const CableId cable =
            hang(world, {.points = line({}, {0.2, -2, 0}, 0.05), .damping = 0}, 10).cable;
        std::vector<double> sway;
        for (int tick = 0; tick < 8 * rate; ++tick) {
            ASSERT_FALSE(world.step(1.0 / rate).lagged);
            sway.push_back(last_point(world, cable).x);
        }
        EXPECT_NEAR(period_of(sway, 1.0 / rate), 2 * pi * std::sqrt(2.01 / g), 0.02) << rate;
    }
}

TEST(Step, OfUnevenLengthsFallsLikeAStone) {
    World world;
    const CableId cable = world.add_cable({.points = line({}, x_axis, 0.05), .damping = 0});
    Dice dice(7);
    double time = 0;
    for (int tick = 0; tick < 100; ++tick) {
        const double seconds = tick == 50 ? 1 : dice.scale_between(1e-7, 0.25);
        world.step(seconds);
        time += seconds;
    }
    EXPECT_NEAR(first_point(world, cable).y / (-g * time * time / 2), 1, 0.005);
}

TEST(Step, OfAMicrosecondDoesNotKickALoadedCable) {
    World world(sleepless);
    const CableId cable = hang(world, calm_cord({}, -2 * y_axis), 50).cable;
    play(world, 2);
    play(world, 1, [&](double /*time*/) {
        world.step(1e-6);
        ASSERT_LT(top_speed(world, cable), 0.01);
    });
}

TEST(Step, IsCutIntoSubstepsNoLongerThanAsked) {
    World world({.max_substep = 0.001});
    hang(world, cord({}, x_axis));
    const StepReport report = world.step(0.02);
    EXPECT_GE(report.substeps, 20);
    EXPECT_GE(report.iterations, report.substeps);
    EXPECT_EQ(report.awake_points, 21);
}

TEST(Step, TakesACalmSwingInStridesThatFollowIt) {
    for (const double metres : {0.5, 2.0, 8.0}) {
        const CableDef def = cord({}, metres * Vec3{0.28, -0.96, 0});
        World striding;
        World strict({.max_substep = 1.0 / 480});
        const CableId cable = hang(striding, def, 1).cable;
        const CableId same = hang(strict, def, 1).cable;
        int substeps = 0;
        for (int frame = 0; frame < 120; ++frame) {
            substeps += striding.step(frame_seconds).substeps;
            ASSERT_GE(strict.step(frame_seconds).substeps, 8);
        }
        EXPECT_LT(substeps, 140) << metres;
        EXPECT_TRUE(close(last_point(striding, cable), last_point(strict, same), 0.01 * metres));
    }
}

TEST(Step, LeavesABlowToSubstepsAfterStrides) {
    for (const bool floor : {false, true}) {
        World world;
        const CableId cable = world.add_cable(cord(y_axis, y_axis + x_axis));
        world.add_collider({.shape = Plane{}});
        play(world, floor ? 0.4 : 0.2);
        StepReport report = world.step(frame_seconds);
        ASSERT_EQ(report.substeps, 1);
        if (!floor) {
            world.apply_impulse(cable, 0.5, 0.05 * z_axis);
        }
        do {
            report = world.step(frame_seconds);
        } while (floor && report.contacts == 0 && first_point(world, cable).y > 0.011);
        EXPECT_GE(report.substeps, 2) << floor;
    }
}

TEST(Step, OfAnEmptyWorldDoesNothing) {
    World world;
    const StepReport report = world.step(1);
    EXPECT_FALSE(report.lagged);
    EXPECT_EQ(report.awake_points + report.contacts + report.iterations, 0);
    EXPECT_TRUE(world.events().empty());
}

TEST(Budget, ThatRunsOutMakesCablesLagAndNeverPassThrough) {
    for (const int budget : {1, 4}) {
        for (const char* name : {"yank", "strike", "thin_post", "overhand"}) {
            SCOPED_TRACE(name);
            const Trial trial = make_trial(name, budget);
            Playback playback(trial.scene, {.work_budget = budget});
            const Recording run = record(trial.scene, playback);
            EXPECT_EQ(trial.judge(run).front().value, 0) << "frames passed through";

            bool lagged = false;
            for (const StepReport& step : run.steps) {
                ASSERT_LE(step.iterations, 2 * budget + most_iterations_over_budget);
                lagged = lagged || step.lagged;
            }
            EXPECT_TRUE(lagged || budget > 1);
        }
    }
}

TEST(Budget, IsEachIslandsOwn) {
    Trial trial = make_trial("strike", 1);
    trial.scene.cables.push_back(
        {.points = {{500, 0, 0}, {501, 0, 0}}, .damping = 0, .velocity = y_axis});
    Playback playback(trial.scene, {.work_budget = 2});
    const Recording run = record(trial.scene, playback);
    EXPECT_TRUE(std::any_of(run.steps.begin(), run.steps.end(),
                            [](const StepReport& step) { return step.lagged; }));
    EXPECT_NEAR(run.frames.back()[2][0].y, 0.5, 1e-6);
}

} // namespace
} // namespace bight::trials
