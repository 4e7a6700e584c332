// The watch on meshes and height fields that have never moved. A cable that slides over fine ground
// passes dozens of features at each point, so the watch keeps a copy of each in the world's axes,
// and kernels/surfaces.h measures them in lanes. A feature stays listed while it is in contact.
#pragma once

#include "search/input.h"

namespace bight {

inline bool is_still_surface(const Collider& collider) {
    return !collider.mobile && collider.body == no_slot && !collider.geometry->convex();
}

/// Lists the edges near the segment from `point` to `next`, and the faces near `point`. The two are
/// the same at the end of a cable.
void list_surface(const SearchInput& input, Slot slot, int point, int next, SolidWatch& watch);

} // namespace bight
