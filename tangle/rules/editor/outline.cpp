#include "rules/editor/outline.h"

#include "rules/editor/path_data.h"
#include "rules/geometry/polyline.h"
#include "rules/level/drawing.h"

namespace tangle::editor {

Contour contour_along(std::span<const Point> line, bool closed) {
    Contour contour{.points = {line.front()}, .closed = closed};
    for (std::size_t i = 1; i < line.size(); ++i) {
        contour.points.insert(contour.points.end(), {line[i - 1], line[i], line[i]});
    }
    return contour;
}

Polyline flattened(const Contour& contour) {
    constexpr double fewest_steps = 4;
    constexpr double most_steps = 40;
    Polyline line{contour.points.front()};
    for (std::size_t i = 0; i + 3 < contour.points.size(); i += 3) {
        const auto curve = std::span(contour.points).subspan(i, 4);
        const bool straight = curve[0] == curve[1] && curve[2] == curve[3];
        const int steps =
            straight ? 1
                     : static_cast<int>(std::clamp(arc_length(curve), fewest_steps, most_steps));
        for (int step = 1; step <= steps; ++step) {
            line.push_back(on_cubic(curve[0], curve[1], curve[2], curve[3], 1.0 * step / steps));
        }
    }
    if (contour.closed) {
        line.push_back(line.front());
    }
    return line;
}

// Douglas and Peucker's method: keep the point furthest from the chord, and do so on each side.
Polyline simplified(std::span<const Point> line, double tolerance) {
    const auto miss = [&](Point point) {
        return distance(point, nearest_on_segment(point, line.front(), line.back()));
    };
    const auto furthest = std::max_element(line.begin(), line.end(),
                                           [&](Point a, Point b) { return miss(a) < miss(b); });
    if (miss(*furthest) <= tolerance) {
        return {line.front(), line.back()};
    }
    const auto cut = static_cast<std::size_t>(furthest - line.begin());
    Polyline kept = simplified(line.first(cut + 1), tolerance);
    const Polyline rest = simplified(line.subspan(cut), tolerance);
    kept.insert(kept.end(), rest.begin() + 1, rest.end());
    return kept;
}

double area(std::span<const Point> edge) {
    double twice = 0;
    for (std::size_t i = 0; i < edge.size(); ++i) {
        twice += cross(edge[i], edge[(i + 1) % edge.size()]);
    }
    return std::abs(twice) / 2;
}

int winding(std::span<const Point> edge, Point place) {
    int turns = 0;
    for (std::size_t i = 0; i < edge.size(); ++i) {
        const Point a = edge[i] - place;
        const Point b = edge[(i + 1) % edge.size()] - place;
        if ((a.y > 0) != (b.y > 0) && (cross(a, b) > 0) == (b.y > 0)) {
            turns += b.y > 0 ? 1 : -1;
        }
    }
    return turns;
}

Outline outline_of(const Level& level, const Decor& decor) {
    return decor.region.empty() ? read_path(decor_path(level, decor))
                                : Outline{contour_along(region_edge(level, decor.region), true)};
}

Box bounds(const Outline& outline) {
    Box box;
    for (const Contour& contour : outline) {
        box.take_in(flattened(contour));
    }
    return box;
}

void transform(Decor& decor, const std::function<Point(Point)>& map, double growth) {
    constexpr double thinnest = 0.1;
    if (decor.circle) {
        decor.circle = {map(decor.circle->centre),
                        std::clamp(growth * decor.circle->radius, thinnest, 2 * board_height)};
    } else if (Outline outline = read_path(decor.path); !outline.empty()) {
        for (Contour& contour : outline) {
            std::transform(contour.points.begin(), contour.points.end(), contour.points.begin(),
                           map);
        }
        decor.path = write_path(outline);
    }
    if (!decor.stroke.empty()) {
        decor.width = std::clamp(growth * decor.width, thinnest, board_width);
    }
}

} // namespace tangle::editor
