// Cuts a step into substeps, and halves those that fail.
#include "solver/solver.h"

#include "solver/accuracy.h"
#include "solver/disturbance.h"
#include "solver/impacts.h"
#include "solver/island_step.h"
#include "solver/lag.h"
#include "solver/ration.h"
#include "solver/reserve.h"

namespace bight {

namespace {

/// A moving solid is not let go of until a substep has been halved so often.
constexpr int halvings_before_crushing = 3;

/// A substep that converges is halved for accuracy only so often.
constexpr int most_halvings_for_accuracy = 3;

/// Each of those halvings doubles the work on the contacts, which may come to that of so many.
/// Where there are more, friction takes far more energy than the integrator does.
constexpr int affordable_contacts = 512;

/// In a jammed knot, friction that is left wrong whips the loose ends about, more in each substep
/// than in the last. A substep that shows a sign of that is halved, but only so often.
constexpr int most_halvings_for_friction = 5;

/// An island whose substep has been halved so often gets a ceiling on its energy.
constexpr int halvings_for_wariness = 4;

/// The shortest substep keeps the whole of an unsafe iterate if no strain is out by more than this.
constexpr double salvaged_strain = 0.05;

/// The substep doubles after `easy_run` in a row that took at most `easy_iterations`.
constexpr int easy_iterations = 2;
constexpr int easy_run = 2;

class Advance : IslandStep {
public:
    Advance(Solver& solver, Island& island, const Scenery& scenery, const StepSettings& settings)
        : IslandStep(solver, island, scenery, settings),
          ration_(island.allowance, input_, outcome_, meter_, settings.substeps),
          recovery_(input_, motion_, search_, outcome_, solver.recovery),
          reserve_(input_, terms_, outcome_), crushing_(solver.crushing) {}

    void run() {
        const std::int64_t count = settings_.substeps;
        meter_.count_visit();
        keep_rest_lengths();

        outcome_.sat_out = outcome_.iterations == 0 && ration_.must_wait();
        pace_.shove_work = 0;

        while (tick_ < ticks_ && outcome_.overloaded < 0 && outcome_.disturbed.empty()) {
            if (outcome_.sat_out || outcome_.parting >= 0) {
                skip_the_rest();
                break;
            }
            const bool spent = ration_.is_spent();
            if (spent && !ration_.is_last()) {
                outcome_.paused = true;
                return;
            }
            if (spent || outcome_.iterations >= count * settings_.world.work_budget) {
                skip_the_rest();
                break;
            }
            pace_.striding ? try_stride() : try_substep();
        }
        outcome_.may_retake =
            layout_.changes_length && !outcome_.lagged && ration_.affords_restart();
        outcome_.plain = outcome_.iterations == outcome_.substeps && !outcome_.lagged &&
                         pace_.halvings == 0 && pace_.last_substep > 0 &&
                         input_.contacts.count() == 0 && !layout_.changes_length && may_flock();
        outcome_.stirred = outcome_.stirred || outcome_.lagged ||
                           input_.kernels.has_stirred(motion_, 0, layout_.extent, layout_.thinnest);
    }

private:
    [[nodiscard]] bool may_flock() const {
        return layout_.tassels && layout_.members.size() == 1 && !terms_.responds(input_);
    }

    void try_stride() {
        const std::int64_t ticks = std::int64_t{2} << most_halvings;
        begin(ticks, pace_.last_substep);
        newton_.guess(settings_.world.gravity);
        const Attempt attempt = newton_.solve_in_the_clear();
        outcome_.iterations += attempt.iterations;

        const bool plain = attempt.verdict == Verdict::converged && overloaded_segment() < 0;
        if (plain &&
            strides_.judge(input_.kernels.foresee_jolt(layout_, motion_, 0, layout_.size))) {
            accept(ticks);
            pace_.striding = pace_.striding && pace_.last_substep > 0;
            if (pace_.striding && ticks == ticks_ && attempt.iterations == 1 && may_flock()) {
                meter_.count_flocking();
            }
        } else {
            search_.discard();
            pace_.striding = false;
            ration_.make_up_for(attempt.iterations);
        }
    }

