// Contacts in the linear system. Each side's own block goes into its cable's tridiagonal matrix;
// the blocks between the two sides are applied in conjugate gradients.
//
// A segment that touches something between its ends can roll on it. That adds a spring along the
// normal between the segment's ends, to the matrix only. On a post it is as large as the geometric
// stiffness, and a cable chatters without it.
#pragma once

#include "kernels/contact_law.h"
#include "kernels/spaces.h"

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

BIGHT_INLINE void mark_recorded(std::uint8_t* recorded, const Columns& at) {
    for (const std::ptrdiff_t point : {at.a, at.b, at.c, at.d}) {
        recorded[point >> 2] = 1;
        recorded[(point + 1) >> 2] = 1;
    }
}

/// A record holds a point's diagonal block, its force, and the block that joins it to the next. In
/// the plane, only its first half is used.
template <class Space>
BIGHT_INLINE void add_side(LinearSystem& system, const Columns& at, const Lanes& share,
                           const typename Space::Vecs& normal, const Lanes& along,
                           const Lanes& across, const Lanes& roll,
                           const typename Space::Vecs& force) {
    constexpr int size = LinearSystem::record_doubles;
    double* records = system.records.data();
    const Lanes rest = 1 - share;

    const auto first = axial(normal, rest * rest * along + roll, rest * rest * across);
    const auto first_force = rest * force;
    const auto joining = axial(normal, rest * share * along - roll, rest * share * across);
    if constexpr (Space::has_z) {
        add_to_records(records, size, at, first.xx, first.yy, first.zz, first.xy);
        add_to_records(records + 4, size, at, first.xz, first.yz, first_force.x, first_force.y);
        add_to_records(records + 8, size, at, first_force.z, joining.xx, joining.yy, joining.zz);
        add_to_records(records + 12, size, at, joining.xy, joining.xz, joining.yz, 0);
    } else {
        add_to_records(records, size, at, first.xx, first.yy, first.xy, first_force.x);
        add_to_records(records + 4, size, at, first_force.y, joining.xx, joining.yy, joining.xy);
    }

    if (bits(share > 0) != 0) {
        const auto second = axial(normal, share * share * along + roll, share * share * across);
        const auto second_force = share * force;
        records += size;
        if constexpr (Space::has_z) {
            add_to_records(records, size, at, second.xx, second.yy, second.zz, second.xy);
            add_to_records(records + 4, size, at, second.xz, second.yz, second_force.x,
                           second_force.y);
            add_to_records(records + 8, size, at, second_force.z, 0, 0, 0);
        } else {
            add_to_records(records, size, at, second.xx, second.yy, second.xy, second_force.x);
            add_to_records(records + 4, size, at, second_force.y, 0, 0, 0);
        }
    }
    mark_recorded(system.recorded.data(), at);
}

template <class Space>
void add_contacts(const Substep& substep, Contacts& contacts, bool two_sided,
                  LinearSystem& system) {
    const Lanes viscosity = substep.slip_viscosity;
    for (int at = 0; at < contacts.size(); at += lane_count) {
        const ContactLanes contact = contact_lanes(contacts, at);
        const auto normal = Space::part_of(contact.vectors(ContactRow::normal));
        const Lanes stiffness = contact[ContactRow::stiffness];
        const Lanes shear = contact[ContactRow::shear_stiffness];
        const Lanes load = contact[ContactRow::load];
        const auto force = contact[ContactRow::push] * normal -
                           shear * Space::part_of(contact.vectors(ContactRow::trial_slip));

        add_side<Space>(system, columns_at(&contacts.own[at]), contact[ContactRow::share], normal,
                        stiffness, viscosity * shear,
                        min(load * contact[ContactRow::roll], 0.25 * stiffness), force);
        if (two_sided) {
            add_side<Space>(system, columns_at(&contacts.other[at]),
                            contact[ContactRow::other_share], normal, stiffness, viscosity * shear,
                            min(load * contact[ContactRow::other_roll], 0.25 * stiffness), -force);
        }
    }
}

/// Moves the records of four points into the system.
template <class Space> BIGHT_INLINE void empty_records(LinearSystem& system, int at) {
    constexpr int size = LinearSystem::record_doubles;
    const auto diagonal = Space::of(system.diagonal());
    const auto joining = Space::of(system.joining());
    const auto forces = Space::of(system.forces());
    double* records = system.records.data() + std::ptrdiff_t{at} * size;
    const Taken a = take_from_records(records, size);
    const Taken b = take_from_records(records + 4, size);
    if constexpr (Space::has_z) {
        const Taken c = take_from_records(records + 8, size);
        const Taken d = take_from_records(records + 12, size);
        store(diagonal, at, load(diagonal, at) + Syms{a.a, a.b, a.c, a.d, b.a, b.b});
        store(forces, at, load(forces, at) + Vecs{b.c, b.d, c.a});
        store(joining, at, load(joining, at) + Syms{c.b, c.c, c.d, d.a, d.b, d.c});
    } else {
        store(diagonal, at, load(diagonal, at) + PlaneSyms{a.a, a.b, a.c});
        store(forces, at, load(forces, at) + PlaneVecs{a.d, b.a});
        store(joining, at, load(joining, at) + PlaneSyms{b.b, b.c, b.d});
    }
}

template <class Space>
void assemble_contacts_in(const Substep& substep, ContactSets& contacts, LinearSystem& system) {
    add_contacts<Space>(substep, contacts.pairs, true, system);
    add_contacts<Space>(substep, contacts.crossings, true, system);
    add_contacts<Space>(substep, contacts.solids, false, system);
    const int extent = system.layout().extent;
    for (int at = 0; at < extent; at += lane_count) {
        if (std::exchange(system.recorded[at / lane_count], 0) != 0) {
            empty_records<Space>(system, at);
        }
    }
}

