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
