#include "solver/body_forces.h"

namespace bight {

namespace {

/// A contact on one of a body's colliders.
struct BodyContact {
    int point;
    int travel;
    double share;
    Vec3 arm;
    Sym3 stiffness;

    /// How the body's side moves with these values of its freedoms.
    [[nodiscard]] Vec3 body_side(VecRows rows) const {
        return rows[travel] + cross(rows[travel + 1], arm);
    }

    void add_to_body(VecRows rows, Vec3 force) const {
        rows.add(travel, force);
        rows.add(travel + 1, cross(arm, force));
    }
};

Slot body_at(const Workspace& work, int contact) {
    return work.state->colliders[work.island->solid_contacts.other[contact]].body;
}

BodyContact body_contact(const Workspace& work, int at) {
    const int index = work.body_contacts[at];
    const Contacts& contacts = work.island->solid_contacts;
    const Table<ContactRow>& rows = contacts.rows;
    return {contacts.own[index], work.island->freedom_of(body_at(work, index)),
            rows[ContactRow::share][index], work.body_arms[at],
            axial(rows.vector(ContactRow::normal, index), rows[ContactRow::stiffness][index],
                  work.substep.viscous * rows[ContactRow::grip][index])};
}

void assemble_inertia(Workspace& work) {
    const Island& island = *work.island;
    const VecRows now = work.vectors(WorkRow::now);
    const VecRows goal = work.vectors(WorkRow::goal);
    const VecRows forces = work.vectors(WorkRow::force);
    const SymRows diagonal = work.rows.matrices(WorkRow::diagonal);

    int freedom = island.extent;
    for (const BodyMember& member : island.bodies) {
        const Body& body = work.state->bodies[member.body];
        for (const Sym3& mass : {isotropic(body.mass), body.world_inertia}) {
            const Sym3 block = work.substep.inertia * mass;
            diagonal.set(freedom, block);
            forces.set(freedom, block * (goal[freedom] - now[freedom]));
            ++freedom;
        }
    }
    for (; freedom < island.size; ++freedom) {
        forces.set(freedom, {});
    }
}

} // namespace

Pose start_pose_of(Workspace& work, Slot body) {
    const int travel = work.island->freedom_of(body);
    const VecRows start = work.vectors(WorkRow::start);
    return work.state->bodies[body].pose_at(work.substep.from, start[travel], start[travel + 1]);
}

Pose pose_of(Workspace& work, Slot body) {
    const int travel = work.island->freedom_of(body);
    const VecRows now = work.vectors(WorkRow::now);
    return work.state->bodies[body].pose_at(work.substep.to, now[travel], now[travel + 1]);
}

void assemble_bodies(Workspace& work) {
    assemble_inertia(work);

    const Contacts& contacts = work.island->solid_contacts;
    const Table<ContactRow>& rows = contacts.rows;
    const VecRows now = work.vectors(WorkRow::now);
    const SymRows diagonal = work.rows.matrices(WorkRow::diagonal);
    ensure_size(work.body_arms, work.body_contacts.size());

    for (int at = 0; at < count_of(work.body_contacts); ++at) {
        const int index = work.body_contacts[at];
        work.body_arms[at] = now.between(contacts.own[index], rows[ContactRow::share][index]) -
                             pose_of(work, body_at(work, index)).position;
        const BodyContact contact = body_contact(work, at);
        contact.add_to_body(
            work.vectors(WorkRow::force),
            rows[ContactRow::grip][index] * rows.vector(ContactRow::trial_slip, index) -
                rows[ContactRow::push][index] * rows.vector(ContactRow::normal, index));

        const Mat3 lever = crossing(contact.arm);
        const Mat3 torque = lever * contact.stiffness;
        diagonal.add(contact.travel, contact.stiffness);
        diagonal.add(contact.travel + 1, symmetric_product(torque, lever));
        work.couple_points(contact.travel + 1, contact.travel, torque);
    }
}

void add_body_responses(Workspace& work) {
    const VecRows direction = work.vectors(WorkRow::direction);
    const VecRows response = work.vectors(WorkRow::response);
    for (int at = 0; at < count_of(work.body_contacts); ++at) {
        const BodyContact contact = body_contact(work, at);
        const Vec3 on_cable = contact.stiffness * -contact.body_side(direction);
        response.add(contact.point, (1 - contact.share) * on_cable);
        response.add(contact.point + 1, contact.share * on_cable);
        contact.add_to_body(response,
                            contact.stiffness * -direction.between(contact.point, contact.share));
    }
}

void measure_body_changes(Workspace& work) {
    if (work.body_contacts.empty()) {
        return;
    }
    Contacts& contacts = work.island->solid_contacts;
    const VecRows moved = contacts.rows.vectors(ContactRow::moved);
    for (int index = 0; index < contacts.size(); ++index) {
        moved.set(index, {});
    }
    for (int at = 0; at < count_of(work.body_contacts); ++at) {
        moved.set(work.body_contacts[at],
                  body_contact(work, at).body_side(work.vectors(WorkRow::change)));
    }
}

} // namespace bight
