#include "solver/strides.h"

#include "solver/accuracy.h"

namespace bight {

namespace {

/// s. A stride is no longer than this, and the world must not have asked for substeps of less than
/// half of it.
constexpr double longest_stride = 1.0 / 60;

/// Strides begin after so many easy substeps in a row, by which they would have at most this
/// unrest.
constexpr int calm_run = 4;
constexpr double calm_unrest = 0.7;

/// They end at an unrest of 1, and one with more than this is thrown away.
constexpr double most_unrest = 4;

double unrest_of(const Layout& layout, double seconds, Jolt jolt) {
    return is_blow(layout, jolt) ? far_away : stride_unrest(layout, seconds, jolt);
}

} // namespace

Strides::Strides(const TermInput& input, double seconds, std::int64_t substeps, Pace& pace)
    : input_(input), pace_(pace),
      fit_step_(substeps % 2 == 0 &&
                2 * seconds < 1.001 * longest_stride * static_cast<double>(substeps) &&
                2 * input.world.max_substep > 0.999 * longest_stride) {
    pace_.striding = pace_.striding && are_possible();
}

bool Strides::are_possible() const {
    const Layout& layout = input_.layout;
    return fit_step_ && layout.bodies.empty() && !layout.changes_length && !layout.rings &&
           input_.contacts.count() == 0;
}

void Strides::consider(const Layout& layout, Pace& pace, bool easy, bool could_start,
                       Jolt jolt) const {
    // A stride has four times the jerk of a substep.
    jolt.jerk *= square(4.0);
    const double seconds = 2 * input_.motion.substep.seconds;
    const bool calm = easy && are_possible() && stride_unrest(layout, seconds, jolt) < calm_unrest;
    pace.easy_substeps = calm ? pace.easy_substeps + 1 : 0;
    if (pace.easy_substeps >= calm_run && could_start) {
        pace.striding = true;
        pace.easy_substeps = 0;
    }
}

bool Strides::is_calm(const Layout& layout, double seconds, Jolt jolt) {
    return unrest_of(layout, seconds, jolt) < 1;
}

bool Strides::judge(Jolt jolt) {
    const double unrest = unrest_of(input_.layout, input_.motion.substep.seconds, jolt);
    pace_.striding = unrest < 1;
    return unrest < most_unrest;
}

} // namespace bight
