// Conjugate gradients, with the direct solve as the preconditioner P. The terms apply the blocks
// that lie outside P. P times the direction is never formed, because P d = r + β P d_old.
#pragma once

#include "kernels/strands.h"

namespace bight::BIGHT_TARGET {

/// The most iterations: for ordinary cables, and for the stiffest rods.
constexpr int most_gradient_iterations = 40;
constexpr int most_stiff_iterations = 250;

/// The most while what is left unsolved would speed the cables up. The preconditioner takes every
/// contact to be with something fixed, so the motion of a jammed knot or mat as a whole is found
/// last.
constexpr int most_driven_iterations = 160;

/// m: the root-mean-square error, weighted by mass, at which to stop.
constexpr double gradient_tolerance = 1e-5;

/// The residual must also fall to this share of its first size.
constexpr double gradient_reduction = 0.3;

/// m. A first residual far above the tolerance means that Newton's method has more iterations to
/// go. It need only fall by `rough_reduction`, and to this error in cables that carry no weights.
constexpr double rough_tolerance = 1e-4;
constexpr double rough_reduction = 0.03;

/// m. Both tolerances shrink with cables that are thinner than this.
constexpr double tolerance_radius = 0.01;

/// The error is measured through the preconditioner, which makes a very stiff rod seem many times
/// as hard to turn as it is. Beyond this factor the tolerances shrink to match, or the rod would
/// topple in slow motion.
constexpr double harmless_false_inertia = 3;

/// They shrink at least so much for a rod that rings, which false inertia would make flat.
constexpr double ringing_strictness = 30;

template <class Rows> BIGHT_INLINE double dot_rows(Rows a, Rows b, int size) {
    Lanes total = 0;
    for (int at = 0; at < size; at += lane_count) {
        total = total + dot(load(a, at), load(b, at));
    }
    return sum(total);
}

template <class Space>
void solve_in(const Substep& substep, LinearSystem& system, OutsideBlocks* outside, Crew& crew) {
    const Layout& layout = system.layout();
    const auto residual = Space::of(system.residual());
    const auto change = Space::of(system.unknowns());
    if (outside == nullptr) {
        solve_directly<Space>(system, change, crew);
        return;
    }

    const auto descent = Space::of(system.descent());
    const auto direction = Space::of(system.direction());
    const auto own_response = Space::of(system.own_response());
    const auto response = Space::of(system.response());
    const int size = layout.size;
    direction.set(size, {});
    for (int at = 0; at < size; at += lane_count) {
        store(change, at, Space::zero());
        store(direction, at, Space::zero());
        store(own_response, at, Space::zero());
    }

    const double scale = std::min(layout.thinnest / tolerance_radius, 1.0);
    const double tolerated =
        layout.total_mass * substep.inertia * square(scale * gradient_tolerance);
    const double roughly = layout.cable_mass * substep.inertia * square(scale * rough_tolerance);
    const double strictness =
        std::max(layout.false_stiffness / (harmless_false_inertia * substep.inertia),
                 layout.rings ? ringing_strictness : 1);
    const double most_iterations = std::clamp<double>(
        2 * std::sqrt(strictness), most_gradient_iterations, most_stiff_iterations);
    const double most_if_driven = std::max<double>(most_iterations, most_driven_iterations);
    double first_error = 0;
    double last_error = 0;
    for (int iteration = 0;; ++iteration) {
        solve_directly<Space>(system, descent, crew);
        const double error = dot_rows(residual, descent, size);
        first_error = iteration == 0 ? error : first_error;
        const double judged = strictness * error;
        const bool small =
            judged < std::min(square(rough_reduction) * first_error, roughly) ||
            (judged < tolerated && judged < square(gradient_reduction) * first_error);
        const bool late = iteration >= most_iterations;
        if (!(judged > 1e-8 * tolerated) || iteration >= most_if_driven ||
            ((small || late) && !outside->residual_drives(late)) || outside->gives_up()) {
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
        outside->respond();

        const Lanes stride = error / dot_rows(direction, response, size);
        for (int at = 0; at < size; at += lane_count) {
            store(change, at, load(change, at) + stride * load(direction, at));
            store(residual, at, load(residual, at) - stride * load(response, at));
        }
    }

    // The last descent has been worked out already. Adding it makes each cable's own equations
    // exact.
    for (int at = 0; at < size; at += lane_count) {
        store(change, at, load(change, at) + load(descent, at));
    }
}

/// `outside` is null if the factorisation has the whole Hessian.
inline void solve(const Substep& substep, LinearSystem& system, OutsideBlocks* outside,
                  Crew& crew) {
    if (system.layout().planar()) {
        solve_in<Planar>(substep, system, outside, crew);
        std::fill_n(system.unknowns().row(2), system.layout().size, 0.0);
    } else {
        solve_in<Spatial>(substep, system, outside, crew);
    }
    system.finish(LinearSystem::Stage::factorised);
}

} // namespace bight::BIGHT_TARGET
