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
    double strain = 0;      ///< As in `Errors`, of the last iterate.
    bool cut_short = false; ///< The `Patience` ran out before the iterations did.
};

/// An iteration is the last once both of these have been reached.
struct Patience {
    Work work = 0; ///< On the meter.
    std::int64_t iterations = 0;
};

/// It refers to all that it works on, and lasts for one step of one island.
struct Newton {
    /// Sets the iterate to the first guess for the motion's substep.
    void guess(Vec3 gravity);

    /// Iterates from the first guess.
    Attempt solve(Patience patience);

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
    Meter& meter;
};

} // namespace bight
