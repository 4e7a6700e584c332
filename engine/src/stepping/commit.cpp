#include "stepping/commit.h"

#include "editing/reel.h"
#include "islands/membership.h"
#include "model/tuning.h"
#include "stepping/touch_events.h"
#include "stepping/turns.h"

namespace bight {

namespace {

void report(State& state, Event::Kind kind, Slot cable) {
    state.events.push_back(
        {kind, state.cables.handle<CableId>(cable), 0, state.cables[cable].nodes[0].position});
}

/// Returns whether any has stirred.
bool commit_bodies(State& state, const Island& island, double seconds) {
    bool stirred = island.outcome.stirred;
    const std::vector<Slot>& waited = island.outcome.waited;
    for (const BodyMember& member : island.layout.bodies) {
        Body& body = state.bodies[member.body];
        const Vec3 last_load = body.travel.load;
        body.waited = std::find(waited.begin(), waited.end(), member.body) != waited.end();
        body.take_deflection(seconds, island.outcome.pace.last_substep);
        stirred |= body.has_stirred(body.pose) || body.strains_cables(last_load);
    }
    for (const BodyMember& member : island.layout.bodies) {
        Body& body = state.bodies[member.body];
        body.resting = stirred ? body.pose : body.resting;
    }
    return stirred;
}

void commit_let_go(State& state, Island& island) {
    std::vector<Freed>& let_go = island.outcome.let_go;
    std::sort(let_go.begin(), let_go.end());
    for (std::size_t at = 0; at < let_go.size(); ++at) {
        const Freed freed = let_go[at];
        const Member& member = island.layout.member_at(freed.point);
        Cable& cable = state.cables[member.cable];
        const int point = (freed.point - member.first) % count_of(cable.nodes);
        cable.free({freed.collider, point});

        if (at == 0 || let_go[at - 1].collider != freed.collider ||
            let_go[at - 1].point < member.first) {
            state.events.push_back({Event::Kind::let_go, state.cables.handle<CableId>(member.cable),
                                    cable.users_along(cable.arc[point]),
                                    cable.nodes[point].position, CableId{},
                                    state.colliders.handle<ColliderId>(freed.collider)});
        }
    }
}

/// A forced substep can leave an eyelet's point darting about. That point stands for half of each
/// leg, which may be long or grow so, and all of that cable would have its speed for nothing.
void still_eyelets(const State& state, Cable& cable) {
    for (const Slot slot : cable.fixtures) {
        if (const auto* eyelet = std::get_if<Eyelet>(&state.fixtures[slot])) {
            Node& node = cable.nodes[eyelet->place.point];
            node.velocity = node.last_move = node.last_kick = {};
        }
    }
}

} // namespace

void commit(State& state, Island& island, double seconds, std::vector<Slot>& resized) {
    Pace pace = island.outcome.pace;
    pace.quiet = commit_bodies(state, island, seconds) ? 0 : pace.quiet + seconds;
    pace.wary = std::max(pace.wary - island.outcome.reached * seconds, 0.0);
    pace.reserve = pace.wary > 0 ? pace.reserve : far_away;
    pace.placed = pace.placed && island.outcome.substeps == 0;
    pace.rebuilt = false;
    pace.waited = island.outcome.sat_out ? pace.waited + 1 : 0;
    if (island.outcome.carrier != no_slot) {
        carry_pins(state, island);
    } else if (!island.outcome.flocked) {
        island.terms.commit(state.fixtures,
                            {island.outcome.reached, island.outcome.reached * seconds});
    }

    for (const Member& member : island.layout.members) {
        Cable& cable = state.cables[member.cable];
        cable.pace = pace;
        if (member.asleep) {
            continue;
        }
        cable.nodes.swap(cable.next_nodes);
        if (island.outcome.lagged) {
            still_eyelets(state, cable);
        }
        cable.carry_side();
        cable.bounds = cable.next_bounds;
        cable.velocities = cable.next_velocities;
        if (std::exchange(cable.just_woke, false)) {
            report(state, Event::Kind::woke, member.cable);
        }
        if (island.layout.changes_length &&
            take_rest_lengths(state, member.cable, island.outcome.reached, seconds)) {
            resized.push_back(member.cable);
            island.stale = true;
        }
        if (cable.is_resampled()) {
            cable.find_users_points();
        }
    }

    commit_let_go(state, island);
    report_touches(state, island, seconds);
    island.stepped = false;
}

// Each is fetched in stages, since one stage holds the addresses for the next.
void prefetch_commits(const State& state, std::span<const Slot> next) {
    constexpr std::size_t stage = 3;
    if (next.size() <= 4 * stage) {
        return;
    }
    const auto island_at = [&](int stages) -> auto& { return state.islands[next[stages * stage]]; };
    const Island& farthest = island_at(4);
    for (const void* part : std::initializer_list<const void*>{
             &farthest, &farthest.outcome.pace, &farthest.outcome.let_go, &farthest.layout,
             &farthest.layout.changes_length, &farthest.contacts.closed}) {
        __builtin_prefetch(part);
    }
    __builtin_prefetch(island_at(3).layout.members.data());
    prefetch(std::span(&state.cables[island_at(2).layout.members[0].cable], 1));
    const std::vector<Node>& nodes = state.cables[island_at(1).layout.members[0].cable].next_nodes;
    __builtin_prefetch(nodes.data());
    __builtin_prefetch(nodes.data() + (nodes.empty() ? 0 : 1));
}

void rest_quiet_islands(State& state) {
    for (int at = count_of(state.awake_islands) - 1; at >= 0 && state.settings.sleep; --at) {
        const Slot slot = state.awake_islands[at];
        const Island& island = state.islands[slot];
        if (state.cables[island.layout.members[0].cable].pace.quiet >= time_to_sleep) {
            for (const Member& member : island.layout.members) {
                if (!member.asleep) {
                    report(state, Event::Kind::slept, member.cable);
                }
            }
            put_to_sleep(state, slot);
        }
    }
}

} // namespace bight
