// Nodes in and out of the rows, and the integrator's two ends; see system/substep.h.
#pragma once

#include "kernels/vectors.h"

namespace bight::BIGHT_TARGET {

constexpr int node_doubles = sizeof(Node) / sizeof(double);
static_assert(node_doubles == Motion::start_tension + 1 && node_doubles % lane_count == 0);

BIGHT_INLINE const double* doubles_of(const Node& node) {
    return reinterpret_cast<const double*>(&node);
}

BIGHT_INLINE double* doubles_of(Node& node) { return reinterpret_cast<double*>(&node); }

BIGHT_INLINE void load_four(Motion& rows, int at, const Node& a, const Node& b, const Node& c,
                            const Node& d) {
    const std::ptrdiff_t stride = rows.vectors(0).stride;
    double* to = rows[0] + at;
    BIGHT_UNROLL for (int field = 0; field < node_doubles; field += 2) {
        const Ends ends = load_ends(doubles_of(a) + field, doubles_of(b) + field,
                                    doubles_of(c) + field, doubles_of(d) + field);
        store(to + field * stride, ends.from);
        store(to + (field + 1) * stride, ends.to);
    }
}

BIGHT_INLINE void store_four(const Motion& rows, int at, Node& a, Node& b, Node& c, Node& d) {
    const std::ptrdiff_t stride = rows.vectors(0).stride;
    const double* from = rows[0] + at;
    BIGHT_UNROLL for (int field = 0; field < node_doubles; field += 2) {
        store_ends(doubles_of(a) + field, doubles_of(b) + field, doubles_of(c) + field,
                   doubles_of(d) + field,
                   {load(from + field * stride), load(from + (field + 1) * stride)});
    }
}

/// Fills the columns from `first` to `end`, and on to a multiple of four, with the nodes and then
/// with `padding`.
inline void load_nodes(std::span<const Node> nodes, const Node& padding, int first, int end,
                       Motion& motion) {
    const int count = count_of(nodes);
    for (int at = 0; first + at < end; at += lane_count) {
        load_four(motion, first + at, at < count ? nodes[at] : padding,
                  at + 1 < count ? nodes[at + 1] : padding,
                  at + 2 < count ? nodes[at + 2] : padding,
                  at + 3 < count ? nodes[at + 3] : padding);
    }
}

/// Whether any of these points, of cables with this radius, has left the place where it was
/// resting.
inline bool has_stirred(const Motion& motion, int first, int end, double radius) {
    const VecView start = motion.vectors(Motion::start);
    const VecView resting = motion.vectors(Motion::resting);
    const double far = stirring_distance_for(radius);
    for (int at = first; at < end; at += lane_count) {
        const Vecs moved = load(start, at) - load(resting, at);
        if (bits(dot(moved, moved) >= square(far)) != 0) {
            return true;
        }
    }
    return false;
}

/// The reverse of `load_nodes`.
inline Extents store_nodes(const Motion& motion, int first, std::span<Node> nodes) {
    const VecView start = motion.vectors(Motion::start);
    const VecView velocity = motion.vectors(Motion::velocity);
    const int count = count_of(nodes);

    Node spare;
    WideBounds positions = no_bounds();
    WideBounds velocities = no_bounds();
    for (int at = 0; at < count; at += lane_count) {
        positions.grow(load(start, first + at));
        velocities.grow(load(velocity, first + at));
        store_four(motion, first + at, nodes[at], at + 1 < count ? nodes[at + 1] : spare,
                   at + 2 < count ? nodes[at + 2] : spare, at + 3 < count ? nodes[at + 3] : spare);
    }
    return {positions.narrowed(), velocities.narrowed()};
}

/// Works out each point's `base` and `goal`, and makes the first guess: that it coasts.
inline void predict(const Layout& layout, Vec3 gravity, Motion& motion) {
    const Substep substep = motion.substep;
    const VecRows start = motion.vectors(Motion::start);
    const VecRows velocity = motion.vectors(Motion::velocity);
    const VecRows last_move = motion.vectors(Motion::last_move);
    const VecRows last_kick = motion.vectors(Motion::last_kick);
    const VecRows base = motion.vectors(Motion::base);
    const VecRows goal = motion.vectors(Motion::goal);
    const VecRows now = motion.vectors(Motion::now);
    const double* damping = layout.properties[PropertyRow::damping];
    const double* start_tension = motion[Motion::start_tension];
    double* tension = motion[Motion::tension];

    // A body's weight is in its course, not in its deflection.
    Vecs fall = spread(substep.implicit_seconds * gravity);
    for (int at = 0; at < layout.size; at += lane_count) {
        if (at == layout.extent) {
            fall = spread({});
        }
        const Vecs position = load(start, at);
        const Vecs speed = load(velocity, at);
        const Vecs from = position + substep.history * load(last_move, at);
        const Lanes coasting =
            substep.implicit_seconds / (1 + substep.implicit_seconds * load(damping + at));

        store(base, at, from);
        store(goal, at, from + coasting * (speed + substep.history * load(last_kick, at) + fall));
        store(now, at, position + substep.seconds * speed);
        store(tension + at, load(start_tension + at));
    }
    motion.stage = Motion::Stage::guessed;
    motion.compressed = false;
}

struct JoltSums {
    Lanes kicks;
    Lanes jerks;
    Lanes speeds;

