#pragma once

#include <span>
#include <vector>

#include "model/collider.h"
#include "model/region.h"

namespace bight {

/// A world's colliders and regions. They do not change while islands are solved, so all islands
/// read them in place, without a copy.
struct Scenery {
    Slots<Collider> colliders;

    /// Colliders that are on no body and have never moved. Some may have moved since it was built.
    BoxTree still_solids;
    bool still_solids_stale = false;
    std::vector<Slot> mobile_solids;    ///< The others that are on no body.
    BoxTree mobile_index;               ///< Those, by what they sweep in the step in hand.
    std::vector<Slot> misplaced_solids; ///< Added or teleported since the last step.
    std::uint64_t solids_edition = 1;   ///< Changes when a collider comes, goes or jumps.

    Slots<Region> regions;
    std::vector<Slot> region_order; ///< By rising priority, and then slot.
    Vec3 air_drift{};               ///< m that the world's wind has carried its gusts.

    void order_regions() {
        region_order.clear();
        for (Slot slot = 0; slot < regions.size(); ++slot) {
            if (regions.used(slot)) {
                region_order.push_back(slot);
            }
        }
        std::sort(region_order.begin(), region_order.end(), [this](Slot a, Slot b) {
            return std::pair(regions[a].def.priority, a) < std::pair(regions[b].def.priority, b);
        });
    }

    /// All that the colliders of one body cover when it is in a pose.
    [[nodiscard]] Bounds bounds_at(std::span<const Slot> on_body, const Pose& pose) const {
        Bounds bounds;
        for (const Slot slot : on_body) {
            bounds.grow(colliders[slot].bounds_at(pose * colliders[slot].pose));
        }
        return bounds;
    }
};

} // namespace bight
