// The contact forces near a place on a cable, at the start of a substep. They tell a tether that
// carries a load from one that only nips a strand against its own body.
#pragma once

#include "terms/term.h"

namespace bight {

/// N from the body whose first freedom is `travel`, on all cables.
inline Vec3 whole_push_of_body(const ContactSets& contacts, int travel) {
    const Table<ContactRow>& rows = contacts.solids.rows;
    Vec3 push;
    for (const BodyContact& contact : contacts.on_bodies) {
        const double force =
            contact.travel == travel ? rows[ContactRow::start_force][contact.index] : 0;
        push += force * rows.vector(ContactRow::normal, contact.index);
    }
    return push;
}

/// The same, on those near a place.
inline Vec3 push_of_body(const Layout& layout, const Motion& motion, const ContactSets& contacts,
                         Spot place, int travel) {
    // In radii of both: how far beyond the nearest points a nipped strand may touch the body.
    constexpr double nip_reach = 3;

    const auto reach_of = [&](Spot spot) {
        const Member& member = layout.member_at(spot.point);
        return member.spacing + nip_reach * member.material.radius;
    };
    const Table<ContactRow>& rows = contacts.solids.rows;
    Vec3 push;
    for (const BodyContact& contact : contacts.on_bodies) {
        const int index = contact.index;
        const Spot spot{contacts.solids.own[index], rows[ContactRow::share][index]};
        const Vec3 apart = motion.at(Motion::start, spot) - motion.at(Motion::start, place);
        if (contact.travel == travel && length(apart) < reach_of(spot) + reach_of(place)) {
            push += rows[ContactRow::start_force][index] * rows.vector(ContactRow::normal, index);
        }
    }
    return push;
}

/// N from other strands, on the segments at and beside a place.
inline Vec3 push_of_strands(const Contacts& pairs, Spot place) {
    const auto weight_of = [&](int segment) {
        return std::abs(segment - place.point) <= 1 ? 1 : 0;
    };
    Vec3 push;
    for (int index = 0; index < pairs.size(); ++index) {
        const double force = (weight_of(pairs.own[index]) - weight_of(pairs.other[index])) *
                             pairs.rows[ContactRow::start_force][index];
        push += force * pairs.rows.vector(ContactRow::normal, index);
    }
    return push;
}

} // namespace bight
