// Everything in a world that lasts from one step to the next.
#pragma once

#include <vector>

#include "bight/reports.h"
#include "islands/island.h"
#include "model/body.h"
#include "model/collider.h"

namespace bight {

/// A contact, in terms that do not depend on any island's layout.
struct Touch {
    enum class Kind : std::uint8_t { pair, solid, crossing };

    Kind kind = Kind::pair;
    Slot cable = 0;
    int index = 0;  ///< A segment, or against a solid's face a point.
    Slot other = 0; ///< A cable or a collider.
    int other_index = 0;
    double force = 0;
    double reach = 0;
    Vec3 slip{};
};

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

    /// Colliders that are on no body, and do not move in the step in hand.
    BoxTree still_solids;
    bool still_solids_stale = false;
    std::vector<Slot> moving_solids;    ///< Moved for the next step, or in the last.
    std::vector<Slot> misplaced_solids; ///< Added or teleported since the last step.
    std::uint64_t solids_edition = 1;   ///< Changes when a collider comes, goes or jumps.
};

} // namespace bight
