// Flocks are only a cache. A world that has just been restored has none, so it shows what each
// tassel would have done alone.
#include "bight/diagnostics.h"
#include "bight/thread_pool.h"
#include "rigging.h"

namespace bight::trials {
namespace {

constexpr int tassel_count = 60;

Vec3 hook(int index) { return {0, 2, 1.0 * index}; }

/// Of many sizes and materials. Some have a weight, and some soon fall asleep.
std::vector<Hanging> add_tassels(World& world) {
    std::vector<Hanging> tassels;
    Dice dice(5);
    for (int index = 0; index < tassel_count; ++index) {
        const int segments = 2 + dice.below(14);
        const Vec3 way = rotate(turn(z_axis, 0.01 * dice.below(50)), -0.08 * segments * y_axis);
        CableDef def{.points = straight(hook(index), hook(index) + way, segments + 1)};
        def.radius = 0.002 * (1 + dice.below(5));
        def.mass_per_metre = 0.05 * (1 + dice.below(8));
        def.damping = index % 7 == 0 ? 12 : 0.2;
        def.drag_coefficient = index % 2;
        def.bend_stiffness = index % 19 == 0 ? 5 : 0;
        tassels.push_back(hang(world, def, index % 5 == 0 ? 0.3 : 0));
    }
    return tassels;
}

/// Steps a world beside its restored twin. Returns how many cables flew in flocks.
int step_with_twin(World& world, double seconds = frame_seconds) {
    World twin;
    twin.restore(world.snapshot());
    const StepReport report = world.step(seconds);
    EXPECT_EQ(twin.step(seconds).work_ms, report.work_ms);
    EXPECT_EQ(Diagnostics::count_flocked(twin), 0);
    EXPECT_EQ(twin.events().size(), world.events().size());
    EXPECT_TRUE(twin.snapshot() == world.snapshot());
    return Diagnostics::count_flocked(world);
}

void play_beside_twins(double seconds, const Wind& wind) {
    World world;
    ThreadPool pool(2);
    world.set_executor(&pool);
    world.add_collider({.shape = Plane{}});
    const std::vector<Hanging> tassels = add_tassels(world);
    const ColliderId club = world.add_collider({Sphere{0.15}, {Vec3{0, 1.7, -3}}});

    int flown = 0;
    int touches = 0;
    constexpr int frames = 240;
    for (int frame = 0; frame < frames && !::testing::Test::HasFailure(); ++frame) {
        SCOPED_TRACE(frame);
        world.move(club, {Vec3{0, 1.7, 0.05 * frame - 3}});
        world.move(tassels[20].pin, hook(20) + 0.05 * sine(0.03 * frame) * x_axis);
        world.move(tassels[30].pin, hook(30) + 1e-4 * std::min(frame * frame, 12000) * z_axis);
        if (frame == 50) {
            world.remove(tassels[40].cable);
            world.remove(tassels[45].pin);
        } else if (frame == 150) {
            world.set_wind(wind);
        }
        flown += step_with_twin(world, frame % 70 == 69 ? 0.9 * seconds : seconds);
        touches += static_cast<int>(only(Event::Kind::touched, world.events()).size());
    }
    EXPECT_GT(flown, frames * tassel_count / 3);
    EXPECT_GT(touches, 5);
}

TEST(Flocks, GiveEachTasselTheBitsThatItGetsAlone) {
    play_beside_twins(frame_seconds, {.velocity = 0.5 * x_axis});
    play_beside_twins(frame_seconds, {.velocity = 6 * x_axis, .gustiness = 0.6, .gust_size = 2});
    play_beside_twins(frame_seconds / 2, {.velocity = 3 * x_axis});
}

TEST(Flocks, DoNotOutliveTheWorldThatTheyWereMadeFor) {
    World world;
    const std::vector<Hanging> tassels = add_tassels(world);
    play(world, 0.5);
    const World saved = world;
    for (const Hanging& tassel : tassels) {
        world.add_weight({tassel.cable, 0.1, 0.01});
    }
    play(world, 0.5);

    world = saved;
    int flown = 0;
    for (int frame = 0; frame < 40; ++frame) {
        flown = step_with_twin(world);
    }
    EXPECT_GT(flown, tassel_count / 2);

    const World empty;
    world = empty;
    hang(world, cord({}, 0.3 * x_axis));
    EXPECT_EQ(step_with_twin(world), 0);
}

TEST(Threads, ShareTheStrandsOfAVeryLongCableAndKeepItsBits) {
    World alone;
    hang(alone, cord({}, 3000 * x_axis));
    World shared = alone;
    ThreadPool pool(2);
    shared.set_executor(&pool);
    for (int frame = 0; frame < 2; ++frame) {
        alone.step(frame_seconds);
        shared.step(frame_seconds);
        ASSERT_EQ(shared.hash(), alone.hash()) << frame;
    }
}

} // namespace
} // namespace bight::trials
