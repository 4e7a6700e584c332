// A cable chooses its own resolution. Before each step, segments are split where a bend wants short
// ones (editing/bends.h), and points that were added so are taken out again where the cable has
// become straight. The user's own points are left to editing/thinning.h.
//
// Splitting puts points on the centre line, with the velocity that it has there. Merging moves the
// line by a quarter of a radius at most, and by far less where something touches it, so neither can
// take it through anything. Both keep length and momentum, and add no kinetic energy.
#pragma once

#include <span>

#include "editing/bends.h"

namespace bight {

/// Holds only scratch memory.
class Refiner {
public:
    /// Once it has done `most` work, the islands that are left wait for a later step.
    void adapt(State& state, double seconds, Work most);

    /// Gives an open cable points at these spots, which rise from its one end to the other. That
    /// ends its island. Points inside old segments count as added.
    void respace(State& state, Slot slot, std::span<const Spot> spots);

    /// The work done since the last call.
    Work take_work() { return std::exchange(work_, 0); }

private:
    /// What is wanted of one segment.
    struct Wish {
        double longest = far_away; ///< m: for the pieces between the next two shares of it.
        double from = 1;
        double to = 0;
        bool fixed = false;   ///< Something pinches or holds it, so its ends must stay.
        bool touched = false; ///< Something lies against it, so it may hardly move.
        double twist = 0;     ///< rad, either way, at its first point, if the cable has a shape.
    };

    /// A cable to look at. Those of one island follow each other, and the loose ones come first.
    struct Job {
        int island; ///< The slot of its island's first cable, or -1.
        Slot cable;

        friend auto operator<=>(const Job&, const Job&) = default;
    };

    void list_jobs(const State& state);
    void adapt_cable(State& state, Slot slot, std::span<const Bend> bends);
    void make_wishes(const Cable& cable, std::span<const Bend> bends);
    void mark_fixed(const State& state, Slot slot);
    [[nodiscard]] int end_of_merge(const Cable& cable, int first) const;

    /// Fills `spots_`. Returns whether they differ from the cable's points.
    bool plan(const Cable& cable);

    /// A point must be unwanted twice in a row to go, since a bend may be slack for a moment.
    void note_wanted(Cable& cable) const;

    void rebuild(State& state, Slot slot);
    void share_out_momentum(const State& state, Slot slot);

    /// While the cable still has its old points. Returns where the touches that it has added start.
    int renumber_touches(State& state, Slot slot);

    Work work_ = 0;
    Work laying_out_ = 0; ///< What the islands that `adapt` has ended will take to lay out again.
    std::vector<Bend> bends_;
    std::vector<Job> jobs_;
    int first_touch_ = 0;      ///< The loose touches before this one are of other islands.
    std::vector<Wish> wishes_; ///< For each segment.
    std::vector<Spot> spots_;  ///< Where the new points lie on the old line.

    /// For each old point, and one past the last: the new point that it became, or the one before.
    std::vector<int> new_point_;
    std::vector<double> masses_;
    std::vector<Node> nodes_;
    std::vector<double> rest_;
    std::vector<Origin> origins_;
};

} // namespace bight
