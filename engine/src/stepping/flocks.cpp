#include "stepping/flocks.h"

#include "islands/transfer.h"
#include "model/tuning.h"

namespace bight {

namespace {

/// A flock's rows must stay in the processor's cache, and it must be worth laying out.
constexpr int most_seats = 24;
constexpr int fewest_seats = 8;

/// So many flocks are laid out in one step, which takes about half a millisecond.
constexpr int most_founded = 12;

bool is_still_there(const State& state, const Seat& seat) {
    if (seat.island >= state.islands.size()) {
        return false;
    }
    const Island& island = state.islands[seat.island];
    return island.edition == seat.edition && !island.asleep && !island.layout.members.empty();
}

/// Whether a search might find a contact between a solid and a cable that has swept its box.
bool is_near_solid(const State& state, const Cable& cable) {
    const Bounds box = cable.swept.widened(1.01 * deepest_eased * cable.material.radius);
    bool near = false;
    const auto look_at = [&](Slot slot) {
        const Collider& collider = state.colliders[slot];
        if (!near && collider.filter.meets(cable.material.filter())) {
            near = collider.moving || collider.geometry->reaches(bounds_in(collider.frame, box));
        }
    };
    state.still_solids.search(box, look_at);
    state.mobile_index.search(box, look_at);
    return near;
}

bool has_moving_pin(const State& state, Slot cable) {
    bool moves = false;
    state.for_anchors_of<WorldPoint>(
        cable, [&](const WorldPoint& point) { moves |= point.position != point.target; });
    return moves;
}

/// Fills in what a step of one plain stride leaves in an island.
void conclude(Island& island, Pace pace, bool stirred) {
    Outcome& outcome = island.outcome;
    outcome.let_go.clear();
    outcome.disturbed.clear();
    outcome = {.pace = pace,
               .reached = 1,
               .stirred = stirred,
               .substeps = 1,
               .iterations = 1,
               .plain = true,
               .flocked = true,
               .let_go = std::move(outcome.let_go),
               .disturbed = std::move(outcome.disturbed)};
    Meter meter(island.layout, island.contacts, outcome.work);
    meter.count_visit();
    meter.count_iteration();
    meter.count_flocking();
    island.contacts.closed.clear();
    island.watch.solids.listed = false;
    island.stepped = true;
}

} // namespace

void Flock::fly(State& state, const StepSettings& settings, Solver& solver) {
    const Kernels& kernels = *settings.kernels;
    double last_stride = 0;
    for (int index = 0; index < count_of(seats); ++index) {
        const Island& island = state.islands[seats[index].island];
        const Cable& cable = state.cables[layout.members[index].cable];
        prefetch(cable.nodes);
        last_stride =
            last_stride == 0 && cable.pace.striding ? cable.pace.last_substep : last_stride;
        const bool ready = cable.pace.striding && cable.pace.last_substep == last_stride &&
                           island.contacts.count() == 0;
        seats[index].own = ready ? &island.layout : nullptr;
    }
    Motion& motion = solver.motion;
    load_island(state, kernels, *this, motion);
    solver.stride(*this, seats, last_stride, state, settings);

    flown = 0;
    for (int index = 0; index < count_of(seats); ++index) {
        const Member& member = layout.members[index];
        if (index + 2 < count_of(seats)) {
            const Cable& later = state.cables[layout.members[index + 2].cable];
            prefetch(later.next_nodes);
            prefetch(later.points);
            prefetch(std::span(&state.islands[seats[index + 2].island].outcome, 1));
        }
        if (seats[index].own == nullptr) {
            continue;
        }
        const bool stirred =
            kernels.has_stirred(motion, member.first, member.end, seats[index].own->thinnest) ||
            (outcome.stirred && has_moving_pin(state, member.cable));
        for (int point = member.first; stirred && point < member.end; ++point) {
            motion.vectors(Motion::resting).set(point, motion.vector(Motion::start, point));
        }
        Cable& cable = state.cables[member.cable];
        store_cable(kernels, member, motion, cable.bounds, cable);
        if (!is_near_solid(state, cable)) {
            Pace pace = cable.pace;
            pace.last_substep = motion.substep.seconds;
            conclude(state.islands[seats[index].island], pace, stirred);
            ++flown;
        }
    }
}

std::span<Island* const> Flocks::muster(const State& state, LayoutMaker& maker) {
    ensure_size(seated_, state.islands.size());
    for (Flock& flock : flocks_) {
        const auto is_there = [&](const Seat& seat) { return is_still_there(state, seat); };
        if (2 * flock.flown < count_of(flock.seats) ||
            !std::all_of(flock.seats.begin(), flock.seats.end(), is_there)) {
            disperse(flock);
        }
    }

    int founded = 0;
    waiting_.clear();
    for (auto slot = state.awake_islands.begin();
         slot != state.awake_islands.end() && founded < most_founded; ++slot) {
        const Island& island = state.islands[*slot];
        if (seated_[*slot] == 0 && island.outcome.plain &&
            !is_near_solid(state, state.cables[island.layout.members[0].cable])) {
            waiting_.push_back({*slot, island.edition});
        }
        if (count_of(waiting_) == most_seats) {
            found(state, maker);
            ++founded;
        }
    }
    if (count_of(waiting_) >= fewest_seats) {
        found(state, maker);
    }

    flying_.clear();
    for (Flock& flock : flocks_) {
        if (!flock.seats.empty()) {
            flying_.push_back(&flock);
        }
    }
    return flying_;
}

void Flocks::disperse(Flock& flock) {
    for (const Seat& seat : flock.seats) {
        seated_[seat.island] = 0;
    }
    flock.seats.clear();
}

void Flocks::found(const State& state, LayoutMaker& maker) {
    const auto spare = std::find_if(flocks_.begin(), flocks_.end(),
                                    [](const Flock& flock) { return flock.seats.empty(); });
    Flock& flock = spare != flocks_.end() ? *spare : flocks_.emplace_back();
    flock.seats = waiting_;
    waiting_.clear();
    flock.layout.members.clear();
    for (const Seat& seat : flock.seats) {
        seated_[seat.island] = 1;
        flock.layout.members.push_back({state.islands[seat.island].layout.members[0].cable});
    }
    number_points(state, flock);
    maker.refresh(state, flock);
}

void Flocks::commit(State& state, double seconds) {
    for (Island* flock : flying_) {
        flock->terms.commit(state.fixtures, {1, seconds});
    }
    flying_.clear();
}

} // namespace bight