    void try_substep() {
        const std::int64_t ticks = std::int64_t{1} << (most_halvings - pace_.halvings);
        begin(ticks, pace_.last_substep);
        newton_.guess(settings_.world.gravity);

        if (pace_.halvings >= halvings_for_wariness) {
            reserve_.be_wary();
        }

        const bool shortest = pace_.halvings == most_halvings;
        const auto [verdict, iterations, strain, cut_short, driven] =
            newton_.solve(ration_.patience(shortest));
        outcome_.iterations += iterations;

        const bool doubted = driven && pace_.halvings < most_halvings_for_friction;
        if ((verdict == Verdict::converged && !doubted) ||
            (shortest && verdict == Verdict::rough && !recovery_.draws_out_a_sliver())) {
            // It is taken again without the crushing force, which would break or fire the cable.
            if (crushing_.let_go_of_crushers(input_, true, outcome_)) {
                search_.discard();
                return;
            }
            outcome_.lagged |= verdict == Verdict::rough;
            outcome_.forced |= verdict == Verdict::rough;
            outcome_.overloaded = overloaded_segment();
            if (outcome_.overloaded >= 0 && !layout_.changes_length && !ration_.affords_restart()) {
                outcome_.parting = std::exchange(outcome_.overloaded, -1);
                search_.discard();
                return;
            }
            adjust_pace(iterations, ticks, accept(ticks));
            return;
        }

        pace_.easy_substeps = 0;
        if (cut_short) {
            search_.discard();
            outcome_.cut_short = true;
            return;
        }
        const bool crushed = verdict != Verdict::wild &&
                             pace_.halvings >= halvings_before_crushing &&
                             crushing_.let_go_of_crushers(input_, shortest, outcome_);
        if (shortest && !crushed) {
            force_substep(ticks, verdict == Verdict::wild, strain);
        } else {
            search_.discard();
            pace_.halvings += crushed ? 0 : 1;
        }
    }

    [[nodiscard]] int halvings_for_accuracy() const {
        const int contacts = input_.contacts.pairs.size() + input_.contacts.solids.size() +
                             count_of(input_.contacts.dormant);
        int halvings = most_halvings_for_accuracy;
        while (halvings > 0 && (contacts << halvings) > affordable_contacts) {
            --halvings;
        }
        return halvings;
    }

    /// Chooses the next substep after one that was accepted.
    void adjust_pace(int iterations, std::int64_t ticks, Jolt jolt) {
        const int most = halvings_for_accuracy();
        const bool may_judge = pace_.halvings <= most && most > 0;
        Accuracy accuracy =
            may_judge ? judge_accuracy(layout_, layout_.members, motion_, jolt, pace_.halvings > 0)
                      : Accuracy::ample;
        // In a ring's short substeps, a load that rests on something would start to chatter.
        if (may_judge && layout_.rings && input_.contacts.count() == 0) {
            accuracy = std::max(accuracy, judge_ringing(layout_, jolt));
        }
        const bool easy = iterations <= easy_iterations && accuracy == Accuracy::ample;
        if (pace_.halvings == 0 && accuracy != Accuracy::poor) {
            strides_.consider(layout_, pace_, iterations == 1 && easy, tick_ % (2 * ticks) == 0,
                              jolt);
            return;
        }

        pace_.easy_substeps = easy ? pace_.easy_substeps + 1 : 0;
        if (accuracy == Accuracy::poor && pace_.halvings < most) {
            ++pace_.halvings;
        } else if (pace_.easy_substeps >= easy_run && tick_ % (2 * ticks) == 0) {
            --pace_.halvings;
            pace_.easy_substeps = 0;
        }
    }

    /// Makes the best of an iterate that is no solution, with zones where its path is not safe. If
    /// it was wild, what it started from is not to be trusted either, or the next would be the
    /// same.
    void force_substep(std::int64_t ticks, bool wild, double strain) {
        if (wild) {
            search_.discard();
            search_.forget_forces();
        }
        if (!(strain < salvaged_strain)) {
            recovery_.shorten_step();
        }
        recovery_.make_safe();
        terms_.follow_recovery(input_, motion_);
        search_.restore_forces();
        ease_sunken_contacts(input_, true);
        accept(ticks, false);
        if (wild) {
            recovery_.calm_cables();
        }
        pace_.last_substep = 0;
        outcome_.lagged = true;
        outcome_.forced = true;
    }

