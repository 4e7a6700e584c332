// A rubber rod lies along x between two clamps. The far one turns it, and then gives it slack.
#pragma once

#include <algorithm>
#include <memory>
#include <numbers>

#include "bight/math.h"

namespace bight::bench {

struct TwistedRod {
    static constexpr double metres = 1;
    static constexpr double radius = 0.01;     ///< m.
    static constexpr double density = 1100;    ///< kg/m³.
    static constexpr double young = 2e7;       ///< Pa.
    static constexpr double shear = young / 3; ///< Pa.
    static constexpr double frame = 1.0 / 60;  ///< s.
    static constexpr int frames = 180;
    static constexpr int wound_frame = 90; ///< It has been turned, and has no slack yet.

    /// rad by which the far clamp has turned at a time.
    static double turn_at(double time) { return 2 * std::numbers::pi * std::min(time, 1.0); }

    /// m: the far clamp's x.
    static double end_at(double time) { return metres - 0.1 * std::clamp(time - 1.5, 0.0, 1.0); }

    virtual ~TwistedRod() = default;

    /// Plays the frame that starts at a time. Returns false if it has blown up.
    virtual bool step(double time) = 0;

    /// How the rod's middle has turned since the start.
    [[nodiscard]] virtual Quat middle() const = 0;
};

/// Null if MuJoCo is not installed.
std::unique_ptr<TwistedRod> make_mujoco_cable(int segments, int steps_a_frame);

} // namespace bight::bench
