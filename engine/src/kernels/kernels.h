// The solver's hot loops. They are compiled once for each instruction set, and all give the same
// bits: each works on four lanes whatever the width of the processor's vectors, and fuses nothing.
#pragma once

#include "solver/workspace.h"

namespace bight {

struct Kernels {
    const char* name;

    // kernels/motion.h
    void (*load_nodes)(Workspace&);
    void (*predict)(Workspace&);
    Jolt (*accept)(Workspace&);
    void (*store_nodes)(Workspace&);

    // kernels/balls.h and kernels/broad_phase.h
    bool (*is_straight)(Workspace&);
    bool (*measure_strays)(Workspace&, bool fixed);
    void (*place_fixed_balls)(Workspace&);
    void (*list_pairs)(Workspace&);

    // kernels/pairs.h
    void (*find_pair_contacts)(Workspace&);
    double (*measure_pair_contacts)(Workspace&);
    void (*find_crossings)(Workspace&);

    // kernels/contact_law.h
    double (*linearise_solid_contacts)(Workspace&);
    void (*linearise_crossings)(Workspace&);
    double (*update_contact_forces)(Workspace&);
    void (*settle_slip)(Workspace&, Contacts&);

    // kernels/cable_forces.h and kernels/contact_forces.h
    void (*assemble_cables)(Workspace&);
    void (*assemble_contacts)(Workspace&);
    double (*move_points)(Workspace&);

    // kernels/strands.h and kernels/gradients.h
    void (*factorise)(Workspace&);
    void (*solve)(Workspace&);
};

/// SSE2, NEON or SIMD128, or plain doubles where there is none of them.
const Kernels& baseline_kernels();

/// The fastest that this processor can run.
const Kernels& best_kernels();

} // namespace bight
