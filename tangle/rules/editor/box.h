#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "rules/point.h"

namespace tangle::editor {

/// An upright rectangle. It begins empty.
struct Box {
    Point low{INFINITY, INFINITY};
    Point high{-INFINITY, -INFINITY};

    void take_in(std::span<const Point> points) {
        for (const Point point : points) {
            low = {std::min(low.x, point.x), std::min(low.y, point.y)};
            high = {std::max(high.x, point.x), std::max(high.y, point.y)};
        }
    }

    [[nodiscard]] bool is_empty() const { return low.x > high.x; }
    [[nodiscard]] Point middle() const { return mix(low, high, 0.5); }
    [[nodiscard]] double diagonal() const { return distance(low, high); }

    [[nodiscard]] Box grown(double by) const { return {low - Point{by, by}, high + Point{by, by}}; }

    [[nodiscard]] bool holds(Point point) const {
        return point.x >= low.x && point.x <= high.x && point.y >= low.y && point.y <= high.y;
    }

    [[nodiscard]] bool holds(const Box& other) const {
        return holds(other.low) && holds(other.high);
    }

    [[nodiscard]] bool overlaps(const Box& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y &&
               other.low.y <= high.y;
    }
};

inline Box bounds(std::span<const Point> points) {
    Box box;
    box.take_in(points);
    return box;
}

} // namespace tangle::editor
