// A calm island that touches nothing takes two substeps as one stride. Whatever a stride meets,
// such as a contact, a jolt or an overload, is left to substeps.
#pragma once

#include "terms/terms.h"

namespace bight {

/// Decides when an island strides. It lasts for one step, and keeps its state in the `Pace`.
class Strides {
public:
    /// For a step of so many seconds and substeps. Ends strides that can no longer be taken.
    Strides(const TermInput& input, double seconds, std::int64_t substeps, Pace& pace);

    /// After a whole substep: goes over to strides if it ends a run of calm ones, and a stride
    /// could start here. The layout and pace are the island's, or in a flock those of one tassel.
    void consider(const Layout& layout, Pace& pace, bool easy, bool could_start, Jolt jolt) const;

    /// Whether a stride's solution, with this jolt, may be kept. Ends strides unless it is calm.
    bool judge(Jolt jolt);

    /// Whether strides would go on after one with this jolt.
    static bool is_calm(const Layout& layout, double seconds, Jolt jolt);

    [[nodiscard]] bool are_possible() const;

private:
    const TermInput& input_;
    Pace& pace_;
    bool fit_step_; ///< Whether the step can be cut into strides.
};

} // namespace bight
