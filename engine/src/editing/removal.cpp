#include "editing/removal.h"

#include "editing/twist.h"
#include "islands/membership.h"

namespace bight {

namespace {

void forget_recent_touch(State& state, Slot slot, bool solid) {
    for (Cable& cable : state.cables.items) {
        std::erase_if(cable.recent_touches, [&](const RecentTouch& known) {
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

void forget_contacts_of_solid(State& state, Slot slot) {
    for (Island& island : state.islands) {
        Contacts& contacts = island.contacts.solids;
        for (int index = contacts.size() - 1; index >= 0; --index) {
            if (contacts.other[index] == static_cast<int>(slot)) {
                stir(state, island.layout.member_at(contacts.own[index]).cable);
                contacts.remove(index);
            }
        }
    }
    std::erase_if(state.loose_touches, [&](const Touch& touch) {
        return touch.kind == Touch::Kind::solid && touch.other == slot;
    });
    for (Slot cable = 0; cable < state.cables.size(); ++cable) {
        if (std::erase_if(state.cables[cable].freed,
                          [&](const Freed& freed) { return freed.collider == slot; }) > 0) {
            disturb(state, cable);
        }
    }
    ++state.solids_edition;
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
    for (Slot index = 0; index < state.fixtures.size(); ++index) {
        const auto* point = find_anchor<BodyPoint>(state.fixtures[index]);
        if (point != nullptr && point->body == slot) {
            remove_fixture(state, index);
        }
    }
    state.bodies.remove(slot);
}

} // namespace bight
