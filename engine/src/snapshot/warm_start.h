// The layout of a snapshot's second part: what the solver had found out, which lets a restored
// world go on the same to the bit. A release with another solver may drop it, and start cold from
// the physical state.
#pragma once

#include "snapshot/fields.h"

namespace bight {

/// Raise it when the layout below changes after a release. No reader of an older one is needed.
inline constexpr std::uint32_t warm_start_version = 6;

struct StoredIsland {
    bool asleep = false;
    std::vector<Slot> cables;
    std::vector<Slot> bodies;
    std::vector<Touch> touches;
    std::vector<Slot> sleepers; ///< Of a heap that is awake.
    std::vector<Touch> dormant;
};

template <class Io> void fields(Io& io, Pace& pace) {
    io(pace.last_substep, pace.halvings, pace.striding, pace.easy_substeps, pace.quiet, pace.placed,
       pace.wary, pace.reserve, pace.rebuilt, pace.waited, pace.shove_work);
}

template <class Io> void fields(Io& io, Trend& trend) {
    io(trend.velocity, trend.last_velocity, trend.acceleration, trend.seconds);
}

template <class Io> void fields(Io& io, Touch& touch) {
    io(touch.kind, touch.cable, touch.index, touch.other, touch.other_index, touch.force,
       touch.reach, touch.slip);
}

template <class Io> void fields(Io& io, StoredIsland& island) {
    io(island.asleep, island.cables, island.bodies, island.touches);
}

/// What a node has besides its position and velocity.
template <class Io> void history_fields(Io& io, Node& node) {
    io(node.last_move, node.last_kick, node.resting, node.tension);
}

template <class Io> void fields(Io& io, Freedom& freedom) {
    io(freedom.deflection);
    history_fields(io, freedom.deflection);
    io(freedom.expected_velocity, freedom.surprise, freedom.load, freedom.steady_load,
       freedom.deferred_gap, freedom.arrears, freedom.kept_velocity, freedom.withheld);
}

template <class Io> void fields(Io& io, Vec6& v) { io(v.values); }

template <class Io> void fields(Io& io, Reaction& reaction) {
    io(reaction.mobility.pulls, reaction.mobility.answers, reaction.last_pull, reaction.last_gap,
       reaction.bias, reaction.last_bending);
}

/// The state's physical part must be there already.
template <class Io>
void warm_start_fields(Io& io, State& state, std::vector<StoredIsland>& islands) {
    state.cables.for_each([&](Cable& cable) {
        for (Node& node : cable.nodes) {
            history_fields(io, node);
        }
        io(cable.pace, cable.winches);
    });
    state.fixtures.for_each([&](Fixture& fixture) {
        for_each_anchor<WorldPoint>(fixture, [&](WorldPoint& point) { io(point.trend); });
    });
    state.bodies.for_each([&](Body& body) {
        io(body.resting, body.travel, body.turning, body.last_step, body.waited, body.reaction,
           body.deflection_speed);
    });
    io(state.loose_touches, islands);
    for (StoredIsland& island : islands) {
        io(island.sleepers, island.dormant);
    }
}

} // namespace bight
