#include "rigging.h"

namespace bight::trials {
namespace {

TEST(Curves, LineIsEvenAndEndsWhereAsked) {
    const Curve points = line({1, 2, 3}, {1, 2, 4.02}, 0.1);
    ASSERT_EQ(points.size(), 11U);
    EXPECT_TRUE(close(points.front(), {1, 2, 3}, 1e-12));
    EXPECT_TRUE(close(points.back(), {1, 2, 4.02}, 1e-12));
    for (std::size_t i = 1; i < points.size(); ++i) {
        EXPECT_NEAR(distance(points[i - 1], points[i]), 0.102, 1e-12);
    }
    EXPECT_EQ(line({}, x_axis, 100).size(), 2U);
}

TEST(Curves, CircleStartsAtUAndTurnsTowardsV) {
    const Curve points = circle({1, 1, 1}, 2 * x_axis, 3 * z_axis, 28);
    ASSERT_EQ(points.size(), 28U);
    for (int i = 0; i < 28; ++i) {
        const double angle = 2 * pi * i / 28;
        EXPECT_TRUE(close(points[i], {1 + 2 * std::cos(angle), 1, 1 + 3 * std::sin(angle)}, 1e-9));
    }
}

TEST(Curves, ResampleFollowsThePolyline) {
    const Curve square{{0, 0, 0}, {1, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}};
    const Curve open = resample(square, 0.25);
    ASSERT_EQ(open.size(), 13U);
    EXPECT_TRUE(close(open[6], {1, 0.5, 0}, 1e-12));
    EXPECT_TRUE(close(open.back(), square.back(), 1e-12));

    const Curve ring = resample(square, 0.25, true);
    ASSERT_EQ(ring.size(), 16U);
    EXPECT_TRUE(close(ring.back(), {0, 0.25, 0}, 1e-12));
}

TEST(Curves, SmoothPassesThroughThePointsAndRoundsThem) {
    const Curve points = circle({}, x_axis, y_axis, 12);
    Curve curve{{9, 9, 9}};
    smooth(points, 4, false, curve);
    EXPECT_EQ(curve.size(), 45U);

    smooth(points, 4, true, curve);
    ASSERT_EQ(curve.size(), 49U);
    EXPECT_TRUE(close(curve.back(), points.front(), 1e-12));
    for (std::size_t i = 0; i < points.size(); ++i) {
        EXPECT_TRUE(close(curve[4 * i], points[i], 1e-12));
    }
    for (const Vec3 point : curve) {
        EXPECT_NEAR(length(point), 1, 0.003); // The polygon's own sides fall 0.034 short.
    }
}

TEST(Curves, SmoothSurvivesPointsInOnePlace) {
    const Curve points{{0, 0, 0}, {1, 0, 0}, {1, 0, 0}, {1.001, 0, 0}, {2, 0, 0}};
    Curve curve;
    smooth(points, 8, false, curve);
    for (const Vec3 point : curve) {
        EXPECT_TRUE(close(point, x_axis, 1.001));
    }
}

TEST(Curves, BadInputIsRefused) {
    const Curve two{{}, x_axis};
    Curve curve;
    for (const double spacing : {0.0, -1.0, std::nan(""), 1e-15}) {
        EXPECT_THROW(line({}, x_axis, spacing), Error) << spacing;
        EXPECT_THROW(resample(two, spacing), Error) << spacing;
    }
    EXPECT_THROW(line({}, {unlimited, 0, 0}, 0.1), Error);
    EXPECT_THROW(circle({}, x_axis, y_axis, -1), Error);
    EXPECT_THROW(circle({std::nan(""), 0, 0}, x_axis, y_axis, 8), Error);
    EXPECT_THROW(resample({}, 0.1), Error);
    EXPECT_THROW(smooth(two, 0, false, curve), Error);
    EXPECT_THROW(smooth({}, 4, false, curve), Error);
}

} // namespace
} // namespace bight::trials
