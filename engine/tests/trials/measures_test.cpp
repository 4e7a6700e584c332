// The measures that judge the engine give the textbook's answers.
#include "rigging.h"

namespace bight::trials {
namespace {

Curve figure_eight_knot() {
    Curve points;
    for (int i = 0; i < 300; ++i) {
        const double t = 2 * pi * i / 300;
        const double ring = 2 + cosine(2 * t);
        points.push_back({ring * cosine(3 * t), ring * sine(3 * t), sine(4 * t)});
    }
    return points;
}

TEST(Measures, SineMatchesTheLibrary) {
    for (int step = -400; step < 400; ++step) {
        EXPECT_NEAR(sine(0.1 * step), std::sin(0.1 * step), 1e-13);
    }
}

TEST(Measures, KnotDeterminantsAreThoseOfTheTables) {
    for (int view = 0; view < 8; ++view) {
        EXPECT_EQ(knot_determinant(torus_knot(1, 4), view), 1);
        EXPECT_EQ(knot_determinant(torus_knot(2, 3), view), 3);
        EXPECT_EQ(knot_determinant(torus_knot(2, 7), view), 7);
        EXPECT_EQ(knot_determinant(torus_knot(3, 4), view), 3);
        EXPECT_EQ(knot_determinant(figure_eight_knot(), view), 5);
        EXPECT_EQ(knot_determinant(closed_far_away(overhand_knot()), view), 3);
    }
}

TEST(Measures, ACrumpledLoopLooksTheSameFromEverySide) {
    Dice dice(3);
    Curve loop;
    for (int i = 0; i < 40; ++i) {
        loop.push_back(dice.direction());
    }
    for (int view = 1; view < 8; ++view) {
        EXPECT_EQ(knot_determinant(loop, view), knot_determinant(loop));
    }
}

TEST(Measures, LinkingNumberCountsTurns) {
    const Curve core = circle({}, 2 * x_axis, 2 * y_axis, 50);
    for (int view = 0; view < 8; ++view) {
        EXPECT_EQ(std::abs(linking_number(core, torus_knot(1, 5), view)), 5);
        EXPECT_EQ(linking_number(core, circle(5 * x_axis, x_axis, z_axis, 9), view), 0);
    }
}

TEST(Measures, SegmentDistanceMatchesSampling) {
    Dice dice(4);
    for (int round = 0; round < 200; ++round) {
        const Curve ends{dice.direction(), dice.direction(), dice.direction(), dice.direction()};
        double sampled = unlimited;
        for (const Vec3 point : straight(ends[0], ends[1], 1000)) {
            sampled = std::min(sampled, signed_distance(Capsule{ends[2], ends[3], 0}, {}, point));
        }
        EXPECT_NEAR(segment_distance(ends[0], ends[1], ends[2], ends[3]), sampled, 1e-3);
    }
}

TEST(Measures, SoundnessSeesStretchOverlapAndSinking) {
    const Scene scene{.cables = {cord({0, 1, 0}, {1, 1, 0}), cord({0, 2, 0}, {1, 2, 0})},
                      .colliders = {{.shape = Plane{}}}};
    const Frame start{scene.cables[0].points, scene.cables[1].points};
    const Frame bad{straight({}, {1.1, 0, 0}, 21), straight({}, {0.7, 0, 0}, 21)};
    for (const Check& check : with_soundness({}, {.scene = scene, .frames = {start}})) {
        EXPECT_TRUE(holds(check)) << check;
    }
    for (const Check& check : with_soundness({}, {.scene = scene, .frames = {start, bad}})) {
        EXPECT_FALSE(holds(check)) << check;
    }
}

} // namespace
} // namespace bight::trials