    /// Time stands still for the cables, which only get out of the way of solids.
    void skip_the_rest() {
        outcome_.lagged = true;
        reserve_.be_wary();

        // If the allowance does not pay for one substep, a shorter one will need fewer iterations.
        if (outcome_.cut_short && tick_ == 0) {
            pace_.halvings = std::min(pace_.halvings + 1, most_halvings);
        } else if (ration_.is_throttled() && !ration_.was_cheap()) {
            pace_.easy_substeps = 0;
        } else if (ration_.is_throttled() && pace_.halvings > 0 &&
                   pace_.easy_substeps >= easy_run) {
            --pace_.halvings;
            pace_.easy_substeps = 0;
        }
        if (!may_be_shoved(input_)) {
            return;
        }
        const Work before = outcome_.work;
        begin(ticks_ - tick_, 0);
        search_.begin_substep();
        motion_.copy(Motion::start, Motion::now, layout_.size);
        motion_.stage = Motion::Stage::guessed;
        carry_bodies_through_lag(input_, terms_, motion_, outcome_.waited);
        const bool shoved = recovery_.make_safe();
        if (shoved) {
            recovery_.drag_along();
            watch_sleepers();
            pace_.shove_work = static_cast<double>(outcome_.work - before);
        }
        ease_sunken_contacts(input_, shoved);
        sweep_bodies();
        if (shoved || !layout_.bodies.empty()) {
            terms_.follow_shove(input_);
            motion_.copy(Motion::now, Motion::start, layout_.size);
            pace_.last_substep = 0;
        }

        // New contacts stay, or a solid that crept nearer in each step would seem to start there.
        search_.restore_forces();
    }

    void watch_sleepers() {
        if (layout_.sleepers) {
            find_disturbed(input_, outcome_.disturbed);
        }
    }

    Jolt accept(std::int64_t ticks, bool solved = true) {
        watch_sleepers();
        sweep_bodies();
        const bool mends = solved && pace_.last_substep == 0 && starts_drawn_out(input_);
        reserve_.open();
        const Jolt jolt = input_.kernels.accept(layout_, motion_);
        const bool after_stride = pace_.last_substep > 1.001 * settings_.world.max_substep;
        const bool smooth =
            !mends && deaden_impacts(layout_, input_.contacts, jolt, after_stride, motion_);
        if (mends) {
            take_back_quickening(layout_, motion_);
        }
        const bool passive = reserve_.settle(motion_);
        pace_.last_substep = smooth && passive ? motion_.substep.seconds : 0;
        terms_.accept(input_, motion_);
        search_.accept();
        keep_rest_lengths();

        tick_ += ticks;
        outcome_.reached = motion_.substep.to;
        ++outcome_.substeps;
        stopwatch_.lap(&StageTimes::update);
        return jolt;
    }

    void sweep_bodies() {
        for (int index = 0; index < count_of(layout_.bodies); ++index) {
            const Pose pose = motion_.pose(layout_, layout_.extent + 2 * index);
            motion_.swept[layout_.members.size() + index].grow(
                input_.scenery.bounds_at(layout_.colliders_of(layout_.bodies[index]), pose));
        }
    }

    void keep_rest_lengths() {
        if (layout_.changes_length) {
            std::copy_n(motion_[Motion::rest], layout_.extent, motion_[Motion::start_rest]);
        }
    }

    /// The segment that is farthest over its breaking tension, or -1. A sliver does not break.
    [[nodiscard]] int overloaded_segment() const {
        if (!layout_.breakable || !settings_.breaking) {
            return -1;
        }
        int worst = -1;
        double most = 1;
        for (const Member& member : layout_.members) {
            const double sliver =
                std::min(2 * shortest_segment * member.material.radius, member.spacing / 4);
            for (int segment = member.first; segment < member.end - 1; ++segment) {
                const double load =
                    motion_[Motion::tension][segment] / member.material.break_tension;
                if (load > most && layout_.properties[PropertyRow::rest][segment] > sliver) {
                    most = load;
                    worst = segment;
                }
            }
        }
        return worst;
    }

    Ration ration_;
    Recovery recovery_;
    Reserve reserve_;
    Crushing& crushing_;
};

} // namespace

std::int64_t count_substeps(const WorldDef& world, double seconds) {
    const double count = std::ceil(seconds / world.max_substep - 1e-4);
    return std::max(static_cast<std::int64_t>(count), std::int64_t{1});
}

void Solver::advance(Island& island, const Scenery& scenery, const StepSettings& settings) {
    assert(!island.stale && !island.asleep && motion.stage == Motion::Stage::loaded);
    system.fit(island.layout);
    Advance(*this, island, scenery, settings).run();
}

} // namespace bight
