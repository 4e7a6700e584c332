// A ceiling on the energy of an island that is hard to solve, or is being eased out of an overlap.
// Lag, shoves, remeshing and bad placing leave it stretched, torn open and sunk into things without
// spending energy, and mending that must not set it moving.
//
// So a reserve is kept of the energy that its motion has lost, up to what its stretch and bending
// are seen to hold. A substep that gives its motion more than that has part of its kick taken back
// (as in Hannaford and Ryu, Time-Domain Passivity Control, 2002). Positions are left as they were
// solved. An island that anything outside works on has no ceiling.
#pragma once

#include "solver/island.h"

namespace bight {

class Reserve {
public:
    Reserve(const TermInput& input, Terms& terms, Outcome& outcome)
        : input_(input), terms_(terms), outcome_(outcome) {}

    /// Keeps the ceiling for a while from now.
    void be_wary();

    /// Call it before the kernels accept a substep.
    void open();

    /// Call it once the velocities are final. Returns whether it has left them alone.
    bool settle(Motion& motion);

private:
    [[nodiscard]] bool is_worked_on() const;

    const TermInput& input_;
    Terms& terms_;
    Outcome& outcome_;
    bool open_ = false;
    double kinetic_ = 0; ///< J, at the start of the substep.
};

} // namespace bight
