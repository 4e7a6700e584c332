#include "bight/thread_pool.h"
#include "rigging.h"
#include "trials/busy_world.h"
#include "trials/heap.h"

namespace bight::trials {
namespace {

template <class Work> std::size_t allocations_in(Work work) {
    const std::size_t before = allocations_so_far();
    work();
    return allocations_so_far() - before;
}

TEST(Memory, IsCountedAndGivenBackWithTheWorld) {
    const std::size_t before = bytes_in_use();
    const std::size_t count = allocations_in([] {
        BusyWorld busy = make_busy_world();
        drive(busy, 10);
    });
    EXPECT_EQ(bytes_in_use(), before);
    EXPECT_GT(count, 10U);
}

TEST(Memory, IsNotAllocatedInASteadyStep) {
    ThreadPool pool(2);
    for (Executor* executor : std::array<Executor*, 2>{nullptr, &pool}) {
        for (const char* name : {"swing", "capstan_holds", "pile", "crown"}) {
            Scene scene = make_trial(name).scene;
            scene.cables.resize(std::min<std::size_t>(scene.cables.size(), 5));
            Playback playback(scene, sleepless);
            playback.world().set_executor(executor);
            play(playback.world(), 4);
            const auto step_for_a_second = [&] {
                for (int frame = 0; frame < frame_rate; ++frame) {
                    playback.world().step(frame_seconds);
                }
            };
            EXPECT_EQ(allocations_in(step_for_a_second), 0U) << name;
        }
    }
}

TEST(Memory, IsNotAllocatedWhileAHostMovesThingsAndReadsThem) {
    World world;
    const CableId cable = hang(world, calm_cord({}, -2 * y_axis)).cable;
    const GripId grip = world.add_grip({.cable = cable, .along = 1.5});
    const ColliderId ball = world.add_collider({.shape = Sphere{0.2}, .pose = {-x_axis}});
    double sum = 0;
    const auto stir = [&] {
        for (int frame = 0; frame < 240; ++frame) {
            const double angle = 2 * pi * frame / 120;
            world.move(grip, {0.3 * sine(angle), -1.3, 0});
            world.move(ball, {{-0.4 + 0.3 * sine(angle), -0.7, 0}});
            world.step(frame_seconds);
            sum += world.tension(cable, 1) + world.force(grip).y + world.points(cable).back().y;
        }
    };
    stir();
    stir();
    EXPECT_EQ(allocations_in(stir), 0U);
    EXPECT_TRUE(std::isfinite(sum));
}

} // namespace
} // namespace bight::trials
