// One substep: Newton's method on the points' positions.
#pragma once

#include <limits>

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
    bool driven = false;    ///< Friction that was left wrong may have sped the cables up.
};

/// An iteration is the last once both of these have been reached.
struct Patience {
    Work work = 0; ///< On the meter.
    std::int64_t iterations = 0;
    Work limit = std::numeric_limits<Work>::max(); ///< Here it gives up even in mid-iteration.
    bool must_land = false; ///< It is cut short only at an iterate that can be accepted.
};

/// It refers to all that it works on, and lasts for one step of one island.
struct Newton {
    /// Sets the iterate to the first guess for the motion's substep.
    void guess(Vec3 gravity);

    /// Iterates from the first guess.
    Attempt solve(Patience patience);

    /// The same, but it gives up with `rough` at the first contact, or if the going is not easy.
    Attempt solve_in_the_clear();

    /// One iteration, with no search. Returns whether that was enough.
    bool solve_at_once();

    /// Assembles and solves the linear system at the iterate. Returns false if the meter has
    /// reached `limit` first.
    bool solve_linear_system(Work limit = Patience{}.limit);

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
