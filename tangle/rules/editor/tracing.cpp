#include "rules/editor/tracing.h"

#include <algorithm>
#include <optional>

#include "rules/editor/box.h"

namespace tangle::editor {
namespace {

// Lengths here are in units as they appear without zoom, about a millimetre on a phone.

/// A turn is measured over this many units each way: enough to ignore a finger's tremor.
constexpr int corner_arm = 4;

/// The cosine of the gentlest corner, 42 degrees. Circles down to a radius of 5.5 have none.
constexpr double corner_cosine = 0.74;

/// How far a curve may stray from the line drawn.
constexpr double tremor = 1.1;

/// A line meant to be straight also bows by up to this share of its length.
constexpr double bow = 0.03;

/// A line that comes this near its beginning, after at least `shortest_circuit`, closes.
constexpr double closing_gap = 6;
constexpr int shortest_circuit = 24;

/// A line meant to be a circle strays by up to this share of its radius, besides its tremor.
constexpr double out_of_round = 0.07;

double straightness_at(std::span<const Point> line, int i) {
    const Point before = line[i] - line[i - corner_arm];
    const Point after = line[i + corner_arm] - line[i];
    const double size = length(before) * length(after);
    return size > 0 ? dot(before, after) / size : -1;
}

/// The indices at which a line in unit steps turns a corner, in order.
std::vector<int> corners(std::span<const Point> line) {
    std::vector<int> found;
    for (int i = corner_arm; i + corner_arm < static_cast<int>(line.size()); ++i) {
        if (straightness_at(line, i) >= corner_cosine) {
            continue;
        }
        if (found.empty() || i - found.back() > corner_arm + 1) {
            found.push_back(i);
        } else if (straightness_at(line, i) < straightness_at(line, found.back())) {
            found.back() = i;
        }
    }
    return found;
}

/// A hand that closes a shape stops short of its beginning, or runs on over it for a while. Gives
/// whether it did, and then cuts off what ran on.
bool close_circuit(Polyline& line) {
    const int count = static_cast<int>(line.size());
    if (count <= shortest_circuit) {
        return false;
    }
    const auto nearest = std::min_element(
        line.begin() + std::max(shortest_circuit, 2 * count / 3), line.end(),
        [&](Point a, Point b) { return distance(a, line.front()) < distance(b, line.front()); });
    const auto retraces = [&](Point point) {
        return nearest_on(std::span(line).first(count / 2), point).distance < closing_gap;
    };
    if (distance(*nearest, line.front()) > std::min(closing_gap, count / 8.0) ||
        !std::all_of(nearest, line.end(), retraces)) {
        return false;
    }
    line.erase(nearest + 1, line.end());
    return true;
}

std::optional<Circle> as_circle(const Polyline& line) {
    Circle circle{.centre = bounds(line).middle(), .radius = 0};
    for (const Point point : line) {
        circle.radius += distance(point, circle.centre) / static_cast<double>(line.size());
    }
    const bool is_round = std::all_of(line.begin(), line.end(), [&](Point point) {
        const double miss = std::abs(distance(point, circle.centre) - circle.radius);
        return miss < tremor / 2 + out_of_round * circle.radius;
    });
    return is_round ? std::optional(circle) : std::nullopt;
}

Course round_course(Circle circle, Point first, const Aids& aids) {
    const Point centre = snapped(circle.centre, aids);
    const double radius =
        aids.snap ? std::max(grid_step, snapped({circle.radius, 0}, aids).x) : circle.radius;
    const Point out = (radius / distance(first, centre)) * (first - centre);
    const Point across{-out.y, out.x};
    return course_through(centre + out, {{centre + across}, {centre - out}, {centre - across}},
                          centre + out);
}

std::vector<Waypoint> steadied(std::span<const Point> leg) {
    const double allowed = tremor + bow * distance(leg.front(), leg.back());
    const bool is_straight = std::all_of(leg.begin(), leg.end(), [&](Point point) {
        return distance(point, nearest_on_segment(point, leg.front(), leg.back())) <= allowed;
    });
    return is_straight ? std::vector<Waypoint>{} : waypoints_along(leg, tremor);
}

Polyline scaled(Polyline line, double factor) {
    for (Point& point : line) {
        point = factor * point;
    }
    return line;
}

} // namespace

Polyline in_unit_steps(std::span<const Point> line) {
    return resampled(line, std::max(1, static_cast<int>(arc_length(line))));
}

Polyline kept_within(std::span<const Point> line, Point low, Point high) {
    Polyline kept;
    for (const Point point : line) {
        if (std::isfinite(point.x) && std::isfinite(point.y)) {
            kept.push_back(clamp(point, low, high));
        }
    }
    return kept;
}

Course trace(std::span<const Point> drawn, const Aids& aids) {
    const double shrink = 1 / aids.zoom;
    Polyline line = in_unit_steps(scaled({drawn.begin(), drawn.end()}, aids.zoom));
    const bool closed = close_circuit(line);
    std::vector<int> stops = corners(line);
    if (const auto circle = as_circle(line); circle && closed && stops.size() < 3) {
        return round_course({shrink * circle->centre, shrink * circle->radius},
                            shrink * line.front(), aids);
    }
    stops.push_back(static_cast<int>(line.size()) - 1);

    const Point first = snapped(shrink * line.front(), aids);
    std::vector<Polyline> legs;
    int from = 0;
    for (const int to : stops) {
        const auto leg = std::span(line).subspan(from, to - from + 1);
        const Polyline curve = line_of(course_through(leg.front(), steadied(leg), leg.back()));
        const Point start = legs.empty() ? first : legs.back().back();
        const Point end = closed && to == stops.back() ? first : snapped(shrink * leg.back(), aids);
        if (start != end || curve.size() > 2 || stops.size() == 1) {
            legs.push_back(eased(scaled(curve, shrink), start, end));
        }
        from = to;
    }
    return legs.empty() ? Course{{first}, {first}} : course_along(legs);
}

} // namespace tangle::editor
