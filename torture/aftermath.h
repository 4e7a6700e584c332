// Judges a scene once it is left alone. Nothing works on the cables any more, so their energy may
// not rise, and nothing is hard to solve, so their lag must end.
#pragma once

#include <optional>

#include "torture/rack.h"

namespace bight::torture {

class Aftermath {
public:
    /// The rack must outlive it, and its attack must have been called off.
    explicit Aftermath(const Rack& rack) : rack_(&rack), start_(rack.time) {}

    /// Call this after every step.
    std::optional<Fault> inspect(double seconds, const StepReport& report);

private:
    const Rack* rack_;
    double start_;             ///< s.
    double least_ = unlimited; ///< J: the lowest that the energy has been.
    double liveliest_ = 0;     ///< J: the most that has been in motion and strain.
};

} // namespace bight::torture
