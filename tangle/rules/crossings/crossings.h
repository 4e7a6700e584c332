// What counts as a crossing. A contact is one unbroken stretch where two spans touch.
//
// 1. Each contact between spans that share no end counts once, crossing or merely touching.
// 2. A contact between spans that share an end counts only if they change sides in it, and none of
//    it is near a shared end. Gravity bundles the spans that leave a pin.
// 3. A span under a node that is not its own counts once. Pegs do not count, and nor does a span
//    against itself.
#pragma once

#include <span>
#include <vector>

#include "rules/crossings/touches.h"
#include "rules/level/drawing.h"

namespace tangle {

/// How near a shared end a contact must come to be forgiven.
inline constexpr double bundle_reach = 5;

struct Crossing {
    Point at{};
    int span = 0;
    int over_span = -1; ///< The span on top, which is the later one but in a hitch, or
    int over_node = -1; ///< the node that `span` lies under.
    /// The sine of the angle between the spans if they cross just once, and otherwise 0.
    double steepness = 0;
};

/// Finds crossings, and keeps its working memory from one call to the next.
class CrossingFinder {
public:
    CrossingFinder(const Level& level, const std::vector<DrawnSpan>& spans);

    /// The crossings of the spans' curves, in a fixed order. Strangers and nodes count as touching
    /// from `clearance` further off than they really do. With any clearance, a bundle forgives only
    /// a change of sides that is itself near the shared end: it may come apart in play.
    std::span<const Crossing> find(const std::vector<Polyline>& curves,
                                   std::span<const Point> nodes, double clearance = 0);

private:
    /// Consecutive segments of the span on top that all touch one segment of the span below.
    struct Run {
        int segment = 0;
        int first = 0;
        int end = 0;
        int crossings = 0; ///< How many of them cross it.
        int crossing = 0;  ///< One that does.
        int contact = 0;   ///< An earlier run of the same contact, or itself for the first.
    };

    /// Two spans, as they lie now.
    struct Pair {
        int span;
        int over_span;
        const Polyline& under;
        const Polyline& over;
    };

    [[nodiscard]] bool ends_at(int span, int node) const;
    [[nodiscard]] bool neighbours(const Pair& pair) const;
    void find_runs(const Pair& pair, float reach);
    void add_runs(int segment, int first, Touches touches);
    void group_runs();
    [[nodiscard]] bool forgiven(const Pair& pair, std::span<const Run> contact, bool strict) const;
    void count_contact(const Pair& pair, std::span<const Run> contact, bool strict);
    void count_under_nodes(const std::vector<Polyline>& curves, std::span<const Point> nodes,
                           double clearance);

    std::vector<NodeKind> kinds_;
    std::vector<std::pair<int, int>> ends_;

    Cover cover_;
    std::vector<Run> runs_;
    std::vector<Crossing> crossings_;
};

} // namespace tangle
