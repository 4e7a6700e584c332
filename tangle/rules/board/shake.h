// Shaking: how it is told from other dragging, and the ripples that it sends through the net.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "rules/board/coils.h"
#include "rules/board/rig.h"

namespace tangle {

/// Follows one finger. It is shaking once it has turned back three times in quick succession.
class ShakeSense {
public:
    explicit ShakeSense(Point at = {}) : axes_{{{.farthest = at.x}, {.farthest = at.y}}} {}

    /// Call it once a tick. Returns whether a stroke of a shake has just ended.
    bool follow(Point at);

private:
    struct Axis {
        double farthest = 0; ///< That the finger has gone in its present stroke.
        int way = 0;         ///< Of that stroke: 1 or -1, or 0 before the first.
        int ticks = 0;       ///< Since it last turned back.
        int turns = 0;       ///< In quick succession.

        bool follow(double at);
    };

    std::array<Axis, 2> axes_;
    int rested_ = 0; ///< Ticks since the last stroke that it reported.
};

/// The spans that a shake of `hold` reaches: a span and all that are tied to its two ends, or all
/// that are tied to a pin or bead.
std::vector<int> spans_shaken_by(const std::vector<DrawnSpan>& spans, const Hold& hold);

/// A ripple runs along its span, and for a moment leaves it free of those that it crosses. In a
/// level with coils it also flicks the rope, and sends the coils that it meets off the far end.
class Ripples {
public:
    explicit Ripples(std::size_t spans) : loose_(spans) {}

    /// Sends out those of one stroke.
    void start(const std::vector<DrawnSpan>& spans, const Hold& hold);

    /// Call it once a tick, before the rig steps.
    void step(const std::vector<DrawnSpan>& spans, Rig& rig, Coils& coils);

    /// Leaves a span free of those that it crosses for a moment, as a ripple does.
    void loosen(int span);

    [[nodiscard]] bool any() const;
    [[nodiscard]] bool loosened(int span) const { return loose_[span] > 0; }

private:
    struct Ripple {
        int span = 0;
        double share = 0;
        int way = 1;          ///< 1 towards the span's last end, and -1 towards its first.
        int side = 1;         ///< To which it flicks the rope.
        bool spreads = false; ///< Whether it goes on into the spans tied to the end it comes to.
    };

    void spread(const std::vector<DrawnSpan>& spans, int node, const Ripple& from);

    std::vector<Ripple> ripples_;
    std::vector<int> loose_; ///< For each span, the ticks until it sticks to others again.
    int side_ = 1;
};

} // namespace tangle
