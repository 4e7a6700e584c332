// A box along the axes.
#pragma once

#include <algorithm>

#include "bight/definitions.h"

namespace bight::addon {

/// It starts empty.
struct Bounds {
    Vec3 low{unlimited, unlimited, unlimited};
    Vec3 high{-unlimited, -unlimited, -unlimited};

    /// A coordinate that is not a number is left out.
    void add(Vec3 p) {
        low = {std::min(low.x, p.x), std::min(low.y, p.y), std::min(low.z, p.z)};
        high = {std::max(high.x, p.x), std::max(high.y, p.y), std::max(high.z, p.z)};
    }

    void add(const Bounds& other) {
        add(other.low);
        add(other.high);
    }

    [[nodiscard]] Bounds grown(double by) const {
        return {low - Vec3{by, by, by}, high + Vec3{by, by, by}};
    }

    [[nodiscard]] bool encloses(const Bounds& inner) const {
        return is_below(low, inner.low) && is_below(inner.high, high);
    }

    [[nodiscard]] bool meets(const Bounds& other) const {
        return is_below(low, other.high) && is_below(other.low, high);
    }

    /// The box round this one's corners, each put through `map`.
    template <class Map> [[nodiscard]] Bounds mapped(const Map& map) const {
        Bounds result;
        for (const double x : {low.x, high.x}) {
            for (const double y : {low.y, high.y}) {
                result.add(map(Vec3{x, y, low.z}));
                result.add(map(Vec3{x, y, high.z}));
            }
        }
        return result;
    }

private:
    static bool is_below(Vec3 a, Vec3 b) { return a.x <= b.x && a.y <= b.y && a.z <= b.z; }
};

} // namespace bight::addon
