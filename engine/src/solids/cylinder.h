// A cylinder about the y axis, as features.
//
// The drum is the whole solid. It is convex, so the guard proves with it alone that a segment stays
// outside. It pushes only where a segment is nearest to its barrel. Each end has a disc, which
// meets points, and two rims: a segment that lies across an end rests on its circle in two places.
#pragma once

#include <vector>

#include "bight/definitions.h"
#include "solids/feature.h"

namespace bight {

std::vector<Feature> features_of(const Cylinder& cylinder);

/// The distance is negative inside.
Nearest nearest_on_drum(const Feature& drum, const Segment& segment);
inline bool is_on_barrel(const Nearest& to_drum) { return to_drum.normal.y == 0; }

/// The second rim is far away unless the segment is nearest to the circle in two places.
Nearest nearest_on_rim(const Feature& rim, const Segment& segment);

/// As `Feature::no_nearer_than`.
Nearest bound_on_rim(const Feature& rim, const Segment& segment);

/// To a point from the circle of a rim or a disc.
Nearest from_circle(const Feature& feature, Vec3 point);

/// `ContactRow::roll` for a segment that touches the barrel or a rim between its ends.
double roll_on_cylinder(const Feature& feature, const Segment& segment, const Nearest& nearest);

/// Whether a rim would push a place along the barrel or the disc, or further in. It is then theirs.
/// A cable that is sunk into one of those would otherwise be hooked on the rim.
inline bool is_behind_rim(const Feature& rim, Vec3 place, Vec3 normal) {
    constexpr double most_inward = 0.3;
    return dot(normal, rim.normal) < -most_inward ||
           normal.x * place.x + normal.z * place.z < -most_inward * off_axis(place);
}

} // namespace bight
