// What games vary, for tests that hold a law over all of it.
#pragma once

#include <functional>

#include "rigging.h"
#include "trials/dice.h"

namespace bight::trials {

/// One draw from the ranges that games use.
struct Setting {
    Dice dice;
    double tick;           ///< s: 30 to 240 a second.
    double radius;         ///< m: 3 to 30 mm.
    double spacing;        ///< m: 1 to 50 radii.
    double mass_per_metre; ///< From cord that floats to steel.

    [[nodiscard]] CableDef cable(Curve points, double friction = 0) const;
};

/// Calls `check` with so many settings, or as many as SWEEP_SEEDS says. A failure names its seed.
void sweep(int seeds, const std::function<void(Setting&)>& check);

/// Steps at a setting's rate, and expects no lag. Calls `after(time)` when each step has ended.
void run(World& world, const Setting& setting, double seconds,
         const std::function<void(double)>& after = nullptr);

/// A path with points a radius apart along `bend`, so that it starts clear of what it is bent
/// round, and `spacing` apart on the straight legs before and after.
Curve round_a_bend(const Setting& setting, Vec3 first, const Curve& bend, Vec3 last);

/// N: EA, as docs/engine.md gives it.
inline double stiffness_of(double mass_per_metre) {
    return std::clamp(2e6, 2e7 * mass_per_metre, 2e8 * mass_per_metre);
}

/// A box, a hull or a mesh: all the same solid.
Shape sharp_shape(Dice& dice, const Box& box);

} // namespace bight::trials
