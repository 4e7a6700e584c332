// Finding cables by a point or a volume, and the forces in joints and eyelets.
#include "rigging.h"
#include "trials/dice.h"

namespace bight::trials {
namespace {

TEST(Nearby, AgreesWithAWalkAlongEveryCable) {
    Dice dice(1);
    World world;
    std::vector<CableId> cables;
    for (int count = 0; count < 12; ++count) {
        cables.push_back(world.add_cable(
            {.points = {2 * dice.direction(), dice.direction(), 2 * dice.direction()},
             .radius = dice.between(0.01, 0.2),
             .layer = count % 3 == 0 ? 2U : 1U}));
    }
    EXPECT_FALSE(world.nearest({}, 4));

    for (int trial = 0; trial < 20; ++trial) {
        const Pose pose{1.5 * dice.direction(), dice.rotation()};
        const Shape shape = trial % 2 == 0 ? Shape{Sphere{0.6}} : Shape{Box{{0.2, 0.9, 0.5}}};
        const std::vector<CableId> found = world.cables_in({shape, pose}, 1);
        double least = unlimited;
        for (const CableId cable : cables) {
            const CableDef material = world.material(cable);
            double gap = unlimited;
            for (double along = 0; material.layer == 1 && along <= 1; along += 1.0 / 2048) {
                const Vec3 place = world.position(cable, along * world.length(cable));
                least = std::min(least, distance(place, pose.position) - material.radius);
                gap = std::min(gap, signed_distance(shape, pose, place) - material.radius);
            }
            if (std::abs(gap) > 0.003) {
                EXPECT_EQ(std::count(found.begin(), found.end(), cable), gap < 0 ? 1 : 0) << trial;
            }
        }

        const NearestPlace place = world.nearest(pose.position, 1).value();
        EXPECT_NEAR(place.distance, least, 0.003) << trial;
        EXPECT_TRUE(close(world.position(place.cable, place.along), place.position, 1e-3));
    }
}

TEST(Nearby, AJointAndAnEyeletReportTheirLoad) {
    World world;
    const CableId upper = hang(world, calm_cord({}, -y_axis)).cable;
    const CableId lower = world.add_cable(calm_cord(-y_axis, -2 * y_axis));
    world.add_weight({.cable = lower, .along = 1, .mass = 3});
    const JointId joint = world.add_joint({.cable = lower, .other = upper, .other_along = 1});

    const Curve corner{{4, 0, 0}, {5, 0, 0}, {5, -1, 0}};
    const CableId turned = hang(world, {.points = resample(corner, 0.05), .damping = 5}, 20).cable;
    const EyeletId eyelet = world.add_eyelet({.cable = turned, .along = 1});
    play(world, 3);
    EXPECT_TRUE(close(world.force(joint), -3.1 * g * y_axis, 0.1));
    EXPECT_TRUE(close(world.force(eyelet), -20.1 * g * Vec3{1, 1, 0}, 2));
}

} // namespace
} // namespace bight::trials
