// The solver's hot loops. They are compiled once for each instruction set, and all give the same
// bits: each works on four lanes whatever the width of the processor's vectors, and fuses nothing.
#pragma once

#include <span>

#include "model/wind.h"
#include "system/crew.h"
#include "system/linear_system.h"
#include "system/motion.h"

namespace bight {

/// What a search for contacts between cables reads.
struct PairInput {
    const Layout& layout;
    const Motion& motion;
    bool guarded; ///< Whether paths must be proved clear. Only tests turn that off.
};

/// The boxes round one cable's positions and velocities.
struct Extents {
    Bounds positions;
    Bounds velocities;
};

/// The edge of a surface that stands still, in a contact with a segment.
struct TouchedEdge {
    Segment edge{}; ///< In the world.
    Vec3 outward{}; ///< As `Feature::normal`, in the world. It is zero if both sides are solid.
    Contacts::Key key{};
    int index = 0; ///< Among the contacts with solids.
};

/// What flows round each point.
struct FlowRow {
    enum : int {
        velocity,
        density = velocity + 3, ///< kg/m³, of air and liquid together.
        liquid,                 ///< kg/m³, of the liquid alone.
        count,
    };
};

/// Each is described where it is defined.
struct Kernels {
    const char* name;

    // kernels/motion.h
    void (*load_nodes)(std::span<const Node>, const Node& padding, int first, int end, Motion&);
    void (*predict)(const Layout&, Vec3 gravity, Motion&);
    Jolt (*foresee_jolt)(const Layout&, const Motion&, int first, int end);
    Jolt (*accept)(const Layout&, Motion&);
    bool (*has_stirred)(const Motion&, int first, int end, double radius);
    Extents (*store_nodes)(const Motion&, int first, std::span<Node>);

    // kernels/balls.h and kernels/broad_phase.h
    bool (*is_straight)(const Layout&, const Motion&, const Member&, double enough);
    bool (*measure_strays)(const Layout&, const Motion&, Balls&, Strays&);
    void (*renew_fixed_balls)(const Layout&, const Motion&, SolidWatch&,
                              std::vector<std::uint8_t>& renewed);
    void (*list_pairs)(const PairInput&, const Contacts&, PairWatch&, PairTree&, Crew&);

    // kernels/pairs.h
    void (*measure_travels)(const Motion&, int extent, Looks&);
    void (*find_pair_contacts)(const PairInput&, PairWatch&, Looks&, Crew&,
                               std::vector<Contacts::Key>& found);
    double (*measure_pair_contacts)(const PairInput&, ContactSets&, Crew&,
                                    std::vector<int>& unsafe);
    void (*find_crossings)(const Motion&, PairWatch&, const Strays&, Crew&,
                           std::vector<Contacts::Key>& found);

    // kernels/surfaces.h
    void (*sift_edges)(const Layout&, SolidWatch&, int first);
    void (*look_at_surfaces)(const PairInput&, SolidWatch&, Looks&, const ContactIndex&,
                             std::vector<Contacts::Key>& doubtful);
    void (*measure_edge_contacts)(const Motion&, std::span<const TouchedEdge>, Contacts&,
                                  std::uint8_t* measured);

    // kernels/contact_law.h
    double (*linearise_solid_contacts)(const Substep&, Contacts&);
    void (*linearise_crossings)(const Motion&, Contacts&);
    void (*update_contact_forces)(const Substep&, VecView change, ContactSets&, Crew&, Errors&);
    void (*settle_slip)(const Substep&, Contacts&);

    // kernels/cable_forces.h
    void (*measure_cables)(const Layout&, Motion&);
    void (*assemble_cables)(const Motion&, LinearSystem&);
    void (*remove_false_inertia)(const Motion&, LinearSystem&);
    double (*move_points)(const LinearSystem&, Motion&);

    // kernels/flow.h
    void (*sample_air)(const WorldDef&, Vec3 drift, const Motion&, const Member&, Table<FlowRow>&);
    void (*assemble_flow)(const Motion&, const Member&, const Table<FlowRow>&, LinearSystem&);

    // kernels/contact_forces.h
    void (*assemble_contacts)(const Substep&, ContactSets&, LinearSystem&);
    void (*add_contact_responses)(const Substep&, ContactSets&, LinearSystem&);

    // kernels/strands.h and kernels/gradients.h
    void (*factorise)(LinearSystem&, Crew&);
    void (*solve)(const Substep&, LinearSystem&, OutsideBlocks*, Crew&);
};

/// SSE2, NEON or SIMD128, or plain doubles where there is none of them.
const Kernels& baseline_kernels();

/// The fastest that this processor can run.
const Kernels& best_kernels();

} // namespace bight
