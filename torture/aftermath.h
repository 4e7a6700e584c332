// Judges a scene once it is left alone. Nothing works on the cables any more, so their energy may
// not rise, and nothing is hard to solve, so their lag must end.
#pragma once

#include <optional>
#include <vector>

#include "bight/diagnostics.h"
#include "torture/rack.h"

namespace bight::torture {

/// What a scene holds after a step, in joules.
struct Energy {
    double lively = 0;  ///< The cables' motion, stretch and bending.
    double stretch = 0; ///< The part of that which is stretch.
    double height = 0;
    double ball = 0; ///< Its motion, as the mean of the step.
    Vec3 velocity{}; ///< The ball's, likewise.
    Vec3 spin{};
    double owed = 0; ///< The work that contacts, folds, the tether and what lag tore may yet do.
    double mass = 0; ///< kg.
    bool waited = false; ///< The ball waited with lagging cables, and hides some of its speed.
    std::vector<Diagnostics::Opening> openings{}; ///< Of the joints, eyelets and pins.
};

class Aftermath {
public:
    /// The rack must outlive it, and its attack must have been called off.
    explicit Aftermath(const Rack& rack) : rack_(&rack), start_(rack.time) {}

    /// Call this after every step.
    std::optional<Fault> inspect(const StepReport& report);

private:
    const Rack* rack_;
    double start_;                 ///< s: when the attack, or the last snatch, was.
    bool lagged_ = true;           ///< In the step before. The attack counts as such a step.
    double least_ = unlimited;     ///< J: the lowest that the energy has been.
    double liveliest_ = 0;         ///< J: the most that has been in motion and strain.
    std::optional<Energy> last_{}; ///< After the step before, which is judged a step late.
};

} // namespace bight::torture
