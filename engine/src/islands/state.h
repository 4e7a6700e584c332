// Everything in a world that lasts from one step to the next.
#pragma once

#include <vector>

#include "bight/reports.h"
#include "islands/references.h"
#include "solver/island.h"

namespace bight {

struct State : Scenery {
    WorldDef settings;
    Slots<Cable> cables;
    Fixtures fixtures;
    Slots<Body> bodies;
    std::uint64_t steps = 0;
    std::vector<Event> events;

    /// Islands are kept for their buffers when they end; one without members is spare.
    std::vector<Island> islands;
    std::vector<Slot> spare_islands;
    std::vector<Slot> awake_islands;
    bool awake_unsorted = false;      ///< Some have been added to those since they were sorted.
    std::vector<Slot> loose_cables;   ///< Those that are awake, and in no island yet.
    std::vector<Touch> loose_touches; ///< The contacts of the loose cables.

    /// The cables and bodies that sleep. Some may have woken since it was built.
    BoxTree sleepers;
    bool sleepers_stale = false;

    References references;

    [[nodiscard]] Pose world_pose(const Collider& collider) const {
        return collider.body == no_slot ? collider.pose
                                        : bodies[collider.body].pose * collider.pose;
    }

    // Where each kind of anchor is now.
    [[nodiscard]] Vec3 position_of(const Place& place) const {
        const Cable& cable = cables[place.cable];
        return cable.node_at(cable.spot(place.along)).position - standoff_of(place);
    }

    /// A fixture on a pulley holds its axle. This is the way from there to the cable.
    [[nodiscard]] Vec3 standoff_of(const Place& place) const {
        return place.slider == no_slot ? Vec3{} : std::get<Slider>(fixtures[place.slider]).standoff;
    }

    [[nodiscard]] Vec3 position_of(const BodyPoint& point) const {
        return transform(bodies[point.body].pose, point.offset);
    }

    /// Has a fixture that closes a gap close it from where its two anchors are now.
    void measure_gap(Fixture& fixture) const {
        std::visit(
            [this](auto& kind) {
                if constexpr (requires { kind.gap; }) {
                    kind.gap = this->position_of(kind.place) - this->position_of(kind.anchor);
                }
            },
            fixture);
    }

    /// Calls `visit` with each anchor of a kind, of all that is fixed to a cable. The second place
    /// of a joint may be on another cable.
    template <class Anchor, class Visit> void for_anchors_of(Slot cable, const Visit& visit) {
        for (const Slot fixture : cables[cable].fixtures) {
            for_each_anchor<Anchor>(fixtures[fixture], visit);
        }
    }

    template <class Anchor, class Visit> void for_anchors_of(Slot cable, const Visit& visit) const {
        for (const Slot fixture : cables[cable].fixtures) {
            for_each_anchor<Anchor>(fixtures[fixture], visit);
        }
    }
};

} // namespace bight
