// Inertia, stretch and bending: the part of the system that is tridiagonal along each cable.
//
// Stretch is a spring of k = EA / rest, with the Hessian k t tᵀ + (|T| / l)(I - t tᵀ). The second
// term is the geometric stiffness, without which a light cable cannot carry a heavy load (Tournier
// and others, Stable Constrained Dynamics, 2015). The tension T comes from the linear model of the
// last iteration, because the new length would read every rotation as tension.
// Stretch is damped by its rate, taken from the elastic tension E of the same linear model:
// T = E + viscosity (E - E_start). A node keeps E.
//
// Bending has the energy EI / 2l |e₂/l₂ - e₁/l₁|², and a viscous term of the same form. Its force
// is exact. Its Hessian is bounded by a spring of twice the weight on each of the two segments;
// where the difference matters, `remove_false_inertia` hands it to conjugate gradients.
#pragma once

#include "kernels/spaces.h"

namespace bight::BIGHT_TARGET {

/// kg/s²: the stiffness that keeps a planar cable in its plane, in an island that is solved in 3D.
constexpr double plane_stiffness = 1e12;

/// One over each segment's rest length, or zero where there is no segment.
BIGHT_INLINE Lanes inverse_rest(const double* rest, const double* axial, int at) {
    return where(load(axial + at) > 0, 1 / load(rest + at));
}

template <class Rows> BIGHT_INLINE auto scaled_span(Rows rows, const double* rest, int segment) {
    return (1 / rest[segment]) * (rows[segment + 1] - rows[segment]);
}

/// The moment at each point, with the segments' lengths and tangents.
template <class Space> void measure_cables_in(const Layout& layout, Motion& motion) {
    const auto now = Space::of(motion.vectors(Motion::now));
    const auto base = Space::of(motion.vectors(Motion::base));
    const auto tangents = Space::of(motion.vectors(Motion::tangent));
    const auto moments = Space::of(motion.vectors(Motion::moment));
    double* lengths = motion[Motion::stretched];
    double* weights = motion[Motion::bend_weight];
    double* inverses = motion[Motion::inverse_rest];
    const double* rest = motion[Motion::rest];
    const double* axial = layout.properties[PropertyRow::tensile];
    const double* bend = layout.properties[PropertyRow::bend];
    const double* bend_damping = layout.properties[PropertyRow::bend_damping];
    const double rate = 1 / motion.substep.implicit_seconds;

    auto before = Space::zero();
    auto turn_before = Space::zero();
    for (int at = 0; at < layout.extent; at += lane_count) {
        const auto span = load_spans(now, at);
        const Lanes size = length(span) + 1e-30;
        const Lanes inverse = inverse_rest(rest, axial, at);
        store(lengths + at, size);
        store(inverses + at, inverse);
        store(tangents, at, (1 / size) * span);

        const auto here = inverse * span;
        const auto turn = here - inverse * load_spans(base, at);
        const Lanes stiff = load(bend + at);
        const Lanes viscous = rate * load(bend_damping + at);
        store(moments, at,
              stiff * (here - shifted(before, here)) +
                  viscous * (turn - shifted(turn_before, turn)));
        store(weights + at, stiff + viscous);
        before = here;
        turn_before = turn;
    }

    for (const Member& member : layout.members) {
        if (member.closed) {
            const int first = member.first;
            const int last = member.end - 2;
            const auto bent = scaled_span(now, rest, first) - scaled_span(now, rest, last);
            const auto was = scaled_span(base, rest, first) - scaled_span(base, rest, last);
            const auto moment = bend[first] * bent + rate * bend_damping[first] * (bent - was);
            moments.set(first, moment);
            moments.set(last + 1, moment);
        }
    }
}

inline void measure_cables(const Layout& layout, Motion& motion) {
    assert(motion.stage == Motion::Stage::guessed);
    layout.planar() ? measure_cables_in<Planar>(layout, motion)
                    : measure_cables_in<Spatial>(layout, motion);
    motion.stage = Motion::Stage::measured;
}

template <class Space> void assemble_cables_in(const Motion& motion, LinearSystem& system) {
    const Layout& layout = system.layout();
    const Substep substep = motion.substep;
    const auto now = Space::of(motion.vectors(Motion::now));
    const auto goal = Space::of(motion.vectors(Motion::goal));
    const auto tangents = Space::of(motion.vectors(Motion::tangent));
    const auto moments = Space::of(motion.vectors(Motion::moment));
    const auto forces = Space::of(system.forces());
    const auto diagonal = Space::of(system.diagonal());
    const auto joining = Space::of(system.joining());
    const double* lengths = motion[Motion::stretched];
    const double* weights = motion[Motion::bend_weight];
    const double* inverses = motion[Motion::inverse_rest];
    const double* rest = motion[Motion::rest];
    const double* tension = motion[Motion::tension];
    const double* start_tension = motion[Motion::start_tension];
    const double* axials = layout.properties[PropertyRow::tensile];
    const double* mass = layout.properties[PropertyRow::mass];
    const double* damping = layout.properties[PropertyRow::damping];
    const double* flat = layout.properties[PropertyRow::flat];

    auto pull_before = Space::zero();
    auto block_before = Space::isotropic(0);
    for (int at = 0; at < layout.extent; at += lane_count) {
        const Lanes inverse = load(inverses + at);
        const Lanes size = load(lengths + at);
        const auto tangent = load(tangents, at);
        const Lanes stiffness = (1 + substep.stretch_viscosity) * load(axials + at) * inverse;
        const Lanes inertia =
            substep.inertia * load(mass + at) * (1 + substep.implicit_seconds * load(damping + at));

        const Lanes stretching =
            stiffness * (size - load(rest + at)) -
            where(inverse > 0, substep.stretch_viscosity * load(start_tension + at));
        const auto pull = stretching * tangent - inverse * load_spans(moments, at);
        store(forces, at,
              inertia * (load(goal, at) - load(now, at)) + pull - shifted(pull_before, pull));
        pull_before = pull;

        const Lanes geometric = where(inverse > 0, abs(load(tension + at)) / size);
        const Lanes bending = 2 * (load(weights + at) + load(weights + at + 1)) * inverse * inverse;
        const auto block = axial(tangent, stiffness + bending, geometric + bending);
        auto own = block + shifted(block_before, block);
        own.xx = own.xx + inertia;
        own.yy = own.yy + inertia;
        if constexpr (Space::has_z) {
            own.zz = own.zz + inertia + plane_stiffness * load(flat + at);
        }
        store(diagonal, at, own);
        store(joining, at, -block);
        block_before = block;
    }
}

/// Sets the cables' rows of the system.
inline void assemble_cables(const Motion& motion, LinearSystem& system) {
    assert(motion.stage == Motion::Stage::measured);
    system.layout().planar() ? assemble_cables_in<Planar>(motion, system)
                             : assemble_cables_in<Spatial>(motion, system);
}

/// Takes from `response` what the bound on bending's Hessian added to it for `direction`, which is
/// the gradient of w |e₂/l₂ + e₁/l₁|² / 2.
template <class Space> void remove_false_inertia_in(const Motion& motion, LinearSystem& system) {
    const Layout& layout = system.layout();
    const auto direction = Space::of(system.direction());
    const auto response = Space::of(system.response());
    const auto moments = Space::of(system.scratch());
    const double* weights = motion[Motion::bend_weight];
    const double* inverses = motion[Motion::inverse_rest];
    const double* rest = motion[Motion::rest];

    auto before = Space::zero();
    for (int at = 0; at < layout.extent; at += lane_count) {
        const auto here = load(inverses + at) * load_spans(direction, at);
        store(moments, at, load(weights + at) * (here + shifted(before, here)));
        before = here;
    }
    for (const Member& member : layout.members) {
        if (member.closed) {
            const auto moment =
                weights[member.first] * (scaled_span(direction, rest, member.first) +
                                         scaled_span(direction, rest, member.end - 2));
            moments.set(member.first, moment);
            moments.set(member.end - 1, moment);
        }
    }

    moments.set(layout.extent, {});
    before = Space::zero();
    for (int at = 0; at < layout.extent; at += lane_count) {
        const auto pull = load(inverses + at) * (load(moments, at) + load(moments, at + 1));
        store(response, at, load(response, at) + pull - shifted(before, pull));
        before = pull;
    }
}

inline void remove_false_inertia(const Motion& motion, LinearSystem& system) {
    system.layout().planar() ? remove_false_inertia_in<Planar>(motion, system)
                             : remove_false_inertia_in<Spatial>(motion, system);
}

/// In radii: the least length over which an error counts as strain. Shorter segments rock to and
/// fro in their contacts from one iteration to the next, by too little to matter.
constexpr double least_strained_length = 2;

/// Adds the solution to the iterate. Returns the worst strain that the linear model left out, or
/// NaN if the solution is not finite.
inline double move_points(const LinearSystem& system, Motion& motion) {
    assert(motion.stage == Motion::Stage::measured);
    const Layout& layout = system.layout();
    const VecRows now = motion.vectors(Motion::now);
    const VecView change = system.change();
    const VecRows tangents = motion.vectors(Motion::tangent);
    const double* lengths = motion[Motion::stretched];
    const double* inverses = motion[Motion::inverse_rest];
    const double* axial = layout.properties[PropertyRow::tensile];
    const double* flat = layout.properties[PropertyRow::flat];
    const double* start_tension = motion[Motion::start_tension];
    double* tension = motion[Motion::tension];

    const double* buckling_load = layout.properties[PropertyRow::buckling_load];
    const Lanes viscosity = motion.substep.stretch_viscosity;
    const double* radius = layout.properties[PropertyRow::radius];

    unsigned pushed = 0;
    Lanes worst = 0;
    Lanes finite = 0;
    for (int at = 0; at < layout.extent; at += lane_count) {
        const Vecs span = load_spans(change, at);
        const Lanes along = dot(span, load(tangents, at));
        const Lanes inverse = load(inverses + at);
        const Lanes elastic = load(axial + at) * ((load(lengths + at) + along) * inverse - 1);
        const Lanes gained = where(inverse > 0, elastic - load(start_tension + at));
        const Lanes total = elastic + viscosity * gained;
        store(tension + at, total);
        pushed |= bits(total + load(buckling_load + at) < 0);
        const Lanes per_length =
            layout.collides ? min(inverse, 1 / (least_strained_length * load(radius + at) + 1e-30))
                            : inverse;
        worst = max(worst, (dot(span, span) - along * along) * inverse * per_length);
        finite = finite + along;
    }
    for (int at = 0; at < layout.size; at += lane_count) {
        Vecs move = load(change, at);
        move.z = move.z * (1 - load(flat + at));
        store(now, at, load(now, at) + move);
    }
    motion.compressed = pushed != 0;
    motion.stage = Motion::Stage::guessed;
    return most(worst) / 2 + 0 * sum(finite);
}

} // namespace bight::BIGHT_TARGET
