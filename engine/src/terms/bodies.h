// Bodies: their inertia, and their side of the contacts on their colliders. The unknowns are a
// body's deflection from its course; see model/body.h.
//
// Every term takes a change in a body's turning as a small turn about the world's axes. The
// deflection is part of a rotation vector, which must change by `turn_rates` times that. Without
// the difference, torque does more work on a fast-spinning body than its cables give up.
#pragma once

#include "terms/term.h"

namespace bight {

class Bodies : public Term {
public:
    void couple(const Layout& layout, Partition::Needs& needs) const {
        for (const BodyMember& body : layout.bodies) {
            const int travel = layout.freedom_of(body.body);
            needs.couplings.emplace_back(travel, travel + 1);
        }
    }

    void assemble(const Layout& layout, const Motion& motion, const ContactSets& contacts,
                  LinearSystem& system) const {
        assemble_inertia(layout, motion, system);

        const Table<ContactRow>& rows = contacts.solids.rows;
        for (const BodyContact& contact : contacts.on_bodies) {
            const int index = contact.index;
            add_to_body(contact, system.forces(),
                        rows[ContactRow::shear_stiffness][index] *
                                rows.vector(ContactRow::trial_slip, index) -
                            rows[ContactRow::push][index] * rows.vector(ContactRow::normal, index));

            const Sym3 stiffness = stiffness_of(motion.substep, rows, index);
            const Mat3 lever = crossing(contact.arm);
            const Mat3 torque = lever * stiffness;
            system.diagonal().add(contact.travel, stiffness);
            system.diagonal().add(contact.travel + 1, symmetric_product(torque, lever));
            system.couple(contact.travel + 1, contact.travel, torque);
        }
    }

    [[nodiscard]] bool responds(const ContactSets& contacts) const {
        return !contacts.on_bodies.empty();
    }

    /// The blocks between the cable's side of each contact and the body's.
    void respond(const Substep& substep, const ContactSets& contacts, LinearSystem& system) const {
        const VecView direction = system.direction();
        const VecRows response = system.response();
        for (const BodyContact& contact : contacts.on_bodies) {
            const int point = contacts.solids.own[contact.index];
            const double share = contacts.solids.rows[ContactRow::share][contact.index];
            const Sym3 stiffness = stiffness_of(substep, contacts.solids.rows, contact.index);
            const Vec3 on_cable = stiffness * -contact.body_side(direction);
            response.add(point, (1 - share) * on_cable);
            response.add(point + 1, share * on_cable);
            add_to_body(contact, response, stiffness * -direction.between(point, share));
        }
    }

    /// The points move by the solution itself, so this adds what a turning needs beyond that.
    void update(const Layout& layout, const LinearSystem& system, Motion& motion,
                Errors& errors) const {
        int turning = layout.extent + 1;
        for (const BodyMember& body : layout.bodies) {
            const Vec3 turn = system.change()[turning];
            const Vec3 beyond = rates_of(body, motion, turning) * turn - turn;
            motion.vectors(Motion::now).add(turning, beyond);
            errors.fixtures = std::max(errors.fixtures,
                                       length(beyond) * length(turn + beyond) / turning_tolerance);
            turning += 2;
        }
    }

private:
    /// rad: the error in a body's rotation that linearising `turn_rates` may leave.
    static constexpr double turning_tolerance = 1e-3;

    static Mat3 rates_of(const BodyMember& body, const Motion& motion, int turning) {
        return turn_rates(body.course.turning.at(motion.substep.to) +
                          motion.vector(Motion::now, turning));
    }

    static Sym3 stiffness_of(const Substep& substep, const Table<ContactRow>& rows, int index) {
        return axial(rows.vector(ContactRow::normal, index), rows[ContactRow::stiffness][index],
                     substep.slip_viscosity * rows[ContactRow::shear_stiffness][index]);
    }

    static void add_to_body(const BodyContact& contact, VecRows rows, Vec3 force) {
        rows.add(contact.travel, force);
        rows.add(contact.travel + 1, cross(contact.arm, force));
    }

    /// Sets the bodies' rows of the system.
    static void assemble_inertia(const Layout& layout, const Motion& motion, LinearSystem& system) {
        int freedom = layout.extent;
        for (const BodyMember& body : layout.bodies) {
            const MassMatrix& mass = body.inertia;
            const double weight = motion.substep.inertia;
            system.diagonal().set(freedom, weight * mass.travel);
            const Mat3 rates = transposed(rates_of(body, motion, freedom + 1));
            system.diagonal().set(freedom + 1,
                                  weight * symmetric_product(rates * mass.turning, rates));
            system.couple(freedom + 1, freedom,
                          weight * Mat3{transposed_times(mass.coupling, rates.x),
                                        transposed_times(mass.coupling, rates.y),
                                        transposed_times(mass.coupling, rates.z)});

            const auto lag = [&](int row) {
                return weight *
                       (motion.vector(Motion::goal, row) - motion.vector(Motion::now, row));
            };
            const Vec3 travel = lag(freedom);
            const Vec3 turn = lag(freedom + 1);
            system.forces().set(freedom, mass.travel * travel +
                                             transposed_times(mass.coupling, turn) -
                                             body.steady_force);
            system.forces().set(freedom + 1, rates * (mass.turning * turn + mass.coupling * travel -
                                                      body.steady_torque));
            freedom += 2;
        }
        for (; freedom < layout.size; ++freedom) {
            system.forces().set(freedom, {});
        }
    }
};

} // namespace bight
