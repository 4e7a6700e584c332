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

#include "rules/crossings/boxes.h"
#include "rules/level/drawing.h"

namespace tangle {

/// How near a shared end a contact must come to be forgiven.
inline constexpr double bundle_reach = 5;

struct Crossing {
    Point at{};
    int span = 0;
    int over_span = -1; ///< The span on top, which has the higher number, or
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
    /// A segment of one span that touches a segment of a later one.
    struct Touch {
        int span = 0;
        int over_span = 0;
        int segment = 0;
        int over_segment = 0;
        bool crosses = false;
        int contact = 0; ///< An earlier touch of the same contact, or itself for the first.
    };

    [[nodiscard]] bool ends_at(int span, int node) const;
    [[nodiscard]] bool neighbours(int span, int other) const;
    void find_touches(const std::vector<Polyline>& curves, double clearance);
    void group_touches();
    void count_contact(const std::vector<Polyline>& curves, std::span<const Touch> contact,
                       bool strict);
    void count_under_nodes(const std::vector<Polyline>& curves, std::span<const Point> nodes,
                           double clearance);

    std::vector<NodeKind> kinds_;
    std::vector<std::pair<int, int>> ends_;

    std::vector<Box> boxes_;
    std::vector<std::pair<int, int>> pairs_;
    std::vector<Touch> touches_;
    std::vector<Crossing> crossings_;
};

} // namespace tangle
