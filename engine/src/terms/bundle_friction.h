// What friction does to a bundle as a whole; see system/bundles.h.
//
// Friction's forces on two centre lines that lie d apart have the torque d × f. The bundle's turn
// is taken out of the sliding, so the bundle takes that torque back, and angular momentum is kept.
#pragma once

#include "terms/term.h"

namespace bight {

class BundleFriction : public Term {
public:
    void begin(const Layout& layout, const Motion& motion, const Scenery& scenery,
               ContactSets& contacts) const {
        // A heap's sleepers keep their contacts aside, so it is not known what they rest on.
        if (!layout.sleepers) {
            contacts.bundles.find(layout, motion, scenery, contacts.pairs, contacts.solids);
        }
    }

    void assemble(const Layout& layout, const Substep& substep, const ContactSets& contacts,
                  LinearSystem& system) {
        const Bundles& bundles = contacts.bundles;
        if (bundles.all.empty()) {
            return;
        }
        wholes_.assign(bundles.all.size(), {});
        levers_.assign(layout.extent, {});

        const Contacts& pairs = contacts.pairs;
        for (int index = 0; index < pairs.size(); ++index) {
            const int bundle = bundles.holding(pairs.own[index], pairs.other[index]);
            const double shear = pairs.rows[ContactRow::shear_stiffness][index];
            if (bundle < 0 || shear == 0) {
                continue;
            }
            const Vec3 normal = pairs.rows.vector(ContactRow::normal, index);
            const double distance = pairs.rows[ContactRow::distance][index];
            const double lever = substep.slip_viscosity * shear * distance;
            Whole& whole = wholes_[bundle];
            whole.torque += (shear * distance) *
                            cross(normal, pairs.rows.vector(ContactRow::trial_slip, index));
            whole.stiffness = whole.stiffness + axial(normal, 0, lever * distance);
            add_lever(pairs.own[index], pairs.rows[ContactRow::share][index], lever * normal);
            add_lever(pairs.other[index], pairs.rows[ContactRow::other_share][index],
                      -lever * normal);
        }

        for (int index = 0; index < count_of(bundles.all); ++index) {
            const Bundle& bundle = bundles.all[index];
            bundle.add_torque(bundles.points_of(bundle), wholes_[index].torque, system.forces());
        }
    }

    [[nodiscard]] bool responds(const ContactSets& contacts) const {
        return !contacts.bundles.all.empty();
    }

    /// Takes back what the contacts' own blocks do against the bundle's turn.
    void respond(const ContactSets& contacts, LinearSystem& system) const {
        const VecView direction = system.direction();
        const VecRows response = system.response();
        for (int index = 0; index < count_of(contacts.bundles.all); ++index) {
            const Bundle& bundle = contacts.bundles.all[index];
            const std::span<const BundlePoint> points = contacts.bundles.points_of(bundle);
            const Vec3 turn = bundle.turn_by(points, [&](int point) { return direction[point]; });
            Vec3 torque = wholes_[index].stiffness * turn;
            for (const BundlePoint& point : points) {
                torque -= cross(levers_[point.index], direction[point.index]);
                response.add(point.index, cross(levers_[point.index], turn));
            }
            bundle.add_torque(points, torque, response);
        }
    }

    /// Takes the solution's turn out of the sliding that `Contact` is about to judge.
    void update(const Substep& substep, const LinearSystem& system, ContactSets& contacts) {
        const Bundles& bundles = contacts.bundles;
        if (bundles.all.empty()) {
            return;
        }
        const VecView change = system.change();
        for (int index = 0; index < count_of(bundles.all); ++index) {
            const Bundle& bundle = bundles.all[index];
            wholes_[index].turn =
                bundle.turn_by(bundles.points_of(bundle), [&](int point) { return change[point]; });
        }
        Table<ContactRow>& rows = contacts.pairs.rows;
        for (int index = 0; index < contacts.pairs.size(); ++index) {
            const int bundle =
                bundles.holding(contacts.pairs.own[index], contacts.pairs.other[index]);
            if (bundle >= 0) {
                const double lever = substep.slip_viscosity * rows[ContactRow::distance][index];
                rows.vectors(ContactRow::trial_slip)
                    .add(index, lever * cross(rows.vector(ContactRow::normal, index),
                                              wholes_[bundle].turn));
            }
        }
    }

    /// The elastic slip turns with the bundle.
    void accept(ContactSets& contacts) const {
        if (contacts.bundles.all.empty()) {
            return;
        }
        for (int index = 0; index < contacts.pairs.size(); ++index) {
            const Vec3 half = contacts.bundles.turns.vector(Bundles::TurnRow::turn, index) / 2;
            for (const int row : {ContactRow::slip, ContactRow::trial_slip}) {
                const VecRows slips = contacts.pairs.rows.vectors(row);
                const Vec3 across = cross(half, slips[index]);
                slips.add(index, (2 / (1 + dot(half, half))) * (across + cross(half, across)));
            }
        }
    }

private:
    struct Whole {
        Vec3 torque{};    ///< N·m that the bundle takes back.
        Sym3 stiffness{}; ///< N·m/rad: of its contacts' friction against a turn.
        Vec3 turn{};      ///< rad, in the last solution.
    };

    void add_lever(int segment, double share, Vec3 lever) {
        levers_[segment] += (1 - share) * lever;
        levers_[segment + 1] += share * lever;
    }

    std::vector<Whole> wholes_;
    std::vector<Vec3> levers_; ///< N/rad at each point: the sum of its contacts' stiffness times d.
};

} // namespace bight
