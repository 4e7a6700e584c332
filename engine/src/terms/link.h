// What the solver knows of one joint or tether; see terms/links.h.
#pragma once

#include "terms/springs.h"

namespace bight {

/// m: a link that is far from its greatest force is as stiff as so much of its cable.
inline constexpr double link_length = 0.01;

struct Link {
    Slot fixture = 0;
    Spot place{};
    Spot other{};    ///< For a tether, its body's travel.
    Vec3 standoff{}; ///< As `Site::standoff`.
    bool on_body = false;
    Vec3 offset{}; ///< As `BodyPoint::offset`.

    // For the step.
    double cable_stiffness = 0; ///< N: the EA of the weaker cable.
    Vec3 first_gap{};           ///< As `Joint::gap`.
    double last_pull = 0;       ///< N: the mean of the last step.
    Vec3 mean_pull{};
    Vec3 start_pull{}; ///< At the start of the substep.
    double start_opening = 0;

    // For the iterate.
    Vec3 deferred{};    ///< See `deferred_opening`.
    bool draws = false; ///< It is a tether that is open, and draws up its slack cable.
    Vec3 gap{};         ///< From where `place` should be to where it is.
    Vec3 arm{};         ///< From a tether's body, in world axes.
    Vec3 turn{};        ///< rad: that body's, in the substep.
    Vec3 pull{};        ///< N on the cable at `place`.
    double cap = 0;     ///< N: the most that it may pull with.
    double stiffness = 0;
    double opening = 0; ///< m: the length of `gap` after the last solution.

    [[nodiscard]] double max_force() const { return strongest_pin_strain * cable_stiffness; }
    [[nodiscard]] Vec3 held_pull() const { return capped_force(start_pull, max_force()); }

    /// N. Closing a gap makes the pull chatter, so one substep's alone may show no load.
    [[nodiscard]] double recent_pull() const { return std::max(length(start_pull), last_pull); }

    /// As much of the latest pull as has lasted, and is no mere jerk of a light cable.
    [[nodiscard]] Vec3 sustained_pull() const {
        const Vec3 latest = held_pull();
        return latest - part_beyond(latest, std::max(last_pull, length(mean_pull)));
    }

    /// What is left of the gap that it was made across, so long into the step.
    [[nodiscard]] Vec3 gap_after(double seconds) const {
        const double size = length(first_gap);
        const double closed = closing_speed * seconds;
        return size > closed ? (1 - closed / size) * first_gap : Vec3{};
    }
};

/// A link between planar things has no opening out of their plane.
inline Vec3 in_its_freedoms(const Layout& layout, const Link& link, Vec3 gap) {
    const double* flat = layout.properties[PropertyRow::flat];
    return {gap.x, gap.y, gap.z * (1 - flat[link.place.point] * flat[link.other.point])};
}

} // namespace bight
