// Switches for this project's own tests and benchmarks. Not installed, and not a stable interface.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "bight/world.h"

namespace bight {

/// Seconds spent in each stage, summed over steps and threads.
struct StageTimes {
    double broad_phase = 0;
    double narrow_phase = 0;
    double assembly = 0;
    double factorisation = 0;
    double solve = 0;
    double update = 0;
};

struct Diagnostics {
    enum class InstructionSet : std::uint8_t {
        best,     ///< AVX2 where the processor has it.
        baseline, ///< SSE2, NEON or SIMD128; plain doubles if built with BIGHT_SCALAR.
    };

    static void use(World& world, InstructionSet instruction_set);
    static const char* instruction_set_name(const World& world);

    /// Accepts motion without proving it free of crossings, to show that a check can fail.
    static void disable_guard(World& world);

    /// How many cables took the last step in a flock.
    static int count_flocked(const World& world);

    /// J that the contacts of cables that are awake hold, as springs, at most.
    static double contact_energy(const World& world);

    /// J that a planar cable holds in its sharpest bends, beyond what its EI explains.
    static double fold_energy(const World& world, CableId id);

    /// J in segments that lag has left far longer than their tension shows.
    static double drawn_out_energy(const World& world, CableId id);

    /// How far a fixture is from its place, and how hard it pulls to get there.
    struct Opening {
        double gap = 0;  ///< m.
        double pull = 0; ///< N.
    };

    /// One for each joint and eyelet.
    static std::vector<Opening> openings(const World& world);

    /// Forgets the reeling that lag has left a cable's winches to catch up on.
    static void stop_winches(World& world, CableId id);

    /// Starts timing the stages, with a clock that reads in seconds.
    static void time_stages(World& world, double (*clock)());
    static StageTimes stage_times(const World& world);
};

} // namespace bight
