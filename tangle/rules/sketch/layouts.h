// Searches for layouts of pins, by annealing on a sketch.
#pragma once

#include "rules/random.h"
#include "rules/sketch/sketch.h"

namespace tangle {

/// A layout with as few crossings as were found, and room to spare, that is not far from `from`.
Layout clear_layout(Sketch& sketch, const Layout& from, Random& random);

/// Likewise, but with as few pins moved from `from` as may be.
Layout nearby_clear_layout(Sketch& sketch, const Layout& from, Random& random);

/// A layout with about so many crossings, all easy to see, that fills the board. Only `pins` move.
/// With `must_cross`, a crossing comes before filling the board, since few ropes cannot do both.
Layout tangled_layout(Sketch& sketch, const Layout& from, const std::vector<int>& pins,
                      int crossings, Random& random, bool must_cross = false);

/// Whether one of `all` is steep, and stands apart from the others and from the nodes.
bool is_legible(const Crossing& crossing, std::span<const Crossing> all, const Layout& nodes);
int count_legible(std::span<const Crossing> crossings, const Layout& nodes);

/// Whether so many are not legible that a player cannot read the tangle.
bool many_are_illegible(std::span<const Crossing> crossings, const Layout& nodes);

/// Whether any crossing's marker overlaps two others.
bool has_clump(std::span<const Crossing> crossings);

} // namespace tangle
