#include "solver/impacts.h"

#include "model/tuning.h"

namespace bight {

namespace {

/// m/s: the least kick that counts as a blow.
constexpr double least_blow = 0.25;

/// m/s. A change of kick, as a root mean square by mass, jolts the island if it is over
/// `sure_jolt`, or over `least_jolt` and `sudden_share` of the kick itself. Where there are
/// contacts only the first counts: their chatter would set off the second, and that would add to
/// their friction.
constexpr double sure_jolt = 0.2;
constexpr double least_jolt = 0.01;
constexpr double sudden_share = 0.7;

/// The points on the two sides of a contact, with their signed shares in it.
class Sides {
public:
    Sides(Workspace& work, const Contacts& contacts, int index, bool two_sided) : work_(work) {
        add(contacts.own[index], contacts.rows[ContactRow::share][index], 1);
        if (two_sided) {
            add(contacts.other[index], contacts.rows[ContactRow::other_share][index], -1);
        }
    }

    [[nodiscard]] Vec3 difference(int row) const {
        Vec3 total;
        for (int at = 0; at < count_; ++at) {
            total += points_[at].share * work_.vectors(row)[points_[at].index];
        }
        return total;
    }

    /// Changes the difference, and not the sum weighted by mass.
    void change(int row, Vec3 by) const {
        for (int at = 0; at < count_; ++at) {
            const Point& point = points_[at];
            Vec3 part = (point.share * point.lightness / lightness_) * by;
            part.z *= 1 - work_.island->properties[PropertyRow::flat][point.index];
            work_.vectors(row).add(point.index, part);
        }
    }

private:
    struct Point {
        int index;
        double share;
        double lightness; ///< 1/kg.
    };

    void add(int first, double share, double sign) {
        add_point(first, sign * (1 - share));
        if (share > 0) {
            add_point(first + 1, sign * share);
        }
    }

    void add_point(int index, double share) {
        const Member& member = work_.island->member_at(index);
        const double* masses = work_.island->properties[PropertyRow::mass];
        const bool seam = member.closed && (index == member.first || index == member.end - 1);
        const double mass = seam ? masses[member.first] + masses[member.end - 1] : masses[index];
        points_[count_++] = {seam ? member.first : index, share, 1 / mass};
        lightness_ += square(share) / mass;
    }

    Workspace& work_;
    std::array<Point, 4> points_{};
    int count_ = 0;
    double lightness_ = 0;
};

bool deaden(Workspace& work, const Contacts& contacts, int index, bool two_sided) {
    const Vec3 normal = contacts.rows.vector(ContactRow::normal, index);
    const Sides sides(work, contacts, index, two_sided);
    const Vec3 kick = sides.difference(WorkRow::last_kick);
    if (dot(kick, normal) < least_blow) {
        return false;
    }

    const Vec3 move = sides.difference(WorkRow::last_move);
    Vec3 wanted = move - dot(move, normal) * normal;
    if (!two_sided) {
        wanted += contacts.rows[ContactRow::carried][index] * normal;
    }
    sides.change(WorkRow::last_kick, -kick);
    sides.change(WorkRow::last_move, wanted - move);
    sides.change(WorkRow::velocity,
                 wanted / work.substep.seconds - sides.difference(WorkRow::velocity));
    return true;
}

bool deaden(Workspace& work, const Contacts& contacts, bool two_sided) {
    bool any = false;
    for (int index = 0; index < contacts.size(); ++index) {
        const double blow =
            contacts.rows[ContactRow::force][index] - contacts.rows[ContactRow::start_force][index];
        if (blow * work.substep.reach > least_blow / 2 * contacts.rows[ContactRow::mass][index]) {
            any |= deaden(work, contacts, index, two_sided);
        }
    }
    return any;
}

/// A ring's repeated point, and the spare lanes, follow the points that they copy.
void mend_copies(Workspace& work) {
    const Partition& partition = work.island->partition;
    for (const int row : {WorkRow::velocity, WorkRow::last_move, WorkRow::last_kick}) {
        const VecRows rows = work.vectors(row);
        for (const Partition::Pair& seam : partition.needs.seams) {
            rows.set(seam.second, rows[seam.first]);
        }
        for (const Partition::Pair& copy : partition.copies) {
            rows.set(copy.first, rows[copy.second]);
        }
    }
}

/// The velocity becomes the substep's mean, and half of the kick from before the jolt.
void take_back_overshoot(Workspace& work) {
    const double rate = 1 / work.substep.seconds;
    const double half = 1.5 * work.substep.history;
    for (int axis = 0; axis < 3; ++axis) {
        const double* moves = work.rows[WorkRow::last_move + axis];
        const double* kicks = work.rows[WorkRow::last_kick + axis];
        const double* jerks = work.rows[WorkRow::change + axis];
        double* velocities = work.rows[WorkRow::velocity + axis];
        for (int point = 0; point < work.island->size; ++point) {
            velocities[point] = rate * moves[point] + half * (kicks[point] - jerks[point]);
        }
    }
}

} // namespace

bool deaden_impacts(Workspace& work, Jolt jolt) {
    const Island& island = *work.island;
    double mass = island.total_mass;
    for (const BodyMember& member : island.bodies) {
        mass += work.state->bodies[member.body].mass;
    }
    const double least = island.contact_count() > 0 ? sure_jolt : least_jolt;
    if (jolt.jerk > std::clamp(square(sudden_share) * jolt.kick, square(least) * mass,
                               square(sure_jolt) * mass)) {
        if (work.substep.history > 0) {
            take_back_overshoot(work);
        }
        return false;
    }

    const bool between_cables = deaden(work, work.island->pair_contacts, true);
    if (deaden(work, work.island->solid_contacts, false) || between_cables) {
        mend_copies(work);
    }
    return true;
}

} // namespace bight
