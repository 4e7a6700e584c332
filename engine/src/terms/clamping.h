// A clamp as the solver sees it, for the two terms that take clamps: `Rods` and `Shapes`.
#pragma once

#include "terms/term.h"

namespace bight {

struct Clamping {
    Slot fixture = 0;
    int travel = -1;               ///< Of its body, if it has one.
    std::array<int, 2> segments{}; ///< Before it and after it, or -1. They may be the same.
    Clamp state{};                 ///< For the step.

    static Clamping at(const Layout& layout, const Site& site, int travel) {
        const Member& member = layout.member_at(site.place.point);
        const int point = site.place.point;
        int before = site.place.share > 0 ? point : point - 1;
        if (before < member.first) {
            before = member.closed ? member.end - 2 : -1;
        }
        return {site.fixture, travel, {before, point < member.end - 1 ? point : -1}};
    }

    /// Returns whether it is going to turn.
    bool load(const Fixtures& fixtures) {
        state = *clamp_of(fixtures[fixture]);
        state.torque = {};
        if (const double radians = length(state.to_turn); radians > fastest_turn) {
            state.to_turn = (fastest_turn / radians) * state.to_turn;
        }
        return state.to_turn != Vec3{};
    }

    /// In the world: in the iterate, or at the start of the substep.
    [[nodiscard]] Quat frame(const Layout& layout, const Motion& motion, bool at_start) const {
        if (travel < 0) {
            const double share = at_start ? motion.substep.from : motion.substep.to;
            return rotation_by(share * state.to_turn) * state.frame;
        }
        const Pose pose =
            at_start ? motion.start_pose(layout, travel) : motion.pose(layout, travel);
        return pose.rotation * state.frame;
    }

    void commit(Fixtures& fixtures, const Progress& progress) const {
        Clamp& clamp = *clamp_of(fixtures[fixture]);
        if (clamp.to_turn != Vec3{}) {
            clamp.frame = normalised(rotation_by(progress.share * state.to_turn) * clamp.frame);
            clamp.to_turn -= progress.share * state.to_turn;
        }
        clamp.torque = state.torque;
        clamp.rest = state.rest;
    }
};

} // namespace bight
