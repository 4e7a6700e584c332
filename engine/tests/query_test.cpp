// Picking and snags.
#include "rigging.h"

namespace bight::trials {
namespace {

/// Walks along the ray by its distance from the nearest segment, until that is nothing.
std::optional<RayHit> pick_by_marching(const World& world, std::span<const CableId> cables,
                                       double radius, const Ray& ray) {
    for (double travelled = 0; travelled < 6;) {
        RayHit hit{.distance = travelled, .position = ray.origin + travelled * unit(ray.direction)};
        double gap = unlimited;
        for (const CableId cable : cables) {
            const auto points = world.points(cable);
            const auto rest = world.rest_lengths(cable);
            double along = 0;
            for (std::size_t i = 0; i < rest.size(); along += rest[i++]) {
                const double share = nearest_share(hit.position, points[i], points[i + 1]);
                const double apart =
                    distance(hit.position, mix(points[i], points[i + 1], share)) - radius;
                if (apart < gap) {
                    gap = apart;
                    hit.cable = cable;
                    hit.along = along + share * rest[i];
                }
            }
        }
        if (gap < 1e-7) {
            return hit;
        }
        travelled += gap;
    }
    return std::nullopt;
}

TEST(Pick, MatchesBruteForceOnAPile) {
    Playback pile(make_trial("pile", 1).scene);
    play(pile.world(), 1);
    std::vector<CableId> cables(20);
    std::generate(cables.begin(), cables.end(),
                  [&, index = 0]() mutable { return pile.cable(index++); });

    Dice dice(5);
    int hits = 0;
    for (int round = 0; round < 1000; ++round) {
        const Vec3 origin = 2 * dice.direction();
        const Vec3 aim{dice.between(-1, 1), 0.1, dice.between(-1, 1)};
        const Ray ray{.origin = origin, .direction = aim - origin, .padding = round % 2 * 0.01};
        const auto hit = pile.world().pick(ray);
        const auto exact = pick_by_marching(pile.world(), cables, 0.02 + ray.padding, ray);
        ASSERT_EQ(hit.has_value(), exact.has_value()) << "ray " << round;
        if (hit && exact) {
            ++hits;
            ASSERT_EQ(hit->cable, exact->cable) << "ray " << round;
            ASSERT_NEAR(hit->along, exact->along, 0.001) << "ray " << round;
            ASSERT_NEAR(hit->distance, exact->distance, 0.001) << "ray " << round;
            ASSERT_TRUE(close(hit->position, exact->position, 0.001)) << "ray " << round;
        }
    }
    EXPECT_GT(hits, 300);
}

TEST(Pick, HeedsDistanceLayersAndDirection) {
    World world;
    const CableId near = world.add_cable({.points = {{-1, 0, -1}, {1, 0, -1}}, .layer = 1});
    const CableId far = world.add_cable({.points = {{-1, 0, -2}, {1, 0, -2}}, .layer = 2});
    EXPECT_EQ(world.pick({}).value_or(RayHit{}).cable, near);
    EXPECT_EQ(world.pick({.mask = 2}).value_or(RayHit{}).cable, far);
    EXPECT_FALSE(world.pick({.max_distance = 0.98}));
    EXPECT_FALSE(world.pick({.direction = z_axis}));
    EXPECT_FALSE(world.pick({.origin = 0.05 * y_axis}));
    EXPECT_TRUE(world.pick({.origin = 0.05 * y_axis, .padding = 0.05}));
}

TEST(Pick, FindsAnEndCapAndTheClosingSegmentOfARing) {
    World world;
    world.add_cable({.points = {{0, 0, -1}, {0, 0, -2}}});
    EXPECT_NEAR(world.pick({}).value_or(RayHit{}).distance, 0.99, 1e-9);

    world.add_cable({.points = {{5, 0, -1}, {8, 0, -1}, {8, 4, -1}}, .closed = true});
    EXPECT_NEAR(world.pick({.origin = {6.5, 2, 0}}).value_or(RayHit{}).along, 9.5, 1e-6);
}

TEST(Snags, ListThePlacesThatBendATautCableHardestFirst) {
    World world(weightless);
    const auto add_post = [&](Vec3 place) {
        return world.add_collider(
            {.shape = Capsule{-z_axis, z_axis, 0.1}, .pose = {place}, .friction = 0});
    };
    const ColliderId gentle = add_post({1, -0.11, 0});
    const ColliderId sharp = add_post({3, -1.11, 0});
    const Curve path{{0, 0, 0}, {1.05, 0.02, 0}, {3.15, -1, 0}, {3.15, -2, 0}};
    const CableId cable = hang(world, {.points = resample(path, 0.05), .damping = 6}).cable;
    pull(world, cable, world.length(cable), -100 * y_axis);
    play(world, 2);

    const double slope = std::atan(0.5);
    const std::vector<Snag> snags = world.snags(cable);
    ASSERT_EQ(snags.size(), 2U);
    EXPECT_EQ(snags[0].collider, sharp);
    EXPECT_NEAR(snags[0].force, 200 * std::sin((pi / 2 - slope) / 2), 12);
    EXPECT_TRUE(close(snags[0].position, {3.09, -1.05, 0}, 0.08));
    EXPECT_EQ(snags[1].collider, gentle);
    EXPECT_NEAR(snags[1].force, 200 * std::sin(slope / 2), 6);
    EXPECT_NEAR(snags[1].along, 1.03, 0.06);
}

TEST(Snags, NameTheOtherCableAndOutlastSleep) {
    World world;
    const CableId rail = span(world, {.points = {-z_axis, z_axis}});
    const Curve path{{-1, 0.03, 0}, {0.03, 0.03, 0}, {0.03, -1, 0}};
    const CableId cable = hang(world, {.points = resample(path, 0.025), .damping = 6}, 5).cable;
    play(world, 5);
    ASSERT_TRUE(world.asleep(cable));
    const std::vector<Snag> snags = world.snags(cable);
    ASSERT_EQ(snags.size(), 1U);
    EXPECT_EQ(snags[0].other, rail);
    EXPECT_FALSE(snags[0].collider);
}

TEST(Snags, OneThatIsAlsoSqueezedStillCounts) {
    for (const double squeeze : {10.0, 300.0, 1000.0}) {
        World world(weightless);
        const ColliderId post =
            world.add_collider({.shape = Capsule{-z_axis, z_axis, 0.1}, .friction = 0});
        const Curve path{{-1, 0.11, 0}, {0.046, 0.11, 0}, {0.11, 0.046, 0}, {0.11, -1, 0}};
        const CableId cable = hang(world, {.points = resample(path, 0.05), .damping = 6}).cable;
        pull(world, cable, world.length(cable), -100 * y_axis);
        play(world, 1);
        pull(world, cable, world.length(cable) / 2, -squeeze * Vec3{1, 1, 0} / std::sqrt(2.0));
        play(world, 1);

        const std::vector<Snag> snags = world.snags(cable);
        ASSERT_EQ(snags.size(), 1U) << squeeze;
        EXPECT_EQ(snags[0].collider, post);
        EXPECT_GT(snags[0].force, squeeze);
    }
}

TEST(Snags, MerelyLyingOnSomethingIsNone) {
    World world;
    world.add_collider({.shape = Plane{}});
    const CableId cable = hang(world, calm_cord({0, 0.01, 0}, {5, 0.01, 0})).cable;
    play(world, 1);
    EXPECT_TRUE(world.snags(cable).empty());

    pull(world, cable, world.length(cable), 200 * x_axis);
    play(world, 1);
    EXPECT_TRUE(world.snags(cable).empty());
}

} // namespace
} // namespace bight::trials
