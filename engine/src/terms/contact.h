// Contact and friction, on the cables' side. kernels/contact_law.h has the law, and search/ finds
// the contacts and linearises them. terms/bodies.h has the side of a body.
#pragma once

#include "terms/term.h"

namespace bight {

class Contact : public Term {
public:
    void assemble(const Kernels& kernels, const Substep& substep, ContactSets& contacts,
                  LinearSystem& system) const {
        if (contacts.count() > 0) {
            kernels.assemble_contacts(substep, contacts, system);
        }
    }

    [[nodiscard]] bool responds(const ContactSets& contacts) const {
        return contacts.pairs.size() + contacts.crossings.size() > 0;
    }

    void respond(const Kernels& kernels, const Substep& substep, ContactSets& contacts,
                 LinearSystem& system) const {
        kernels.add_contact_responses(substep, contacts, system);
    }

    void update(const Kernels& kernels, const Substep& substep, const LinearSystem& system,
                ContactSets& contacts, Crew& crew, Errors& errors) const {
        if (contacts.count() > 0) {
            measure_body_changes(system.change(), contacts);
            kernels.update_contact_forces(substep, system.change(), contacts, crew, errors);
        }
    }

    [[nodiscard]] bool may_work(const Scenery& scenery, const ContactSets& contacts) const {
        const std::span solids(contacts.solids.other.data(), contacts.solids.size());
        return std::any_of(solids.begin(), solids.end(), [&](Slot slot) {
            const Collider& solid = scenery.colliders[slot];
            return (solid.moving && solid.body == no_slot) || solid.is_conveyor();
        });
    }

    void accept(const Kernels& kernels, const Substep& substep, ContactSets& contacts) const {
        for (const Touch::Kind kind : touch_kinds) {
            if (contacts.of(kind).size() > 0) {
                kernels.settle_slip(substep, contacts.of(kind));
            }
        }
    }

private:
    /// Writes how the solution moves each contact's solid to the contact's `moved` rows.
    static void measure_body_changes(VecView change, ContactSets& contacts) {
        if (contacts.on_bodies.empty()) {
            return;
        }
        const VecRows moved = contacts.solids.rows.vectors(ContactRow::moved);
        for (int index = 0; index < contacts.solids.size(); ++index) {
            moved.set(index, {});
        }
        for (const BodyContact& contact : contacts.on_bodies) {
            moved.set(contact.index, contact.body_side(change));
        }
    }
};

} // namespace bight
