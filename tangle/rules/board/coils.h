// A coil is a loop that is nipped in a span, so the span's pull goes past it. The engine's cable is
// therefore the span without its coils: it is reeled in as one forms, and paid out as one goes.
#pragma once

#include <span>
#include <vector>

#include "rules/board/rig.h"
#include "rules/board/windings.h"
#include "rules/geometry/loops.h"

namespace tangle {

class Coils {
public:
    Coils(const std::vector<DrawnSpan>& spans, const Pose& pose);

    /// A ripple has run between two shares of a span. The coils there run on with it, and off, but
    /// a clasp opens only if its other span is `loose` too: that is, has a count above 0 there.
    void throw_off(int span, double from, double to, std::span<const int> loose, Rig& rig);

    /// Closes the coils on what lies through them. Only a level's start makes clasps.
    void close(const std::vector<DrawnSpan>& spans, Rig& rig, bool at_start);

    /// A finger has taken hold of something. Each hold can pull one coil out.
    void begin_pull() { may_pull_ = true; }

    /// Call it in each tick in which a finger pulls. A coil whose span stays tight is pulled out,
    /// and comes back smaller in the slackest span tied to it. One that holds a rope only jams.
    void pull(const std::vector<DrawnSpan>& spans, const Rig& rig);

    /// A pin that came from `from` has been put down. A span that this has doubled up coils, unless
    /// the board has as many coils as it began with.
    void put_down(const std::vector<DrawnSpan>& spans, const Rig& rig, int pin, Point from);

    /// Moves the coils that are on their way. Call it once a tick, before the rig steps.
    void step(const std::vector<DrawnSpan>& spans, Rig& rig, Windings& windings);

    [[nodiscard]] const std::vector<LiveCoil>& all() const { return coils_; }
    [[nodiscard]] bool moving() const;
    [[nodiscard]] bool can_form() const { return most_ > 0; }

    /// Whether a span has a coil, or is held by one.
    [[nodiscard]] bool involve(int span) const;

    /// The units of a span that are in its coils.
    [[nodiscard]] double taken(const std::vector<DrawnSpan>& spans, int span) const;

    /// Draws a span's coils into its curve, and returns false if it has none.
    bool draw(const std::vector<DrawnSpan>& spans, const Rig& rig, int span, const Polyline& curve,
              std::span<const Point> pegs, Polyline& coiled);

    /// Each coil's loop, as it was last drawn.
    [[nodiscard]] std::span<const Loop> loops() const { return loops_; }

private:
    [[nodiscard]] double spare(const std::vector<DrawnSpan>& spans, const Rig& rig, int span,
                               double size) const;
    void pull_out(const std::vector<DrawnSpan>& spans, const Rig& rig, LiveCoil& coil) const;
    void let_go(LiveCoil& coil, Rig& rig);
    void form(const std::vector<DrawnSpan>& spans, int span, int node, double size);

    std::vector<LiveCoil> coils_;
    std::vector<Loop> loops_;
    std::vector<int> tight_; ///< For each span, the ticks for which it has been pulled tight.
    int most_ = 0;           ///< The level's coils.
    bool may_pull_ = false;
};

/// Whether play could have left these coils in these spans.
bool coils_fit(const std::vector<DrawnSpan>& spans, const std::vector<LiveCoil>& coils);

/// Draws a span's loops into its curve, clear of the pegs and on the board.
void coil_up(const Polyline& curve, std::span<Loop> loops, std::span<const Point> pegs,
             Polyline& coiled);

} // namespace tangle
