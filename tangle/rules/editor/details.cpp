#include "rules/editor/details.h"

#include <cstdlib>

#include "rules/editor/fills.h"
#include "rules/error.h"
#include "rules/geometry/polyline.h"
#include "rules/level/decimal.h"

namespace tangle::editor {
namespace {

/// Few enough that a link stays a link, and that fills still fit within the format's limit.
constexpr std::size_t most_details = 100;

// In units.
constexpr double line_width = 1.4;
constexpr double dot_radius = 1.8;
constexpr double shortest_line = 5;
constexpr double longest_line = 400;
constexpr double step_length = 1.6;
constexpr double closing_gap = 3.5;

/// Whole tenths, as "M10 20 11.5 21 …", which `points_of` reads back.
std::string path_through(const Polyline& line, bool closed) {
    std::string path = "M";
    for (const Point point : line) {
        const Point near = rounded(point, 10);
        path += decimal(near.x) + " " + decimal(near.y) + " ";
    }
    path.pop_back();
    return closed ? path + "Z" : path;
}

/// Empty for a path that has curves or relative steps, which only a level's file can give it.
Polyline points_of(const std::string& path) {
    if (path.find_first_not_of("MLZ0123456789., ") != std::string::npos) {
        return {};
    }
    std::vector<double> numbers;
    std::size_t at = 0;
    while ((at = path.find_first_of("0123456789.", at)) != std::string::npos) {
        numbers.push_back(std::strtod(&path[at], nullptr));
        at = path.find_first_of("MLZ, ", at);
    }

    Polyline line;
    for (std::size_t i = 1; i < numbers.size(); i += 2) {
        line.push_back({numbers[i - 1], numbers[i]});
    }
    if (!line.empty() && path.ends_with('Z')) {
        line.push_back(line.front());
    }
    return line;
}

double gap_to(const Decor& decor, Point place) {
    if (decor.circle) {
        return std::max(0.0, distance(decor.circle->centre, place) - decor.circle->radius);
    }
    const Polyline line = points_of(decor.path);
    if (line.size() < 2) {
        return INFINITY;
    }
    return !decor.fill.empty() && surrounds(line, place) ? 0 : nearest_on(line, place).distance;
}

} // namespace

void add_detail(Level& level, std::span<const Point> drawn, const std::string& colour) {
    Polyline line;
    for (const Point point : drawn) {
        if (std::isfinite(point.x) && std::isfinite(point.y)) {
            line.push_back(clamp(point, {0, 0}, {board_width, board_height}));
        }
    }
    if (line.empty()) {
        return;
    }
    const double length = arc_length(line);
    if (length > longest_line) {
        throw Error("That is too long for one line of paint.");
    }
    if (level.decor.size() >= most_details) {
        throw Error("The picture has no room for more paint.");
    }

    if (length < shortest_line) {
        const Point centre = rounded(mix(line.front(), line.back(), 0.5), 10);
        level.decor.push_back(
            {.circle = Circle{centre, dot_radius}, .fill = colour, .front = true});
        return;
    }
    const bool closed =
        length > 3 * closing_gap && distance(line.front(), line.back()) < closing_gap;
    const int steps = static_cast<int>(length / step_length);
    level.decor.push_back({.path = path_through(resampled(line, steps), closed),
                           .fill = closed ? colour : "",
                           .stroke = colour,
                           .width = line_width,
                           .front = !closed});
}

bool erase_detail(Level& level, Point place, double reach) {
    auto nearest = level.decor.end();
    for (auto decor = level.decor.begin(); decor != level.decor.end(); ++decor) {
        if (const double gap = gap_to(*decor, place); gap <= reach) {
            reach = gap;
            nearest = decor;
        }
    }
    if (nearest == level.decor.end()) {
        return false;
    }
    level.decor.erase(nearest);
    return true;
}

} // namespace tangle::editor
