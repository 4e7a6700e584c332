// Fixing things to cables, and moving them.
#include "editing/remesh.h"
#include "islands/membership.h"
#include "model/soundness.h"
#include "world/impl.h"
#include "world/lookup.h"

namespace bight {

namespace {

Place checked_place(const State& state, CableId id, double along) {
    check_room("attachments", state.fixtures);
    const Slot slot = slot_of(state, id);
    return {slot, checked_along("along", state.cables[slot], along)};
}

/// The point of the world where a place is now.
WorldPoint point_at(const State& state, const Place& place) {
    return {state.position_of(place), state.position_of(place)};
}

Slot add_fixture(State& state, Fixture fixture) {
    check_fixture(fixture);
    state.measure_gap(fixture);
    const Slot slot = state.fixtures.add(fixture);
    for_each_anchor<Place>(fixture, [&](const Place& place) {
        state.cables[place.cable].attach(slot);
        state.cables[place.cable].misplaced |=
            holds_inside_solids(fixture, state.cables[place.cable].material);
        disturb(state, place.cable);
    });
    return slot;
}

template <class Kind> typename Kind::Id fix(State& state, const Kind& kind) {
    return state.fixtures.handle<typename Kind::Id>(add_fixture(state, kind));
}

// The integrator builds on the last substep, and so would carry a part of a push over its start or
// its end. It starts afresh there, which makes the momentum that a push gives exact.
void add_push(State& state, Push push) {
    check_fixture(push);
    if (push.force == Vec3{} && push.impulse == Vec3{}) {
        return;
    }
    Cable& cable = state.cables[push.place.cable];
    for (const Slot slot : cable.fixtures) {
        Push* known = std::get_if<Push>(&state.fixtures[slot]);
        if (known == nullptr || known->place.along != push.place.along) {
            continue;
        }
        if (!known->spent) {
            push.force += known->force;
            push.impulse += known->impulse;
            check_fixture(push);
        }
        if (push.impulse != Vec3{} || known->impulse != Vec3{}) {
            cable.pace.last_substep = 0;
        }
        *known = push;
        return;
    }
    add_fixture(state, push);
    cable.pace.last_substep = 0;
}

template <class Id> void aim(State& state, Id id, std::string_view field, Vec3 target) {
    auto& fixture = fixture_of(state, id);
    check_place(field, target);
    if (std::exchange(fixture.anchor.target, target) != target) {
        stir(state, fixture.place.cable);
    }
}

template <class Id> void limit(State& state, Id id, double max_force) {
    check_fixture(FixtureOf<Id>{.max_force = max_force});
    auto& fixture = fixture_of(state, id);
    if (std::exchange(fixture.max_force, max_force) != max_force) {
        stir(state, fixture.place.cable);
    }
}

/// Gives an eyelet a point of its own that is no end, with another between it and the next eyelet.
int point_for_eyelet(State& state, Slot slot, double along) {
    const Cable& cable = state.cables[slot];
    const double shortest = shortest_segment * cable.material.radius;
    if (cable.closed || cable.length() < 2 * shortest) {
        refuse("cable", cable.closed ? "is closed, and so cannot run through an eyelet"
                                     : "is too short to run through an eyelet");
    }
    along = std::clamp(along, shortest, cable.length() - shortest);
    state.for_anchors_of<SlidingPlace>(slot, [&](const SlidingPlace& other) {
        if (std::abs(other.along - along) < 4 * shortest) {
            refuse("along", "is at another eyelet");
        }
    });

    Spot spot = cable.spot(along);
    for (const int near : {spot.point, spot.point + 1}) {
        if (near > 0 && near < cable.segment_count() &&
            std::abs(cable.arc[near] - along) < shortest / 8) {
            spot = {near, 0};
        }
    }
    if (spot.share == 0 && (spot.point == 0 || spot.point == cable.segment_count())) {
        const int segment = std::max(spot.point - 1, 0);
        spot = {segment, (along - cable.arc[segment]) / cable.rest[segment]};
    }
    int point = spot.share > 0 ? insert_point(state, slot, spot) : spot.point;
    if (is_eyelet(state, cable, point + 1)) {
        insert_point(state, slot, {point, 0.5});
    }
    if (is_eyelet(state, cable, point - 1)) {
        point = insert_point(state, slot, {point - 1, 0.5}) + 1;
    }
    return point;
}

} // namespace

PinId World::add_pin(const PinDef& def) {
    State& state = impl_->state;
    const Place place = checked_place(state, def.cable, def.along);
    Pin pin{place, point_at(state, place), def.max_force};
    if (def.position) {
        check_place("position", *def.position);
        pin.anchor.target = *def.position;
    }
    return fix(state, pin);
}

GripId World::add_grip(const GripDef& def) {
    State& state = impl_->state;
    const Place place = checked_place(state, def.cable, def.along);
    return fix(state, Grip{place, point_at(state, place), def.max_force});
}

WeightId World::add_weight(const WeightDef& def) {
    State& state = impl_->state;
    return fix(state, Weight{checked_place(state, def.cable, def.along), {}, def.mass});
}

JointId World::add_joint(const JointDef& def) {
    State& state = impl_->state;
    const Place place = checked_place(state, def.cable, def.along);
    const Slot other = slot_of(state, def.other, "other");
    const double other_along = checked_along("other_along", state.cables[other], def.other_along);
    if (other == place.cable && std::abs(other_along - place.along) < smallest_size) {
        refuse("other_along", "is the same place as along");
    }
    return fix(state, Joint{place, {other, other_along}});
}

EyeletId World::add_eyelet(const EyeletDef& def) {
    State& state = impl_->state;
    const Place wanted = checked_place(state, def.cable, def.along);
    Eyelet eyelet{.friction = def.friction, .running = def.friction == 0 ? 1 : 0};
    check_fixture(eyelet);

    const int point = point_for_eyelet(state, wanted.cable, wanted.along);
    Cable& cable = state.cables[wanted.cable];
    if (cable.is_refined()) {
        cable.origins[point] = Origin::user;
        cable.publish();
    }
    eyelet.place = {{wanted.cable, cable.arc[point]}, point};
    eyelet.anchor = {cable.nodes[point].position, cable.nodes[point].position};
    return fix(state, eyelet);
}

TetherId World::add_tether(const TetherDef& def) {
    State& state = impl_->state;
    const Place place = checked_place(state, def.cable, def.along);
    const Slot body = slot_of(state, def.body);
    check_place("offset", def.offset);
    wake(state, state.bodies[body].island);
    return fix(state, Tether{place, {body, def.offset}});
}

void World::apply_force(CableId cable, double along, Vec3 force) {
    add_push(impl_->state, {.place = checked_place(impl_->state, cable, along), .force = force});
}

void World::apply_impulse(CableId cable, double along, Vec3 impulse) {
    add_push(impl_->state,
             {.place = checked_place(impl_->state, cable, along), .impulse = impulse});
}

void World::move(GripId grip, Vec3 target) { aim(impl_->state, grip, "target", target); }
void World::move(PinId pin, Vec3 position) { aim(impl_->state, pin, "position", position); }
void World::set_max_force(GripId grip, double max_force) { limit(impl_->state, grip, max_force); }
void World::set_max_force(PinId pin, double max_force) { limit(impl_->state, pin, max_force); }

} // namespace bight
