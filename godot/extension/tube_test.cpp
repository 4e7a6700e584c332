#include "tube.h"

#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

namespace bight::addon {
namespace {

Vec3 vec(const std::array<float, 3>& v) { return {v[0], v[1], v[2]}; }

std::vector<TubePoint> drawn(Tube& tube, double blend = 1, double tolerance = 0) {
    std::vector<TubePoint> out;
    tube.draw(blend, tolerance, out);
    return out;
}

/// 20 straight segments, 40 of a helix of the given radius, and 20 more straight ones.
std::vector<Vec3> coil(double radius, double turns) {
    std::vector<Vec3> points;
    for (int i = 0; i <= 80; ++i) {
        const double share = std::clamp((i - 20) / 40.0, 0.0, 1.0);
        const double swell = radius * std::sin(std::numbers::pi * share);
        const double angle = 2 * std::numbers::pi * turns * share;
        points.push_back({0.1 * i, swell * std::sin(angle), swell * std::cos(angle)});
    }
    return points;
}

/// The largest angle about a segment between the normals at its two ends.
double worst_twist(const std::vector<TubePoint>& points) {
    double worst = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Vec3 chord = vec(points[i].position) - vec(points[i - 1].position);
        const Vec3 a = cross(chord, vec(points[i - 1].normal));
        const Vec3 b = cross(chord, vec(points[i].normal));
        worst = std::max(worst, std::atan2(length(cross(a, b)), dot(a, b)));
    }
    return worst;
}

TEST(Tube, NeverTwistsAtASeamHoweverItWrithes) {
    const std::vector<double> rests(80, 0.1);
    Tube tube(false, 0);
    for (int tick = 0; tick < 300; ++tick) {
        tube.capture(coil(0.5 * std::sin(0.05 * tick), 2 * std::cos(0.031 * tick)), rests);
        const auto points = drawn(tube);
        ASSERT_LT(worst_twist(points), 2 * Tube::max_twist) << tick;
        ASSERT_NEAR(length(vec(points.back().normal)), 1, 1e-5);
    }
}

TEST(Tube, AStretchAtRestDoesNotRollWhenAnotherMoves) {
    const std::vector<double> rests(80, 0.1);
    Tube tube(false, 0);
    tube.capture(coil(0, 1), rests);
    const auto before = drawn(tube);
    for (int tick = 1; tick <= 60; ++tick) {
        tube.capture(coil(0.005 * tick, 1), rests);
        const auto now = drawn(tube);
        ASSERT_LT(length(vec(now.front().normal) - vec(before.front().normal)), 1e-6);
        ASSERT_LT(length(vec(now.back().normal) - vec(before.back().normal)), 1e-6);
    }
}

TEST(Tube, DoesNotJumpOrRollWhenPointsGoAndComeBack) {
    // Whirling leaves twist in what is drawn, even once the line is straight again.
    Tube tube(false, 0);
    const std::vector<double> rests(80, 0.1);
    for (int tick = 0; tick < 200; ++tick) {
        std::vector<Vec3> line = coil(0.3, 1);
        for (Vec3& point : line) {
            point = rotate({std::sin(0.05 * tick), 0, 0, std::cos(0.05 * tick)}, point);
        }
        tube.capture(line, rests);
        drawn(tube);
    }
    const std::vector<Vec3> straight = coil(0, 0);
    tube.capture(straight, rests);
    const auto before = drawn(tube);

    std::vector<Vec3> few;
    for (std::size_t i = 0; i < straight.size(); i += 10) {
        few.push_back(straight[i]);
    }
    tube.capture(few, std::vector<double>(8, 1));
    const auto thinned = drawn(tube, 0.5);
    tube.capture(straight, rests);
    const auto filled = drawn(tube, 0.5);

    ASSERT_GT(worst_twist(thinned), 4 * Tube::max_twist);
    for (std::size_t i = 0; i < few.size(); ++i) {
        for (const TubePoint& point : {thinned[i], filled[10 * i]}) {
            EXPECT_LT(length(vec(point.position) - few[i]), 1e-6);
            EXPECT_LT(length(vec(point.normal) - vec(before[10 * i].normal)), 0.05) << i;
        }
    }
}

TEST(Tube, AKnottedRingMeetsItself) {
    std::vector<Vec3> trefoil;
    for (int i = 0; i < 120; ++i) {
        const double t = 2 * std::numbers::pi * i / 120;
        trefoil.push_back({std::sin(t) + 2 * std::sin(2 * t), std::cos(t) - 2 * std::cos(2 * t),
                           -std::sin(3 * t)});
    }
    Tube tube(true, 0);
    tube.capture(trefoil, std::vector<double>(120, 0.2));

    const auto points = drawn(tube);
    ASSERT_EQ(points.size(), 121U);
    EXPECT_LT(length(vec(points.front().normal) - vec(points.back().normal)), 1e-5);
    EXPECT_LT(worst_twist(points), Tube::max_twist);
}

TEST(Tube, MarksStayOnTheirMaterialWhenCableIsPaidOut) {
    Tube tube(false, 0);
    tube.capture(std::vector<Vec3>{{0, 0, 0}, {0, -1, 0}, {0, -2, 0}}, std::vector<double>{1, 1});
    tube.pay_out_at_start(0.5);
    tube.capture(std::vector<Vec3>{{0, 0, 0}, {0, -0.5, 0}, {0, -1.5, 0}, {0, -2.5, 0}},
                 std::vector<double>{0.5, 1, 1});

    const auto halfway = drawn(tube, 0.5);
    EXPECT_EQ(halfway[0].position[1], 0);
    EXPECT_EQ(halfway[2].mark, 1);
    EXPECT_EQ(halfway[2].position[1], -1.25);
    EXPECT_EQ(halfway[3].mark, 2);
}

TEST(Tube, EachPointTravelsFromWhereItWasLastDrawn) {
    const std::vector<double> rests{1};
    Tube tube(false, 0);
    tube.capture(std::vector<Vec3>{{0, 5, 0}, {1, 5, 0}}, rests);
    EXPECT_EQ(drawn(tube)[1].travel[1], 0);
    tube.capture(std::vector<Vec3>{{0, 5, 0}, {1, 4, 0}}, rests);
    EXPECT_EQ(drawn(tube, 0.25)[1].travel[1], -0.25);
    EXPECT_EQ(drawn(tube, 1)[1].travel[1], -0.75);
    EXPECT_EQ(drawn(tube, 1)[1].travel[1], 0);
}

TEST(Tube, LeavesOutOnlyThePointsThatItCanSpare) {
    constexpr double tolerance = 0.002;
    for (const double radius : {0.3, 3.0, 30.0, 300.0}) {
        std::vector<Vec3> arc;
        for (int i = 0; i <= 15; ++i) {
            const double angle = 0.1 * i / radius;
            arc.push_back({radius * std::cos(angle), radius * std::sin(angle), 0});
        }
        Tube tube(false, 0);
        tube.capture(arc, std::vector<double>(15, 0.1));

        const auto points = drawn(tube, 1, tolerance);
        EXPECT_FLOAT_EQ(points.back().mark, 1.5);
        EXPECT_EQ(points.size() < arc.size(), radius > 1);
        for (std::size_t i = 1; radius > 1 && i < points.size(); ++i) {
            const Vec3 middle = mix(vec(points[i - 1].position), vec(points[i].position), 0.5);
            EXPECT_LT(radius - length(middle), tolerance);
        }
    }
}

TEST(Tube, ATieMovesItsPlaceAndFadesToTheNext) {
    Tube tube(false, 0);
    const std::vector<Tie> ties{{0, {}}, {2, {0.2, 0, 0}}};
    tube.capture(std::vector<Vec3>{{0, 0, 0}, {0, -1, 0}, {0, -2, 0}}, std::vector<double>{1, 1},
                 ties);
    EXPECT_EQ(tube.position(0, 1).x, 0);
    EXPECT_DOUBLE_EQ(tube.position(1, 1).x, 0.1);
    EXPECT_DOUBLE_EQ(tube.position(2, 1).x, 0.2);
}

} // namespace
} // namespace bight::addon
