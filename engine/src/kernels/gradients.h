// Conjugate gradients, with the direct solve as the preconditioner P. Only the blocks that join the
// two sides of a contact lie outside P, and P times the direction is never formed, because
// P d = r + β P d_old.
#pragma once

#include "kernels/cable_forces.h"
#include "kernels/contact_forces.h"
#include "kernels/strands.h"

namespace bight::BIGHT_TARGET {

constexpr int most_gradient_iterations = 40;

/// m: the root-mean-square error, weighted by mass, at which to stop.
constexpr double gradient_tolerance = 1e-5;

/// The residual must also fall to this share of its first size.
constexpr double gradient_reduction = 0.3;

/// m. A first residual far above the tolerance means that Newton's method has more iterations to
/// go. It need only fall by `rough_reduction`, and to this error in cables that carry no weights.
constexpr double rough_tolerance = 1e-4;
constexpr double rough_reduction = 0.03;

/// The ratio of bending stiffness to inertia above which the bound on its Hessian would show as
/// more than a few percent of false mass in a cable's slowest modes.
constexpr double stiff_bending = 2;

template <class Rows> BIGHT_INLINE double dot_rows(Rows a, Rows b, int size) {
    Lanes total = 0;
    for (int at = 0; at < size; at += lane_count) {
        total = total + dot(load(a, at), load(b, at));
    }
    return sum(total);
}

template <class Space> void solve_in(Workspace& work) {
    const Island& island = *work.island;
    const auto residual = vectors_in<Space>(work, WorkRow::force);
    const auto change = vectors_in<Space>(work, WorkRow::change);
    const bool stiff = island.stiffest > stiff_bending * work.substep.inertia;
    const bool coupled = island.pair_contacts.size() + island.crossings.size() > 0;
    if (!stiff && !coupled && work.body_contacts.empty()) {
        solve_directly<Space>(work, WorkRow::force, WorkRow::change);
        return;
    }

    const auto descent = vectors_in<Space>(work, WorkRow::descent);
    const auto direction = vectors_in<Space>(work, WorkRow::direction);
    const auto own_response = vectors_in<Space>(work, WorkRow::own_response);
    const auto response = vectors_in<Space>(work, WorkRow::response);
    const int size = island.size;
    direction.set(size, {});
    for (int at = 0; at < size; at += lane_count) {
        store(change, at, Space::zero());
        store(direction, at, Space::zero());
        store(own_response, at, Space::zero());
    }

    const double tolerated = island.total_mass * work.substep.inertia * square(gradient_tolerance);
    const double roughly = island.cable_mass * work.substep.inertia * square(rough_tolerance);
    double first_error = 0;
    double last_error = 0;
    for (int iteration = 0;; ++iteration) {
        solve_directly<Space>(work, WorkRow::force, WorkRow::descent);
        const double error = dot_rows(residual, descent, size);
        first_error = iteration == 0 ? error : first_error;
        if (!(error > 1e-8 * tolerated) || iteration == most_gradient_iterations ||
            error < std::min(square(rough_reduction) * first_error, roughly) ||
            (error < tolerated && error < square(gradient_reduction) * first_error)) {
            break;
        }

        const Lanes carried = iteration == 0 ? 0 : error / last_error;
        last_error = error;
        for (int at = 0; at < size; at += lane_count) {
            const auto own = load(residual, at) + carried * load(own_response, at);
            store(direction, at, load(descent, at) + carried * load(direction, at));
            store(own_response, at, own);
            store(response, at, own);
        }
        if (coupled) {
            add_contact_responses(work, Space{});
        }
        if (stiff) {
            remove_false_inertia<Space>(work);
        }
        add_body_responses(work);

        const Lanes stride = error / dot_rows(direction, response, size);
        for (int at = 0; at < size; at += lane_count) {
            store(change, at, load(change, at) + stride * load(direction, at));
            store(residual, at, load(residual, at) - stride * load(response, at));
        }
    }

    // The last descent is there for nothing, and it leaves each cable's own equations exact.
    for (int at = 0; at < size; at += lane_count) {
        store(change, at, load(change, at) + load(descent, at));
    }
}

inline void solve(Workspace& work) {
    if (work.island->planar()) {
        solve_in<Planar>(work);
        std::fill_n(work.vectors(WorkRow::change).row(2), work.island->size, 0.0);
    } else {
        solve_in<Spatial>(work);
    }
}

} // namespace bight::BIGHT_TARGET
