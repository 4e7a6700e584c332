#include "editing/removal.h"

#include "editing/twist.h"
#include "islands/membership.h"

namespace bight {

namespace {

using Relation = References::Kind;

void forget_recent_touch(State& state, Slot slot, bool solid) {
    const Relation kind = solid ? Relation::cable_to_collider : Relation::cable_to_cable;
    for (const auto& reference : state.references.to(state, kind, slot)) {
        std::erase_if(state.cables[reference.from].recent_touches, [&](const RecentTouch& known) {
            return known.slot == slot && known.solid == solid;
        });
    }
}

} // namespace

void forget_contacts_of_cable(State& state, Slot slot) {
    dissolve(state, state.cables[slot].island);
    std::erase_if(state.loose_touches, [&](const Touch& touch) {
        const bool solid = touch.kind == Touch::Kind::solid;
        const bool involved = touch.cable == slot || (!solid && touch.other == slot);
        if (involved && !solid) {
            stir(state, touch.cable);
            stir(state, touch.other);
        }
        return involved;
    });
}

void forget_contacts_of_features(State& state, Slot slot,
                                 const std::function<bool(int)>& is_meant) {
    Slot last_island = no_slot;
    for (const auto& reference : state.references.to(state, Relation::cable_to_collider, slot)) {
        const Slot home = state.cables[reference.from].island;
        if (home == no_slot || std::exchange(last_island, home) == home) {
            continue;
        }
        Island& island = state.islands[home];
        Contacts& contacts = island.contacts.solids;
        for (int index = contacts.size() - 1; index >= 0; --index) {
            if (contacts.other[index] == static_cast<int>(slot) &&
                is_meant(contacts.feature[index])) {
                stir(state, island.layout.member_at(contacts.own[index]).cable);
                contacts.remove(index);
            }
        }
    }
    std::erase_if(state.loose_touches, [&](const Touch& touch) {
        return touch.kind == Touch::Kind::solid && touch.other == slot &&
               is_meant(touch.other_index);
    });
    ++state.solids_edition;
}

void forget_contacts_of_solid(State& state, Slot slot) {
    forget_contacts_of_features(state, slot, [](int /*feature*/) { return true; });
    for (const auto& reference : state.references.to(state, Relation::cable_to_collider, slot)) {
        if (std::erase_if(state.cables[reference.from].freed,
                          [&](const Freed& freed) { return freed.collider == slot; }) > 0) {
            disturb(state, reference.from);
        }
    }
}

void remove_fixture(State& state, Slot slot) {
    if (clamp_of(state.fixtures[slot]) != nullptr) {
        merge_twist(state, slot);
    }
    if (const Slider* slider = std::get_if<Slider>(&state.fixtures[slot])) {
        for (const Slot other : std::vector(state.cables[slider->place.cable].fixtures)) {
            bool rides = false;
            for_each_anchor<Place>(state.fixtures[other],
                                   [&](const Place& place) { rides |= place.slider == slot; });
            if (rides) {
                remove_fixture(state, other);
            }
        }
    }
    for_each_anchor<Place>(state.fixtures[slot], [&](const Place& place) {
        std::erase(state.cables[place.cable].fixtures, slot);
        disturb(state, place.cable);
    });
    state.fixtures.remove(slot);
}

void remove_cable(State& state, Slot slot) {
    while (!state.cables[slot].fixtures.empty()) {
        remove_fixture(state, state.cables[slot].fixtures.back());
    }
    forget_contacts_of_cable(state, slot);
    forget_recent_touch(state, slot, false);
    std::erase(state.loose_cables, slot);
    state.cables.remove(slot);
}

void remove_collider(State& state, Slot slot) {
    forget_contacts_of_solid(state, slot);
    forget_recent_touch(state, slot, true);
    if (const Slot body = state.colliders[slot].body; body != no_slot) {
        std::erase(state.bodies[body].colliders, slot);
    }
    std::erase(state.mobile_solids, slot);
    std::erase(state.misplaced_solids, slot);
    state.still_solids_stale = true;
    state.colliders.remove(slot);
}

void remove_body(State& state, Slot slot) {
    dissolve(state, state.bodies[slot].island);
    while (!state.bodies[slot].colliders.empty()) {
        remove_collider(state, state.bodies[slot].colliders.back());
    }
    for (const auto& reference : state.references.to(state, Relation::fixture_to_body, slot)) {
        if (state.fixtures.used(reference.from)) {
            remove_fixture(state, reference.from);
        }
    }
    state.bodies.remove(slot);
}

} // namespace bight
