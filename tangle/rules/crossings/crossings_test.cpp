#include <gtest/gtest.h>

#include <map>
#include <set>

#include "rules/crossings/markers.h"
#include "rules/random.h"

namespace tangle {
namespace {

/// Curves whose ends are pins, one for each place where any end lies.
struct Scene {
    explicit Scene(std::vector<Polyline> lines) : curves(std::move(lines)) {
        const auto node_at = [&](Point at) {
            const auto found = std::find(nodes.begin(), nodes.end(), at) - nodes.begin();
            if (found == std::ssize(nodes)) {
                nodes.push_back(at);
                level.nodes.push_back({.at = at});
            }
            return static_cast<int>(found);
        };
        for (const Polyline& curve : curves) {
            spans.push_back({.from = node_at(curve.front()), .to = node_at(curve.back())});
        }
    }

    [[nodiscard]] std::vector<Crossing> crossings() const {
        CrossingFinder finder(level, spans);
        const auto found = finder.find(curves, nodes);
        return {found.begin(), found.end()};
    }

    std::vector<Polyline> curves;
    std::vector<Point> nodes;
    Level level;
    std::vector<DrawnSpan> spans;
};

int count(std::vector<Polyline> curves) { return std::ssize(Scene(std::move(curves)).crossings()); }

const Polyline level_line{{0, 50},  {10, 50}, {20, 50}, {30, 50},
                          {40, 50}, {50, 50}, {60, 50}, {90, 50}};

TEST(Crossings, StrangersCountOnceForEachContact) {
    const auto found = Scene({level_line, {{25, 20}, {25, 80}}}).crossings();
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].at, (Point{25, 50}));
    EXPECT_EQ(found[0].over_span, 1);

    EXPECT_EQ(count({level_line, {{30, 20}, {30, 50}, {30, 80}}}), 1) << "vertex on vertex";
    EXPECT_EQ(count({level_line, {{20, 20}, {30, 50}, {40, 20}}}), 1) << "a touch";
    EXPECT_EQ(count({level_line, {{20, 20}, {30, 48.7}, {40, 20}}}), 0) << "a miss";
    EXPECT_EQ(count({level_line, {{10, 20}, {15, 50}, {55, 50}, {60, 80}}}), 1) << "along a line";
    EXPECT_EQ(count({level_line, {{10, 20}, {15, 60}, {35, 70}, {55, 60}, {60, 20}}}), 2);
}

TEST(Crossings, NeighboursCountOnlyWhereTheyChangeSidesAwayFromTheirPin) {
    EXPECT_EQ(count({level_line, {{0, 50}, {20, 50.5}, {30, 49.5}, {40, 30}}}), 0) << "a bundle";
    EXPECT_EQ(count({level_line, {{0, 50}, {10, 30}, {30, 30}, {40, 50}, {50, 30}}}), 0)
        << "a touch";
    EXPECT_EQ(count({level_line, {{0, 50}, {10, 30}, {30, 30}, {40, 50}, {50, 70}}}), 1);
}

TEST(Crossings, ASpanCountsUnderANodeButNotAgainstItself) {
    const auto found = Scene({level_line, {{25, 20}, {25, 47}}}).crossings();
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].over_node, 3);
    EXPECT_EQ(count({{{0, 0}, {40, 40}, {40, 10}, {10, 40}}}), 0);
}

// The rules again, in whole numbers and with no short cuts. The lattice is coarse, so that lines
// often meet at vertices and lie along each other, and no distance on it equals a threshold.
namespace exact {

using Whole = __int128;
constexpr double lattice = 7.0 / 16;
constexpr Whole fine = 80'000'000; ///< Whole numbers to a unit.

struct Spot {
    Whole x;
    Whole y;
};

Spot spot(Point point, Whole scale) {
    return {Whole(point.x * 80) * scale, Whole(point.y * 80) * scale};
}
Whole area(Spot a, Spot b, Spot c) { return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x); }
Whole inner(Spot a, Spot b, Spot c) {
    return (b.x - a.x) * (c.x - a.x) + (b.y - a.y) * (c.y - a.y);
}

bool near(Point point, Point from, Point to, double units) {
    const Spot p = spot(point, 1);
    const Spot a = spot(from, 1);
    const Spot b = spot(to, 1);
    const Whole reach = std::lround(units * 80) * std::lround(units * 80);
    return inner(p, a, a) < reach || inner(p, b, b) < reach ||
           (inner(a, b, p) > 0 && inner(b, a, p) > 0 &&
            area(a, b, p) * area(a, b, p) < reach * inner(a, b, b));
}

/// With the upper segment really moved, by far less than any feature.
bool crosses(Point p, Point q, Point r, Point s) {
    const auto moved = [](Spot at) { return Spot{at.x + 1000, at.y + 1}; };
    const Spot a = spot(p, fine / 80);
    const Spot b = spot(q, fine / 80);
    const Spot c = moved(spot(r, fine / 80));
    const Spot d = moved(spot(s, fine / 80));
    return (area(a, b, c) > 0) != (area(a, b, d) > 0) && (area(c, d, a) > 0) != (area(c, d, b) > 0);
}

