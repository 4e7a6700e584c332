// Scatters points, joins them into triangles shortest line first, and thins the lines out. The
// scatter is the solution, so the graph is planar by construction.
#include "rules/classic/generator.h"

#include <algorithm>
#include <limits>
#include <numeric>

#include "rules/classic/graph.h"
#include "rules/error.h"
#include "rules/random.h"

namespace tangle::classic {
namespace {

/// Each point is the loneliest of this many tries, which spaces them without making a lattice.
constexpr int tries_per_point = 6;

/// Thinning leaves each point this many lines: one with fewer has an obvious place.
constexpr int least_degree = 3;

/// A start is the most tangled of this many orders.
constexpr int orders_tried = 6;

std::int64_t squared_distance(Point a, Point b) {
    return std::int64_t{a.x - b.x} * (a.x - b.x) + std::int64_t{a.y - b.y} * (a.y - b.y);
}

Layout scatter(int points, Random& random) {
    const auto coordinate = [&] {
        return random.below(std::size_t{2} * start_radius) - start_radius;
    };

    Layout layout;
    while (static_cast<int>(layout.size()) < points) {
        Point loneliest;
        std::int64_t most_room = -1;
        for (int attempt = 0; attempt < tries_per_point; ++attempt) {
            const Point candidate{coordinate(), coordinate()};
            std::int64_t room = std::numeric_limits<std::int64_t>::max();
            for (const Point other : layout) {
                room = std::min(room, squared_distance(candidate, other));
            }
            if (room > most_room) {
                most_room = room;
                loneliest = candidate;
            }
        }
        layout.push_back(loneliest);
    }
    return layout;
}

std::vector<Line> triangulate(const Layout& layout) {
    std::vector<Line> candidates;
    for (int b = 0; b < static_cast<int>(layout.size()); ++b) {
        for (int a = 0; a < b; ++a) {
            candidates.push_back({a, b});
        }
    }
    std::stable_sort(candidates.begin(), candidates.end(), [&](Line p, Line q) {
        return squared_distance(layout[p.a], layout[p.b]) <
               squared_distance(layout[q.a], layout[q.b]);
    });

    std::vector<Line> lines;
    for (const Line candidate : candidates) {
        if (std::none_of(lines.begin(), lines.end(),
                         [&](Line line) { return cross(line, candidate, layout); })) {
            lines.push_back(candidate);
        }
    }
    return lines;
}

bool is_connected(int points, std::span<const Line> lines) {
    std::vector<int> parent(points);
    std::iota(parent.begin(), parent.end(), 0);
    const auto root = [&](int point) {
        while (parent[point] != point) {
            point = parent[point] = parent[parent[point]];
        }
        return point;
    };

    int parts = points;
    for (const Line line : lines) {
        const int a = root(line.a);
        const int b = root(line.b);
        parts -= static_cast<int>(a != b);
        parent[a] = b;
    }
    return parts == 1;
}

/// Removes lines at random until there are two a point.
void thin(std::vector<Line>& lines, int points, Random& random) {
    std::vector<int> degree = degrees(points, lines);
    random.shuffle(lines);
    for (std::size_t i = lines.size(); i-- > 0 && static_cast<int>(lines.size()) > 2 * points;) {
        std::swap(lines[i], lines.back());
        const Line line = lines.back();
        if (std::min(degree[line.a], degree[line.b]) > least_degree &&
            is_connected(points, {lines.data(), lines.size() - 1})) {
            --degree[line.a];
            --degree[line.b];
            lines.pop_back();
        }
    }
}

std::optional<std::pair<Line, Line>> two_strangers(std::span<const Line> lines) {
    for (const Line p : lines) {
        for (const Line q : lines) {
            if (!share_an_end(p, q)) {
                return std::pair(p, q);
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Layout> tangled_circle(int points, std::span<const Line> lines, std::uint64_t seed) {
    const std::optional<std::pair<Line, Line>> strangers = two_strangers(lines);
    if (!strangers) {
        return std::nullopt;
    }
    const Line p = strangers->first;
    const Line q = strangers->second;

    Random random(seed);
    Layout layout = start_circle(points);
    Layout best;
    int most = 0;
    for (int attempt = 0; attempt < orders_tried; ++attempt) {
        random.shuffle(layout);

        // Of the three ways to pair off four points on a circle, one crosses.
        for (const int end : {q.a, q.b}) {
            if (!cross(p, q, layout)) {
                std::swap(layout[p.b], layout[end]);
            }
        }
        if (const int crossings = count_crossings(lines, layout); crossings > most) {
            most = crossings;
            best = layout;
        }
    }
    return best;
}

Puzzle generate(int points, std::uint64_t seed) {
    if (points < min_points || points > max_points) {
        throw Error("a new puzzle has " + std::to_string(min_points) + " to " +
                    std::to_string(max_points) + " points, not " + std::to_string(points));
    }

    Random random(seed);
    Puzzle puzzle{.title = std::to_string(points) + " points"};
    puzzle.solution = scatter(points, random);
    puzzle.lines = triangulate(puzzle.solution);
    thin(puzzle.lines, points, random);
    tidy(puzzle.lines);
    puzzle.start = tangled_circle(points, puzzle.lines, random.next()).value();
    return puzzle;
}

} // namespace tangle::classic
