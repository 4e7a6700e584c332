// Finding, adding and removing the nodes and spans of a picture. Fills, recorded moves and the lie
// of the ropes are renumbered or divided with them.
#pragma once

#include <span>

#include "rules/editor/course.h"

namespace tangle::editor {

/// Units of rope between two pins. With less, they could not rest apart and the rope still hang.
inline constexpr double least_rope = 14;

/// A node, or else a place on a span's stroke, or neither.
struct Part {
    int node = -1;
    int span = -1;
    int rope = -1; ///< The span's.
    double share = 0;
    Point at{};
};

/// The nearest node within `reach` of a place in the picture, other than `except`, or -1.
int node_near(const Level& level, Point place, double reach, int except = -1);
Part span_near(const Level& level, Point place, double reach);

/// What a touch at `place` means: a node if there is one, and otherwise a span. Between nodes that
/// are close together, the middle of the span can still be touched.
Part part_near(const Level& level, Point place, double reach);

/// Spans are numbered through the level. These throw `Error` for a number that is out of range.
Span& span_at(Level& level, int span);
Rope& rope_of(Level& level, int span);
Node& node_at(Level& level, int node);

/// The spans that end at a node, in order. One that begins and ends there is given twice.
std::vector<int> spans_at(const Level& level, int node);

inline bool is_tied(const Level& level, int node) { return !spans_at(level, node).empty(); }

/// The new node's index. It is given the first name that is free.
int add_node(Level& level, NodeKind kind, Point at);

/// Changes a node's kind, and drops the moves that could no longer hold it.
void set_kind(Level& level, int node, NodeKind kind);

/// Gives a span's stroke this course, eased to end at its nodes.
void reshape_span(Level& level, int span, const Course& course);

/// Ties a node into a span at a share of its length. The stroke keeps its shape if the node is on
/// it. In a tangled level, a node that has no start yet starts on the rope.
void split_span(Level& level, int span, double share, int node);

/// Cuts spans out of their ropes, which may leave more ropes. Pins that only they were tied to go
/// with them.
void remove_spans(Level& level, std::vector<int> spans);

/// A rope that merely passes the node closes up. Otherwise the node's spans go with it.
void remove_node(Level& level, int node);

/// Ties the spans of `node` to `other`, and removes it.
void merge_node(Level& level, int node, int other);

} // namespace tangle::editor
