// Everything in a world that lasts from one step to the next.
#pragma once

#include <vector>

#include "bight/reports.h"
#include "islands/island.h"
#include "model/body.h"
#include "model/collider.h"

namespace bight {

struct State {
    WorldDef settings;
    Slots<Cable> cables;
    Slots<Attachment> attachments;
    Slots<Collider> colliders;
    Slots<Body> bodies;
    std::uint64_t steps = 0;
    std::vector<Event> events;

    /// Islands are kept for their buffers when they end; one without members is spare.
    std::vector<Island> islands;
    std::vector<Slot> spare_islands;
    std::vector<Slot> awake_islands;
    std::vector<Slot> loose_cables;   ///< Awake, and in no island yet.
    std::vector<Touch> loose_touches; ///< Theirs.

    /// The cables and bodies that sleep. Some may have woken since it was built.
    BoxTree sleepers;
    bool sleepers_stale = false;

    /// Colliders that are on no body and have never moved. Some may have moved since it was built.
    BoxTree still_solids;
    bool still_solids_stale = false;
    std::vector<Slot> mobile_solids;    ///< The others that are on no body.
    std::vector<Slot> misplaced_solids; ///< Added or teleported since the last step.
    std::uint64_t solids_edition = 1;   ///< Changes when a collider comes, goes or jumps.

    [[nodiscard]] Pose world_pose(const Collider& collider) const {
        return collider.body == no_slot ? collider.pose
                                        : bodies[collider.body].pose * collider.pose;
    }

    /// All that a body's colliders cover when it is in a pose.
    [[nodiscard]] Bounds bounds_at(const Body& body, const Pose& pose) const {
        Bounds bounds;
        for (const Slot slot : body.colliders) {
            bounds.grow(colliders[slot].bounds_at(pose * colliders[slot].pose));
        }
        return bounds;
    }

    /// Has a joint or tether close from where its two sides are now.
    void measure_gap(Attachment& link) const {
        const auto place = [&](Slot slot, double along) {
            return cables[slot].node_at(cables[slot].spot(along)).position;
        };
        link.gap = place(link.cable, link.along) -
                   (link.kind == Attachment::Kind::joint
                        ? place(link.other, link.other_along)
                        : transform(bodies[link.other].pose, link.position));
    }
};

} // namespace bight
