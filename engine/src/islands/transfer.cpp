#include "islands/transfer.h"

#include "solver/disturbance.h"

namespace bight {

namespace {

/// The two freedoms of each of two bodies fill four lanes.
using BodyNodes = std::array<Node, lane_count>;

void load_bodies(const State& state, const Kernels& kernels, Layout& layout, bool paused,
                 Motion& motion) {
    const int count = count_of(layout.bodies);
    layout.body_colliders.clear();
    for (int index = 0; index < count; ++index) {
        BodyMember& member = layout.bodies[index];
        const Body& body = state.bodies[member.body];
        member.mass = body.mass;
        member.inertia = body.apparent_mass;
        member.steady_force = body.travel.steady_load;
        member.steady_torque = body.turning.steady_load;
        member.course = body.course();
        member.colliders_from = count_of(layout.body_colliders);
        layout.body_colliders.insert(layout.body_colliders.end(), body.colliders.begin(),
                                     body.colliders.end());
        member.colliders_to = count_of(layout.body_colliders);
        motion.swept[layout.members.size() + index] =
            paused ? body.swept : state.bounds_at(body.colliders, body.pose);
    }

    for (int index = 0; index < count; index += 2) {
        const Body& one = state.bodies[layout.bodies[index].body];
        const Body& two = state.bodies[layout.bodies[std::min(index + 1, count - 1)].body];
        const auto of = [&](const auto& freedom) {
            return paused ? freedom.next_deflection : freedom.deflection;
        };
        const BodyNodes nodes{of(one.travel), of(one.turning), of(two.travel), of(two.turning)};
        const int first = layout.extent + 2 * index;
        kernels.load_nodes(nodes, nodes.back(), first, first + lane_count, motion);
    }
}

void store_bodies(const Kernels& kernels, const Layout& layout, const Motion& motion,
                  State& state) {
    for (int index = 0; index < count_of(layout.bodies); ++index) {
        std::array<Node, 2> nodes;
        kernels.store_nodes(motion, layout.extent + 2 * index, nodes);
        Body& body = state.bodies[layout.bodies[index].body];
        body.travel.next_deflection = nodes[0];
        body.turning.next_deflection = nodes[1];
        body.swept = motion.swept[layout.members.size() + index];
    }
}

} // namespace

void start_outcome(const State& state, Island& island) {
    const Layout& layout = island.layout;
    Outcome& outcome = island.outcome;
    island.contacts.closed.clear();
    for (const Touch::Kind kind : touch_kinds) {
        island.contacts.of(kind).begin_step();
    }
    outcome.let_go.clear();
    outcome.waited.clear();
    outcome.disturbed.clear();
    outcome = {.pace = state.cables[layout.members[0].cable].pace,
               .let_go = std::move(outcome.let_go),
               .waited = std::move(outcome.waited),
               .disturbed = std::move(outcome.disturbed)};
    for (const Member& member : layout.members) {
        outcome.pace.merge(state.cables[member.cable].pace);
    }
}

// Each is fetched in stages, since one stage holds the addresses for the next.
void prefetch_islands(const State& state, std::span<Island* const> next) {
    if (next.size() < 4) {
        return;
    }
    prefetch(std::span(next[3], 1));
    prefetch(next[2]->layout.members);

    const Layout& layout = next[1]->layout;
    const Partition& partition = layout.partition;
    prefetch(std::span(&state.cables[layout.members[0].cable], 1));
    prefetch(partition.batches);
    for (const auto* list :
         {&partition.separator_of, &partition.separator_points, &partition.pattern.column_start,
          &partition.pattern.block_row, &partition.pattern.panels}) {
        prefetch(*list);
    }

    const Cable& cable = state.cables[next[0]->layout.members[0].cable];
    next[0]->layout.properties.prefetch_columns(next[0]->layout.size + 1);
    prefetch(cable.nodes);
    prefetch(cable.next_nodes);
    prefetch(cable.points);
    if (const SolidWatch& watch = next[0]->watch.solids; watch.listed && !watch.is_empty()) {
        prefetch(watch.features);
        prefetch(watch.solids);
        watch.balls.prefetch_columns(next[0]->layout.size);
        next[0]->contacts.solids.rows.prefetch_columns(next[0]->contacts.solids.size());
    }
}

[[gnu::flatten]] void load_island(const State& state, const Kernels& kernels, Island& island,
                                  Motion& motion) {
    Layout& layout = island.layout;
    Outcome& outcome = island.outcome;
    motion.fit(layout);
    const bool paused = std::exchange(outcome.paused, false);
    if (!paused) {
        start_outcome(state, island);
        outcome.worked_on = island.terms.load(layout, state.fixtures);
        outcome.stirred = outcome.worked_on;
    }
    std::copy_n(layout.properties[PropertyRow::rest], layout.extent, motion[Motion::rest]);

    auto swept = motion.swept.begin();
    for (const Member& member : layout.members) {
        const Cable& cable = state.cables[member.cable];
        assert(cable.segment_count() == member.end - member.first - 1 && "it has been remeshed");
        const std::vector<Node>& nodes = paused && !member.asleep ? cable.next_nodes : cable.nodes;
        const Node& padding = member.closed ? nodes.front() : nodes.back();
        kernels.load_nodes(nodes, padding, member.first, member.end, motion);
        *swept++ = paused ? cable.swept : cable.bounds;
        if (paused && layout.changes_length && !member.asleep) {
            std::copy(cable.next_rest.begin(), cable.next_rest.end(),
                      motion[Motion::rest] + member.first);
        }
    }
    load_bodies(state, kernels, layout, paused, motion);
}

void store_cable(const Kernels& kernels, const Member& member, const Motion& motion,
                 const Bounds& swept, Cable& cable) {
    cable.next_nodes.resize(cable.nodes.size());
    const Extents extents = kernels.store_nodes(motion, member.first, cable.next_nodes);
    cable.next_bounds = extents.positions;
    cable.next_velocities = extents.velocities;
    cable.swept = swept;
    cable.swept.grow(extents.positions);
    std::transform(cable.next_nodes.begin(), cable.next_nodes.end(), cable.points.begin(),
                   [](const Node& node) { return node.position; });
}

[[gnu::flatten]] void store_island(const Kernels& kernels, const Island& island, Motion& motion,
                                   State& state) {
    const Layout& layout = island.layout;
    if (layout.sleepers) {
        renew_resting_places(layout, motion);
    } else if (island.outcome.stirred) {
        motion.copy(Motion::start, Motion::resting, layout.extent);
    }

    auto swept = motion.swept.begin();
    for (const Member& member : layout.members) {
        Cable& cable = state.cables[member.cable];
        if (member.asleep) {
            cable.swept = *swept++;
            continue;
        }
        store_cable(kernels, member, motion, *swept++, cable);
        if (layout.changes_length) {
            const double* rest = motion[Motion::start_rest];
            cable.next_rest.assign(rest + member.first, rest + member.end - 1);
        }
    }
    store_bodies(kernels, layout, motion, state);
}

} // namespace bight
