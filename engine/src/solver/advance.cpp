// Cuts a step into substeps, and halves those that fail.
//
// The integrator is variable-step BDF2. With w = h / h_last, c = w² / (1 + 2w) and b = h (1 - c /
// w), the new velocity is (x' - x - c Δx_last) / b, and it differs from v + c Δv_last by b times
// the new acceleration. With no history it is backward Euler: c = 0 and b = h.
#include "solver/advance.h"

#include "kernels/kernels.h"
#include "model/tuning.h"
#include "solver/body_forces.h"
#include "solver/cable_contacts.h"
#include "solver/eyelets.h"
#include "solver/impacts.h"
#include "solver/newton.h"
#include "solver/solid_contacts.h"
#include "solver/solid_watch.h"
#include "solver/springs.h"
#include "solver/zones.h"

namespace bight {

namespace {

/// A moving solid is not let go of until a substep has been halved so often.
constexpr int halvings_before_crushing = 3;

/// The substep doubles after `easy_run` in a row that took at most `easy_iterations`.
constexpr int easy_iterations = 2;
constexpr int easy_run = 2;

void size_buffers(Workspace& work) {
    const Island& island = *work.island;
    const std::size_t points = island.size + lane_count;
    work.rows.reserve(island.size + 1);
    ensure_size(work.factors, std::size_t{Workspace::factor_doubles} * island.partition.row_count);
    ensure_size(work.contact_records, points * Workspace::block_doubles);
    ensure_size(work.remainders, Workspace::remainder_doubles * island.partition.batches.size());
    ensure_size(work.loaded, points / lane_count);
    ensure_size(work.segment_strays, points);
    ensure_size(work.segment_travels, points);
    ensure_size(work.placements, work.state->colliders.size());
    ensure_size(work.solid_drifts, work.state->colliders.size());

    // Kernels read one column past the end, where another island may have left anything.
    for (const int row :
         {WorkRow::start, WorkRow::now, WorkRow::base, WorkRow::change, WorkRow::moment}) {
        work.vectors(row).set(island.extent, {});
    }
    work.rows[WorkRow::bend_weight][island.extent] = 0;

    // The kernels of the plane do not write z, and others read it.
    if (island.planar()) {
        std::fill_n(work.vectors(WorkRow::tangent).row(2), island.extent, 0.0);
    }
}

class Advance {
public:
    explicit Advance(Workspace& work)
        : work_(work), state_(*work.state), island_(*work.island), outcome_(island_.outcome),
          pace_(outcome_.pace) {}

    void run() {
        begin();
        const double longest = std::ceil(work_.step_seconds / state_.settings.max_substep - 1e-4);
        const std::int64_t count = std::max(static_cast<std::int64_t>(longest), std::int64_t{1});
        const std::int64_t budget = count * state_.settings.work_budget;
        ticks_ = count << most_halvings;

        while (tick_ < ticks_ && outcome_.overloaded < 0) {
            if (outcome_.iterations >= budget) {
                skip_the_rest();
                break;
            }
            try_substep();
        }
        finish();
    }

private:
    void begin() {
        outcome_.reached = 0;
        outcome_.lagged = false;
        outcome_.substeps = 0;
        outcome_.iterations = 0;
        outcome_.overloaded = -1;
        outcome_.let_go.clear();
        outcome_.met.clear();
        outcome_.stirred = load_springs(work_) || !island_.feeds.empty();
        load_eyelets(work_);
        review_solid_watch(work_);

        pace_ = state_.cables[island_.members[0].cable].pace;
        for (Member& member : island_.members) {
            const Cable& cable = state_.cables[member.cable];
            pace_.merge(cable.pace);
            member.swept = cable.bounds;
        }
        for (BodyMember& member : island_.bodies) {
            const Body& body = state_.bodies[member.body];
            member.swept = state_.bounds_at(body, body.pose);
        }

        work_.kernels->load_nodes(work_);
        std::copy_n(island_.properties[PropertyRow::rest], island_.extent,
                    work_.rows[WorkRow::rest]);
        keep_rest_lengths();
    }

