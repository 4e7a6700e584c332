// One substep: Newton's method on the points' positions.
#pragma once

#include "solver/workspace.h"

namespace bight {

enum class Verdict : std::uint8_t {
    converged,
    rough,  ///< Safe, but far from the solution.
    unsafe, ///< The guard could not prove its path clear.
    wild,   ///< The iterate is of no use.
};

/// Sets the iterate to the first guess.
void guess(Workspace& work);

/// Brings all contacts up to date with the iterate, and lists those that are not safe. Returns the
/// worst error of the contact law.
double detect(Workspace& work);

/// Solves `work.substep`, and adds the iterations that it takes to the island's outcome.
Verdict solve_substep(Workspace& work);

} // namespace bight
