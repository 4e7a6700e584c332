// Whether substeps are short enough to keep fast motion's energy.
//
// Newton's method converges long before that: BDF2 takes a quarter of Σ m jerk² out of the kinetic
// energy in each substep, and backward Euler half of Σ m kick². For a blow that is as it should be.
// It is not for a load that is whirled, or for the fold that runs along a whip.
#pragma once

#include "system/motion.h"

namespace bight {

enum class Accuracy : std::uint8_t {
    ample, ///< Twice the substep would do.
    enough,
    poor,
};

/// Judges the substep that has just been accepted. Unless it `may_double`, it is not worth the
/// time to tell `ample` from `enough`. The `members` are the layout's, as `motion` numbers them.
Accuracy judge_accuracy(const Layout& layout, std::span<const Member> members, const Motion& motion,
                        Jolt jolt, bool may_double);

/// The same for an island that `rings`, and touches nothing.
Accuracy judge_ringing(const Layout& layout, Jolt jolt);

/// How far a stride of `seconds` that has this jolt is from calm. Up to 1 it is calm: it loses
/// little energy, and no acceleration changes much within it.
double stride_unrest(const Layout& layout, double seconds, Jolt jolt);

/// Whether a stride's acceleration is so unlike the last that it should have been substeps.
bool is_blow(const Layout& layout, Jolt jolt);

} // namespace bight
