// A board's ropes and nodes as things in the engine. Each span is a cable, but for spans that run
// into each other through a ring, which share one.
#pragma once

#include <array>
#include <vector>

#include "bight/world.h"
#include "rules/board/feel.h"
#include "rules/board/pose.h"

namespace tangle {

inline constexpr int finger_count = 2;

class Rig {
public:
    Rig(const Level& level, const std::vector<DrawnSpan>& spans, const Pose& pose);

    void step();

    void grip(int finger, const Hold& hold);
    void pull(int finger, Point to);
    void let_go(int finger);

    /// Moves a pin that no finger holds.
    void shift(int node, Point to);

    /// Lengthens a span at one end in the next step, or shortens it if `units` is negative.
    void pay_out(int span, bool at_last_end, double units);

    /// Pushes a place on a span to one side in the next step.
    void flick(const Hold& place, double force);

    /// Says whether a span sticks to those that it crosses.
    void set_sticking(int span, bool sticks);

    /// Keeps two places as far apart as they are now. Two spans can have one link between them.
    void link(const Hold& a, const Hold& b);
    void unlink(int span, int other);

    /// The share of `span` at which it is linked to `other`.
    [[nodiscard]] double linked_at(int span, int other) const;

    [[nodiscard]] Point gripped(int finger) const;
    [[nodiscard]] Point node(int index) const;
    [[nodiscard]] Point place(const Hold& hold) const;
    [[nodiscard]] double length(int span) const;  ///< Without its coils and windings.
    [[nodiscard]] double tension(int span) const; ///< The greater of those near its two ends.
    [[nodiscard]] std::uint64_t hash() const { return world_.hash(); }

    /// The segments that a span of so many units is made with.
    [[nodiscard]] int segments_in(double rope, bool whole_cable) const;

    /// Replaces `points` with a span's simulated points.
    void trace(int span, Polyline& points) const;

private:
    /// A stretch of a cable, bounded by eyelets or else by the cable's ends.
    struct Stretch {
        bight::CableId cable{};
        bight::EyeletId first{};
        bight::EyeletId last{};
    };

    /// A place on a cable.
    struct Place {
        bight::CableId cable{};
        double along = 0;
    };

    struct Tie {
        NodeKind kind = NodeKind::pin;
        Point start{};
        Place end{}; ///< One of the rope ends that meet here.
        bight::PinId pin{};
    };

    struct Finger {
        bight::GripId grip{};
        int node = -1;
    };

    /// One end of a link, which is a cable of one light segment.
    struct LinkEnd {
        int span = 0;
        int other = 0;
        bight::CableId link{};
        double along = 0; ///< Metres from the span's first end.
    };

    void add_bounds();
    void add_cable(std::span<const DrawnSpan> spans, const Pose& pose);
    void tie(int node, const Place& end);
    void fasten(int node);

    [[nodiscard]] std::pair<double, double> extent(int span) const;
    [[nodiscard]] Place place_of(const Hold& hold) const;
    [[nodiscard]] const LinkEnd& link_end(int span, int other) const;

    bight::World world_;
    double segment_ = feel::segment;
    std::vector<Stretch> stretches_;
    std::vector<Tie> ties_;
    std::vector<LinkEnd> link_ends_;
    std::array<Finger, finger_count> fingers_{};
};

} // namespace tangle
