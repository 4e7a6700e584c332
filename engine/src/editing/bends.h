// Where a cable needs short segments.
//
// A chain of straight segments cannot slide evenly round anything whose radius is less than a
// segment: each point has to be lifted over it, as on a ratchet. So wherever a taut cable is bent
// round an edge, a post or another cable, it wants segments shorter than the radius of that bend,
// and wants them ahead of the bend too, for the cable that is about to slide into it.
#pragma once

#include <span>

#include "islands/state.h"

namespace bight {

struct Bend {
    Slot cable = 0;
    double along = 0;
    double before = 0;  ///< m of cable before `along` that may reach the bend in the next step.
    double after = 0;   ///< The same, after it.
    double segment = 0; ///< m: the longest segment that slides round it evenly.
    double tension = 0; ///< N.
    double slide = 0;   ///< m/s at which the cable slides round it.

    friend auto operator<=>(const Bend&, const Bend&) = default;
};

/// Adds the bends of all awake cables, for a step of so many seconds. The colliders' and bodies'
/// motion in that step must have been worked out.
void find_bends(const State& state, double seconds, std::vector<Bend>& bends);

/// Has one cable's bends ask for less, if together they would cost too much: a thin cable that is
/// wound round sharp edges, and whipped off them, could want ten times the points that it has.
void ration_bends(const Cable& cable, std::span<Bend> bends);

} // namespace bight
