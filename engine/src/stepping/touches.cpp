#include "stepping/touches.h"

#include "islands/layout.h"

namespace bight {

namespace {

/// s that two things must be apart before they can touch anew.
constexpr double time_to_forget = 0.25;

/// Lasting contacts are only looked through every so many steps.
constexpr std::uint64_t steps_between_reviews = 8;

void meet(State& state, Slot slot, int index, Slot other, bool solid) {
    Cable& cable = state.cables[slot];
    for (Acquaintance& known : cable.acquaintances) {
        if (known.slot == other && known.solid == solid) {
            known.absent = 0;
            return;
        }
    }
    cable.acquaintances.push_back({other, solid});
    state.events.push_back({Event::Kind::touched, state.cables.handle<CableId>(slot),
                            cable.arc[index], cable.nodes[index].position,
                            solid ? CableId{} : state.cables.handle<CableId>(other),
                            solid ? state.colliders.handle<ColliderId>(other) : ColliderId{}});
}

void meet(State& state, const Touch& touch) {
    const bool solid = touch.kind == Touch::Kind::solid;
    if (solid || touch.other != touch.cable) {
        meet(state, touch.cable, touch.index, touch.other, solid);
    }
    if (!solid && touch.other != touch.cable) {
        meet(state, touch.other, touch.other_index, touch.cable, false);
    }
}

} // namespace

void report_touches(State& state, const Island& island, double seconds) {
    for (const Member& member : island.members) {
        for (Acquaintance& known : state.cables[member.cable].acquaintances) {
            known.absent += seconds;
        }
    }
    for (const Touch& touch : island.outcome.met) {
        meet(state, touch);
    }
    if (state.steps % steps_between_reviews != 0) {
        return;
    }

    for (const Touch::Kind kind : touch_kinds) {
        for (int index = 0; index < contacts_of(island, kind).size(); ++index) {
            meet(state, touch_of(island, kind, index));
        }
    }
    for (const Member& member : island.members) {
        std::erase_if(state.cables[member.cable].acquaintances,
                      [](const Acquaintance& known) { return known.absent > time_to_forget; });
    }
}

} // namespace bight
