// A heap wakes only as far as it is disturbed, and moves as if all of it were awake.
#include <functional>
#include <random>

#include "rigging.h"

namespace bight::trials {
namespace {

constexpr int heaped = 24;

/// Cables asleep on a floor, each across the one before, like tiles on a roof.
struct Shingles {
    Shingles() {
        world.add_collider({.shape = Plane{}});
        for (int index = 0; index < heaped; ++index) {
            const Vec3 start{0.4 * index, 0.02 + 0.03 * (index % 2), index % 2 == 0 ? -0.4 : 0.4};
            const Vec3 end{start.x + 1, start.y, -start.z};
            cables.push_back(world.add_cable(calm_cord(start, end)));
        }
        play(world, 2);
    }

    [[nodiscard]] std::ptrdiff_t awake() const {
        return std::count_if(cables.begin(), cables.end(),
                             [&](CableId cable) { return !world.asleep(cable); });
    }

    /// A change of gravity wakes everything.
    void wake_all() {
        world.set_gravity({});
        world.set_gravity(-g * y_axis);
    }

    World world;
    std::vector<CableId> cables;
};

const Shingles& sleeping_heap() {
    static const Shingles heap;
    return heap;
}

TEST(Sleepers, ANudgeWakesFewOfAHeapAndTheRestKeepEveryBit) {
    Shingles heap = sleeping_heap();
    ASSERT_EQ(heap.awake(), 0);
    const Curve far_before = shape_of(heap.world, heap.cables[20]);
    const Curve near_before = shape_of(heap.world, heap.cables[3]);
    heap.world.apply_impulse(heap.cables[3], 0.6, 0.02 * y_axis);

    std::ptrdiff_t most = 0;
    int most_points = 0;
    std::vector<Event> events;
    for (int frame = 0; frame < 120; ++frame) {
        most_points = std::max(most_points, heap.world.step(frame_seconds).awake_points);
        most = std::max(most, heap.awake());
        events.insert(events.end(), heap.world.events().begin(), heap.world.events().end());
    }
    EXPECT_GT(drift_from(near_before, heap.world, heap.cables[3]), 0);
    EXPECT_EQ(shape_of(heap.world, heap.cables[20]), far_before);
    EXPECT_GE(most, 2);
    EXPECT_LE(most, 5);
    EXPECT_LE(most_points, most * std::ssize(far_before) * 5 / 4);
    EXPECT_EQ(std::ssize(only(Event::Kind::woke, events)), most);
    EXPECT_EQ(std::ssize(only(Event::Kind::slept, events)), most);
    EXPECT_EQ(heap.awake(), 0);
}

TEST(Sleepers, WhateverReachesThemMovesThemAsIfTheyWereAwake) {
    const auto pull_by = [](int index, Vec3 way) {
        return [=](Shingles& heap) { pull(heap.world, heap.cables[index], 0.6, way); };
    };
    const auto throw_cord = [](Shingles& heap) {
        CableDef def = cord({3, 0.3, 0.1}, {4, 0.3, 0.1});
        def.velocity = -8 * y_axis;
        heap.world.add_cable(def);
    };
    const auto plough = [](Shingles& heap) {
        const ColliderId ball = heap.world.add_collider({Sphere{0.1}, {{3.3, 0.02, -0.6}}});
        heap.world.move(ball, {{3.3, 0.02, -0.45}});
    };
    const auto roll_body = [](Shingles& heap) {
        const BodyId body = heap.world.add_body(
            {.state = {.pose = {{3.3, 0.16, 0}}, .velocity = -y_axis}, .mass = 1});
        heap.world.add_collider({.shape = Sphere{0.1}, .body = body});
    };
    const std::vector<std::function<void(Shingles&)>> disturbances{
        pull_by(8, 2.1 * y_axis),
        pull_by(8, 2 * z_axis),
        pull_by(9, -2 * x_axis),
        [](Shingles& heap) { heap.world.apply_impulse(heap.cables[8], 0.6, 0.1 * y_axis); },
        [](Shingles& heap) { heap.world.reel(heap.cables[8], End::first, -0.02); },
        [](Shingles& heap) { heap.world.cut(heap.cables[8], 0.6); },
        [](Shingles& heap) { heap.world.teleport(heap.cables[8], {5 * z_axis}); },
        throw_cord,
        plough,
        roll_body};

    for (std::size_t index = 0; index < disturbances.size(); ++index) {
        Shingles part = sleeping_heap();
        Shingles whole = sleeping_heap();
        whole.wake_all();
        for (Shingles* heap : {&part, &whole}) {
            disturbances[index](*heap);
            play(heap->world, 0.1);
        }
        EXPECT_GT(part.awake(), 0) << index;
        for (const CableId cable : part.cables) {
            const double moved =
                drift_from(shape_of(sleeping_heap().world, cable), whole.world, cable);
            EXPECT_LT(drift_from(shape_of(whole.world, cable), part.world, cable),
                      0.002 + 0.1 * moved)
                << index << ", cable " << cable.index;
        }
    }
}

TEST(Sleepers, ASlowCreepWakesWhatLiesOnIt) {
    Shingles heap = sleeping_heap();
    const Vec3 from = heap.world.position(heap.cables[8], 0);
    const PinId pin = heap.world.add_pin({heap.cables[8]});
    const Vec3 way = from - heap.world.position(heap.cables[8], 1);
    play(heap.world, 2, [&](double time) { heap.world.move(pin, from + 0.001 * time * way); });
    EXPECT_FALSE(heap.world.asleep(heap.cables[7]));
    EXPECT_FALSE(heap.world.asleep(heap.cables[9]));
    EXPECT_TRUE(heap.world.asleep(heap.cables[20]));
}

TEST(Sleepers, GoOnToTheBitWhateverIsDoneToTheHeap) {
    for (unsigned seed = 0; seed < 6; ++seed) {
        std::mt19937 dice(seed);
        Shingles heap = sleeping_heap();
        World& world = heap.world;
        world.set_budget(seed % 2 == 0 ? 0 : 0.3);
        for (int frame = 0; frame < 24; ++frame) {
            const CableId cable = heap.cables[dice() % heaped];
            const double along = world.length(cable) * static_cast<double>(dice() % 90 + 5) / 100;
            const Vec3 place = world.position(cable, along);
            switch (dice() % 16) {
            case 0:
                world.apply_impulse(cable, along, 0.02 * y_axis);
                break;
            case 1:
                pull(world, cable, along, 0.2 * y_axis);
                break;
            case 2:
                world.add_weight({cable, along, 0.1});
                break;
            case 3:
                world.reel(cable, End::last, -0.01);
                break;
            case 4:
                world.add_cable(cord(place + 0.03 * y_axis, place + 0.3 * y_axis));
                break;
            case 5:
                world.move(world.add_collider({Sphere{0.05}, {place + 0.1 * y_axis}}),
                           {place + 0.055 * y_axis});
                break;
            default:
                break;
            }
            World twin;
            twin.restore(world.snapshot());
            ASSERT_EQ(twin.step(frame_seconds).work_ms, world.step(frame_seconds).work_ms);
            ASSERT_EQ(twin.hash(), world.hash()) << seed << ", " << frame;
        }
    }
}

TEST(Sleepers, GoOnToTheBitAfterASnapshot) {
    Shingles heap = sleeping_heap();
    for (int frame = 0; frame < 90; ++frame) {
        if (frame % 70 == 0 || frame == 5) {
            heap.world.apply_impulse(heap.cables[3 + frame % 8], 0.6, 0.02 * y_axis);
        }
        World twin;
        twin.restore(heap.world.snapshot());
        ASSERT_EQ(twin.step(frame_seconds).work_ms, heap.world.step(frame_seconds).work_ms);
        ASSERT_EQ(twin.hash(), heap.world.hash()) << frame;
        ASSERT_EQ(twin.events().size(), heap.world.events().size()) << frame;
    }
    EXPECT_TRUE(heap.world.asleep(heap.cables[20]));
}

} // namespace
} // namespace bight::trials
