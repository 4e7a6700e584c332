// One substep: Newton's method on the points' positions.
#pragma once

#include "search/contact_search.h"
#include "terms/terms.h"

namespace bight {

enum class Verdict : std::uint8_t {
    converged,
    rough,  ///< Safe, but far from the solution.
    unsafe, ///< The guard could not prove its path clear.
    wild,   ///< The iterate is of no use.
};

struct Attempt {
    Verdict verdict = Verdict::converged;
    int iterations = 0;
    double strain = 0; ///< As in `Errors`, of the last iterate.
};

/// It refers to all that it works on, and lasts for one step of one island.
struct Newton {
    /// Sets the iterate to the first guess for the motion's substep.
    void guess(Vec3 gravity);

    /// Iterates from the first guess.
    Attempt solve();

    /// The same, but it gives up with `rough` at the first contact, or if the going is not easy.
    Attempt solve_in_the_clear();

    /// Assembles and solves the linear system at the iterate.
    void solve_linear_system();

    /// Moves the iterate by the solution.
    Errors take_solution();

    const TermInput& input;
    Terms& terms;
    Motion& motion;
    LinearSystem& system;
    ContactSearch& search;
    Stopwatch& stopwatch;
};

} // namespace bight
