// Planar cables, and the drag where they cross.
#include "rigging.h"

namespace bight::trials {
namespace {

CableDef flat_rod(Vec3 from, Vec3 to, CrossingDrag drag = {}) {
    return {.points = {from, to},
            .mass_per_metre = 0.5,
            .damping = 0,
            .planar = true,
            .crossing_drag = drag};
}

/// A 10 m rod along x, pulled lengthwise by `force` across a fixed one. It weighs 5 kg.
CableId add_dragged_rod(World& world, CrossingDrag own, CrossingDrag other, double force) {
    span(world, flat_rod(-y_axis, y_axis, other));
    const CableId rod = world.add_cable(flat_rod(-9 * x_axis, x_axis, own));
    pull(world, rod, 10, force * x_axis);
    return rod;
}

TEST(Planar, StaysAtTheDepthOfItsFirstPoint) {
    World world({.gravity = {0, -g, 5}});
    CableDef def = cord({0, 0, 0.7}, {2, 0, 0.7});
    def.planar = true;
    def.velocity = 3 * z_axis;
    const CableId cable = hang(world, def).cable;
    pull(world, cable, 1, {0, -20, 100});
    play(world, 1);
    for (const Vec3 point : world.points(cable)) {
        EXPECT_NEAR(point.z, 0.7, 1e-9);
    }
    EXPECT_LT(world.position(cable, 1).y, -0.3);
}

TEST(Planar, ANetSwingsAsRoundCablesInItsPlaneDo) {
    const auto swing = [](bool planar) {
        World world;
        const auto arm = [&](Vec3 from, Vec3 to) {
            CableDef def = cord(from, to);
            def.bend_stiffness = 0.01;
            def.planar = planar;
            return def;
        };
        const CableId left = hang(world, arm({-1, 0.5, 0}, {})).cable;
        const CableId right = hang(world, arm({1, 0, 0}, {})).cable;
        const CableId tail = world.add_cable(arm({}, {0.6, -0.8, 0}));
        for (const CableId top : {left, right}) {
            world.add_joint({.cable = top, .along = world.length(top), .other = tail});
        }
        pull(world, tail, 0.5, {-1, -2, 0});
        play(world, 0.5);
        return shape_of(world, tail);
    };

    const Curve flat = swing(true);
    const Curve round = swing(false);
    EXPECT_LT(flat.back().x, 0);
    for (std::size_t point = 0; point < flat.size(); ++point) {
        EXPECT_TRUE(close(flat[point], round[point], 1e-4));
    }
}

TEST(Planar, FallsAcrossOtherPlanarCablesButNotThroughSolidsOrRoundCables) {
    World world;
    const CableId crossed = span(world, flat_rod(-x_axis, 11 * x_axis));
    world.add_collider({.shape = Box{}, .pose = {{0, -1.5, 0}}});
    for (const double x : {4.9, 5.1}) {
        span(world, {.points = {{x, -1, -1}, {x, -1, 1}}});
    }
    const CableId on_box = world.add_cable(flat_rod({-0.3, 0.1, 0}, {0.3, 0.1, 0}));
    const CableId on_cables = world.add_cable(flat_rod({4.7, 0.1, 0}, {5.3, 0.1, 0}));
    play(world, 3);
    EXPECT_NEAR(first_point(world, on_box).y, -0.99, 0.003);
    EXPECT_NEAR(first_point(world, on_cables).y, -0.98, 0.005);
    EXPECT_NEAR(first_point(world, crossed).y, 0, 1e-4);
}

TEST(Planar, ALoopPullsOutStraightAcrossItself) {
    World world(weightless);
    const Curve loop = arc({}, -0.3 * y_axis, 0.3 * x_axis, 2 * pi, 0.2 * x_axis);
    const Curve path = with_ends({-1, -0.3, 0}, loop, {1, -0.3, 0});
    const CableId cable =
        hang(world, {.points = resample(path, 0.05), .damping = 6, .planar = true}).cable;
    pull(world, cable, world.length(cable), 20 * x_axis);
    play(world, 3);
    EXPECT_NEAR(distance(first_point(world, cable), last_point(world, cable)), world.length(cable),
                0.11);
}

TEST(Planar, ACrossingHoldsLessThanItsStick) {
    World world({.gravity = {}, .sleep = false});
    const CableId rod = add_dragged_rod(world, {10, 4, 0.1}, {10, 4, 0.1}, 8);
    play(world, 1);
    const double settled = last_point(world, rod).x;
    play(world, 5);
    EXPECT_NEAR(settled, 1, 0.02);
    EXPECT_NEAR(last_point(world, rod).x, settled, 0.001);
}

TEST(Planar, ACrossingThatSlipsFastDragsWithTheSmallerSlip) {
    World world(weightless);
    const CableId rod = add_dragged_rod(world, {10, 7, 0.1}, {30, 4, 0.1}, 14);
    play(world, 1);
    const double speed = world.velocity(rod, 5).x;
    play(world, 1);
    EXPECT_NEAR(world.velocity(rod, 5).x - speed, (14.0 - 4) / 5, 0.1);
}

TEST(Planar, ACableWithoutDragSlidesFreelyOverOneWithIt) {
    World world(weightless);
    const CableId rod = add_dragged_rod(world, {}, {30, 20, 0.1}, 5);
    play(world, 1);
    EXPECT_NEAR(world.velocity(rod, 5).x, 1, 0.02);
}

TEST(Planar, DragCarriesTheOtherCableAlongAndKeepsTheMomentum) {
    World world(weightless);
    const CrossingDrag drag{10, 10, 0.1};
    const CableId still = world.add_cable(flat_rod(-y_axis, y_axis, drag));
    CableDef def = flat_rod(-x_axis, x_axis, drag);
    def.velocity = 2 * x_axis;
    const CableId thrown = world.add_cable(def);
    play(world, 1);
    EXPECT_TRUE(close(world.velocity(still, 1), x_axis, 0.03));
    EXPECT_TRUE(close(world.velocity(thrown, 1), x_axis, 0.03));
}

TEST(Planar, AWhirlingMatThatDragsOnItselfKeepsItsEnergy) {
    for (const double stick : {2.0, 20.0}) {
        for (const double spin : {5.0, 20.0}) {
            SCOPED_TRACE(::testing::Message() << stick << " N, " << spin << " rad/s");
            World world(weightless);
            std::vector<CableId> rings;
            for (int ring = 0; ring < 5; ++ring) {
                const Vec3 centre{0.2 * cosine(ring), 0.2 * sine(2 * ring), 0};
                Curve points = resample(arc(centre, 0.4 * x_axis, 0.4 * y_axis, 2 * pi), 0.04);
                points.pop_back();
                rings.push_back(world.add_cable({.points = points,
                                                 .mass_per_metre = 0.02,
                                                 .damping = 0,
                                                 .closed = true,
                                                 .planar = true,
                                                 .crossing_drag = {stick, stick / 2, 0.5}}));
            }

            // Calls `visit(ring, along, kilograms)` for each point.
            const auto each_point = [&](const auto& visit) {
                for (const CableId ring : rings) {
                    double along = 0;
                    for (const double rest : world.rest_lengths(ring)) {
                        visit(ring, along, 0.02 * rest);
                        along += rest;
                    }
                }
            };
            const auto energy = [&] {
                double total = 0;
                each_point([&](CableId ring, double along, double mass) {
                    total += mass * std::pow(length(world.velocity(ring, along)), 2) / 2;
                });
                return total;
            };
            each_point([&](CableId ring, double along, double mass) {
                const Vec3 velocity = cross(spin * z_axis, world.position(ring, along));
                world.apply_impulse(ring, along, mass * velocity);
            });

            world.step(frame_seconds);
            const double start = energy();
            double least = start;
            for (int frame = 0; frame < 60; ++frame) {
                world.step(frame_seconds);
                least = std::min(least, energy());
                ASSERT_LT(energy(), 1.05 * least) << frame;
            }
            EXPECT_GT(least, 0.75 * start);
        }
    }
}

TEST(Planar, CablesThatShareAJointDoNotDrag) {
    World world(weightless);
    const CrossingDrag drag{100, 100, 0.1};
    CableDef bent = flat_rod({}, {}, drag);
    bent.points = {{0, 0, 0}, {0.5, 1, 0}, {0.5, -1, 0}};
    const CableId fixed = span(world, bent);
    world.add_pin({.cable = fixed, .along = world.rest_lengths(fixed)[0]});
    const CableId arm = world.add_cable(flat_rod({}, x_axis, drag));
    world.add_joint({.cable = fixed, .other = arm});
    pull(world, arm, 1, y_axis);
    play(world, 0.5);
    EXPECT_GT(last_point(world, arm).y, 0.3);
}

TEST(Planar, AStiffCableThatIsFoldedFlatOnAFloorOpensIntoALoop) {
    World world;
    world.add_collider({.shape = Plane{}});
    Curve fold = line({0, 0.01, 0}, {1, 0.01, 0}, 0.1);
    const Curve back = line({0.9, 0.011, 0}, {0, 0.011, 0}, 0.1);
    fold.insert(fold.end(), back.begin(), back.end());
    const CableId cable =
        world.add_cable({.points = fold, .damping = 2, .bend_stiffness = 0.005, .planar = true});
    play(world, 3);

    const Curve shape = shape_of(world, cable);
    for (std::size_t point = 1; point + 1 < shape.size(); ++point) {
        EXPECT_GT(dot(unit(shape[point] - shape[point - 1]), unit(shape[point + 1] - shape[point])),
                  0.4);
    }
}

} // namespace
} // namespace bight::trials
