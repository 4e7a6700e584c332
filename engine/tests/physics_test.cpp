// The trials: closed forms and topological invariants, all with the default settings.
#include <string>

#include "bight/diagnostics.h"
#include "rigging.h"

namespace bight::trials {
namespace {

class Physics : public ::testing::TestWithParam<std::string_view> {};

TEST_P(Physics, HoldsInTheStandardSceneAndAVariedOne) {
    for (const int seed : {0, 1}) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const Trial trial = make_trial(GetParam(), seed);
        Playback playback(trial.scene);
        expect_passed(trial, record(trial.scene, playback));
    }
}

TEST_P(Physics, HoldsTenKilometresFromTheOrigin) {
    const Vec3 far{6000, -4000, 7000};
    const Trial trial = make_trial(GetParam(), 2);
    Playback playback(shifted(trial.scene, far));
    Recording run = record(trial.scene, playback);
    for (std::vector<Frame>* frames : {&run.frames, &run.centre_lines}) {
        for (Frame& frame : *frames) {
            for (Curve& cable : frame) {
                cable = transformed({-far}, cable);
            }
        }
    }
    expect_passed(trial, run);
}

INSTANTIATE_TEST_SUITE_P(, Physics, ::testing::ValuesIn(trial_names()),
                         [](const auto& trial) { return std::string(trial.param); });

TEST(Guard, IsWhatKeepsAThrownRingOut) {
    double frames_through = 0;
    for (int seed = 0; seed < 4; ++seed) {
        const Trial trial = make_trial("strike", seed);
        Playback playback(trial.scene);
        Diagnostics::disable_guard(playback.world());
        const Check linking = trial.judge(record(trial.scene, playback)).front();
        ASSERT_EQ(linking.name, passed_through);
        frames_through += linking.value;
    }
    EXPECT_GT(frames_through, 0);
}

TEST(Guard, KeepsCoarseLoopsHooked) {
    World world(weightless);
    const auto add_loop = [&](Vec3 centre, Vec3 u, Vec3 v) {
        return world.add_cable({.points = circle(centre, 0.5 * u, 0.5 * v, 16), .closed = true});
    };
    const CableId held = add_loop({-0.3, 0.01, 0.02}, -x_axis, y_axis);
    const CableId pulled = add_loop(0.3 * x_axis, x_axis, z_axis);
    const PinId pin = world.add_pin({.cable = held});
    const GripId grip = pull(world, pulled, 0, 2000 * x_axis);
    const auto expect_hooked = [&] {
        ASSERT_EQ(std::abs(linking_number(world.centre_line(held), world.centre_line(pulled))), 1);
    };

    play(world, 1, [&](double /*time*/) { expect_hooked(); });
    EXPECT_GT(distance(first_point(world, held), first_point(world, pulled)), 2.8);

    world.remove(pin);
    const Vec3 start = first_point(world, pulled);
    play(world, 1, [&](double time) {
        world.move(grip, start + 20 * time * y_axis);
        expect_hooked();
    });
    EXPECT_GT(first_point(world, held).y, 15);
}

} // namespace
} // namespace bight::trials
