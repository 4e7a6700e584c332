// The law of contact and friction.
//
// The force at an overlap p is f = F₀ (exp(p / δ) - 1). It is linearised about the last force and
// not about the present overlap, f' = f + (f + F₀) / δ · (p - δ ln(1 + f / F₀)), so that a deep
// overlap cannot explode. Where substeps are too short to damp a
// bounce, p counts with a multiple of what it has gained in this one.
//
// Each contact keeps an elastic slip u, at most ε long. With the trial slip u* = u + (1 + τ / h) Δ,
// where Δ is this substep's sliding, friction is -μ f u* / max(|u*|, ε). It sticks without creep.
#pragma once

#include "kernels/vectors.h"

namespace bight::BIGHT_TARGET {

/// Four neighbouring contacts.
struct ContactLanes {
    double* first;
    std::ptrdiff_t stride;

    BIGHT_INLINE Lanes operator[](int row) const { return load(first + row * stride); }
    [[nodiscard]] BIGHT_INLINE Vecs vectors(int row) const {
        return load(VecView{first + row * stride, stride}, 0);
    }
    BIGHT_INLINE void set(int row, const Lanes& value) const { store(first + row * stride, value); }
    BIGHT_INLINE void set(int row, const Vecs& value) const {
        store(VecRows{first + row * stride, stride}, 0, value);
    }
};

BIGHT_INLINE ContactLanes contact_lanes(Contacts& contacts, int at) {
    return {contacts.rows[0] + at, contacts.rows.vectors(0).stride};
}

/// Fewer contacts than this are not worth another thread.
constexpr int contacts_for_a_thread = 4096;

/// Threads take contacts in multiples of this, so that no two write to one cache line.
constexpr int contacts_in_a_line = 2 * lane_count;

BIGHT_INLINE void linearise_friction(const ContactLanes& contact, const Substep& substep,
                                     const Lanes& force, const Vecs& normal, const Vecs& moved) {
    const Vecs slid = contact.vectors(ContactRow::slip) + substep.slip_viscosity * moved;
    const Vecs trial = slid - dot(slid, normal) * normal;
    const Lanes give = elastic_slip * contact[ContactRow::thickness];
    contact.set(ContactRow::trial_slip, trial);
    contact.set(ContactRow::shear_stiffness,
                contact[ContactRow::friction] * force / max(length(trial), give));
}

/// m: what a contact's softness and easing are shares of. A reach is negative inside a solid.
BIGHT_INLINE Lanes scaled_reach(const ContactLanes& contact) {
    const Lanes thickness = contact[ContactRow::thickness];
    return min(max(abs(contact[ContactRow::reach]), least_scaled_reach * thickness), thickness);
}

/// In R, less as the viscosity grows: the move in a substep at which half of it is left. It is for
/// chatter, and would brake a cable whose points ride up and down over an edge.
constexpr double chattering_move = 0.2;

/// m: what viscosity adds to the overlap.
BIGHT_INLINE Lanes viscous_depth(const ContactLanes& contact, const Substep& substep,
                                 const Lanes& depth, const Vecs& normal, const Vecs& moved) {
    const double viscosity = substep.contact_viscosity;
    const Lanes most = chattering_move * contact[ContactRow::thickness] / (1 + 2 * viscosity);
    const Lanes gained = depth - max(depth + dot(moved, normal), 0);
    return viscosity * (gained * most * most / (most * most + dot(moved, moved)));
}

/// Never more than e^x. It is 3% less at 4, and a third of it at 14.
BIGHT_INLINE Lanes rough_exponential(const Lanes& x) {
    const Lanes part = max(x, 0) / 16;
    Lanes power = 1 + part * (1 + part / 2);
    BIGHT_UNROLL for (int squaring = 0; squaring < 4; ++squaring) { power = power * power; }
    return power;
}

/// Returns the overlap, in R, that each contact's force does not account for.
BIGHT_INLINE Lanes linearise(const ContactLanes& contact, const Substep& substep,
                             const Vecs& normal, const Lanes& distance, const Vecs& moved) {
    Lanes depth = contact[ContactRow::reach] - distance;
    if (substep.contact_viscosity > 0) {
        depth = depth + viscous_depth(contact, substep, depth, normal, moved);
    }
    const Lanes mass = contact[ContactRow::mass];
    const Lanes inertia = substep.inertia * mass;
    const Mask closed = contact[ContactRow::force] + inertia * depth > 0;
    const Lanes force = where(closed, contact[ContactRow::force]);

    // By the reach, so that the force is just as great at the guard's floor while it is eased
    // apart.
    const Lanes softness = contact_softness * scaled_reach(contact);
    const Lanes first_stiffness = square(contact_frequency) * mass;
    const Lanes per_force = 1 / (first_stiffness * softness);
    const Lanes per_softness = first_stiffness * per_force;
    Lanes held = softness * log(1 + force * per_force);
    const Lanes error = where(closed, abs(depth - held) * per_softness * contact_softness);

    // A fresh impact starts from the force that would push the point back out in this substep. In
    // a short one that can be more than the law gives at this depth, and the tangent from there
    // would pull. So it is cut down to that, or to a little less.
    Lanes load = force;
    const Lanes impact = depth - held - 2 * softness;
    if (bits(impact > 0) != 0) {
        const Lanes lawful =
            first_stiffness * softness * (rough_exponential(depth * per_softness) - 1);
        load = max(min(force + inertia * max(impact, 0), lawful), force);
        held = softness * log(1 + load * per_force);
    }

    const Lanes stiffness = where(closed, load * per_softness + first_stiffness);
    contact.set(ContactRow::force, force);
    contact.set(ContactRow::load, load);
    contact.set(ContactRow::stiffness, (1 + substep.contact_viscosity) * stiffness);
    contact.set(ContactRow::push, load + stiffness * (depth - held));
    linearise_friction(contact, substep, load, normal, moved);
    return error;
}

/// Linearises the contacts at the geometry in their rows. Returns the worst error of the law.
inline double linearise_solid_contacts(const Substep& given, Contacts& contacts) {
    const Substep substep = given;
    Lanes worst = 0;
    for (int at = 0; at < contacts.size(); at += lane_count) {
        const ContactLanes contact = contact_lanes(contacts, at);
        worst = max(worst,
                    linearise(contact, substep, contact.vectors(ContactRow::normal),
                              contact[ContactRow::distance], contact.vectors(ContactRow::moved)));
    }
    return most(worst);
}

/// How the two sides of four contacts between cables differ in some rows.
BIGHT_INLINE Vecs difference(VecView rows, const Contacts& contacts, int at,
                             const ContactLanes& contact) {
    return gather(rows, columns_at(&contacts.own[at])).at(contact[ContactRow::share]) -
           gather(rows, columns_at(&contacts.other[at])).at(contact[ContactRow::other_share]);
}

/// A crossing is a contact with no normal, whose force is what it can hold.
inline void linearise_crossings(const Motion& motion, Contacts& contacts) {
    for (int at = 0; at < contacts.size(); at += lane_count) {
        const ContactLanes contact = contact_lanes(contacts, at);
        const Vecs moved = difference(motion.vectors(Motion::now), contacts, at, contact) -
                           difference(motion.vectors(Motion::start), contacts, at, contact);
        linearise_friction(contact, motion.substep, contact[ContactRow::force], spread({}), moved);
    }
}

/// Friction rests on the last iteration's force, so a contact whose force is rising slides with too
/// little. Below this share of Coulomb's, what is missing counts as an error, though with a small
/// weight: only cable that is dragged round an edge under load is worth more iterations.
constexpr double least_friction_share = 0.8;
constexpr double missing_weight = 0.1;

/// Returns how far, in R, a pull, or too much or too little friction, has moved a point.
BIGHT_INLINE Lanes update_force(const ContactLanes& contact, const Substep& substep,
                                const Vecs& change) {
    const Vecs normal = contact.vectors(ContactRow::normal);
    const Lanes parted = dot(change, normal);
    const Lanes linear = contact[ContactRow::push] - contact[ContactRow::stiffness] * parted;
    const Lanes force = max(linear, 0);
    contact.set(ContactRow::force, force);

    const Vecs slid = contact.vectors(ContactRow::trial_slip) +
                      substep.slip_viscosity * (change - parted * normal);
    const Lanes distance = length(slid);
    const Lanes applied = contact[ContactRow::shear_stiffness] * distance;
    const Lanes limit = contact[ContactRow::friction] * force;
    const Lanes missing = where(distance > elastic_slip * contact[ContactRow::thickness],
                                missing_weight * (least_friction_share * limit - applied));
    return max(max(-linear, applied - limit) - 0.2 * force, missing) /
           (substep.inertia * contact[ContactRow::mass] * contact[ContactRow::thickness]);
}

inline double update_between_cables(const Substep& given, VecView change, Contacts& contacts,
                                    int from, int to) {
    const Substep substep = given;
    Lanes worst = 0;
    for (int at = from; at < to; at += lane_count) {
        const ContactLanes contact = contact_lanes(contacts, at);
        worst =
            max(worst, update_force(contact, substep, difference(change, contacts, at, contact)));
    }
    return most(worst);
}

/// Takes each contact's force from the solution, and notes the worst of `update_force`. If any
/// solid is on a body, the `moved` rows of all contacts with solids must say how the solution moves
/// the solid.
inline void update_contact_forces(const Substep& given, VecView change, ContactSets& contacts,
                                  Crew& crew, Errors& errors) {
    const Substep substep = given;
    Lanes worst =
        update_between_cables(substep, change, contacts.crossings, 0, contacts.crossings.size());
    const auto update_pairs = [&](Part& part) {
        part.worst = update_between_cables(given, change, contacts.pairs, part.from, part.to);
    };
    for (const Part& part : crew.share(contacts.pairs.size(), contacts_for_a_thread,
                                       contacts_in_a_line, update_pairs)) {
        errors.pair_excess = std::max(errors.pair_excess, part.worst);
    }

    Contacts& solids = contacts.solids;
    const bool with_bodies = !contacts.on_bodies.empty();
    for (int at = 0; at < solids.size(); at += lane_count) {
        const ContactLanes contact = contact_lanes(solids, at);
        Vecs relative = gather(change, columns_at(&solids.own[at])).at(contact[ContactRow::share]);
        if (with_bodies) {
            relative = relative - contact.vectors(ContactRow::moved);
        }
        worst = max(worst, update_force(contact, substep, relative));
    }
    errors.excess = std::max(most(worst), errors.pair_excess);
}

/// A contact gains no reach beyond this many times its distance. Or it would stretch a jammed knot
/// with all the force that the law can give.
constexpr double jammed_reach = 1.17;

/// Ends an accepted substep: the elastic slip relaxes towards the trial slip, cut to its greatest
/// length, and pairs that were placed overlapping keep the distance that they have gained.
inline void settle_slip(const Substep& substep, Contacts& contacts) {
    const Lanes relaxed = 1 / substep.slip_viscosity;
    for (int at = 0; at < contacts.size(); at += lane_count) {
        const ContactLanes contact = contact_lanes(contacts, at);
        const Vecs trial = contact.vectors(ContactRow::trial_slip);
        const Lanes thickness = contact[ContactRow::thickness];
        const Lanes kept = min(elastic_slip * thickness / (length(trial) + 1e-30), 1);
        contact.set(ContactRow::slip,
                    mix(contact.vectors(ContactRow::slip), kept * trial, relaxed));
        contact.set(ContactRow::start_force, contact[ContactRow::force]);

        // One that is nearly whole recovers even under load, or it would stay sunk for good.
        const Lanes reach = contact[ContactRow::reach];
        const Lanes distance = contact[ContactRow::distance];
        const Lanes jammed = min(reach, jammed_reach * distance);
        const Lanes held = select(reach >= placed_overlapping * thickness, jammed, distance);
        const Lanes gained =
            min(max(held, distance) + substep.easing * scaled_reach(contact), thickness);
        contact.set(ContactRow::reach,
                    select(lanes_of(0, 1, 2, 3) < contacts.size() - at, max(reach, gained), reach));
    }
}

} // namespace bight::BIGHT_TARGET
