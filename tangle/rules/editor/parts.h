// Finding, adding and removing the nodes and spans of a picture, with every index kept right.
#pragma once

#include <span>

#include "rules/level/level.h"

namespace tangle::editor {

/// A node, or else a place on a span's stroke, or neither.
struct Part {
    int node = -1;
    int span = -1;
    int rope = -1; ///< The span's.
    double share = 0;
    Point at{};
};

/// The nearest node within `reach` of a place in the picture, or -1.
int node_near(const Level& level, Point place, double reach);
Part span_near(const Level& level, Point place, double reach);

/// What a touch at `place` means: a node if there is one, and otherwise a span.
Part part_near(const Level& level, Point place, double reach);

/// Spans are numbered through the level. Both throw `Error` for a number that is out of range.
Span& span_at(Level& level, int span);
Node& node_at(Level& level, int node);

bool are_joined(const Level& level, int a, int b);
bool is_tied(const Level& level, int node);

/// The new node's index. It is given the first name that is free.
int add_node(Level& level, NodeKind kind, Point at);

/// Ties a new node into a span, which keeps its shape.
int split_span(Level& level, const Part& place, NodeKind kind);

/// Cuts a span out of its rope, which may leave two. Pins that only it was tied to go with it.
void remove_span(Level& level, int span);

/// A rope that merely passes the node closes up. Otherwise the node's spans go with it.
void remove_node(Level& level, int node);

} // namespace tangle::editor
