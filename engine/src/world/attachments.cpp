// Fixing things to cables, and moving them.
#include "editing/remesh.h"
#include "islands/membership.h"
#include "world/impl.h"
#include "world/lookup.h"
#include "world/soundness.h"

namespace bight {

namespace {

using Kind = Attachment::Kind;

/// One that holds its place on the cable where that is now.
Attachment attachment_at(const State& state, Kind kind, CableId id, double along) {
    check_room("attachments", state.attachments);
    const Slot slot = slot_of(state, id);
    const Cable& cable = state.cables[slot];
    Attachment attachment{
        .kind = kind, .cable = slot, .along = checked_along("along", cable, along)};
    attachment.position = cable.node_at(cable.spot(attachment.along)).position;
    attachment.target = attachment.position;
    return attachment;
}

template <class Id> Id fix(State& state, const Attachment& attachment) {
    const Slot slot = state.attachments.add(attachment);
    state.attachments[slot].for_each_place([&](Slot cable, double /*along*/) {
        state.cables[cable].attach(slot);
        state.cables[cable].misplaced |= attachment.is_anchor();
        disturb(state, cable);
    });
    return state.attachments.handle<Id>(slot);
}

void aim(State& state, Slot slot, std::string_view field, Vec3 target) {
    check_place(field, target);
    Attachment& attachment = state.attachments[slot];
    if (std::exchange(attachment.target, target) != target) {
        stir(state, attachment.cable);
    }
}

void limit(State& state, Slot slot, double max_force) {
    Attachment& attachment = state.attachments[slot];
    if (std::exchange(attachment.amount, max_force) != max_force) {
        stir(state, attachment.cable);
    }
}

void check_pin_force(double max_force) {
    if (max_force != unlimited) {
        check_amount("max_force", max_force);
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
    for (const Slot index : cable.attachments) {
        const Attachment& other = state.attachments[index];
        if (other.kind == Kind::eyelet && std::abs(other.along - along) < 4 * shortest) {
            refuse("along", "is at another eyelet");
        }
    }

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
    Attachment pin = attachment_at(impl_->state, Kind::pin, def.cable, def.along);
    check_pin_force(def.max_force);
    pin.amount = def.max_force;
    if (def.position) {
        check_place("position", *def.position);
        pin.target = *def.position;
    }
    return fix<PinId>(impl_->state, pin);
}

GripId World::add_grip(const GripDef& def) {
    Attachment grip = attachment_at(impl_->state, Kind::grip, def.cable, def.along);
    check_amount("max_force", def.max_force);
    grip.amount = def.max_force;
    return fix<GripId>(impl_->state, grip);
}

WeightId World::add_weight(const WeightDef& def) {
    Attachment weight = attachment_at(impl_->state, Kind::weight, def.cable, def.along);
    check_amount("mass", def.mass);
    weight.amount = def.mass;
    return fix<WeightId>(impl_->state, weight);
}

JointId World::add_joint(const JointDef& def) {
    State& state = impl_->state;
    Attachment joint = attachment_at(state, Kind::joint, def.cable, def.along);
    joint.other = slot_of(state, def.other, "other");
    joint.other_along = checked_along("other_along", state.cables[joint.other], def.other_along);
    if (joint.other == joint.cable && std::abs(joint.other_along - joint.along) < smallest_size) {
        refuse("other_along", "is the same place as along");
    }
    state.measure_gap(joint);
    return fix<JointId>(state, joint);
}

EyeletId World::add_eyelet(const EyeletDef& def) {
    State& state = impl_->state;
    Attachment eyelet = attachment_at(state, Kind::eyelet, def.cable, def.along);
    check_amount("friction", def.friction);
    eyelet.amount = def.friction;
    eyelet.running = def.friction == 0 ? 1 : 0;
    eyelet.point = point_for_eyelet(state, eyelet.cable, eyelet.along);

    const Cable& cable = state.cables[eyelet.cable];
    eyelet.along = cable.arc[eyelet.point];
    eyelet.position = cable.nodes[eyelet.point].position;
    eyelet.target = eyelet.position;
    return fix<EyeletId>(state, eyelet);
}

TetherId World::add_tether(const TetherDef& def) {
    State& state = impl_->state;
    Attachment tether = attachment_at(state, Kind::tether, def.cable, def.along);
    tether.other = slot_of(state, def.body);
    check_place("offset", def.offset);
    tether.position = def.offset;
    state.measure_gap(tether);
    wake(state, state.bodies[tether.other].island);
    return fix<TetherId>(state, tether);
}

void World::move(GripId grip, Vec3 target) {
    aim(impl_->state, slot_of(impl_->state, grip), "target", target);
}

void World::move(PinId pin, Vec3 position) {
    aim(impl_->state, slot_of(impl_->state, pin), "position", position);
}

void World::set_max_force(GripId grip, double max_force) {
    check_amount("max_force", max_force);
    limit(impl_->state, slot_of(impl_->state, grip), max_force);
}

void World::set_max_force(PinId pin, double max_force) {
    check_pin_force(max_force);
    limit(impl_->state, slot_of(impl_->state, pin), max_force);
}

} // namespace bight
