// Fixing things to cables, and moving them.
#include "editing/remesh.h"
#include "editing/seam.h"
#include "editing/sliders.h"
#include "editing/thinning.h"
#include "editing/twist.h"
#include "islands/membership.h"
#include "model/soundness.h"
#include "world/impl.h"
#include "world/lookup.h"

namespace bight {

namespace {

/// s: what a step is taken to be before there has been one.
constexpr double usual_step = 1.0 / 30;

Place checked_place(const State& state, CableId id, double along) {
    check_room("attachments", state.fixtures);
    const Slot slot = slot_of(state, id);
    return {slot, along_in("along", state.cables[slot], along)};
}

/// The place that a definition names, on a slider or on a cable.
template <class Def> Place place_in(const State& state, const Def& def) {
    if (!def.slider) {
        return checked_place(state, def.cable, def.along);
    }
    check_room("attachments", state.fixtures);
    const Place& place = fixture_of(state, def.slider).place;
    return {place.cable, place.along, def.slider.index};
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
    if (clamp_of(fixture) != nullptr) {
        split_twist(state, slot);
    }
    return slot;
}

template <class Def>
std::optional<Clamp> clamp_in(const State& state, const Def& def, const Place& place,
                              Quat carrier) {
    if (!def.clamped) {
        return std::nullopt;
    }
    if (def.slider) {
        refuse("clamped", "cannot be on a slider");
    }
    const Cable& cable = state.cables[place.cable];
    for (const Slot slot : cable.fixtures) {
        const double apart = std::abs(place_of(state.fixtures[slot]).along - place.along);
        if (clamp_of(state.fixtures[slot]) != nullptr &&
            (cable.closed ? std::min(apart, cable.length() - apart) : apart) <
                cable.material.radius) {
            refuse("along", "is at another clamp");
        }
    }
    return clamp_at(state, place, carrier);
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

/// The solver's first guess is that a slider goes on as it did, against all of its resistance. A
/// strong new brake or motor would then fling it away, so those are first taken to hold.
void change_drive(Slider& slider, const SliderDrive& drive) {
    const SliderDrive old = std::exchange(slider.drive, drive);
    if (drive.brake > std::max(old.brake, drive.motor_force)) {
        slider.state = Slider::State::stopped;
    } else if (drive.motor_force > std::max(old.motor_force, drive.brake)) {
        slider.state = Slider::State::driven;
    }
}

/// Gives an eyelet a point of its own that is no end, with another between it and the next eyelet.
int point_for_eyelet(State& state, Slot slot, double along) {
    const Cable& cable = state.cables[slot];
    const double shortest = shortest_segment * cable.material.radius;
    if (cable.length() < 2 * shortest) {
        refuse("cable", "is too short to run through an eyelet or a slider");
    }
    along = cable.closed ? along : std::clamp(along, shortest, cable.length() - shortest);
    state.for_anchors_of<SlidingPlace>(slot, [&](const SlidingPlace& other) {
        if (std::abs(other.along - along) < 4 * shortest ||
            off_wheels(state, cable, along) != along) {
            refuse("along", "is at another eyelet or slider");
        }
    });
    if (cable.closed) {
        along = clear_seam_of(state, slot, along);
    }

    fill_in(state, slot);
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
    state.cables[slot].show(point);
    return point;
}

} // namespace

PinId World::add_pin(const PinDef& def) {
    State& state = impl_->state;
    const Place place = place_in(state, def);
    Pin pin{place, point_at(state, place), def.max_force};
    if (def.position) {
        check_place("position", *def.position);
        pin.anchor.target = *def.position;
    }
    pin.clamp = clamp_in(state, def, place, {});
    return fix(state, pin);
}

GripId World::add_grip(const GripDef& def) {
    State& state = impl_->state;
    const Place place = place_in(state, def);
    return fix(state, Grip{place, point_at(state, place), def.max_force});
}

WeightId World::add_weight(const WeightDef& def) {
    State& state = impl_->state;
    return fix(state, Weight{place_in(state, def), {}, def.mass});
}

JointId World::add_joint(const JointDef& def) {
    State& state = impl_->state;
    const Place place = place_in(state, def);
    Place other;
    if (def.other_slider) {
        other = place_in(state, PinDef{.slider = def.other_slider});
    } else {
        other.cable = slot_of(state, def.other, "other");
        other.along = along_in("other_along", state.cables[other.cable], def.other_along);
    }
    if (other.cable == place.cable && std::abs(other.along - place.along) < smallest_size) {
        refuse("other_along", "is the same place as along");
    }
    return fix(state, Joint{place, other});
}

EyeletId World::add_eyelet(const EyeletDef& def) {
    State& state = impl_->state;
    const Place wanted = checked_place(state, def.cable, def.along);
    Eyelet eyelet{.friction = def.friction, .running = def.friction == 0 ? 1 : 0};
    check_fixture(eyelet);

    const int point = point_for_eyelet(state, wanted.cable, wanted.along);
    const Cable& cable = state.cables[wanted.cable];
    eyelet.place = {{wanted.cable, cable.arc[point]}, point};
    eyelet.anchor = {cable.nodes[point].position, cable.nodes[point].position};

    // A rod cannot give way if a leg runs out, so its legs are made ready for the first step.
    const bool rod = cable.material.bends_through_eyelets(cable.spacing);
    eyelet.place.headroom = rod ? sudden_speed : 0;
    const EyeletId id = fix(state, eyelet);
    if (rod || cable.closed) {
        remesh(state, wanted.cable, usual_step);
    }
    return id;
}

SliderId World::add_slider(const SliderDef& def) {
    State& state = impl_->state;
    const Place wanted = checked_place(state, def.cable, def.along);
    const Cable& cable = state.cables[wanted.cable];
    Slider slider{.radius = def.radius, .runs_out = def.runs_out};
    change_drive(slider, def.drive);
    check_fixture(slider);
    check_place("side", def.side);
    if (def.radius > 0 && def.radius < cable.material.radius) {
        refuse("radius", "must be 0, or at least the cable's, " + to_text(cable.material.radius));
    }

    const int point = point_for_eyelet(state, wanted.cable, wanted.along);
    for (SlidingPlace* place : {&slider.place, &slider.entry, &slider.exit}) {
        *place = {{wanted.cable, cable.arc[point]}, point, place->legs};
    }
    const SliderId id = fix(state, slider);
    if (def.radius > 0) {
        lay_on_wheel(state, id.index, def.side);
    }
    if (cable.closed) {
        tend_seam(state, wanted.cable, 0);
    }
    return id;
}

void World::set_drive(SliderId slider, const SliderDrive& drive) {
    Slider& driven = fixture_of(impl_->state, slider);
    check_fixture(Slider{.drive = drive});
    if (driven.drive != drive) {
        change_drive(driven, drive);
        stir(impl_->state, driven.place.cable);
    }
}

Wheel World::wheel(SliderId slider) const {
    const Slider& found = fixture_of(impl_->state, slider);
    return {impl_->state.position_of(found.place) - found.standoff, found.axis, found.radius};
}

TetherId World::add_tether(const TetherDef& def) {
    State& state = impl_->state;
    const Place place = place_in(state, def);
    const Slot body = slot_of(state, def.body);
    check_place("offset", def.offset);
    Tether tether{place, {body, def.offset}};
    tether.clamp = clamp_in(state, def, place, state.bodies[body].pose.rotation);
    wake(state, state.bodies[body].island);
    return fix(state, tether);
}

void World::turn(PinId pin, Vec3 rotation) {
    Pin& own = fixture_of(impl_->state, pin);
    if (!own.clamp) {
        refuse("pin", "is not clamped");
    }
    check_range("rotation", bight::length(rotation), 0, fastest_turn);
    Pin turned = own;
    turned.clamp->to_turn += rotation;
    check_fixture(turned);
    own = turned;
    if (rotation != Vec3{}) {
        stir(impl_->state, own.place.cable);
    }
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
