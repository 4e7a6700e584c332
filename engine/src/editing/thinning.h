// A long, smooth span that hangs between still pins, such as a power line, is simulated with only
// a few of its user's points. The others lie on the straight lines between those, so the user sees
// them all. They are put back as soon as anything may need them: when the span bends more, is
// touched or changed, or something that moves comes near.
#pragma once

#include "editing/resolution.h"

namespace bight {

/// Holds only scratch memory. The `Refiner` that it is lent moves the points.
class Thinner {
public:
    /// Before a step: thins out and fills in the awake cables. The solids' motion in that step must
    /// have been worked out.
    void adapt(State& state, Refiner& refiner);

    /// Once the islands have been gathered: fills in the cables that now share one with anything
    /// but other spans. Returns whether there were any, and so whether to gather again.
    bool fill_in_crowded(State& state, Refiner& refiner);

private:
    void review(const State& state, Slot slot, bool may_thin);
    void mark_held(const State& state, Slot slot);
    void keep_some_between(const Cable& cable, int first, int last);
    void thin_out(State& state, Slot slot, Refiner& refiner);

    std::vector<Slot> to_thin_;
    std::vector<Slot> to_fill_;
    std::vector<std::uint8_t> held_; ///< For each point: whether it must stay.
    std::vector<Spot> kept_;
};

/// Gives a cable all its user's points back, if it has been thinned. That ends its island. Call it
/// before anything that adds or removes points, or acts on each.
void fill_in(State& state, Slot slot);

} // namespace bight
