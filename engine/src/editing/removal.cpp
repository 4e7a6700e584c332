#include "editing/removal.h"

#include "islands/membership.h"

namespace bight {

namespace {

void forget_acquaintance(State& state, Slot slot, bool solid) {
    for (Cable& cable : state.cables.items) {
        std::erase_if(cable.acquaintances, [&](const Acquaintance& known) {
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
        Contacts& contacts = island.solid_contacts;
        for (int index = contacts.size() - 1; index >= 0; --index) {
            if (contacts.other[index] == static_cast<int>(slot)) {
                stir(state, island.member_at(contacts.own[index]).cable);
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

void remove_attachment(State& state, Slot slot) {
    state.attachments[slot].for_each_place([&](Slot cable, double /*along*/) {
        std::erase(state.cables[cable].attachments, slot);
        disturb(state, cable);
    });
    state.attachments.remove(slot);
}

void remove_cable(State& state, Slot slot) {
    while (!state.cables[slot].attachments.empty()) {
        remove_attachment(state, state.cables[slot].attachments.back());
    }
    forget_contacts_of_cable(state, slot);
    forget_acquaintance(state, slot, false);
    std::erase(state.loose_cables, slot);
    state.cables.remove(slot);
}

void remove_collider(State& state, Slot slot) {
    forget_contacts_of_solid(state, slot);
    forget_acquaintance(state, slot, true);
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
    for (Slot index = 0; index < state.attachments.size(); ++index) {
        const Attachment& attachment = state.attachments[index];
        if (attachment.kind == Attachment::Kind::tether && attachment.other == slot) {
            remove_attachment(state, index);
        }
    }
    state.bodies.remove(slot);
}

} // namespace bight
