// What holds and links share. Each is a spring of no length whose force is capped: its stiffness is
// at most its greatest force over how far it has been pulled open.
#pragma once

#include "terms/term.h"

namespace bight {

/// The share by which a spring's force may exceed its cap in a solution.
inline constexpr double spring_overload = 0.05;

/// The stiffness, lowered so that a spring that is open by so much pulls with at most `most` N.
inline double capped_stiffness(double stiffness, double opening, double most) {
    return opening * stiffness > most ? most / opening : stiffness;
}

/// A force, cut to a cap. A solution that was accepted without converging may be over it.
inline Vec3 capped_force(Vec3 force, double most) {
    const double allowed = (1 + spring_overload) * most;
    return dot(force, force) > square(allowed) ? (most / length(force)) * force : force;
}

/// The part of a vector that goes beyond a length.
inline Vec3 part_beyond(Vec3 way, double most) {
    return dot(way, way) > square(most) ? (1 - most / length(way)) * way : Vec3{};
}

/// m/s. A cargo can make a steady pull seem a snatch, so a torn spring always closes a little.
inline constexpr double least_closing_speed = 0.1;

/// m/s². Closing is work against a torn spring's pull. So it slows to half where that accelerates
/// its load by this much, and to almost nothing in a swing or a snatch, which it would speed up.
inline constexpr double straining_acceleration = 12;

/// The part of a torn spring's opening that the substep leaves open. Unloaded, it closes at
/// `speed`. `load` is its pull over the force at which it slows to half.
inline Vec3 left_open(Vec3 opening, double speed, double load, const Substep& substep) {
    return part_beyond(opening, std::max(speed / (1 + square(square(load))), least_closing_speed) *
                                    substep.seconds);
}

/// The part of a spring's opening, at the first guess, that is left for later substeps to close:
/// what would pull its place faster than `fastest` m/s, or farther than the substep's leeway. So a
/// short enough substep can always be solved.
inline Vec3 deferred_opening(const Layout& layout, const Motion& motion, Spot place, Vec3 opening,
                             double fastest) {
    const Vec3 coasted = motion.at(Motion::now, place) - motion.at(Motion::start, place);
    const Vec3 too_fast = part_beyond(coasted + opening, fastest * motion.substep.seconds);
    const double leeway = motion.substep.leeway * layout.member_at(place.point).spacing;
    return too_fast + part_beyond(opening - too_fast, leeway);
}

} // namespace bight
