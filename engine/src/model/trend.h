// The user says how far a pin or a winch goes in each step. At one speed through the step, it would
// brake in jerks, and a load on a stiff cable would rattle. So its speed is **ramped**: it changes
// within a step as it has from step to step. The ramp is limited as a slope is in van Leer's
// scheme, so that a snatch or a sudden stop has none, and nothing goes backwards.
#pragma once

#include <algorithm>

#include "bight/math.h"

namespace bight {

/// How far a ramp has taken something ahead of a steady speed at a share of the step, as a share of
/// `Trend::ramp`. It is exactly zero at both ends.
constexpr double lead_of_ramp(double share) { return share * (share - 1); }

/// How a pin, a grip or a winch went in the last step. A winch goes along x.
struct Trend {
    /// m/s². A ramp is no steeper than this, however long the speed has been changing.
    static constexpr double steepest = 30;

    /// m/s². Up to this, one that slackens the cable is taken from its first step. If the speed has
    /// only jumped, the load is then let down a little too fast, which cannot throw it.
    static constexpr double hardest_braking = 10;

    Vec3 velocity{};      ///< Its mean.
    Vec3 last_velocity{}; ///< At its end.
    Vec3 acceleration{};  ///< From the middle of the step before.
    double seconds = 0;   ///< Zero if it stood still, or lagged.

    /// m: half of the acceleration that leads to a step's `move`, times the square of that step.
    [[nodiscard]] Vec3 ramp(Vec3 move, double step) const {
        return (step / (seconds + step)) * (move - step * velocity);
    }

    /// The share of `ramp` that is safe to take. A move along `pull` slackens the cable.
    [[nodiscard]] double trust(Vec3 move, double step, Vec3 pull) const {
        const Vec3 whole = ramp(move, step);
        const double size = dot(whole, whole);
        if (size == 0) {
            return 0;
        }
        const double reach = step * step / 2;
        const bool brakes = dot(whole, pull) > 0 && length(whole) < reach * hardest_braking;
        const double as_before = brakes ? 1 : reach * dot(acceleration, whole) / size;
        const double left_to_change = dot(move - step * last_velocity, whole) / size;
        const double most = std::min(length(move), reach * steepest) / length(whole);
        return std::max(std::min({1.0, as_before, left_to_change, most}), 0.0);
    }

    /// What it is after a step that has taken so much of a ramp.
    [[nodiscard]] Trend after(Vec3 move, Vec3 taken, double step) const {
        return {move / step, (move + taken) / step, (2 / (step * step)) * ramp(move, step), step};
    }
};

} // namespace bight
