#pragma once

#include "search/input.h"

namespace bight {

/// Where a collider that can move is at the start of the substep, and in the iterate.
struct Placement {
    Pose start_pose{};
    Pose now_pose{};
    Frame start{};
    Frame now{};
    std::uint64_t stamp = 0;
};

/// Works out each placement when it is first asked for.
class Placements {
public:
    void fit(const Scenery& scenery) { ensure_size(known_, scenery.colliders.size()); }

    /// Call it whenever the substep or the iterate has changed.
    void forget() { ++stamp_; }

    const Placement& of(const SearchInput& input, Slot collider) {
        Placement& placement = known_[collider];
        if (placement.stamp == stamp_) {
            return placement;
        }
        const Collider& solid = input.scenery.colliders[collider];
        const Motion& motion = input.motion;
        if (solid.body != no_slot) {
            const int travel = input.layout.freedom_of(solid.body);
            assert(input.layout.body_at(travel).body == solid.body && "it is in another island");
            placement.start_pose = motion.start_pose(input.layout, travel) * solid.pose;
            placement.now_pose = motion.pose(input.layout, travel) * solid.pose;
        } else {
            placement.start_pose = solid.moving ? solid.pose_at(motion.substep.from) : solid.pose;
            placement.now_pose = solid.moving ? solid.pose_at(motion.substep.to) : solid.pose;
        }
        placement.start = Frame(placement.start_pose);
        placement.now = Frame(placement.now_pose);
        placement.stamp = stamp_;
        return placement;
    }

private:
    std::vector<Placement> known_; ///< By collider.
    std::uint64_t stamp_ = 0;
};

} // namespace bight
