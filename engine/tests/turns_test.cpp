// Many cables that solids push, under a budget that does not pay for them all.
#include "bight/thread_pool.h"
#include "rigging.h"

namespace bight::trials {
namespace {

constexpr int ropes = 150;
constexpr double budget_ms = 0.5;
constexpr double radius = 0.01;
constexpr Vec3 half_box{0.2, 0.2, 0.2};

/// Each rope hangs beside a box, which goes through where it hung and turns at `spin` rad/s.
struct Yard {
    Yard(double box_speed, double box_spin) : speed(box_speed), spin(box_spin) {
        world.add_collider({.shape = Plane{}, .pose = {-1.02 * y_axis}});
        for (int index = 0; index < ropes; ++index) {
            CableDef def{.points = {}, .damping = 3};
            for (int point = 0; point <= 10; ++point) {
                def.points.push_back(top(index) - 0.1 * point * y_axis);
            }
            def.priority = index == ropes - 1 ? 1 : 0;
            cables.push_back(hang(world, def).cable);
            boxes.push_back(world.add_collider({.shape = Box{half_box}, .pose = pose(index, 0)}));
        }
    }

    static Vec3 top(int index) { return 3 * index * z_axis; }

    [[nodiscard]] Pose pose(int index, double time) const {
        return {top(index) + Vec3{speed * time - 0.25, -0.7, 0}, turn(y_axis, spin * time)};
    }

    void move_boxes(double time) {
        for (int index = 0; index < ropes; ++index) {
            world.move(boxes[index], pose(index, time));
        }
    }

    /// m: how near a rope's centre line comes to its box.
    [[nodiscard]] double clearance(int index, double time) const {
        const std::span<const Vec3> line = world.centre_line(cables[index]);
        double least = 1;
        for (std::size_t at = 1; at < line.size(); ++at) {
            for (int part = 0; part <= 10; ++part) {
                const Vec3 place = mix(line[at - 1], line[at], part / 10.0);
                const Vec3 own =
                    rotate(turn(y_axis, -spin * time), place - pose(index, time).position);
                least = std::min(least, std::hypot(std::max(std::abs(own.x) - half_box.x, 0.0),
                                                   std::max(std::abs(own.y) - half_box.y, 0.0),
                                                   std::max(std::abs(own.z) - half_box.z, 0.0)));
            }
        }
        return least;
    }

    [[nodiscard]] double gap(int index) const {
        return length(first_point(world, cables[index]) - top(index));
    }

    double speed;
    double spin;
    World world{{.budget_ms = budget_ms}};
    std::vector<CableId> cables;
    std::vector<ColliderId> boxes;
};

TEST(Turns, BoundTheWorkAndKeepEveryRopeOutOfItsSolid) {
    for (const auto& [speed, spin] : {std::pair(0.2, 0.0), {0.45, 0.0}, {0.3, 0.4}}) {
        Yard yard(speed, spin);
        const double easiest = yard.world.step(frame_seconds).work_ms;
        double widest_gap = 0;
        for (int frame = 1; frame <= 40; ++frame) {
            const double time = frame * frame_seconds;
            yard.move_boxes(time);
            ASSERT_LT(yard.world.step(frame_seconds).work_ms, 2 * easiest)
                << speed << ", " << frame;
            ASSERT_TRUE(only(Event::Kind::let_go, yard.world.events()).empty())
                << speed << ", " << frame;
            for (int index = 0; index < ropes; ++index) {
                ASSERT_GT(yard.clearance(index, time), radius / 2) << speed << ", " << frame;
                widest_gap = std::max(widest_gap, yard.gap(index));
            }
            ASSERT_LT(yard.gap(ropes - 1), 1e-3) << "the highest priority never rides";
        }
        EXPECT_GT(widest_gap, 1e-3) << speed;
        EXPECT_LT(widest_gap, 24 * radius) << speed;

        play(yard.world, 0.5);
        for (int index = 0; index < ropes; ++index) {
            ASSERT_LT(yard.gap(index), 1e-4) << speed << ", " << index;
        }
    }
}

TEST(Turns, CarryNoRopeThatIsUntouchedOrUnpinned) {
    // A turned box and a hollow mesh each have all the ropes within their bounds, and touch none.
    const Mesh tunnel{
        {{-9, 2, -9}, {9, 2, -9}, {0, 2, 900}, {-9, -3, -9}, {9, -3, -9}, {0, -3, 900}},
        {{0, 1, 2}, {3, 4, 5}}};
    const Pose leaning{{0, 2, 0}, turn(z_axis, 0.5)};
    for (const ColliderDef& solid :
         {ColliderDef{tunnel}, ColliderDef{Box{{9, 0.1, 900}}, leaning}}) {
        World world({.sleep = false, .budget_ms = budget_ms});
        world.add_collider({.shape = Plane{}, .pose = {-1.01 * y_axis}});
        const ColliderId mover = world.add_collider(solid);
        std::vector<CableId> cables;
        for (int index = 0; index < ropes; ++index) {
            const Vec3 top = Yard::top(index);
            cables.push_back(
                index % 2 == 0 ? hang(world, cord(top, top - 0.5 * y_axis)).cable
                               : world.add_cable(cord(top - y_axis, top - y_axis + 0.5 * x_axis)));
        }
        play(world, 0.3, [&](double time) {
            world.move(mover, {solid.pose.position + time * x_axis, solid.pose.rotation});
        });
        for (const CableId cable : cables) {
            ASSERT_NEAR(first_point(world, cable).x, 0, 1e-4);
        }
    }
}

TEST(Turns, GiveTheSameBitsOnThreadsAndAfterASnapshot) {
    Yard yard(0.45, 0);
    ThreadPool pool(2);
    int lagged = 0;
    for (int frame = 1; frame <= 25; ++frame) {
        yard.move_boxes(frame * frame_seconds);
        World twin;
        twin.restore(yard.world.snapshot());
        twin.set_executor(&pool);
        const StepReport report = yard.world.step(frame_seconds);
        ASSERT_EQ(twin.step(frame_seconds).work_ms, report.work_ms) << frame;
        ASSERT_EQ(twin.hash(), yard.world.hash()) << frame;
        lagged += report.lagged ? 1 : 0;
    }
    EXPECT_GT(lagged, 10);
}

} // namespace
} // namespace bight::trials
