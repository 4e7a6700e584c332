#include "solver/newton.h"

#include "kernels/kernels.h"
#include "model/tuning.h"
#include "solver/body_forces.h"
#include "solver/buckling.h"
#include "solver/cable_contacts.h"
#include "solver/eyelets.h"
#include "solver/folds.h"
#include "solver/solid_contacts.h"
#include "solver/springs.h"

namespace bight {

namespace {

constexpr int most_iterations = 6;

constexpr double strain_tolerance = 2e-3;
constexpr double law_tolerance = 0.05;
constexpr double excess_tolerance = 0.1;

/// What is still accepted after the last iteration.
constexpr double loose_strain = 1e-2;
constexpr double loose_law = 0.15;

/// An iterate with more strain than this is not worth the search for its contacts.
constexpr double wild_strain = 4;

void feed_rest_lengths(Workspace& work) {
    const Island& island = *work.island;
    if (!island.changes_length()) {
        return;
    }
    double* rest = work.rows[WorkRow::rest];
    std::copy_n(work.rows[WorkRow::start_rest], island.extent, rest);
    for (const Feed& feed : island.feeds) {
        const double least =
            std::min(rest[feed.segment],
                     shortest_segment / 2 * island.properties[PropertyRow::radius][feed.segment]);
        rest[feed.segment] = std::max(
            rest[feed.segment] + (work.substep.to - work.substep.from) * feed.metres, least);
    }
}

void solve_linear_system(Workspace& work, bool first) {
    const Kernels& kernels = *work.kernels;
    Island& island = *work.island;
    work.clear_separators();
    kernels.assemble_cables(work);
    if (island.crossings.size() > 0) {
        kernels.linearise_crossings(work);
    }
    if (island.contact_count() > 0) {
        kernels.assemble_contacts(work);
    }
    if (work.pushed) {
        start_buckling(work);
    }
    open_folds(work);
    assemble_bodies(work);
    assemble_springs(work, first);
    assemble_eyelets(work);
    work.lap(&StageTimes::assembly);

    kernels.factorise(work);
    work.lap(&StageTimes::factorisation);
    kernels.solve(work);
    work.lap(&StageTimes::solve);
}

Errors take_solution(Workspace& work) {
    Errors errors;
    errors.holds = update_springs(work);
    if (!update_eyelets(work)) {
        errors.holds = far_away;
    }
    errors.strain = work.kernels->move_points(work);
    if (errors.strain < wild_strain && work.island->contact_count() > 0) {
        measure_body_changes(work);
        errors.excess = work.kernels->update_contact_forces(work);
    }
    work.lap(&StageTimes::update);
    return errors;
}

} // namespace

void guess(Workspace& work) {
    work.kernels->predict(work);
    feed_rest_lengths(work);
    restart_springs(work);
    restart_eyelets(work);
    work.body_contacts.clear();
    work.pushed = false;
    work.lap(&StageTimes::update);
}

double detect(Workspace& work) {
    const double between_cables = detect_pairs(work);
    work.lap(&StageTimes::narrow_phase);
    const double against_solids = detect_solids(work);
    work.lap(&StageTimes::narrow_phase);
    return std::max(between_cables, against_solids);
}

Verdict solve_substep(Workspace& work) {
    Island& island = *work.island;
    guess(work);
    if (island.drags) {
        renew_crossings(work);
    }
    // Where nothing touches, the chance of a new contact is not worth a second search.
    if (island.pair_contacts.size() + island.solid_contacts.size() > 0) {
        detect(work);
    }

    for (int iteration = 1;; ++iteration) {
        ++island.outcome.iterations;
        solve_linear_system(work, iteration == 1);
        Errors errors = take_solution(work);
        if (!(errors.strain < wild_strain)) {
            return Verdict::wild;
        }
        errors.law = detect(work);

        const bool safe = work.unsafe_pairs.empty() && work.unsafe_solids.empty();
        if (safe && errors.strain < strain_tolerance && errors.law < law_tolerance &&
            errors.excess < excess_tolerance && errors.holds < 1 &&
            !(work.pushed && iteration < most_iterations)) {
            return Verdict::converged;
        }
        if (iteration == most_iterations) {
            const bool near = errors.strain < loose_strain && errors.law < loose_law;
            return safe ? (near ? Verdict::converged : Verdict::rough) : Verdict::unsafe;
        }
    }
}

} // namespace bight
