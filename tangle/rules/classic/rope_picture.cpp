#include "rules/classic/rope_picture.h"

#include <algorithm>
#include <array>

#include "rules/classic/faces.h"
#include "rules/classic/graph.h"
#include "rules/classic/planarity.h"
#include "rules/geometry/polyline.h"
#include "rules/random.h"

namespace tangle::classic {
namespace {

using Place = tangle::Point;

/// The table's starting square maps to this box, which leaves room below for the ropes to sag.
constexpr Place middle{50, 72};
constexpr Place half_box{40, 56};

constexpr int annealing_steps = 8000;

/// Lines shorter than this, in board units, cost nothing; points and lines push apart within it.
constexpr double easy_length = 36;

constexpr std::array panes{"#e4572e70", "#2e86de70", "#f2b01e70", "#2eaa6270", "#9b5de570"};

Place on_board(Point point) {
    return middle + Place{point.x * half_box.x / start_radius, point.y * half_box.y / start_radius};
}

double crowding(Place a, Place b) { return square(easy_length) / (squared_distance(a, b) + 1e-6); }

/// High where points are near each other or near a line, and where lines are long.
double strain(std::span<const Line> lines, const Layout& layout) {
    double total = 0;
    for (int point = 0; point < static_cast<int>(layout.size()); ++point) {
        const Place place = on_board(layout[point]);
        for (int other = 0; other < point; ++other) {
            total += crowding(place, on_board(layout[other]));
        }
        for (const Line line : lines) {
            if (line.a != point && line.b != point) {
                const Place foot =
                    nearest_on_segment(place, on_board(layout[line.a]), on_board(layout[line.b]));
                total += crowding(place, foot) / 2;
            }
        }
    }
    for (const Line line : lines) {
        const double length = distance(on_board(layout[line.a]), on_board(layout[line.b]));
        total += square(square(length / easy_length)) / 4;
    }
    return total;
}

/// Anneals a layout through steps that cross no lines.
Layout roomy(std::span<const Line> lines, Layout layout, Random& random) {
    double present = strain(lines, layout);

    for (int step = 0; step < annealing_steps; ++step) {
        const double heat = square(1 - static_cast<double>(step) / annealing_steps);
        const double reach = start_radius * (random.chance(0.2) ? 2 : 0.02 + 0.4 * heat);
        const auto shifted = [&](int from) {
            return std::clamp<double>(from + random.between(-reach, reach), -start_radius,
                                      start_radius);
        };

        Point& point = layout[random.below(layout.size())];
        const Point before = point;
        const double x = shifted(point.x);
        point = on_table(x, shifted(point.y));
        const double allowed = present * (1 + 0.3 * heat * random.between(0, 1));
        const double trial = count_crossings(lines, layout) == 0 ? strain(lines, layout) : INFINITY;
        if (trial < allowed) {
            present = trial;
        } else {
            point = before;
        }
    }
    return layout;
}

/// Takes from `lines` a run of up to three, each the straightest way on from the one before.
Rope take_rope(std::vector<Line>& lines, const std::vector<Node>& nodes) {
    constexpr std::size_t most_spans = 3;
    Rope rope{.spans = {{.from = lines.back().a, .to = lines.back().b}}};
    lines.pop_back();

    while (rope.spans.size() < most_spans) {
        const int end = rope.spans.back().to;
        const Place heading = nodes[end].at - nodes[rope.spans.back().from].at;
        const auto straightness = [&](Line line) -> double {
            const Place way = nodes[line.a == end ? line.b : line.a].at - nodes[end].at;
            return line.a == end || line.b == end ? dot(heading, way) / length(way) : -INFINITY;
        };
        const auto next = std::max_element(lines.begin(), lines.end(), [&](Line p, Line q) {
            return straightness(p) < straightness(q);
        });
        if (next == lines.end() || (next->a != end && next->b != end)) {
            break;
        }
        rope.spans.push_back({.from = end, .to = next->a + next->b - end});
        lines.erase(next);
    }
    return rope;
}

} // namespace

Level rope_picture(const Puzzle& puzzle, std::uint64_t seed) {
    const std::vector<int> degree = degrees(static_cast<int>(puzzle.start.size()), puzzle.lines);
    Level level{.title = puzzle.title};
    std::vector<int> pin_of(degree.size());
    for (std::size_t point = 0; point < degree.size(); ++point) {
        pin_of[point] = static_cast<int>(level.nodes.size());
        if (degree[point] > 0) {
            level.nodes.push_back({.name = std::to_string(point)});
        }
    }
    std::vector<Line> lines;
    for (const Line line : puzzle.lines) {
        lines.push_back({pin_of[line.a], pin_of[line.b]});
    }

    Random random(seed);
    const Layout layout =
        roomy(lines, untangled_layout(static_cast<int>(level.nodes.size()), lines), random);
    for (std::size_t pin = 0; pin < layout.size(); ++pin) {
        level.nodes[pin].at = rounded(on_board(layout[pin]), 10);
    }
    for (const Face& face : faces(lines, layout)) {
        level.decor.push_back({.region = face, .fill = panes[level.decor.size() % panes.size()]});
    }
    while (!lines.empty()) {
        level.ropes.push_back(take_rope(lines, level.nodes));
    }
    return level;
}

} // namespace tangle::classic
