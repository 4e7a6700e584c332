#pragma once

#include <array>
#include <vector>

#include "rules/level/drawing.h"

namespace tangle {

/// A coil in play. It may be on its way along its span.
struct LiveCoil {
    int span = 0;
    double share = 0.5;
    double size = 0;      ///< As in `Coil`.
    double goal = 0.5;    ///< The share that it is going to. At 0 or 1 it leaves the span.
    int next = -1;        ///< The span that it then passes into, if any.
    Hold held{};          ///< The place on another span that it is closed on, if any.
    bool clasped = false; ///< Whether a coil at that place holds it in turn.
    bool shaken = false;  ///< Whether a shake has sent it off. Its rope then winds round the node.
};

inline bool is_holding(const LiveCoil& coil) { return coil.held.span >= 0; }
inline Hold foot_of(const LiveCoil& coil) { return {.span = coil.span, .share = coil.share}; }

inline bool is_leaving(const LiveCoil& coil) { return coil.goal == 0 || coil.goal == 1; }

/// A coil's width now, in a span of so many units. It dwindles to nothing at either end.
double width_of(const LiveCoil& coil, double rope);

/// The units of a span, which is `rope` long, that are in its coils.
double taken_by(const std::vector<LiveCoil>& coils, int span, double rope);

/// The units of a span that are wound round the nodes at its first end and at its last.
using Wound = std::array<double, 2>;

/// Where everything lies: enough to go on from, whatever the solver.
struct Pose {
    std::vector<Point> nodes{};
    std::vector<Polyline> spans{}; ///< Without their coils.
    std::vector<double> lengths{}; ///< Of the whole spans. Rings change them.
    std::vector<LiveCoil> coils{};
    std::vector<Wound> wound{}; ///< For each span, or empty if nothing is wound.
    bool won = false;
};

/// The units of a span, which the level makes `rope` long, that are neither coiled nor wound.
double hanging_length(const Pose& pose, int span, double rope);

/// How a level is laid out before its ropes have settled. A coil that its span has no slack for
/// is left out.
Pose starting_pose(const Level& level, const std::vector<DrawnSpan>& spans);

} // namespace tangle
