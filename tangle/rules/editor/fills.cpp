#include "rules/editor/fills.h"

#include <algorithm>
#include <cmath>

#include "rules/classic/faces.h"
#include "rules/error.h"
#include "rules/level/drawing.h"

namespace tangle::editor {
namespace {

/// A fill has this share of white in it, so that a rope shows against its own colour.
constexpr double paleness = 0.35;

/// Grid steps to a unit, for Classic's exact walk round a face.
constexpr double fineness = 1000;

std::string tint_of(const std::string& colour) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string tint = "#";
    for (const std::size_t at : {1, 3, 5}) {
        const int channel = std::stoi(colour.substr(at, 2), nullptr, 16);
        const int paler = channel + static_cast<int>(paleness * (255 - channel));
        tint += {digits.at(paler / 16), digits.at(paler % 16)};
    }
    return tint;
}

/// Takes out each `a, b, a`: a rope that ends inside a shape is no part of its edge.
void drop_spurs(std::vector<int>& region) {
    for (std::size_t checked = 0; checked < region.size() && region.size() > 2; ++checked) {
        if (region[0] == region[2]) {
            region.erase(region.begin(), region.begin() + 2);
            checked = 0;
        }
        std::rotate(region.begin(), region.begin() + 1, region.end());
    }
}

/// The nodes round each closed shape of the picture, largest first.
std::vector<std::vector<int>> shapes(const Level& level) {
    classic::Layout layout;
    const auto add = [&](Point point) {
        layout.push_back(classic::on_table(fineness * point.x, fineness * point.y));
        return static_cast<int>(layout.size()) - 1;
    };
    for (const Node& node : level.nodes) {
        add(node.at);
    }

    std::vector<classic::Line> lines;
    for (const DrawnSpan& span : draw_spans(level)) {
        int from = span.from;
        for (std::size_t i = 1; i + 1 < span.stroke.size(); ++i) {
            lines.push_back({from, add(span.stroke[i])});
            from = lines.back().b;
        }
        lines.push_back({from, span.to});
    }

    std::vector<std::vector<int>> regions = classic::faces(lines, layout);
    for (std::vector<int>& region : regions) {
        std::erase_if(region,
                      [&](int point) { return point >= static_cast<int>(level.nodes.size()); });
        drop_spurs(region);
    }
    return regions;
}

double area(const Polyline& edge) {
    double twice = 0;
    for (std::size_t i = 1; i < edge.size(); ++i) {
        twice += cross(edge[i - 1], edge[i]);
    }
    return std::abs(twice) / 2;
}

} // namespace

bool surrounds(const Polyline& edge, Point place) {
    bool inside = false;
    for (std::size_t i = 1; i < edge.size(); ++i) {
        const Point a = edge[i - 1];
        const Point b = edge[i];
        if ((a.y > place.y) != (b.y > place.y) &&
            place.x < mix(a, b, (place.y - a.y) / (b.y - a.y)).x) {
            inside = !inside;
        }
    }
    return inside;
}

void fill(Level& level, Point place, const std::string& colour) {
    const std::vector<std::vector<int>> regions = shapes(level);
    const auto region = std::find_if(regions.rbegin(), regions.rend(), [&](const auto& nodes) {
        return !nodes.empty() && surrounds(region_edge(level, nodes), place);
    });
    if (region == regions.rend()) {
        throw Error("Tap a rope to dye it, or inside a closed shape to fill it.");
    }

    std::erase_if(level.decor, [&](const Decor& decor) {
        return std::is_permutation(decor.region.begin(), decor.region.end(), region->begin(),
                                   region->end());
    });

    // It goes under the details, and under any smaller fill, which may lie inside it.
    const double size = area(region_edge(level, *region));
    const auto smaller = std::find_if(level.decor.begin(), level.decor.end(), [&](const Decor& d) {
        return d.region.empty() || area(region_edge(level, d.region)) < size;
    });
    level.decor.insert(smaller, {.region = *region, .fill = tint_of(colour)});
}

void clear_fill(Level& level, Point place) {
    const auto top = std::find_if(level.decor.rbegin(), level.decor.rend(), [&](const Decor& d) {
        return !d.region.empty() && surrounds(region_edge(level, d.region), place);
    });
    if (top != level.decor.rend()) {
        level.decor.erase(std::next(top).base());
    }
}

} // namespace tangle::editor
