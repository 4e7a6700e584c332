// A tassel is a short, open cable with nothing on it but pins and weights. Stepping one costs more
// in calls and cache misses than in arithmetic. So tassels that are islands of their own, and
// touch nothing, are laid out side by side as a flock, and solved together, one in each lane.
//
// Flocks are only a cache. Each tassel is judged by itself, and gets the bits that it would have
// got alone. One that meets a solid or a jolt is left to its own island, which takes the step
// again.
#pragma once

#include <deque>

#include "islands/lay_out.h"
#include "solver/solver.h"

namespace bight {

/// Its layout and terms are those of all its tassels. It is not among the world's islands.
struct Flock : Island {
    std::vector<Seat> seats; ///< For each member.
    int flown = 0;           ///< The tassels that it took through the last step.

    /// Advances all the tassels that it can, and sets `Outcome::flocked` in their islands.
    void fly(State& state, const StepSettings& settings, Solver& solver);

private:
    /// Readies the seats for a step, and returns the pace that most of them have.
    Pace board(const State& state);
};

class Flocks {
public:
    /// Once the awake islands are laid out: ends the flocks that no longer serve, starts some new
    /// ones, and returns them all. So many `newcomers` were in no island before this step.
    std::span<Island* const> muster(const State& state, int newcomers, LayoutMaker& maker);

    /// Writes back what their pins have done. It comes before the islands' own commits, which
    /// overwrite that for the tassels that stepped alone.
    void commit(State& state, double seconds);

private:
    void review(const State& state, Flock& flock);
    void found(const State& state, LayoutMaker& maker);

    std::deque<Flock> flocks_; ///< One without seats is spare.
    std::vector<Island*> flying_;
    std::uint64_t musters_ = 0;
    std::vector<std::uint64_t>
        barred_until_; ///< For each island: the muster when it may next join.
    std::vector<Seat> waiting_;
};

} // namespace bight
