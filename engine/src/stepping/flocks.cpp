#include "stepping/flocks.h"

#include <limits>

#include "islands/transfer.h"
#include "model/tuning.h"

namespace bight {

namespace {

/// A flock's rows must stay in the processor's cache, and it must be worth laying out.
constexpr int most_seats = 24;
constexpr int fewest_seats = 8;

/// So many flocks are laid out in one step, which takes about half a millisecond. A step that lays
/// out new cables anyway puts those in flocks too.
constexpr int most_founded = 12;

/// A tassel that has let its flock down waits so many steps for another.
constexpr std::uint64_t steps_barred = 32;
constexpr std::uint64_t while_seated = std::numeric_limits<std::uint64_t>::max();

bool is_still_there(const State& state, const Seat& seat) {
    if (seat.island >= state.islands.size()) {
        return false;
    }
    const Island& island = state.islands[seat.island];
    return island.layout.edition == seat.edition && !island.asleep;
}

/// Whether a search might find a contact between a solid and a cable that has swept a box.
bool is_near_solid(const State& state, const Cable& cable, const Bounds& swept) {
    const Bounds box = swept.widened(1.01 * deepest_eased * cable.material.radius);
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

/// Whether a solid that can move is within a cable's swing, so that a seat would not last.
bool may_be_struck(const State& state, const Cable& cable) {
    bool near = false;
    state.mobile_index.search(cable.bounds.widened(cable.length() / 4), [&](Slot slot) {
        near |= state.colliders[slot].filter.meets(cable.material.filter());
    });
    return near;
}

bool has_moving_pin(const State& state, Slot cable) {
    bool moves = false;
    state.for_anchors_of<WorldPoint>(
        cable, [&](const WorldPoint& point) { moves |= point.position != point.target; });
    return moves;
}

/// Fills in what a step in a flock leaves in an island.
void conclude(Island& island, Pace pace, int substeps, bool stride, bool stirred) {
    Outcome& outcome = island.outcome;
    outcome.let_go.clear();
    outcome.disturbed.clear();
    outcome = {.pace = pace,
               .reached = 1,
               .stirred = stirred,
               .substeps = substeps,
               .iterations = substeps,
               .plain = true,
               .flocked = true,
               .let_go = std::move(outcome.let_go),
               .disturbed = std::move(outcome.disturbed)};
    Meter meter(island.layout, island.contacts, outcome.work);
    meter.count_visit();
    for (int substep = 0; substep < substeps; ++substep) {
        meter.count_iteration();
    }
    if (stride) {
        meter.count_flocking();
    }
    island.contacts.closed.clear();
    island.watch.solids.listed = false;
    island.stepped = true;
}

} // namespace

Pace Flock::board(const State& state) {
    int lead = 0;
    Pace most;
    for (int index = 0; index < count_of(seats); ++index) {
        const Island& island = state.islands[seats[index].island];
        const Cable& cable = state.cables[layout.members[index].cable];
        prefetch(cable.nodes);
        seats[index].own = island.contacts.count() == 0 ? &island.layout : nullptr;
        seats[index].pace = cable.pace;

        // Boyer and Moore's vote for a majority.
        most = lead == 0 ? cable.pace : most;
        lead += most.striding == cable.pace.striding && most.last_substep == cable.pace.last_substep
                    ? 1
                    : -1;
    }
    return most;
}

void Flock::fly(State& state, const StepSettings& settings, Solver& solver) {
    const Kernels& kernels = *settings.kernels;
    const Pace pace = board(state);
    if (pace.last_substep == 0) {
        // They are new, or have just been jolted, and are likely to be again.
        flown = count_of(seats);
        return;
    }
    Motion& motion = solver.motion;
    load_island(state, kernels, *this, motion);
    solver.advance_flock(*this, seats, pace, state, settings);
    stepped = true;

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
        store_cable(kernels, member, motion, motion.swept[index], cable);
        if (!is_near_solid(state, cable, cable.swept)) {
            conclude(state.islands[seats[index].island], seats[index].pace, outcome.substeps,
                     outcome.substeps < settings.substeps, stirred);
            ++flown;
        }
    }
}

std::span<Island* const> Flocks::muster(const State& state, int newcomers, LayoutMaker& maker) {
    ++musters_;
    ensure_size(barred_until_, state.islands.size());
    for (Flock& flock : flocks_) {
        review(state, flock);
    }

    const auto is_likely = [&](const Island& island) {
        const Layout& layout = island.layout;
        return island.outcome.plain ||
               (newcomers >= fewest_seats && layout.tassels && layout.members.size() == 1 &&
                !layout.rings && !layout.changes_length);
    };
    int founded = -newcomers / most_seats;
    waiting_.clear();
    for (auto slot = state.awake_islands.begin();
         slot != state.awake_islands.end() && founded < most_founded; ++slot) {
        const Island& island = state.islands[*slot];
        if (barred_until_[*slot] <= musters_ && is_likely(island)) {
            const Cable& cable = state.cables[island.layout.members[0].cable];
            if (is_near_solid(state, cable, cable.bounds) || may_be_struck(state, cable)) {
                barred_until_[*slot] = musters_ + steps_barred;
            } else {
                waiting_.push_back({*slot, island.layout.edition});
            }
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

void Flocks::review(const State& state, Flock& flock) {
    const auto is_there = [&](const Seat& seat) { return is_still_there(state, seat); };
    const bool worthless = 3 * flock.flown < count_of(flock.seats);
    if (!worthless && std::all_of(flock.seats.begin(), flock.seats.end(), is_there)) {
        return;
    }
    for (const Seat& seat : flock.seats) {
        barred_until_[seat.island] = worthless || !is_there(seat) ? musters_ + steps_barred : 0;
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
        barred_until_[seat.island] = while_seated;
        flock.layout.members.push_back({state.islands[seat.island].layout.members[0].cable});
    }
    number_points(state, flock);
    maker.refresh(state, flock);
}

void Flocks::commit(State& state, double seconds) {
    for (Island* flock : flying_) {
        if (std::exchange(flock->stepped, false)) {
            flock->terms.commit(state.fixtures, {1, seconds});
        }
    }
    flying_.clear();
}

} // namespace bight
