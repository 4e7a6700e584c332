#include "islands/membership.h"

#include "islands/lay_out.h"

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
    if (!group.asleep) {
        state.awake_islands.push_back(island);
    }
}

void adopt(State& state, const Touch& touch) {
    const Slot slot = state.cables[touch.cable].island;
    Island& island = state.islands[slot];
    Contacts::Key key{island.layout.member_for(touch.cable).first + touch.index,
                      static_cast<int>(touch.other), touch.other_index};
    Vec3 slip = touch.slip;

    if (touch.kind == Touch::Kind::solid) {
        const Slot body = state.colliders[touch.other].body;
        if (body != no_slot && state.bodies[body].island != slot) {
            return;
        }
    } else {
        if (state.cables[touch.other].island != slot) {
            return;
        }
        key = {key.own, island.layout.member_for(touch.other).first + touch.other_index};
        if (key.own > key.other) {
            std::swap(key.own, key.other);
            slip = -slip;
        }
    }

    Contacts& contacts = island.contacts.of(touch.kind);
    const int index = contacts.add(key);
    contacts.rows[ContactRow::force][index] = touch.force;
    contacts.rows[ContactRow::start_force][index] = touch.force;
    contacts.rows[ContactRow::reach][index] = touch.reach;
    contacts.rows.vectors(ContactRow::slip).set(index, slip);
}

void dissolve(State& state, Slot island) {
    if (island == no_slot) {
        return;
    }
    wake(state, island);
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
    for (const Member& member : group.layout.members) {
        state.cables[member.cable].island = no_slot;
        state.loose_cables.push_back(member.cable);
    }
    for (const BodyMember& member : group.layout.bodies) {
        state.bodies[member.body].island = no_slot;
    }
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
    if (island == no_slot || !state.islands[island].asleep) {
        return;
    }
    Island& group = state.islands[island];
    group.asleep = false;
    group.watch.solids.listed = false;
    for (const Member& member : group.layout.members) {
        state.cables[member.cable].asleep = false;
        state.cables[member.cable].just_woke = true;
    }
    state.awake_islands.push_back(island);
}

void stir(State& state, Slot cable) {
    wake(state, state.cables[cable].island);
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
    if (!std::is_sorted(state.awake_islands.begin(), state.awake_islands.end(), in_order)) {
        std::sort(state.awake_islands.begin(), state.awake_islands.end(), in_order);
    }
}

} // namespace bight
