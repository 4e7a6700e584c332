#include "stepping/turns.h"

#include <tuple>

#include "islands/transfer.h"
#include "model/tuning.h"

namespace bight {

namespace {

/// A larger island does not ride: most of it is far from the solid.
constexpr int most_riding_points = 128;

/// In radii: the farthest that a cable is carried from its pins.
constexpr double farthest_ride = 24;

/// rad: the most that its solid may turn in a step.
constexpr double most_riding_turn = 0.1;

/// Those that are called together could take so many times their easiest steps, and still fit.
constexpr Work dearest_turn = 8;

/// Whether nothing in a cable or on it has a direction of its own, or acts in time.
bool is_plain(const State& state, const Cable& cable) {
    const auto is_loose = [&](Slot slot) {
        const Fixture& fixture = state.fixtures[slot];
        const Pin* pin = std::get_if<Pin>(&fixture);
        return pin != nullptr ? !pin->clamp
                              : std::holds_alternative<Grip>(fixture) ||
                                    std::holds_alternative<Weight>(fixture) ||
                                    std::holds_alternative<Joint>(fixture);
    };
    return !cable.material.planar && cable.freed.empty() && cable.pace.waited < longest_wait &&
           std::all_of(cable.fixtures.begin(), cable.fixtures.end(), is_loose);
}

/// Whether a cable can ride on a solid, clear of all the others and near to its pins.
bool can_ride(const State& state, const Cable& cable, Slot carrier) {
    const Collider& solid = state.colliders[carrier];
    const double radius = cable.material.radius;
    const Vec3 move = solid.move_at(cable.bounds.centre());
    const double size = length(cable.bounds.half_size());
    const double spread = length(solid.turn) * size;
    const double farthest = length(move) + spread;
    bool can = farthest < farthest_ride * radius && is_plain(state, cable);
    for (const Slot slot : cable.fixtures) {
        if (const auto* pin = find_anchor<WorldPoint>(state.fixtures[slot])) {
            can &= length(pin->position + move - pin->target) + spread < farthest_ride * radius;
        }
    }

    const Bounds box = cable.bounds.widened(farthest + 1.01 * deepest_eased * radius);
    const auto look_at = [&](Slot slot) {
        const Collider& other = state.colliders[slot];
        if (!can || slot == carrier || !other.filter.meets(cable.material.filter())) {
            return;
        }
        const Geometry& geometry = *other.geometry;
        const auto stays_above = [&] {
            const Vec3 up = other.frame.direction_out(geometry.features()[0].normal);
            return dot(up, move) + coincident >= length(cross(solid.turn, up)) * size;
        };
        can = !other.moving && ((geometry.endless() && stays_above()) ||
                                !geometry.reaches(bounds_in(other.frame, box)));
    };
    state.still_solids.search(box, look_at);
    state.mobile_index.search(box, look_at);
    return can;
}

/// Whether a moving solid touches an island, or has a feature that comes into a cable's box.
bool is_in_the_way(const Island& island, const Bounds& box, Slot slot, const Collider& solid) {
    const Contacts& solids = island.contacts.solids;
    if (std::count(solids.other.begin(), solids.other.begin() + solids.size(),
                   static_cast<int>(slot)) > 0) {
        return true;
    }
    Bounds swept = bounds_in(solid.frame, box);
    swept.grow(bounds_in(Frame(solid.target), box));
    return solid.geometry->reaches(swept);
}

/// Only a pin brings a cable back from where it has been carried.
bool is_pinned(const State& state, const Member& member) {
    const std::vector<Slot>& fixtures = state.cables[member.cable].fixtures;
    return std::any_of(fixtures.begin(), fixtures.end(),
                       [&](Slot slot) { return is_rigid(state.fixtures[slot], member.material); });
}

/// A moving solid that has the island in its way, or `no_slot`.
Slot find_mover(const State& state, const Island& island) {
    Slot mover = no_slot;
    for (const Member& member : island.layout.members) {
        const Bounds box = state.cables[member.cable].bounds.widened(member.material.radius);
        state.mobile_index.search(box, [&](Slot slot) {
            const Collider& solid = state.colliders[slot];
            if (solid.moving && solid.filter.meets(member.material.filter()) &&
                is_in_the_way(island, box, slot, solid)) {
                mover = std::min(mover, slot);
            }
        });
    }
    return mover;
}

/// The solid that an island could ride on, or `no_slot`.
Slot find_carrier(const State& state, const Island& island) {
    const Layout& layout = island.layout;
    if (layout.size > most_riding_points || !layout.bodies.empty() || layout.changes_length) {
        return no_slot;
    }
    const auto pinned = [&](const Member& member) { return is_pinned(state, member); };
    if (!std::all_of(layout.members.begin(), layout.members.end(), pinned)) {
        return no_slot;
    }
    const Slot mover = find_mover(state, island);
    const auto rides = [&](const Member& member) {
        return can_ride(state, state.cables[member.cable], mover);
    };
    return mover != no_slot && length(state.colliders[mover].turn) < most_riding_turn &&
                   std::all_of(layout.members.begin(), layout.members.end(), rides)
               ? mover
               : no_slot;
}

void ride(State& state, Island& island, Slot carrier) {
    const Collider& solid = state.colliders[carrier];
    const Frame target(solid.target);
    Outcome& outcome = island.outcome;
    start_outcome(state, island);
    outcome.lagged = true;
    outcome.stirred = true;
    outcome.work = Meter::riding(island.layout);
    outcome.sat_out = true;
    outcome.carrier = carrier;

    for (const Member& member : island.layout.members) {
        Cable& cable = state.cables[member.cable];
        cable.next_nodes.assign(cable.nodes.begin(), cable.nodes.end());
        cable.next_bounds = {};
        for (int point = 0; point < count_of(cable.nodes); ++point) {
            Vec3& position = cable.next_nodes[point].position;
            position = target.point_out(solid.frame.point_in(position));
            cable.points[point] = position;
            cable.next_bounds.grow(position);
        }
        cable.next_velocities = cable.velocities;
        cable.swept = cable.bounds;
        cable.swept.grow(cable.next_bounds);
    }

    SolidWatcher::review(state, island.watch.solids);
    island.stepped = true;
}

} // namespace

void Turns::line_up(const State& state, const Budget& budget, std::int64_t substeps,
                    std::vector<Island*>& islands) {
    line_.clear();
    if (!budget.is_tight() || state.mobile_solids.empty()) {
        return;
    }
    Work in_the_clear = 0;
    Work riding = 0;
    std::erase_if(islands, [&](Island* island) {
        const Slot carrier = find_carrier(state, *island);
        if (carrier != no_slot) {
            const Layout& layout = island->layout;
            const Slot cable = layout.members[0].cable;
            line_.push_back(
                {layout.priority, state.cables[cable].pace.waited, cable, carrier, island});
            in_the_clear +=
                Meter::step_in_the_clear(layout, substeps) - island->allowance.laying_out;
            riding += Meter::riding(layout);
        }
        return carrier != no_slot;
    });
    std::sort(line_.begin(), line_.end(), [](const Waiting& a, const Waiting& b) {
        return std::tie(a.priority, a.waited, b.cable) < std::tie(b.priority, b.waited, a.cable);
    });
    substeps_ = substeps;
    left_ = budget.for_turns(in_the_clear) - riding;
    spent_before_ = -1;
}

bool Turns::call_next(Budget& budget, std::vector<Island*>& islands) {
    islands.clear();
    left_ -= spent_before_ < 0 ? 0 : budget.spent() - spent_before_;
    spent_before_ = budget.spent();
    for (Work room = left_; room > 0 && !line_.empty(); line_.pop_back()) {
        Island& island = *line_.back().island;
        islands.push_back(&island);
        budget.book(Meter::watching_mover(island.layout));
        left_ += Meter::riding(island.layout);
        room -= dearest_turn * Meter::easiest_step(island.layout, island.contacts, substeps_);
    }
    return !islands.empty();
}

void Turns::let_the_rest_ride(State& state, Budget& budget) {
    for (const Waiting& waiting : line_) {
        ride(state, *waiting.island, waiting.carrier);
        budget.book(waiting.island->outcome.work);
    }
    line_.clear();
}

void carry_pins(State& state, const Island& island) {
    const Collider& solid = state.colliders[island.outcome.carrier];
    for (const Member& member : island.layout.members) {
        state.for_anchors_of<WorldPoint>(member.cable, [&](WorldPoint& pin) {
            pin = {pin.position + solid.move_at(pin.position), pin.target};
        });
    }
}

} // namespace bight
