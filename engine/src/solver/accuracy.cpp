#include "solver/accuracy.h"

namespace bight {

namespace {

/// 1/s: the share of its kinetic energy that steady turning may lose.
constexpr double steady_loss = 0.04;

/// m/s²: the least acceleration, as a root mean square, that counts as whirling.
constexpr double whirling = 40;

/// A kick that changes by more than this share of itself is a blow, and no steady turning.
constexpr double steady_share = 0.7;

/// rad in a substep: a segment that turns farther is in a fold that is not resolved.
constexpr double fold_turn = 0.5;

/// 1/s: the share of the kinetic energy that such folds may lose.
constexpr double fold_loss = 0.3;

/// rad of its cycle that a ringing rod may go through in a substep. It is then 1.3% flat, and loses
/// 0.6% of its swing in each cycle.
constexpr double ringing_phase = 0.2;

/// m/s, as a root mean square: a ring with less jerk than this is left to die, so the rod can
/// sleep.
constexpr double faintest_ringing = 0.001;

/// 1/s: the share of its kinetic energy that a stride may lose, and more as a share of what air
/// drag takes.
constexpr double stride_loss = 0.02;
constexpr double stride_drag_share = 0.5;

/// m/s, as a root mean square: motion slower than this is not worth following closely.
constexpr double negligible_speed = 0.005;

/// m/s, as a root mean square: the most that a stride's kick may differ from the last, and the
/// least that counts as a blow.
constexpr double stride_jerk = 0.15;
constexpr double least_stride_blow = 0.02;

/// Σ m kick² over the points at the end of segments that turned by more than an angle.
double kicks_in_folds(std::span<const Member> members, const Motion& motion, double angle) {
    const VecView moves = motion.vectors(Motion::last_move);
    const VecView kicks = motion.vectors(Motion::last_kick);
    const double* rest = motion[Motion::rest];
    double sum = 0;
    for (const Member& member : members) {
        for (int point = member.first; point < member.end - 1; ++point) {
            const Vec3 turned = moves[point + 1] - moves[point];
            if (dot(turned, turned) > square(angle * rest[point])) {
                sum +=
                    member.material.mass_per_metre * rest[point] * dot(kicks[point], kicks[point]);
            }
        }
    }
    return sum;
}

} // namespace

Accuracy judge_ringing(const Layout& layout, Jolt jolt) {
    // In a steady oscillation, the jerk is the last substep's velocity times (ω h)².
    const double limit = square(square(ringing_phase)) * (jolt.speed + jolt.kick) +
                         square(faintest_ringing) * layout.total_mass;
    return jolt.jerk > limit        ? Accuracy::poor
           : 16 * jolt.jerk > limit ? Accuracy::enough
                                    : Accuracy::ample;
}

double stride_unrest(const Layout& layout, double seconds, Jolt jolt) {
    const double energy = jolt.speed + square(negligible_speed) * layout.total_mass;
    const double loss = (stride_loss + stride_drag_share * 2 * layout.least_damping) * seconds;
    return jolt.jerk / std::min(2 * loss * energy, square(stride_jerk) * layout.cable_mass);
}

bool is_blow(const Layout& layout, Jolt jolt) {
    return jolt.jerk > std::max(square(steady_share) * jolt.kick,
                                square(least_stride_blow) * layout.total_mass);
}

Accuracy judge_accuracy(const Layout& layout, std::span<const Member> members, const Motion& motion,
                        Jolt jolt, bool may_double) {
    const double seconds = motion.substep.seconds;

    // What air drag takes anyway need not be kept.
    const double energy = seconds * jolt.speed;
    const double steady_limit = (steady_loss + 2 * layout.least_damping) * energy;
    const double fold_limit = (fold_loss + 2 * layout.least_damping) * energy;

    // Twice the substep loses eight times as fast in steady turning, and twice as fast in a fold.
    const bool whirls = jolt.jerk < square(steady_share) * jolt.kick &&
                        jolt.kick > square(whirling * seconds) * layout.total_mass;
    const double steady = whirls ? jolt.jerk / 2 : 0;
    if (steady > steady_limit ||
        (jolt.kick > fold_limit && kicks_in_folds(members, motion, fold_turn) > fold_limit)) {
        return Accuracy::poor;
    }
    if (8 * steady > steady_limit ||
        (may_double && 2 * jolt.kick > fold_limit &&
         2 * kicks_in_folds(members, motion, fold_turn / 2) > fold_limit)) {
        return Accuracy::enough;
    }
    return Accuracy::ample;
}

} // namespace bight
