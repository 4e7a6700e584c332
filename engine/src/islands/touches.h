// Where in the world a touch is.
#pragma once

#include "islands/state.h"

namespace bight {

/// Whether a touch is of a point, against a solid's face, and not of a segment.
bool is_on_point(const State& state, const Touch& touch);

/// Where its two sides are nearest. Against a solid, the distance is to the surface, and the normal
/// is in the solid's own axes.
Nearest nearest_of(const State& state, const Touch& touch);

/// Where on its own cable it is.
double along_of(const State& state, const Touch& touch);

} // namespace bight
