// Times jobs that should grow no faster than their size, and prints the ms of each as JSON.
#include <algorithm>
#include <ctime>
#include <iostream>

#include "bight/bight.h"

namespace bight::bench {
namespace {

constexpr double tick = 1.0 / 60;
constexpr Vec3 x_axis{1, 0, 0};
constexpr Vec3 y_axis{0, 1, 0};
constexpr Vec3 z_axis{0, 0, 1};

template <class Job> double milliseconds_for(const Job& job) {
    const std::clock_t start = std::clock();
    job();
    return 1000 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

std::vector<Vec3> line_of(Vec3 from, Vec3 step, int segments) {
    std::vector<Vec3> points;
    for (int point = 0; point <= segments; ++point) {
        points.push_back(from + point * step);
    }
    return points;
}

/// Adding crates to a world that has a rope for every ten, and its first step.
double adding_bodies(int count) {
    World world;
    const auto place_of = [](int index) {
        const int row = index / 70;
        return 2 * (index % 70) * x_axis + 2 * row * z_axis;
    };
    for (int index = 0; index < count; index += 10) {
        const Vec3 top = place_of(index) + x_axis;
        world.add_pin({world.add_cable({.points = line_of(top, -0.1 * y_axis, 10)})});
    }
    world.step(tick);
    return milliseconds_for([&] {
        for (int index = 0; index < count; ++index) {
            const BodyId body = world.add_body({.state = {.pose = {place_of(index)}}, .mass = 10});
            world.add_collider({.shape = Box{{0.3, 0.3, 0.3}}, .body = body});
        }
        world.step(tick);
    });
}

/// A step of a bridge of planks on two ropes, in a host that only integrates.
double bridge(int planks) {
    constexpr double pitch = 0.4;
    constexpr double mass = 5;
    constexpr int frames = 60;
    World world({.sleep = false});
    std::vector<BodyState> states(planks);
    std::vector<BodyId> bodies;
    for (int index = 0; index < planks; ++index) {
        states[index].pose.position = (index + 1) * pitch * x_axis;
        bodies.push_back(world.add_body({.state = states[index], .mass = mass}));
        world.add_collider({.shape = Box{{0.15, 0.02, 0.45}}, .body = bodies.back()});
    }
    for (const Vec3 side : {0.5 * z_axis, -0.5 * z_axis}) {
        const CableId rope = world.add_cable(
            {.points = line_of(side, pitch / 4 * x_axis, 4 * planks + 4), .mass_per_metre = 0.3});
        world.add_pin({rope});
        world.add_pin({rope, world.length(rope)});
        for (int index = 0; index < planks; ++index) {
            world.add_tether({rope, (index + 1) * pitch, bodies[index], side});
        }
    }

    const auto play = [&] {
        for (int frame = 0; frame < frames; ++frame) {
            world.step(tick);
            for (int index = 0; index < planks; ++index) {
                BodyState& state = states[index];
                const Impulse impulse = world.impulse(bodies[index]);
                state.velocity += impulse.linear / mass + tick * WorldDef{}.gravity;
                state.angular_velocity += impulse.angular;
                state.pose.position += tick * state.velocity;

                // The planks turn little, and the engine normalises.
                const Vec3 turn = tick / 2 * state.angular_velocity;
                Quat& rotation = state.pose.rotation;
                rotation = {rotation.x + turn.x, rotation.y + turn.y, rotation.z + turn.z, 1};
                world.update(bodies[index], state);
            }
        }
    };
    return milliseconds_for(play) / frames;
}

/// Swinging ropes of 32 points, over a mesh of 100,000 triangles.
World level_with(int ropes) {
    constexpr std::uint32_t side = 225;
    Mesh ground;
    for (std::uint32_t row = 0; row < side; ++row) {
        for (std::uint32_t column = 0; column < side; ++column) {
            const std::uint32_t at = row * side + column;
            ground.vertices.push_back({0.25 * column, 0.01 * (at % 7) - 3, 0.25 * row});
            if (row > 0 && column > 0) {
                ground.triangles.push_back({at, at - side, at - 1});
                ground.triangles.push_back({at - side, at - side - 1, at - 1});
            }
        }
    }
    World world;
    world.add_collider({.shape = ground});
    for (int index = 0; index < ropes; ++index) {
        const Vec3 top = 5 * x_axis + 0.5 * index * z_axis;
        world.add_pin({world.add_cable({.points = line_of(top, {0.05, -0.04, 0}, 31)})});
    }
    world.step(tick);
    return world;
}

void print_rollback(int ropes) {
    constexpr int frames = 20;
    World world = level_with(ropes);
    World saved = world;
    double step = 0;
    double copy = 0;
    double snapshot = 0;
    for (int frame = 0; frame < frames; ++frame) {
        copy += milliseconds_for([&] {
            saved = world;
            world = saved;
        });
        step += milliseconds_for([&] { world.step(tick); });
    }
    for (int frame = 0; frame < frames; ++frame) {
        snapshot += milliseconds_for([&] { world.restore(world.snapshot()); });
    }
    std::cout << '[' << step / frames << ", " << copy / frames << ", " << snapshot / frames << ']';
}

} // namespace
} // namespace bight::bench

int main() {
    using namespace bight::bench;
    std::cout << R"({"bodies": [)" << adding_bodies(500) << ", " << adding_bodies(5000)
              << R"(], "bridge": [)" << bridge(20) << ", " << bridge(200) << R"(], "rollback": )";
    print_rollback(100);
    std::cout << "}\n";
}
