#include "islands/membership.h"

#include "islands/lay_out.h"
#include "islands/sleepers.h"

namespace bight {

namespace {

/// Islands that part and meet again within this many steps allocate nothing.
constexpr std::uint64_t steps_kept_spare = 256;

void halt(Node& node) {
    node.velocity = {};
    node.last_move = {};
    node.last_kick = {};
}

/// Takes an island out of the list of those that are awake.
void strike_off(State& state, Slot island) {
    std::vector<Slot>& awake = state.awake_islands;
    const auto after = std::find(awake.rbegin(), awake.rend(), island).base();
    assert(after != awake.begin());
    awake.erase(after - 1);
}

void list_as_awake(State& state, Slot island) {
    Island& group = state.islands[island];
    if (std::exchange(group.asleep, false)) {
        group.watch.solids.listed = false;
        state.awake_islands.push_back(island);
        state.awake_unsorted = true;
    }
}

void end_sleep(Cable& cable) { cable.just_woke |= std::exchange(cable.asleep, false); }

} // namespace

Slot found_island(State& state) {
    if (state.spare_islands.empty()) {
        state.islands.emplace_back();
        state.spare_islands.reserve(state.islands.capacity());
        return static_cast<Slot>(state.islands.size() - 1);
    }
    const Slot slot = state.spare_islands.back();
    state.spare_islands.pop_back();
    return slot;
}

void populate(State& state, Slot island) {
    Island& group = state.islands[island];
    for (const Member& member : group.layout.members) {
        state.cables[member.cable].island = island;
    }
    for (const BodyMember& member : group.layout.bodies) {
        state.bodies[member.body].island = island;
    }
    number_points(state, group);
    group.stepped = false;
    group.divided =
        std::any_of(group.layout.members.begin(), group.layout.members.end(),
                    [&](const Member& member) { return state.cables[member.cable].asleep; });
    if (!group.asleep) {
        state.awake_islands.push_back(island);
        state.awake_unsorted = true;
    }
    if (group.divided && !group.asleep && !may_have_sleepers(state, group)) {
        wake(state, island);
    }
}

void adopt(State& state, const Touch& touch) {
    const Slot slot = state.cables[touch.cable].island;
    Slot other = slot;
    if (touch.kind != Touch::Kind::solid) {
        other = state.cables[touch.other].island;
    } else if (const Slot body = state.colliders[touch.other].body; body != no_slot) {
        other = state.bodies[body].island;
    }
    if (other == slot) {
        state.islands[slot].contacts.add(state.islands[slot].layout, touch);
    }
}

void dissolve(State& state, Slot island) {
    if (island != no_slot) {
        wake(state, island);
        disband(state, island);
    }
}

void disband(State& state, Slot island) {
    if (island == no_slot) {
        return;
    }
    rouse(state, island);
    Island& group = state.islands[island];
    for (const Touch::Kind kind : touch_kinds) {
        if (group.stepped) {
            group.contacts.of(kind).undo_step();
        }
        for (int index = 0; index < group.contacts.of(kind).size(); ++index) {
            state.loose_touches.push_back(group.contacts.touch(group.layout, kind, index));
        }
        group.contacts.of(kind).truncate(0);
    }
    std::vector<Touch>& dormant = group.contacts.dormant;
    state.loose_touches.insert(state.loose_touches.end(), dormant.begin(), dormant.end());
    dormant.clear();
    for (const Member& member : group.layout.members) {
        state.cables[member.cable].island = no_slot;
        state.cables[member.cable].pace.rebuilt = true;
        state.loose_cables.push_back(member.cable);
    }
    for (const BodyMember& member : group.layout.bodies) {
        state.bodies[member.body].island = no_slot;
    }
    group.layout.edition = 0;
    group.layout.members.clear();
    group.layout.bodies.clear();
    strike_off(state, island);
    state.spare_islands.push_back(island);
    group.ended = state.steps;
}

void empty_spare_islands(State& state) {
    if (state.steps % steps_kept_spare != 0) {
        return;
    }
    for (const Slot slot : state.spare_islands) {
        if (state.steps - state.islands[slot].ended >= steps_kept_spare) {
            state.islands[slot] = {};
        }
    }
}

void put_to_sleep(State& state, Slot island) {
    Island& group = state.islands[island];
    group.asleep = true;
    group.watch.pairs.colliding = std::vector<WatchedPair>();
    group.watch.pairs.listed = false;
    for (const Member& member : group.layout.members) {
        Cable& cable = state.cables[member.cable];
        std::for_each(cable.nodes.begin(), cable.nodes.end(), halt);
        cable.velocities = bounds_of({}, {});
        cable.pace = {};
        cable.asleep = true;
    }
    for (const BodyMember& member : group.layout.bodies) {
        state.bodies[member.body].halt();
    }
    strike_off(state, island);
    state.sleepers_stale = true;
}

void wake(State& state, Slot island) {
    if (island == no_slot || !(state.islands[island].asleep || state.islands[island].divided)) {
        return;
    }
    Island& group = state.islands[island];
    list_as_awake(state, island);
    group.stale |= std::exchange(group.divided, false);
    for (const Member& member : group.layout.members) {
        end_sleep(state.cables[member.cable]);
    }
}

void rouse(State& state, Slot island) {
    if (island == no_slot || !state.islands[island].asleep) {
        return;
    }
    Island& group = state.islands[island];
    if (!may_have_sleepers(state, group)) {
        wake(state, island);
        return;
    }
    list_as_awake(state, island);
    group.divided = true;
    group.stale = true;
    for (const Member& member : group.layout.members) {
        Cable& cable = state.cables[member.cable];
        for (Node& node : cable.nodes) {
            node.resting = node.position;
        }
        if (!may_be_sleeper(state, cable)) {
            end_sleep(cable);
        }
    }
}

void wake_cable(State& state, Slot slot) {
    Cable& cable = state.cables[slot];
    if (cable.asleep) {
        rouse(state, cable.island);
    }
    if (cable.asleep && cable.island != no_slot) {
        state.islands[cable.island].stale = true;
    }
    end_sleep(cable);
}

void stir(State& state, Slot cable) {
    wake_cable(state, cable);
    state.cables[cable].pace.quiet = 0;
}

void disturb(State& state, Slot cable) {
    stir(state, cable);
    if (state.cables[cable].island != no_slot) {
        state.islands[state.cables[cable].island].stale = true;
    }
}

bool is_asleep(const State& state, const Body& body) {
    return body.island != no_slot && state.islands[body.island].asleep;
}

void index_sleepers(State& state) {
    if (!std::exchange(state.sleepers_stale, false)) {
        return;
    }
    state.sleepers.clear();
    for (const Island& island : state.islands) {
        if (!island.asleep) {
            continue;
        }
        for (const Member& member : island.layout.members) {
            const Cable& cable = state.cables[member.cable];
            state.sleepers.add(member.cable, cable.bounds.widened(cable.material.radius));
        }
        for (const BodyMember& member : island.layout.bodies) {
            const Body& body = state.bodies[member.body];
            state.sleepers.add(member.body | body_bit, state.bounds_at(body.colliders, body.pose));
        }
    }
    state.sleepers.build();
}

void sort_awake_islands(State& state) {
    const auto in_order = [&](Slot a, Slot b) {
        return state.islands[a].layout.members[0].cable < state.islands[b].layout.members[0].cable;
    };
    if (std::exchange(state.awake_unsorted, false) &&
        !std::is_sorted(state.awake_islands.begin(), state.awake_islands.end(), in_order)) {
        std::sort(state.awake_islands.begin(), state.awake_islands.end(), in_order);
    }
}

} // namespace bight
