// Contacts in the linear system. Each side's own block goes into its cable's tridiagonal matrix;
// the blocks between the two sides are applied in conjugate gradients.
//
// A segment that touches something between its ends can roll on it. That adds a spring along the
// normal between the segment's ends, to the matrix only. On a post it is as large as the geometric
// stiffness, and a cable chatters without it.
#pragma once

#include "kernels/contact_law.h"

namespace bight::BIGHT_TARGET {

/// Adds four values to the same place in the records of four points.
BIGHT_INLINE void add_to_records(double* records, std::ptrdiff_t size, const Columns& at, Lanes a,
                                 Lanes b, Lanes c, Lanes d) {
    transpose(a, b, c, d);
    store(records + at.a * size, load(records + at.a * size) + a);
    store(records + at.b * size, load(records + at.b * size) + b);
    store(records + at.c * size, load(records + at.c * size) + c);
    store(records + at.d * size, load(records + at.d * size) + d);
}

/// Four values from the same place in four neighbouring records, which are left zero.
struct Taken {
    Lanes a;
    Lanes b;
    Lanes c;
    Lanes d;
};

BIGHT_INLINE Taken take_from_records(double* first, std::ptrdiff_t size) {
    Taken taken{load(first), load(first + size), load(first + 2 * size), load(first + 3 * size)};
    BIGHT_UNROLL for (int lane = 0; lane < lane_count; ++lane) { store(first + lane * size, 0); }
    transpose(taken.a, taken.b, taken.c, taken.d);
    return taken;
}

BIGHT_INLINE void mark_loaded(std::uint8_t* loaded, const Columns& at) {
    for (const std::ptrdiff_t point : {at.a, at.b, at.c, at.d}) {
        loaded[point >> 2] = 1;
        loaded[(point + 1) >> 2] = 1;
    }
}

/// A record holds a point's diagonal block, its force, and the block that joins it to the next.
BIGHT_INLINE void add_side(Workspace& work, const Columns& at, const Lanes& share,
                           const Vecs& normal, const Lanes& along, const Lanes& across,
                           const Lanes& roll, const Vecs& force) {
    constexpr int size = Workspace::block_doubles;
    double* records = work.contact_records.data();
    const Lanes rest = 1 - share;

    const Syms first = axial(normal, rest * rest * along + roll, rest * rest * across);
    const Vecs first_force = rest * force;
    const Syms joining = axial(normal, rest * share * along - roll, rest * share * across);
    add_to_records(records, size, at, first.xx, first.yy, first.zz, first.xy);
    add_to_records(records + 4, size, at, first.xz, first.yz, first_force.x, first_force.y);
    add_to_records(records + 8, size, at, first_force.z, joining.xx, joining.yy, joining.zz);
    add_to_records(records + 12, size, at, joining.xy, joining.xz, joining.yz, 0);

    if (bits(share > 0) != 0) {
        const Syms second = axial(normal, share * share * along + roll, share * share * across);
        const Vecs second_force = share * force;
        records += size;
        add_to_records(records, size, at, second.xx, second.yy, second.zz, second.xy);
        add_to_records(records + 4, size, at, second.xz, second.yz, second_force.x, second_force.y);
        add_to_records(records + 8, size, at, second_force.z, 0, 0, 0);
    }
    mark_loaded(work.loaded.data(), at);
}

inline void add_contacts(Workspace& work, Contacts& contacts, bool two_sided) {
    const Lanes viscous = work.substep.viscous;
    for (int at = 0; at < contacts.size(); at += lane_count) {
        const ContactLanes contact = contact_lanes(contacts, at);
        const Vecs normal = contact.vectors(ContactRow::normal);
        const Lanes stiffness = contact[ContactRow::stiffness];
        const Lanes grip = contact[ContactRow::grip];
        const Lanes load = contact[ContactRow::load];
        const Vecs force =
            contact[ContactRow::push] * normal - grip * contact.vectors(ContactRow::trial_slip);

        add_side(work, columns_at(&contacts.own[at]), contact[ContactRow::share], normal, stiffness,
                 viscous * grip, min(load * contact[ContactRow::roll], 0.25 * stiffness), force);
        if (two_sided) {
            add_side(work, columns_at(&contacts.other[at]), contact[ContactRow::other_share],
                     normal, stiffness, viscous * grip,
                     min(load * contact[ContactRow::other_roll], 0.25 * stiffness), -force);
        }
    }
}

inline void assemble_contacts(Workspace& work) {
    Island& island = *work.island;
    add_contacts(work, island.pair_contacts, true);
    add_contacts(work, island.crossings, true);
    add_contacts(work, island.solid_contacts, false);

    constexpr int size = Workspace::block_doubles;
    const SymRows diagonal = work.rows.matrices(WorkRow::diagonal);
    const SymRows joining = work.rows.matrices(WorkRow::joining);
    const VecRows forces = work.vectors(WorkRow::force);
    for (int at = 0; at < island.extent; at += lane_count) {
        if (std::exchange(work.loaded[at / lane_count], 0) == 0) {
            continue;
        }
        double* records = work.contact_records.data() + std::ptrdiff_t{at} * size;
        const Taken a = take_from_records(records, size);
        const Taken b = take_from_records(records + 4, size);
        const Taken c = take_from_records(records + 8, size);
        const Taken d = take_from_records(records + 12, size);
        store(diagonal, at, load(diagonal, at) + Syms{a.a, a.b, a.c, a.d, b.a, b.b});
        store(forces, at, load(forces, at) + Vecs{b.c, b.d, c.a});
        store(joining, at, load(joining, at) + Syms{c.b, c.c, c.d, d.a, d.b, d.c});
    }
}

BIGHT_INLINE void add_to_ends(double* records, const Columns& at, const Lanes& share,
                              const Vecs& force) {
    const Vecs second = share * force;
    const Vecs first = force - second;
    add_to_records(records, lane_count, at, first.x, first.y, first.z, 0);
    add_to_records(records + lane_count, lane_count, at, second.x, second.y, second.z, 0);
}

/// Four doubles for each point, for the contacts' own sides (0) or their others (1).
BIGHT_INLINE double* response_records(Workspace& work, int side) {
    return work.contact_records.data() +
           std::ptrdiff_t{side} * lane_count * (work.island->size + lane_count);
}

BIGHT_INLINE void respond(Workspace& work, Contacts& contacts, bool own_side, bool other_side) {
    const VecRows direction = work.vectors(WorkRow::direction);
    const Lanes viscous = work.substep.viscous;
    double* own_records = response_records(work, 0);
    double* other_records = response_records(work, 1);

    for (int at = 0; at < contacts.size(); at += lane_count) {
        const ContactLanes contact = contact_lanes(contacts, at);
        const Columns own = columns_at(&contacts.own[at]);
        const Columns other = columns_at(&contacts.other[at]);
        const Lanes share = contact[ContactRow::share];
        const Lanes other_share = contact[ContactRow::other_share];
        const Vecs normal = contact.vectors(ContactRow::normal);
        const Lanes across = viscous * contact[ContactRow::grip];
        const Lanes extra = contact[ContactRow::stiffness] - across;

        if (own_side) {
            const Vecs theirs = gather(direction, other).at(other_share);
            add_to_ends(own_records, own, share,
                        across * theirs + extra * dot(normal, theirs) * normal);
        }
        if (other_side) {
            const Vecs mine = gather(direction, own).at(share);
            add_to_ends(other_records, other, other_share,
                        across * mine + extra * dot(normal, mine) * normal);
        }
    }
}

/// A part is the contacts' own sides, their other sides, or both.
inline void respond(Workspace& work, Part& part) {
    for (Contacts* contacts : {&work.island->pair_contacts, &work.island->crossings}) {
        respond(work, *contacts, part.from == 0, part.to == 2);
    }
}

/// Adds to `response` what `direction` on one side of each contact does to the other.
inline void add_contact_responses(Workspace& work) {
    const Island& island = *work.island;
    work.crew.share(work, respond, 2,
                    island.pair_contacts.size() < 2 * contacts_for_a_thread ? 2 : 1);

    const VecRows response = work.vectors(WorkRow::response);
    for (int at = 0; at < island.extent; at += lane_count) {
        double* own = response_records(work, 0) + std::ptrdiff_t{lane_count} * at;
        double* other = response_records(work, 1) + std::ptrdiff_t{lane_count} * at;
        Taken sum{load(own) + load(other), load(own + 4) + load(other + 4),
                  load(own + 8) + load(other + 8), load(own + 12) + load(other + 12)};
        BIGHT_UNROLL for (int cell = 0; cell < lane_count * lane_count; cell += lane_count) {
            store(own + cell, 0);
            store(other + cell, 0);
        }
        transpose(sum.a, sum.b, sum.c, sum.d);
        store(response, at, load(response, at) - Vecs{sum.a, sum.b, sum.c});
    }
}

} // namespace bight::BIGHT_TARGET