    void plan(std::int64_t ticks, double last_substep) {
        Substep& substep = work_.substep;
        substep.from = static_cast<double>(tick_) / static_cast<double>(ticks_);
        substep.to = static_cast<double>(tick_ + ticks) / static_cast<double>(ticks_);
        substep.seconds =
            work_.step_seconds * static_cast<double>(ticks) / static_cast<double>(ticks_);

        const double ratio = substep.seconds / last_substep;
        const bool builds = last_substep > 0 && ratio < 2.001;
        substep.history = builds ? square(ratio) / (1 + 2 * ratio) : 0;
        substep.reach = substep.seconds * (builds ? 1 - substep.history / ratio : 1);
        substep.inertia = 1 / square(substep.reach);
        substep.leeway = static_cast<double>(ticks) / 2;
        substep.creep = std::min(stretch_relaxation / substep.seconds, most_creep);
        substep.viscous = 1 + slip_relaxation / substep.seconds;

        work_.pairs_seen = false;
        old_pairs_ = island_.pair_contacts.size();
        old_solids_ = island_.solid_contacts.size();
    }

    void try_substep() {
        const std::int64_t ticks = std::int64_t{1} << (most_halvings - pace_.halvings);
        const int iterations_before = outcome_.iterations;
        plan(ticks, pace_.last_substep);
        const Verdict verdict = solve_substep(work_);

        const bool shortest = pace_.halvings == most_halvings;
        if (verdict == Verdict::converged || (shortest && verdict == Verdict::rough)) {
            outcome_.overloaded = overloaded_segment();
            let_go_of_crushers(work_);
            accept(ticks);
            relax_pace(outcome_.iterations - iterations_before, ticks);
            return;
        }

        pace_.easy_substeps = 0;
        const bool crushed = verdict != Verdict::wild &&
                             pace_.halvings >= halvings_before_crushing &&
                             let_go_of_crushers(work_);
        discard_contacts();
        if (crushed) {
            return;
        }
        if (shortest) {
            if (verdict == Verdict::wild) {
                calm_cables(work_);
            }
            force_substep(ticks);
        } else {
            ++pace_.halvings;
        }
    }

    void relax_pace(int iterations, std::int64_t ticks) {
        pace_.easy_substeps = iterations <= easy_iterations ? pace_.easy_substeps + 1 : 0;
        if (pace_.halvings == 0) {
            pace_.easy_substeps = 0;
        } else if (pace_.easy_substeps >= easy_run && tick_ % (2 * ticks) == 0) {
            --pace_.halvings;
            pace_.easy_substeps = 0;
        }
    }

    /// Coasts through a substep that cannot be solved.
    void force_substep(std::int64_t ticks) {
        plan(ticks, 0);
        guess(work_);
        make_safe(work_);
        accept(ticks);
        pace_.last_substep = 0;
        outcome_.lagged = true;
    }

    /// Time stands still for the cables, which only get out of the way of solids.
    void skip_the_rest() {
        outcome_.lagged = true;
        plan(ticks_ - tick_, 0);
        const VecRows start = work_.vectors(WorkRow::start);
        const VecRows now = work_.vectors(WorkRow::now);
        for (int point = 0; point < island_.size; ++point) {
            now.set(point, start[point]);
        }
        if (make_safe(work_)) {
            for (int point = 0; point < island_.extent; ++point) {
                start.set(point, now[point]);
            }
            pace_.last_substep = 0;
        }
        sweep_bodies();

        // New contacts stay, or a solid that crept nearer in each step would seem to start there.
        restore_forces();
    }

