// Nodes in and out of the rows, and the integrator's two ends; see solver/advance.cpp.
#pragma once

#include "kernels/vectors.h"

namespace bight::BIGHT_TARGET {

constexpr int node_doubles = sizeof(Node) / sizeof(double);
static_assert(node_doubles == WorkRow::start_tension + 1 && node_doubles % lane_count == 0);

BIGHT_INLINE const double* doubles_of(const Node& node) {
    return reinterpret_cast<const double*>(&node);
}

BIGHT_INLINE double* doubles_of(Node& node) { return reinterpret_cast<double*>(&node); }

BIGHT_INLINE void load_four(Table<WorkRow>& rows, int at, const Node& a, const Node& b,
                            const Node& c, const Node& d) {
    const std::ptrdiff_t stride = rows.vectors(0).stride;
    double* to = rows[0] + at;
    BIGHT_UNROLL for (int field = 0; field < node_doubles; field += 2) {
        const Ends ends = load_ends(doubles_of(a) + field, doubles_of(b) + field,
                                    doubles_of(c) + field, doubles_of(d) + field);
        store(to + field * stride, ends.from);
        store(to + (field + 1) * stride, ends.to);
    }
}

BIGHT_INLINE void store_four(Table<WorkRow>& rows, int at, Node& a, Node& b, Node& c, Node& d) {
    const std::ptrdiff_t stride = rows.vectors(0).stride;
    const double* from = rows[0] + at;
    BIGHT_UNROLL for (int field = 0; field < node_doubles; field += 2) {
        store_ends(doubles_of(a) + field, doubles_of(b) + field, doubles_of(c) + field,
                   doubles_of(d) + field,
                   {load(from + field * stride), load(from + (field + 1) * stride)});
    }
}

inline void load_nodes(Workspace& work) {
    const Island& island = *work.island;
    for (const Member& member : island.members) {
        const std::vector<Node>& nodes = work.state->cables[member.cable].nodes;
        const int count = count_of(nodes);
        const Node& last = member.closed ? nodes.front() : nodes.back();
        for (int at = 0; member.first + at < member.end; at += lane_count) {
            load_four(work.rows, member.first + at, at < count ? nodes[at] : last,
                      at + 1 < count ? nodes[at + 1] : last, at + 2 < count ? nodes[at + 2] : last,
                      at + 3 < count ? nodes[at + 3] : last);
        }
    }

    const int bodies = count_of(island.bodies);
    for (int at = 0; at < bodies; at += 2) {
        const Body& one = work.state->bodies[island.bodies[at].body];
        const Body& two = work.state->bodies[island.bodies[std::min(at + 1, bodies - 1)].body];
        load_four(work.rows, island.extent + 2 * at, one.travel.deflection, one.turning.deflection,
                  two.travel.deflection, two.turning.deflection);
    }
}

/// Whether any of the cables' points has left the place where it was resting.
inline bool has_stirred(Workspace& work) {
    const VecRows start = work.vectors(WorkRow::start);
    const VecRows resting = work.vectors(WorkRow::resting);
    for (int at = 0; at < work.island->extent; at += lane_count) {
        const Vecs moved = load(start, at) - load(resting, at);
        if (bits(dot(moved, moved) >= square(stirring_distance)) != 0) {
            return true;
        }
    }
    return false;
}

inline void store_nodes(Workspace& work) {
    Island& island = *work.island;
    const VecRows start = work.vectors(WorkRow::start);
    const VecRows velocity = work.vectors(WorkRow::velocity);
    const VecRows resting = work.vectors(WorkRow::resting);
    const bool stirred = island.outcome.stirred || has_stirred(work);
    island.outcome.stirred = stirred;

    Node spare;
    for (Member& member : island.members) {
        Cable& cable = work.state->cables[member.cable];
        const int count = count_of(cable.nodes);
        cable.next_nodes.resize(count);
        Node* nodes = cable.next_nodes.data();

        WideBounds bounds = no_bounds();
        WideBounds velocities = no_bounds();
        for (int at = 0; at < count; at += lane_count) {
            const Vecs position = load(start, member.first + at);
            bounds.grow(position);
            velocities.grow(load(velocity, member.first + at));
            if (stirred) {
                store(resting, member.first + at, position);
            }
            store_four(
                work.rows, member.first + at, nodes[at], at + 1 < count ? nodes[at + 1] : spare,
                at + 2 < count ? nodes[at + 2] : spare, at + 3 < count ? nodes[at + 3] : spare);
        }
        member.bounds = bounds.narrowed();
        member.velocities = velocities.narrowed();
        for (int point = 0; point < count; ++point) {
            cable.points[point] = nodes[point].position;
        }
    }

    const int bodies = count_of(island.bodies);
    for (int at = 0; at < bodies; at += 2) {
        Body& one = work.state->bodies[island.bodies[at].body];
        Body* two = at + 1 < bodies ? &work.state->bodies[island.bodies[at + 1].body] : nullptr;
        store_four(work.rows, island.extent + 2 * at, one.travel.next_deflection,
                   one.turning.next_deflection,
                   two != nullptr ? two->travel.next_deflection : spare,
                   two != nullptr ? two->turning.next_deflection : spare);
    }
}

inline void predict(Workspace& work) {
    const Island& island = *work.island;
    const Substep substep = work.substep;
    const VecRows start = work.vectors(WorkRow::start);
    const VecRows velocity = work.vectors(WorkRow::velocity);
    const VecRows last_move = work.vectors(WorkRow::last_move);
    const VecRows last_kick = work.vectors(WorkRow::last_kick);
    const VecRows base = work.vectors(WorkRow::base);
    const VecRows goal = work.vectors(WorkRow::goal);
    const VecRows now = work.vectors(WorkRow::now);
    const double* damping = island.properties[PropertyRow::damping];
    const double* start_tension = work.rows[WorkRow::start_tension];
    double* tension = work.rows[WorkRow::tension];

    // A body's weight is in its course, not in its deflection.
    Vecs fall = spread(substep.reach * work.state->settings.gravity);
    for (int at = 0; at < island.size; at += lane_count) {
        if (at == island.extent) {
            fall = spread({});
        }
        const Vecs position = load(start, at);
        const Vecs speed = load(velocity, at);
        const Vecs from = position + substep.history * load(last_move, at);
        const Lanes coasting = substep.reach / (1 + substep.reach * load(damping + at));

        store(base, at, from);
        store(goal, at, from + coasting * (speed + substep.history * load(last_kick, at) + fall));
        store(now, at, position + substep.seconds * speed);
        store(tension + at, load(start_tension + at));
    }
}

/// Leaves how each kick differs from the last in `change`.
inline Jolt accept(Workspace& work) {
    Island& island = *work.island;
    const Lanes rate = 1 / work.substep.reach;
    const double creep = work.substep.creep;
    const VecRows start = work.vectors(WorkRow::start);
    const VecRows velocity = work.vectors(WorkRow::velocity);
    const VecRows last_move = work.vectors(WorkRow::last_move);
    const VecRows last_kick = work.vectors(WorkRow::last_kick);
    const VecRows base = work.vectors(WorkRow::base);
    const VecRows now = work.vectors(WorkRow::now);
    const double* tension = work.rows[WorkRow::tension];
    double* start_tension = work.rows[WorkRow::start_tension];
    const VecRows change = work.vectors(WorkRow::change);
    const double* mass = island.properties[PropertyRow::mass];

    Lanes kicks = 0;
    Lanes jerks = 0;
    for (int at = 0; at < island.size; at += lane_count) {
        const Vecs position = load(now, at);
        const Vecs speed = rate * (position - load(base, at));
        store(last_move, at, position - load(start, at));
        const Vecs kick = speed - load(velocity, at);
        const Vecs jerk = kick - load(last_kick, at);
        kicks = kicks + load(mass + at) * dot(kick, kick);
        jerks = jerks + load(mass + at) * dot(jerk, jerk);
        store(change, at, jerk);
        store(last_kick, at, kick);
        store(start, at, position);
        store(velocity, at, speed);
        store(start_tension + at,
              (1 / (1 + creep)) * (load(tension + at) + creep * load(start_tension + at)));
    }

    // The last substep's bounds come from `store_nodes`.
    if (work.substep.to < 1) {
        for (Member& member : island.members) {
            WideBounds bounds = no_bounds();
            for (int at = member.first; at < member.end; at += lane_count) {
                bounds.grow(load(now, at));
            }
            member.swept.grow(bounds.narrowed());
        }
    }
    return {sum(kicks), sum(jerks)};
}

} // namespace bight::BIGHT_TARGET
