#pragma once

#include <memory>

#include "model/cable.h"
#include "solids/geometry.h"

namespace bight {

struct Collider {
    std::shared_ptr<const Geometry> geometry; ///< Copies of a world share it.
    Pose pose{};                              ///< In the world, or on its body.
    Pose target{};                            ///< Where it is to be after the next step.
    double friction = 0;
    Filter filter{};
    Slot body = no_slot;
    bool misplaced = true; ///< It may have been put over a cable since the last step.

    // Worked out from the above, for the step in hand.
    Frame frame{};   ///< In the world, at the start.
    Bounds swept{};  ///< All that it covers, unless it is on a body.
    Vec3 turn{};     ///< From `pose` to `target`.
    bool moving = false;

    /// Where it is after a share of the step, unless it is on a body.
    [[nodiscard]] Pose pose_at(double share) const {
        if (share == 1) {
            return target;
        }
        return {mix(pose.position, target.position, share),
                rotation_by(share * turn) * pose.rotation};
    }
};

} // namespace bight
