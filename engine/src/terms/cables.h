// Inertia, air drag, stretch and bending. kernels/cable_forces.h has the equations.
#pragma once

#include "terms/term.h"

namespace bight {

struct Cables : Term {
    void assemble(const Kernels& kernels, const Motion& motion, LinearSystem& system) const {
        kernels.assemble_cables(motion, system);
    }
};

} // namespace bight