/// Adds the cables' sides of all contacts, as they were last linearised.
inline void assemble_contacts(const Substep& substep, ContactSets& contacts, LinearSystem& system) {
    system.layout().planar() ? assemble_contacts_in<Planar>(substep, contacts, system)
                             : assemble_contacts_in<Spatial>(substep, contacts, system);
}

BIGHT_INLINE void add_to_ends(double* records, const Columns& at, const Lanes& share,
                              const Vecs& force) {
    const Vecs second = share * force;
    const Vecs first = force - second;
    add_to_records(records, lane_count, at, first.x, first.y, first.z, 0);
    add_to_records(records + lane_count, lane_count, at, second.x, second.y, second.z, 0);
}

/// Four doubles for each point, for the contacts' own sides (0) or their others (1).
BIGHT_INLINE double* response_records(LinearSystem& system, int side) {
    return system.records.data() +
           std::ptrdiff_t{side} * lane_count * (system.layout().size + lane_count);
}

inline void respond(const Substep& substep, Contacts& contacts, LinearSystem& system) {
    const VecRows direction = system.direction();
    const Lanes viscosity = substep.slip_viscosity;
    double* own_records = response_records(system, 0);
    double* other_records = response_records(system, 1);

    for (int at = 0; at < contacts.size(); at += lane_count) {
        const ContactLanes contact = contact_lanes(contacts, at);
        const Columns own = columns_at(&contacts.own[at]);
        const Columns other = columns_at(&contacts.other[at]);
        const Lanes share = contact[ContactRow::share];
        const Lanes other_share = contact[ContactRow::other_share];
        const Vecs normal = contact.vectors(ContactRow::normal);
        const Lanes across = viscosity * contact[ContactRow::shear_stiffness];
        const Lanes extra = contact[ContactRow::stiffness] - across;

        const Vecs theirs = gather(direction, other).at(other_share);
        add_to_ends(own_records, own, share,
                    across * theirs + extra * dot(normal, theirs) * normal);
        const Vecs mine = gather(direction, own).at(share);
        add_to_ends(other_records, other, other_share,
                    across * mine + extra * dot(normal, mine) * normal);
    }
}

inline void respond_in_space(const Substep& substep, ContactSets& contacts, LinearSystem& system) {
    const Layout& layout = system.layout();
    respond(substep, contacts.pairs, system);
    respond(substep, contacts.crossings, system);

    const VecRows response = system.response();
    for (int at = 0; at < layout.extent; at += lane_count) {
        double* own = response_records(system, 0) + std::ptrdiff_t{lane_count} * at;
        double* other = response_records(system, 1) + std::ptrdiff_t{lane_count} * at;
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

BIGHT_INLINE void add_to_points(PlaneRows sums, const int* points, int next,
                                const PlaneVecs& force) {
    BIGHT_UNROLL for (int lane = 0; lane < lane_count; ++lane) {
        const int point = points[lane] + next;
        sums.set(point, sums[point] + lane_of(force, lane));
    }
}

/// Adds to the sums of one side of four crossings what `direction` on the other side does to it.
BIGHT_INLINE void respond(PlaneRows sums, const int* points, const Lanes& share,
                          const EndsOf<PlaneVecs>& theirs, const Lanes& their_share,
                          const Lanes& stiffness) {
    const PlaneVecs force = stiffness * (theirs.from + their_share * (theirs.to - theirs.from));
    const PlaneVecs second = share * force;
    add_to_points(sums, points, 0, force - second);
    add_to_points(sums, points, 1, second);
}

/// In the plane, cables meet only in crossings, which are as stiff in one direction as in another.
inline void respond_in_plane(const Substep& substep, Contacts& crossings, LinearSystem& system) {
    const Layout& layout = system.layout();
    const PlaneRows direction = Planar::of(system.direction());
    const std::ptrdiff_t stride = layout.size + lane_count;
    const PlaneRows own_sums{{response_records(system, 0), stride}};
    const PlaneRows other_sums{{response_records(system, 1), stride}};

    for (int at = 0; at < crossings.size(); at += lane_count) {
        const ContactLanes contact = contact_lanes(crossings, at);
        const int* own = &crossings.own[at];
        const int* other = &crossings.other[at];
        const Lanes share = contact[ContactRow::share];
        const Lanes other_share = contact[ContactRow::other_share];
        const Lanes stiffness = substep.slip_viscosity * contact[ContactRow::shear_stiffness];
        respond(own_sums, own, share, gather(direction, columns_at(other)), other_share, stiffness);
        respond(other_sums, other, other_share, gather(direction, columns_at(own)), share,
                stiffness);
    }

    const PlaneRows response = Planar::of(system.response());
    for (int at = 0; at < layout.extent; at += lane_count) {
        store(response, at, load(response, at) - (load(own_sums, at) + load(other_sums, at)));
        store(own_sums, at, Planar::zero());
        store(other_sums, at, Planar::zero());
    }
}

/// Adds to `response` what `direction` on one side of each contact does to the other.
inline void add_contact_responses(const Substep& substep, ContactSets& contacts,
                                  LinearSystem& system) {
    system.layout().planar() ? respond_in_plane(substep, contacts.crossings, system)
                             : respond_in_space(substep, contacts, system);
}

} // namespace bight::BIGHT_TARGET
