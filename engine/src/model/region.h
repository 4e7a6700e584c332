#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "bight/fields.h"
#include "solids/geometry.h"

namespace bight {

/// How far a point is inside a region.
struct Depth {
    double metres = -far_away; ///< Negative outside.
    Vec3 outward{};            ///< The normal of the nearest surface.
};

/// Throws `Error` for a shape that is not sound, or has no inside.
Geometry geometry_inside(std::string_view field, const Shape& shape);

class Region {
public:
    RegionDef def;
    Vec3 drift{}; ///< m that its wind has carried its gusts.

    /// Checks `def`, and works out the rest from it. Throws `Error`.
    void build();

    /// The same, if only `def.pose` has changed.
    void place();

    /// False only if all of a box is outside it.
    [[nodiscard]] bool may_reach(const Bounds& box) const;

    /// Volumes that are farther from the point than `margin` may be left out.
    [[nodiscard]] Depth depth_of(Vec3 point, double margin) const;

    /// m/s²: its own gravity, which it must have.
    [[nodiscard]] Vec3 gravity_at(Vec3 point) const;

private:
    struct Part {
        std::shared_ptr<const Geometry> geometry;
        Frame frame{};
        Bounds bounds{};
    };

    std::vector<Part> parts_; ///< One for each volume.
    Bounds bounds_;
};

} // namespace bight
