#include "stepping/solids.h"

#include "editing/overlaps.h"
#include "islands/membership.h"

namespace bight {

namespace {

void index_still_solids(State& state) {
    if (!std::exchange(state.still_solids_stale, false)) {
        return;
    }
    state.still_solids.clear();
    for (Slot slot = 0; slot < state.colliders.size(); ++slot) {
        const Collider& collider = state.colliders[slot];
        if (state.colliders.used(slot) && collider.body == no_slot && !collider.mobile) {
            state.still_solids.add(slot, collider.swept);
        }
    }
    state.still_solids.build();
}

void sweep(Collider& collider) {
    collider.moving = true;
    const bool turns = collider.pose.rotation != collider.target.rotation;
    collider.turn = turns ? turn_between(collider.pose.rotation, collider.target.rotation) : Vec3{};
    collider.swept.grow(collider.bounds_at(collider.target));
    if (!collider.geometry->endless()) {
        const double bulge = std::min(dot(collider.turn, collider.turn) / 8, 2.0);
        collider.swept = collider.swept.widened(bulge * collider.geometry->extent());
    }
}

void index_mobile_solids(State& state) {
    state.mobile_index.follow(state.mobile_solids.size(), [&](Slot index) {
        const Slot slot = state.mobile_solids[index];
        return BoxTree::Item{state.colliders[slot].swept, slot};
    });
}

void stir_cables_in_the_way(State& state) {
    const auto stir_if_near = [&](Slot slot, const Collider& collider) {
        const Cable& cable = state.cables[slot];
        if (collider.moving && cable.material.filter().meets(collider.filter) &&
            cable.bounds.widened(cable.material.radius).meets(collider.swept)) {
            stir(state, slot);
        }
    };
    for_each_awake_cable(state, [&](Slot slot) {
        const Cable& cable = state.cables[slot];
        state.mobile_index.search(cable.bounds.widened(cable.material.radius),
                                  [&](Slot solid) { stir_if_near(slot, state.colliders[solid]); });
    });
    for (const Slot solid : state.mobile_solids) {
        const Collider& collider = state.colliders[solid];
        if (collider.moving) {
            state.sleepers.search(collider.swept, [&](Slot item) {
                if ((item & body_bit) == 0 && state.cables[item].asleep) {
                    stir_if_near(item, collider);
                }
            });
        }
    }
}

void sum_leverages(State& state) {
    for (Body& body : state.bodies.items) {
        body.leverage = {};
    }
    for (const Fixture& fixture : state.fixtures.items) {
        if (const auto* tether = std::get_if<Tether>(&fixture)) {
            Body& body = state.bodies[tether->anchor.body];
            const Vec3 arm = rotate(body.pose.rotation, tether->anchor.offset);
            body.leverage = body.leverage + outer(arm, tether->spring.force);
        }
    }
}

} // namespace

void prepare_solids(State& state, double seconds) {
    index_still_solids(state);
    free_overlaps(state);

    bool any_moves = false;
    for (const Slot slot : state.mobile_solids) {
        Collider& collider = state.colliders[slot];
        if (collider.pose != collider.target) {
            sweep(collider);
            any_moves = true;
        }
    }
    index_mobile_solids(state);
    if (any_moves) {
        stir_cables_in_the_way(state);
    }
    sum_leverages(state);
    for (Slot slot = 0; slot < state.bodies.size(); ++slot) {
        if (state.bodies.used(slot)) {
            state.bodies[slot].set_course(state.settings.gravity, seconds);
        }
    }
}

void finish_solids(State& state, double seconds) {
    for (const Slot slot : state.mobile_solids) {
        Collider& collider = state.colliders[slot];
        if (collider.moving) {
            place(collider, collider.target);
        }
    }
    for (Slot slot = 0; slot < state.bodies.size(); ++slot) {
        Body& body = state.bodies[slot];
        if (is_asleep(state, body)) {
            body.hold_load(seconds);
        } else if (state.bodies.used(slot) && body.island == no_slot) {
            body.coast(seconds);
        }
    }
}

void place(Collider& collider, const Pose& pose) {
    collider.pose = pose;
    collider.target = pose;
    collider.frame = Frame(pose);
    collider.swept = collider.bounds_at(pose);
    collider.moving = false;
}

void make_mobile(State& state, Slot slot) {
    if (!std::exchange(state.colliders[slot].mobile, true)) {
        state.mobile_solids.push_back(slot);
    }
}

} // namespace bight