    void discard_contacts() {
        island_.pair_contacts.truncate(old_pairs_);
        island_.solid_contacts.truncate(old_solids_);
        island_.watch.pairs_listed = false;
        island_.watch.solids_listed = false;
        restore_forces();
    }

    void restore_forces() {
        for (Contacts* contacts : {&island_.pair_contacts, &island_.solid_contacts}) {
            if (contacts->size() > 0) {
                std::copy_n(contacts->rows[ContactRow::start_force], contacts->size(),
                            contacts->rows[ContactRow::force]);
            }
        }
    }

    void accept(std::int64_t ticks) {
        sweep_bodies();
        const bool smooth = deaden_impacts(work_, work_.kernels->accept(work_));
        pace_.last_substep = smooth ? work_.substep.seconds : 0;
        note_new_contacts(Touch::Kind::pair, old_pairs_);
        note_new_contacts(Touch::Kind::solid, old_solids_);
        for (const Touch::Kind kind : touch_kinds) {
            work_.kernels->settle_slip(work_, contacts_of(island_, kind));
        }
        island_.watch.start_shift = island_.watch.now_shift;
        drop_open_pairs(work_);
        drop_open_solids(work_);
        accept_springs(work_);
        accept_eyelets(work_);
        keep_rest_lengths();

        tick_ += ticks;
        outcome_.reached = work_.substep.to;
        ++outcome_.substeps;
        work_.lap(&StageTimes::update);
    }

    void note_new_contacts(Touch::Kind kind, int first) {
        const Contacts& contacts = contacts_of(island_, kind);
        for (int index = first; index < contacts.size(); ++index) {
            if (contacts.rows[ContactRow::stiffness][index] > 0) {
                outcome_.note(touch_of(island_, kind, index));
            }
        }
    }

    void sweep_bodies() {
        for (BodyMember& member : island_.bodies) {
            member.swept.grow(
                state_.bounds_at(state_.bodies[member.body], pose_of(work_, member.body)));
        }
    }

    void keep_rest_lengths() {
        if (island_.changes_length()) {
            std::copy_n(work_.rows[WorkRow::rest], island_.extent, work_.rows[WorkRow::start_rest]);
        }
    }

    /// The segment that is farthest over its breaking tension, or -1.
    int overloaded_segment() {
        if (!island_.breakable || !work_.breaking) {
            return -1;
        }
        int worst = -1;
        double most = 1;
        for (const Member& member : island_.members) {
            const Cable& cable = state_.cables[member.cable];
            const double shortest = 2 * shortest_segment * cable.material.radius;
            for (int index = 0; index < cable.segment_count(); ++index) {
                const double load = work_.rows[WorkRow::tension][member.first + index] /
                                    cable.material.break_tension;
                if (load > most && cable.rest[index] > std::min(shortest, cable.spacing / 4)) {
                    most = load;
                    worst = member.first + index;
                }
            }
        }
        return worst;
    }

    void finish() {
        outcome_.stirred |= outcome_.lagged;
        work_.kernels->store_nodes(work_);
        for (Member& member : island_.members) {
            member.swept.grow(member.bounds);
            if (island_.changes_length()) {
                const double* rest = work_.rows[WorkRow::start_rest];
                state_.cables[member.cable].next_rest.assign(rest + member.first,
                                                             rest + member.end - 1);
            }
        }
        work_.lap(&StageTimes::update);
    }

    Workspace& work_;
    State& state_;
    Island& island_;
    Outcome& outcome_;
    Pace& pace_;
    std::int64_t ticks_ = 0; ///< In the step. The shortest substep is one.
    std::int64_t tick_ = 0;
    int old_pairs_ = 0; ///< The contacts that there were before the substep.
    int old_solids_ = 0;
};

} // namespace

void advance(Workspace& work, Island& island) {
    work.island = &island;
    if (island.stale) {
        work.layout.refresh(*work.state, island);
    }
    size_buffers(work);
    Advance(work).run();
    island.stepped = true;
}

} // namespace bight
