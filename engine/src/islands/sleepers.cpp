#include "islands/sleepers.h"

#include "islands/membership.h"

namespace bight {

namespace {

/// A smaller island wakes whole, which costs less than finding out what is disturbed.
constexpr int fewest_heaped_cables = 8;
constexpr int fewest_heaped_points = 512;

/// So does a heap once this share of its cables is awake.
constexpr double most_awake_share = 0.6;

bool is_mostly_awake(const State& state, const Layout& layout) {
    const auto awake =
        std::count_if(layout.members.begin(), layout.members.end(),
                      [&](const Member& member) { return !state.cables[member.cable].asleep; });
    return static_cast<double>(awake) > most_awake_share * count_of(layout.members);
}

} // namespace

bool may_have_sleepers(const State& state, const Island& island) {
    const Layout& layout = island.layout;
    return count_of(layout.members) >= fewest_heaped_cables &&
           layout.extent >= fewest_heaped_points && layout.bodies.empty() &&
           std::none_of(layout.members.begin(), layout.members.end(), [&](const Member& member) {
               return state.cables[member.cable].material.keeps_to_plane();
           });
}

bool may_be_sleeper(const State& state, const Cable& cable) {
    return cable.material.twist_stiffness == 0 && cable.to_reel == std::array<double, 2>{} &&
           std::all_of(cable.fixtures.begin(), cable.fixtures.end(), [&](Slot slot) {
               const Pin* pin = std::get_if<Pin>(&state.fixtures[slot]);
               return pin != nullptr ? !pin->clamp
                                     : std::holds_alternative<Weight>(state.fixtures[slot]);
           });
}

void set_sleepers_aside(const State& state, Island& island) {
    Layout& layout = island.layout;
    layout.sleepers = false;
    for (Member& member : layout.members) {
        const bool asleep = state.cables[member.cable].asleep;
        island.watch.pairs.listed &= std::exchange(member.asleep, asleep) == asleep;
        layout.sleepers |= asleep;
    }
    layout.uniform &= !layout.sleepers;

    ContactSets& contacts = island.contacts;
    const auto first_woken =
        std::partition(contacts.dormant.begin(), contacts.dormant.end(), [&](const Touch& touch) {
            return state.cables[touch.cable].asleep && state.cables[touch.other].asleep;
        });
    std::sort(first_woken, contacts.dormant.end(), in_order);
    std::for_each(first_woken, contacts.dormant.end(),
                  [&](const Touch& touch) { contacts.add(layout, touch); });
    contacts.dormant.erase(first_woken, contacts.dormant.end());

    for (int index = contacts.pairs.size() - 1; layout.sleepers && index >= 0; --index) {
        const Contacts::Key key = contacts.pairs.key(index);
        if (layout.member_at(key.own).asleep && layout.member_at(key.other).asleep) {
            contacts.dormant.push_back(contacts.touch(layout, Touch::Kind::pair, index));
            contacts.pairs.remove(index);
        }
    }
}

bool wake_disturbed(State& state, bool all) {
    bool any = false;
    for (const Slot slot : state.awake_islands) {
        Island& island = state.islands[slot];
        if (island.outcome.disturbed.empty()) {
            continue;
        }
        for (const Slot cable : island.outcome.disturbed) {
            wake_cable(state, cable);
        }
        if (all || is_mostly_awake(state, island.layout)) {
            wake(state, slot);
        }
        for (const Touch::Kind kind : touch_kinds) {
            island.contacts.of(kind).undo_step();
        }
        island.watch.forget();
        island.outcome.disturbed.clear();
        island.stepped = false;
        any = true;
    }
    return any;
}

} // namespace bight
