// The guard: proof that two things do not meet while their ends move in straight lines.
//
// For any direction n, the least of n·x over one thing less the greatest over the other bounds
// their distance from below, and that bound is concave in time. So a plane that parts them at two
// moments parts them in between. Conservative advancement (Mirtich, 1996) goes from plane to plane.
#pragma once

#include "solids/geometry.h"
#include "system/substep.h"

namespace bight {

/// A segment at the start and at the end of a substep.
struct Sweep {
    Segment start{};
    Segment now{};

    [[nodiscard]] Segment at(double time) const {
        return {mix(start.from, now.from, time), mix(start.to, now.to, time)};
    }
};

/// Whether two segments keep the guard's floor between them all the way, for a contact with this
/// reach. If not, `nearest` becomes the last safe geometry, with its distance carried on in a
/// straight line to the end, so that the contact pushes back to the right side.
bool path_is_clear(const Sweep& own, const Sweep& other, double reach, Nearest& nearest);

/// The same against a feature with a radius, in its solid's frame.
bool path_is_clear(const Sweep& own, const Feature& feature, double radius, double reach,
                   Nearest& nearest);

/// The reach of a new contact, from its distance at the start of the substep.
double first_reach(double thickness, double start_distance, const Substep& substep);

} // namespace bight
