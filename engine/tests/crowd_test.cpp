// Worlds of many things, where each is found through an index.
#include "rigging.h"

namespace bight::trials {
namespace {

constexpr int crowd = 40;

/// Places 3 m apart, in an order that has nothing to do with where they are.
Vec3 stall(int index) {
    const int place = index * 17 % crowd;
    const int row = place / 8;
    return {3.0 * (place % 8), 0, 3.0 * row};
}

std::vector<CableId> hang_crowd(World& world) {
    std::vector<CableId> ropes;
    ropes.reserve(crowd);
    for (int index = 0; index < crowd; ++index) {
        ropes.push_back(hang(world, calm_cord(stall(index), stall(index) - y_axis)).cable);
    }
    return ropes;
}

TEST(Crowd, OfMovingBoxesWakesAndPushesJustTheRopesInItsWay) {
    World world;
    const std::vector<CableId> ropes = hang_crowd(world);
    const auto box_at = [](int index, double x) { return Pose{stall(index) + Vec3{x, -0.7, 0}}; };
    std::vector<ColliderId> boxes;
    boxes.reserve(crowd);
    for (int index = 0; index < crowd; ++index) {
        boxes.push_back(world.add_collider({.shape = Box{{0.2, 0.2, 0.2}}, .pose = box_at(0, -9)}));
        world.move(boxes.back(), box_at(0, -10));
    }
    play(world, 1);

    for (int index = 0; index < crowd; ++index) {
        world.teleport(boxes[index], box_at(index, -0.5));
    }
    play(world, 0.6, [&](double time) {
        for (int index = 0; index < crowd; ++index) {
            world.move(boxes[index], box_at(index, -0.5 + (index % 2 == 0 ? time : -time)));
        }
    });
    for (int index = 0; index < crowd; ++index) {
        EXPECT_EQ(world.asleep(ropes[index]), index % 2 == 1);
        EXPECT_EQ(last_point(world, ropes[index]).x - stall(index).x > 0.15, index % 2 == 0);
    }
}

TEST(Crowd, OfSolidsLetsGoOfJustTheRopesInsideWhicheverCameFirst) {
    for (const bool ropes_first : {true, false}) {
        World world;
        std::vector<CableId> ropes = ropes_first ? hang_crowd(world) : std::vector<CableId>{};
        play(world, 1);
        std::vector<ColliderId> balls;
        for (int index = 0; index < crowd; ++index) {
            const Pose pose{stall(index) + Vec3{index % 2 == 0 ? 0.0 : 1.0, -0.6, 0}};
            const BodyId body = index % 4 < 2 ? BodyId{} : world.add_body({.state = {pose}});
            balls.push_back(world.add_collider(
                {.shape = Sphere{0.2}, .pose = body ? Pose{} : pose, .body = body}));
        }
        if (!ropes_first) {
            world.step(frame_seconds);
            ropes = hang_crowd(world);
        }

        const auto let_go = only(Event::Kind::let_go, play(world, frame_seconds));
        ASSERT_EQ(let_go.size(), crowd / 2U);
        for (std::size_t at = 0; at < let_go.size(); ++at) {
            EXPECT_EQ(let_go[at].cable, ropes[2 * at]);
            EXPECT_EQ(let_go[at].collider, balls[2 * at]);
        }
    }
}

TEST(Crowd, OfRemovalsBetweenCutsAndNewTethersLeavesNothingBehind) {
    World world;
    std::vector<CableId> ropes;
    std::vector<ColliderId> shelves;
    for (int index = 0; index < crowd; ++index) {
        shelves.push_back(
            world.add_collider({.shape = Box{}, .pose = {stall(index) - 0.51 * y_axis}}));
        ropes.push_back(
            world.add_cable(cord(stall(index) - 0.2 * x_axis, stall(index) + 0.2 * x_axis)));
    }
    play(world, 1);

    for (int index = 0; index < crowd; index += 2) {
        if (index % 4 == 2) {
            world.remove(std::exchange(ropes[index], world.cut(ropes[index], 0.2)));
        }
        world.remove(shelves[index]);
    }
    for (int index = 0; index < crowd; index += 2) {
        const BodyId body = world.add_body({});
        const TetherId tether = world.add_tether({ropes[index], 0, body});
        world.remove(body);
        EXPECT_FALSE(world.contains(tether));
    }
    world.restore(world.snapshot()); // It refuses a world that names what is gone.
    play(world, 0.3);
    for (int index = 0; index < crowd; ++index) {
        EXPECT_EQ(first_point(world, ropes[index]).y < -0.3, index % 2 == 0);
    }
}

} // namespace
} // namespace bight::trials
