#pragma once

#include <memory>

#include "base/slots.h"
#include "model/material.h"
#include "solids/geometry.h"

namespace bight {

struct Collider {
    std::shared_ptr<const Geometry> geometry; ///< Copies of a world share it.
    Pose pose{};                              ///< In the world, or on its body.
    Pose target{};                            ///< Where it is to be after the next step.
    double friction = 0;
    Filter filter{};
    Slot body = no_slot;
    bool rough = false;
    Vec3 surface_velocity{};
    Vec3 surface_spin{};

    // Worked out from the above, for the step in hand.
    Frame frame{};  ///< At the start, unless it is on a body.
    Bounds swept{}; ///< All that it covers, unless it is on a body.
    Vec3 turn{};    ///< From `pose` to `target`.
    bool moving = false;
    bool mobile = false; ///< It is in `Scenery::mobile_solids`.

    [[nodiscard]] bool is_conveyor() const {
        return surface_velocity != Vec3{} || surface_spin != Vec3{};
    }

    /// How far the step takes its material that starts at a place, unless it is on a body.
    [[nodiscard]] Vec3 move_at(Vec3 place) const {
        return transform(target, frame.point_in(place)) - place;
    }

    [[nodiscard]] Bounds bounds_at(const Pose& world_pose) const {
        return geometry->endless() ? geometry->bounds()
                                   : bounds_out(Frame(world_pose), geometry->bounds());
    }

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
