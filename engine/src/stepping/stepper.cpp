#include "stepping/stepper.h"

#include <iterator>

#include "editing/cut.h"
#include "editing/overlaps.h"
#include "editing/reel.h"
#include "editing/remesh.h"
#include "editing/sliders.h"
#include "islands/membership.h"
#include "islands/sleepers.h"
#include "islands/transfer.h"
#include "stepping/commit.h"
#include "stepping/fields.h"
#include "stepping/ramps.h"
#include "stepping/solids.h"

namespace bight {

namespace {

/// Islands come apart only every so many steps, so that two that brush are not laid out each time.
constexpr std::uint64_t steps_between_splits = 16;

/// How often one step is begun again because a cable broke.
constexpr int most_break_rounds = 8;

/// The same because a sleeper was disturbed. The last time, its whole heap wakes.
constexpr int most_waking_rounds = 5;

/// The same because a leg of an eyelet or a slider ran out.
constexpr int most_leg_rounds = 4;

/// Fewer points than this for each thread take less time than waking one.
constexpr int points_for_a_thread = 256;

/// An island with so many points, and this share of them all, gets all the threads to itself.
constexpr int giant_points = 512;
constexpr double giant_share = 0.7;

/// No more islands than this stay in the processor's cache from one step to the next.
constexpr std::size_t islands_in_cache = 256;

void plan_drives(State& state, Slot slot, double seconds) {
    plan_feeds(state, slot);
    plan_ramps(state, slot, seconds);
}

void prepare_cable(State& state, Slot slot, double seconds) {
    review_freed(state, slot, seconds);
    drop_spent_pushes(state, slot);
    plan_drives(state, slot, seconds);
}

void prepare_cables(State& state, double seconds) {
    sort_awake_islands(state);
    std::sort(state.loose_cables.begin(), state.loose_cables.end());
    for_each_awake_cable(state, [&](Slot slot) { prepare_cable(state, slot, seconds); });
}

} // namespace

StepReport Stepper::step(State& state, double seconds) {
    state_ = &state;
    settings_ = {state.settings, seconds, count_substeps(state.settings, seconds), switches.kernels,
                 switches.guarded};
    budget_.begin(settings_);

    newcomers_ = count_of(state.loose_cables);
    index_sleepers(state);
    prepare_solids(state, seconds);
    stir_in_gusts(state);
    choose_resolution(state, seconds);
    tend_sliders(state, seconds, sliders_);
    prepare_cables(state, seconds);
    solve(state, seconds);

    StepReport report{.work_ms = static_cast<double>(budget_.spent()) / work_in_a_millisecond};
    resized_.clear();
    breaks_.clear();
    flocks_.commit(state, seconds);
    for (std::span<const Slot> left = state.awake_islands; !left.empty(); left = left.subspan(1)) {
        if (state.awake_islands.size() > islands_in_cache) {
            prefetch_commits(state, left);
        }
        const Slot slot = left.front();
        const Island& island = state.islands[slot];
        report.lagged |= island.outcome.lagged;
        report.contacts += island.contacts.count();
        report.substeps = std::max(report.substeps, island.outcome.substeps);
        report.iterations = std::max(report.iterations, island.outcome.iterations);
        for (const Member& member : island.layout.members) {
            const Cable& cable = state.cables[member.cable];
            const int points =
                cable.is_thinned() ? count_of(cable.users_points) : count_of(cable.nodes);
            report.awake_points += member.asleep ? 0 : points;
        }
        if (island.outcome.parting >= 0) {
            note_break(state, island, island.outcome.parting);
        }
        commit(state, state.islands[slot], seconds, resized_);
    }
    finish_solids(state, seconds);
    for (std::size_t at = 0; report.lagged && at < state.awake_islands.size(); ++at) {
        if (const Island& island = state.islands[state.awake_islands[at]]; island.outcome.forced) {
            free_from_pierced_meshes(state, island);
        }
    }
    drift_gusts(state, seconds);
    for (const Slot slot : resized_) {
        remesh(state, slot, seconds);
    }
    for (const Break& parting : breaks_) {
        part(state, parting);
    }
    rest_quiet_islands(state);
    empty_spare_islands(state);
    ++state.steps;
    return report;
}

void Stepper::choose_resolution(State& state, double seconds) {
    thinner_.adapt(state, refiner_);
    refiner_.adapt(state, seconds, budget_.for_refining(count_of(state.awake_islands)));
}

void Stepper::solve(State& state, double seconds) {
    bool may_split = state.steps % steps_between_splits == 0;
    int waking_rounds = 0;
    int leg_rounds = 0;
    for (int round = 0, break_rounds = 0;; ++round, may_split = false) {
        gatherer_.gather(state, seconds, may_split);
        if (thinner_.fill_in_crowded(state, refiner_)) {
            gatherer_.gather(state, seconds, false);
        }
        budget_.book(refiner_.take_work());
        settings_.breaking = break_rounds < most_break_rounds;
        if (!advance_islands(state, round == 0)) {
            return;
        }
        if (wake_disturbed(state, waking_rounds + 1 >= most_waking_rounds)) {
            ++waking_rounds;
        } else if (break_overloaded(state)) {
            ++break_rounds;
        } else if (!lengthen_spent_legs(state, leg_rounds) && gatherer_.boxes_held(state)) {
            return;
        }
    }
}

bool Stepper::advance_islands(State& state, bool first) {
    const auto find_jobs = [&](bool only_stale) {
        jobs_.clear();
        for (const Slot slot : state.awake_islands) {
            Island& island = state.islands[slot];
            if (!island.stepped && (island.stale || !only_stale)) {
                jobs_.push_back(&island);
            }
        }
        return !jobs_.empty();
    };
    if (find_jobs(true)) {
        do_jobs(&Stepper::lay_out);
    }
    if (!find_jobs(false)) {
        return false;
    }

    budget_.share_among_new(jobs_);
    if (first && settings_.substeps <= 2) {
        fly_flocks(state);
    }
    if (first) {
        turns_.line_up(state, budget_, settings_.substeps, jobs_);
    }
    do {
        advance_jobs();
    } while (turns_.call_next(budget_, jobs_));
    turns_.let_the_rest_ride(state, budget_);
    while (budget_.share_among_paused(jobs_)) {
        advance_jobs();
    }
    return true;
}

void Stepper::advance_jobs() {
    if (!jobs_.empty()) {
        do_jobs(&Stepper::advance);
        budget_.book(jobs_);
    }
}

void Stepper::fly_flocks(State& state) {
    ensure_size(workers_, 1);
    const std::span<Island* const> flocks =
        flocks_.muster(state, newcomers_, workers_[0].layout_maker);
    if (flocks.empty()) {
        return;
    }
    set_aside_.swap(jobs_);
    jobs_.assign(flocks.begin(), flocks.end());
    do_jobs(&Stepper::fly);

    jobs_.clear();
    for (Island* island : set_aside_) {
        if (island->stepped) {
            budget_.book(island->outcome.work);
        } else {
            jobs_.push_back(island);
        }
    }
}

void Stepper::do_jobs(Task task) {
    task_ = task;
    const int offered = executor != nullptr ? executor->threads() : 1;
    ensure_size(workers_, std::clamp(offered, 1, count_of(jobs_)));
    for (Worker& worker : workers_) {
        worker.solver.stopwatch.clock = switches.clock;
    }

    int first = 0;
    int points = 0;
    if (offered > 1) {
        for (const Island* island : jobs_) {
            points += island->layout.size;
        }
        std::sort(jobs_.begin(), jobs_.end(), [](const Island* a, const Island* b) {
            return std::pair(b->layout.size, a) < std::pair(a->layout.size, b);
        });
        if (do_giant(points)) {
            points -= jobs_[first++]->layout.size;
        }
    }
    const int left = count_of(jobs_) - first;
    threads_ = std::max(std::min({offered, left, points / points_for_a_thread}), 1);
    ensure_size(shares_, threads_);
    for (int thread = 0; thread < threads_; ++thread) {
        shares_[thread].next = first + left * thread / threads_;
        shares_[thread].end = first + left * (thread + 1) / threads_;
    }
    if (threads_ > 1) {
        executor->run(threads_, take_jobs, this);
    } else {
        take_jobs(this, 0);
    }
}

void Stepper::lay_out(Worker& worker, Island& island) {
    worker.layout_maker.refresh(*state_, island);
    worker.solver.stopwatch.lap(&StageTimes::update);
}

void Stepper::advance(Worker& worker, Island& island) {
    Solver& solver = worker.solver;
    load_island(*state_, *settings_.kernels, island, solver.motion);
    solver.advance(island, *state_, settings_);
    store_island(*settings_.kernels, island, solver.motion, *state_);
    island.stepped = true;
    solver.stopwatch.lap(&StageTimes::update);
}

void Stepper::fly(Worker& worker, Island& flock) {
    static_cast<Flock&>(flock).fly(*state_, settings_, worker.solver);
    worker.solver.stopwatch.lap(&StageTimes::update);
}

bool Stepper::do_giant(int points) {
    Island& island = *jobs_[0];
    if (island.layout.size < giant_points || island.layout.size < giant_share * points) {
        return false;
    }
    Worker& worker = workers_[0];
    worker.solver.crew.executor = executor;
    worker.solver.stopwatch.start();
    (this->*task_)(worker, island);
    worker.solver.crew.executor = nullptr;
    return true;
}

void Stepper::take_jobs(void* context, int thread) {
    Stepper& stepper = *static_cast<Stepper*>(context);
    Worker& worker = stepper.workers_[thread];
    worker.solver.stopwatch.start();
    for (int turn = 0; turn < stepper.threads_; ++turn) {
        Share& share = stepper.shares_[(thread + turn) % stepper.threads_];
        for (int job = share.next++; job < share.end; job = share.next++) {
            if (stepper.jobs_.size() > islands_in_cache) {
                prefetch_islands(*stepper.state_, std::span(stepper.jobs_).subspan(job + 1));
            }
            (stepper.*stepper.task_)(worker, *stepper.jobs_[job]);
        }
    }
}

// A cable is cut as it lay at the start of the step, so that it never passes on more than it can
// bear.
bool Stepper::break_overloaded(State& state) {
    breaks_.clear();
    for (const Slot slot : state.awake_islands) {
        const Island& island = state.islands[slot];
        if (island.outcome.overloaded >= 0) {
            note_break(state, island, island.outcome.overloaded);
        }
    }

    for (const Break& parting : breaks_) {
        const Slot beyond = part(state, parting);
        plan_drives(state, parting.cable, settings_.seconds);
        plan_drives(state, beyond, settings_.seconds);
    }
    return !breaks_.empty();
}

// Even a merge that is refused may end the island, and is then not worth another try.
bool Stepper::lengthen_spent_legs(State& state, int& rounds) {
    if (rounds++ >= most_leg_rounds) {
        return false;
    }
    spent_legs_.clear();
    for (const Slot slot : state.awake_islands) {
        if (const Island& island = state.islands[slot]; island.outcome.may_retake) {
            const auto legs = island.terms.legs();
            std::copy_if(legs.begin(), legs.end(), std::back_inserter(spent_legs_),
                         [](const SpentLegs::Leg& leg) { return leg.spent; });
        }
    }

    bool retaken = false;
    bool grew = false;
    for (const SpentLegs::Leg& leg : spent_legs_) {
        grew |= lengthen_leg(state, leg.fixture, leg.way);
        const Slot cable = place_of(state.fixtures[leg.fixture]).cable;
        if (state.cables[cable].island == no_slot) {
            plan_drives(state, cable, settings_.seconds);
            retaken = true;
        }
    }
    rounds = retaken && !grew ? most_leg_rounds : rounds;
    return retaken;
}

void Stepper::note_break(const State& state, const Island& island, int segment) {
    const Member& member = island.layout.member_at(segment);
    breaks_.push_back(
        {member.cable, state.cables[member.cable].along({segment - member.first, 0.5})});
}

Slot Stepper::part(State& state, const Break& parting) {
    const Cable& cable = state.cables[parting.cable];
    const Vec3 position = cable.node_at(cable.spot(parting.along)).position;
    const double along = cable.users_along(parting.along);
    const Slot beyond = cut(state, parting.cable, parting.along);
    state.events.push_back(
        {Event::Kind::broke, state.cables.handle<CableId>(parting.cable), along, position,
         beyond == parting.cable ? CableId{} : state.cables.handle<CableId>(beyond)});
    return beyond;
}

StageTimes Stepper::stage_times() const {
    StageTimes total;
    for (const Worker& worker : workers_) {
        for (const auto stage :
             {&StageTimes::broad_phase, &StageTimes::narrow_phase, &StageTimes::assembly,
              &StageTimes::factorisation, &StageTimes::solve, &StageTimes::update}) {
            total.*stage += worker.solver.stopwatch.times.*stage;
        }
    }
    return total;
}

} // namespace bight
