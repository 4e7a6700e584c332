// One substep of the integrator, which is variable-step BDF2.
//
// Let h be the substep, w = h / h_last, c = w² / (1 + 2w) and b = h (1 - c / w). The new velocity
// is (x' - x - c Δx_last) / b, and it differs from v + c Δv_last by b times the new acceleration.
// With no history it is backward Euler: c = 0 and b = h.
#pragma once

namespace bight {

struct Substep {
    double from = 0;             ///< The share of the step at which it starts.
    double to = 0;               ///< The share at which it ends.
    double step_seconds = 0;     ///< Of the whole step.
    double seconds = 0;          ///< h.
    double growth = 1;           ///< w, or 1 if there is no history.
    double history = 0;          ///< c: the weight of the last substep's changes.
    double implicit_seconds = 0; ///< b.
    double inertia = 0;          ///< 1/s²: the stiffness that a kilogram has, 1 / b².

    int halvings = 0; ///< How often it has been halved.

    /// In segments: how far a spring may pull a point off its course.
    double leeway = 0;

    /// In R: two things that first meet nearer than this were placed overlapping.
    double overlapping = 0;

    /// In R: how far two things that were placed overlapping are eased apart.
    double easing = 0;

    /// The viscous part of the stiffness of stretch, as a share of the elastic part.
    double stretch_viscosity = 0;

    /// The factor by which viscosity stiffens the elastic slip of friction.
    double slip_viscosity = 1;
    double contact_viscosity = 0; ///< A contact's relaxation time, in substeps.
};

/// How far an iterate is from the solution. R is a contact's thickness.
struct Errors {
    double strain = 0; ///< Of the worst segment, beyond what the linear model foresaw.
    double law = 0;    ///< In R: overlap that a contact's force does not account for.
    double excess = 0; ///< In R: motion owed to a contact that pulled, or had too much friction.
    double pair_excess = 0; ///< The same, where cables press on each other.
    double fixtures = 0;    ///< The worst of any fixture, as a share of what it tolerates.
    bool too_long = false;  ///< The substep cannot follow the motion, whatever its solution.
};

} // namespace bight
