// Adding and moving colliders and bodies.
#include "stepping/solids.h"

#include "editing/removal.h"
#include "editing/terrain.h"
#include "islands/membership.h"
#include "model/soundness.h"
#include "model/tuning.h"
#include "world/impl.h"
#include "world/lookup.h"

namespace bight {

namespace {

void misplace(State& state, Slot collider) {
    ++state.solids_edition;
    state.sleepers_stale |= state.colliders[collider].body != no_slot;
    std::vector<Slot>& misplaced = state.misplaced_solids;
    const auto place = std::lower_bound(misplaced.begin(), misplaced.end(), collider);
    if (place == misplaced.end() || *place != collider) {
        misplaced.insert(place, collider);
    }
}

/// A level has many crates of one size. Those that are added soon after each other share their
/// features, which then stay in the processor's cache.
std::shared_ptr<const Geometry> geometry_for(const State& state, const Shape& shape) {
    constexpr Slot looked_back = 8;
    const Slot end = state.colliders.size();
    for (Slot slot = end - std::min(end, looked_back); slot < end; ++slot) {
        const std::shared_ptr<const Geometry>& known = state.colliders[slot].geometry;
        const Box* box = std::get_if<Box>(&shape);
        const Box* other = known ? std::get_if<Box>(&known->shape()) : nullptr;
        if (box != nullptr && other != nullptr && box->half_size == other->half_size) {
            return known;
        }
    }
    return std::make_shared<Geometry>(shape);
}

} // namespace

ColliderId World::add_collider(const ColliderDef& def) {
    State& state = impl_->state;
    check_room("colliders", state.colliders);
    check_amount("friction", def.friction);
    check_place("surface_velocity", def.surface_velocity);
    check_place("surface_spin", def.surface_spin);
    Collider collider{.geometry = geometry_for(state, def.shape),
                      .friction = def.friction,
                      .filter = {def.layer, def.mask},
                      .body = def.body ? slot_of(state, def.body) : no_slot,
                      .rough = def.rough,
                      .surface_velocity = def.surface_velocity,
                      .surface_spin = def.surface_spin};
    if (def.body && collider.geometry->endless()) {
        refuse("shape", "a plane cannot be on a body");
    }
    place(collider, checked_pose("pose", def.pose));

    const Slot slot = state.colliders.add(std::move(collider));
    if (def.body) {
        state.bodies[def.body.index].colliders.push_back(slot);
        wake(state, state.bodies[def.body.index].island);
    } else {
        state.still_solids_stale = true;
    }
    misplace(state, slot);
    return state.colliders.handle<ColliderId>(slot);
}

void World::move(ColliderId collider, const Pose& pose) {
    State& state = impl_->state;
    const Slot slot = slot_of(state, collider);
    Collider& solid = state.colliders[slot];
    if (solid.body != no_slot) {
        refuse("collider", "is on a body, and moves with that");
    }
    solid.target = checked_pose("pose", pose);
    if (solid.target != solid.pose) {
        make_mobile(state, slot);
    }
}

void World::teleport(ColliderId collider, const Pose& pose) {
    State& state = impl_->state;
    const Slot slot = slot_of(state, collider);
    Collider& solid = state.colliders[slot];
    const Pose checked = checked_pose("pose", pose);
    if (checked == solid.pose) {
        solid.target = checked;
        return;
    }

    forget_contacts_of_solid(state, slot);
    place(solid, checked);
    if (solid.body == no_slot) {
        make_mobile(state, slot);
    } else {
        wake(state, state.bodies[solid.body].island);
    }
    misplace(state, slot);
}

void World::set_heights(ColliderId collider, const HeightPatch& patch) {
    State& state = impl_->state;
    const Slot slot = slot_of(state, collider);
    if (state.colliders[slot].geometry->heights() == nullptr) {
        refuse("collider", "is not a height field");
    }
    edit_heights(state, slot, patch);
}

BodyId World::add_body(const BodyDef& def) {
    State& state = impl_->state;
    check_room("bodies", state.bodies);
    Body body{.mass = def.mass, .inertia = def.inertia, .gravity_scale = def.gravity_scale};
    check_mass(body);
    body.restart(checked_state(def.state));
    return state.bodies.handle<BodyId>(state.bodies.add(std::move(body)));
}

void World::teleport(BodyId body, const BodyState& state) {
    State& world = impl_->state;
    const Slot slot = slot_of(world, body);
    const BodyState checked = checked_state(state);
    Body& moved = world.bodies[slot];
    wake(world, moved.island);
    moved.restart(checked);

    for (const Slot collider : moved.colliders) {
        forget_contacts_of_solid(world, collider);
        misplace(world, collider);
    }
    for (const auto& reference :
         world.references.to(world, References::Kind::fixture_to_body, slot)) {
        if (world.fixtures.used(reference.from)) {
            Fixture& fixture = world.fixtures[reference.from];
            world.measure_gap(fixture);
            world.cables[place_of(fixture).cable].misplaced = true;
            stir(world, place_of(fixture).cable);
        }
    }
}

void World::update(BodyId body, const BodyState& state) {
    State& world = impl_->state;
    Body& updated = world.bodies[slot_of(world, body)];
    updated.host = checked_state(state);
    if (!is_asleep(world, updated)) {
        return;
    }
    const BodyState& host = updated.host;
    const Pose next{host.pose.position + updated.last_step * host.velocity,
                    rotation_by(updated.last_step * host.angular_velocity) * host.pose.rotation};
    if (updated.has_stirred(next) || updated.outweighs_load()) {
        wake(world, updated.island);
    }
}

void World::set_thrust(BodyId body, Vec3 acceleration) {
    State& world = impl_->state;
    Body& driven = world.bodies[slot_of(world, body)];
    check_place("acceleration", acceleration);
    if (bight::length(acceleration - std::exchange(driven.thrust, acceleration)) >
        hanging_acceleration) {
        wake(world, driven.island);
    }
}

Impulse World::impulse(BodyId body) const {
    const Body& pushed = impl_->state.bodies[slot_of(impl_->state, body)];
    const auto [force, torque] = pushed.loads(is_asleep(impl_->state, pushed));
    return {pushed.last_step * force, pushed.last_step * torque};
}

} // namespace bight
