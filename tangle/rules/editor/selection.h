// Several things changed as one: pieces with the ropes between them, or details of paint.
#pragma once

#include <string>
#include <vector>

#include "rules/editor/box.h"
#include "rules/level/level.h"

namespace tangle::editor {

/// Indices, in rising order. A span is selected if both of its nodes are. Everything below throws
/// `Error` for an index that is out of range.
struct Selection {
    std::vector<int> nodes{};
    std::vector<int> details{};
};

/// The node at `place`, or else all the nodes of the rope there.
Selection pieces_at(const Level& level, Point place, double reach);

Selection pieces_in(const Level& level, const Box& box);

/// The details that are wholly inside the box, but for those that only their ropes can move.
Selection paint_in(const Level& level, const Box& box);

Box box_round(const Level& level, const Selection& selection);

/// Takes `about` to `about + shift`, and scales what is round it.
struct Placement {
    Point about{};
    Point shift{};
    double scale = 1;
    bool flip = false; ///< From left to right.
};

/// Pieces go only as far, and grow only as large, as the board has room. They take along the paint
/// on their figure.
void place(Level& level, const Selection& selection, Placement placement);

void erase(Level& level, const Selection& selection);

void recolour_all(Level& level, const Selection& selection, const std::string& colour);

/// Copies the details, a little to one side. Gives the copies.
Selection duplicate(Level& level, const Selection& selection);

/// Brings the details over the next paint that they overlap, or over the ropes if there is none.
/// Gives their new indices, as does `lower`.
Selection raise(Level& level, const Selection& selection);

/// The reverse of `raise`. Nothing goes under the backdrop.
Selection lower(Level& level, const Selection& selection);

} // namespace tangle::editor