int contacts(const Polyline& a, const Polyline& b) {
    std::set<std::pair<int, int>> touches;
    for (int i = 0; i + 1 < std::ssize(a); ++i) {
        for (int j = 0; j + 1 < std::ssize(b); ++j) {
            if (crosses(a[i], a[i + 1], b[j], b[j + 1]) || near(a[i], b[j], b[j + 1], 1.2) ||
                near(a[i + 1], b[j], b[j + 1], 1.2) || near(b[j], a[i], a[i + 1], 1.2) ||
                near(b[j + 1], a[i], a[i + 1], 1.2)) {
                touches.emplace(i, j);
            }
        }
    }
    std::vector<Point> shared;
    for (const Point end : {a.front(), a.back()}) {
        if (end == b.front() || end == b.back()) {
            shared.push_back(end);
        }
    }

    int counted = 0;
    while (!touches.empty()) {
        bool changes_side = false;
        bool bundled = false;
        std::vector<std::pair<int, int>> open{touches.extract(touches.begin()).value()};
        while (!open.empty()) {
            const auto [i, j] = open.back();
            open.pop_back();
            changes_side ^= crosses(a[i], a[i + 1], b[j], b[j + 1]);
            for (const Point end : shared) {
                bundled |= near(end, a[i], a[i + 1], 5);
            }
            for (int step = 0; step < 9; ++step) {
                if (auto next = touches.extract({i + step / 3 - 1, j + step % 3 - 1})) {
                    open.push_back(next.value());
                }
            }
        }
        counted += shared.empty() || (changes_side && !bundled);
    }
    return counted;
}

using Tally = std::map<std::array<int, 3>, int>;

Tally tally(const Scene& scene) {
    Tally tally;
    for (int span = 0; span < std::ssize(scene.curves); ++span) {
        const Polyline& curve = scene.curves[span];
        for (int over = span + 1; over < std::ssize(scene.curves); ++over) {
            if (const int counted = contacts(curve, scene.curves[over])) {
                tally[{span, over, -1}] = counted;
            }
        }
        for (int node = 0; node < std::ssize(scene.nodes); ++node) {
            const Point at = scene.nodes[node];
            for (int i = 0; at != curve.front() && at != curve.back() && i + 1 < std::ssize(curve);
                 ++i) {
                if (near(at, curve[i], curve[i + 1], 3.6)) {
                    tally[{span, -1, node}] = 1;
                }
            }
        }
    }
    return tally;
}

} // namespace exact

TEST(Crossings, TheFinderAgreesWithExactBruteForce) {
    Random random(7);
    int total = 0;
    for (int trial = 0; trial < 400; ++trial) {
        const double step = exact::lattice * (1 + trial % 6);
        const auto whole = [&](int most) { return step * (random.below(2 * most + 1) - most); };
        std::vector<Polyline> curves;
        for (int span = 0; span < 6; ++span) {
            Polyline curve{span % 2 == 1 ? random.pick(curves).back() : Point{whole(6), whole(6)}};
            const Point drift{whole(1), whole(1)};
            while (curve.size() < 25) {
                const Point way = drift + Point{whole(1), whole(1)};
                curve.push_back(curve.back() + (way == Point{} ? Point{step, 0} : way));
            }
            curves.push_back(curve);
        }

        const Scene scene(curves);
        exact::Tally found;
        for (const Crossing& crossing : scene.crossings()) {
            ++found[{crossing.span, crossing.over_span, crossing.over_node}];
            ++total;
        }
        ASSERT_EQ(found, exact::tally(scene)) << "trial " << trial;
    }
    EXPECT_GT(total, 2000);
}

TEST(Markers, KeepTheirIdentityAsTheyMoveAndThroughATremble) {
    const auto at = [](double x) { return Crossing{.at = {x, 0}, .span = 0, .over_span = 1}; };
    Markers markers;
    markers.update(std::vector{at(10), at(20)});
    const int left = markers.all()[0].id;

    markers.update(std::vector{at(23), at(13)});
    for (int tick = 0; tick < marker_linger; ++tick) {
        markers.update(std::vector{at(23)});
        ASSERT_EQ(markers.all().size(), 2U);
    }
    markers.update(std::vector{at(23), at(12)});
    EXPECT_EQ(markers.all()[0].id, left);
    EXPECT_EQ(markers.all()[0].crossing.at.x, 12);

    for (int tick = 0; tick <= marker_linger; ++tick) {
        markers.update(std::vector{at(23)});
    }
    ASSERT_EQ(markers.all().size(), 1U);
    EXPECT_NE(markers.all()[0].id, left);
}

} // namespace
} // namespace tangle
