// A played scene, and what can be read off it.
#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "trials/geometry.h"
#include "trials/scene.h"

namespace bight::trials {

/// The points of each cable.
using Frame = std::vector<Curve>;

struct Recording {
    Scene scene{};
    std::vector<Frame> frames{};       ///< The start, and then the state after each step.
    std::vector<StepReport> steps{};   ///< One fewer than the frames.
    std::vector<Frame> centre_lines{}; ///< For each frame, or empty if they are its points.

    /// Adds the simulator's present state as a frame.
    void look(Simulator& simulator);
};

Recording record(const Scene& scene, Simulator& simulator);

/// The mean of all points.
Vec3 middle(const Frame& frame);

/// The most that any cable was ever longer than at the start, as a share.
double worst_stretch(const Recording& run);

/// A measured value, and the range in which it is right.
struct Check {
    std::string name{};
    double value = 0;
    double least = -unlimited;
    double most = unlimited;
};

using Checks = std::vector<Check>;

inline bool holds(const Check& check) {
    return check.least <= check.value && check.value <= check.most;
}
std::ostream& operator<<(std::ostream& out, const Check& check);

Check error_percent(const std::string& name, double value, double exact, double most);

/// The name of the check that counts frames in which an invariant had lost its first value.
inline constexpr const char* passed_through = "frames passed through";

template <class Invariant> Check unchanged(const Recording& run, Invariant invariant) {
    const auto first = invariant(run.frames.front());
    Check check{.name = passed_through, .most = 0};
    for (const Frame& frame : run.frames) {
        check.value += invariant(frame) == first ? 0 : 1;
    }
    return check;
}

/// Adds what every cable owes: it keeps its length, within `stretch` percent, and its thickness.
Checks with_soundness(Checks checks, const Recording& run, double stretch = 1);

} // namespace bight::trials