    BIGHT_INLINE void add(const Lanes& mass, const Vecs& speed, const Vecs& kick,
                          const Vecs& jerk) {
        kicks = kicks + mass * dot(kick, kick);
        jerks = jerks + mass * dot(jerk, jerk);
        speeds = speeds + mass * dot(speed, speed);
    }

    [[nodiscard]] BIGHT_INLINE Jolt total() const { return {sum(kicks), sum(jerks), sum(speeds)}; }
};

/// What `accept` would return, if these points were all.
inline Jolt foresee_jolt(const Layout& layout, const Motion& motion, int first, int end) {
    const Lanes growth = motion.substep.growth;
    const Lanes rate = 1 / motion.substep.implicit_seconds;
    JoltSums sums{0, 0, 0};
    for (int at = first; at < end; at += lane_count) {
        const Vecs speed =
            rate * (load(motion.vectors(Motion::now), at) - load(motion.vectors(Motion::base), at));
        const Vecs kick = speed - load(motion.vectors(Motion::velocity), at);
        sums.add(load(layout.properties[PropertyRow::mass] + at), speed, kick,
                 kick - growth * load(motion.vectors(Motion::last_kick), at));
    }
    return sums.total();
}

/// Makes the iterate the start of the next substep.
inline Jolt accept(const Layout& layout, Motion& motion) {
    assert(motion.stage == Motion::Stage::guessed);
    motion.stage = Motion::Stage::accepted;
    const Lanes growth = motion.substep.growth;
    const Lanes rate = 1 / motion.substep.implicit_seconds;
    const double viscosity = motion.substep.stretch_viscosity;
    const VecRows start = motion.vectors(Motion::start);
    const VecRows velocity = motion.vectors(Motion::velocity);
    const VecRows last_move = motion.vectors(Motion::last_move);
    const VecRows last_kick = motion.vectors(Motion::last_kick);
    const VecRows base = motion.vectors(Motion::base);
    const VecRows now = motion.vectors(Motion::now);
    const double* tension = motion[Motion::tension];
    double* start_tension = motion[Motion::start_tension];
    const VecRows jerk_rows = motion.jerks();
    const double* mass = layout.properties[PropertyRow::mass];

    JoltSums sums{0, 0, 0};
    for (int at = 0; at < layout.size; at += lane_count) {
        const Vecs position = load(now, at);
        const Vecs speed = rate * (position - load(base, at));
        store(last_move, at, position - load(start, at));
        const Vecs kick = speed - load(velocity, at);
        const Vecs jerk = kick - growth * load(last_kick, at);
        sums.add(load(mass + at), speed, kick, jerk);
        store(jerk_rows, at, jerk);
        store(last_kick, at, kick);
        store(start, at, position);
        store(velocity, at, speed);
        store(start_tension + at,
              (1 / (1 + viscosity)) * (load(tension + at) + viscosity * load(start_tension + at)));
    }

    // The last substep's bounds come from `store_nodes`.
    if (motion.substep.to < 1) {
        auto swept = motion.swept.begin();
        for (const Member& member : layout.members) {
            WideBounds bounds = no_bounds();
            for (int at = member.first; at < member.end; at += lane_count) {
                bounds.grow(load(now, at));
            }
            (swept++)->grow(bounds.narrowed());
        }
    }
    return sums.total();
}

} // namespace bight::BIGHT_TARGET
