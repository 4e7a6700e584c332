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

/// Even there the second counts if it is over this share of the speed. It is then no chatter but a
/// slow snatch, from which the integrator would throw a load back faster than it came.
constexpr double snatching_share = 0.3;

/// That takes an island with over so many times the mass of its cables.
constexpr double least_loaded = 1.5;

/// Steady turning changes a kick too, however great, but by less than this share of it.
constexpr double turning_share = 0.35;

/// So does ringing, by less than this share of the speed, even where the kick passes through zero.
constexpr double ringing_share = 0.4;

/// The points on the two sides of a contact, with their signed shares in it.
class Sides {
public:
    Sides(const Layout& layout, Motion& motion, const Contacts& contacts, int index, bool two_sided)
        : layout_(layout), motion_(motion) {
        add(contacts.own[index], contacts.rows[ContactRow::share][index], 1);
        if (two_sided) {
            add(contacts.other[index], contacts.rows[ContactRow::other_share][index], -1);
        }
    }

    [[nodiscard]] Vec3 difference(int row) const {
        Vec3 total;
        for (int at = 0; at < count_; ++at) {
            total += points_[at].share * motion_.vectors(row)[points_[at].index];
        }
        return total;
    }

    /// Changes the difference, and not the sum weighted by mass.
    void change(int row, Vec3 by) const {
        for (int at = 0; at < count_; ++at) {
            const Point& point = points_[at];
            Vec3 part = (point.share * point.inverse_mass / inverse_mass_) * by;
            part.z *= 1 - layout_.properties[PropertyRow::flat][point.index];
            motion_.vectors(row).add(point.index, part);
        }
    }

private:
    struct Point {
        int index;
        double share;
        double inverse_mass; ///< 1/kg.
    };

    void add(int first, double share, double sign) {
        add_point(first, sign * (1 - share));
        if (share > 0) {
            add_point(first + 1, sign * share);
        }
    }

    void add_point(int index, double share) {
        const Member& member = layout_.member_at(index);
        const double* masses = layout_.properties[PropertyRow::mass];
        const bool seam = member.closed && (index == member.first || index == member.end - 1);
        const double mass = seam ? masses[member.first] + masses[member.end - 1] : masses[index];
        points_[count_++] = {seam ? member.first : index, share, 1 / mass};
        inverse_mass_ += square(share) / mass;
    }

    const Layout& layout_;
    Motion& motion_;
    std::array<Point, 4> points_{};
    int count_ = 0;
    double inverse_mass_ = 0;
};

bool deaden(const Layout& layout, Motion& motion, const Contacts& contacts, int index,
            bool two_sided) {
    const Vec3 normal = contacts.rows.vector(ContactRow::normal, index);
    const Sides sides(layout, motion, contacts, index, two_sided);
    const Vec3 kick = sides.difference(Motion::last_kick);
    if (dot(kick, normal) < least_blow) {
        return false;
    }

    const Vec3 move = sides.difference(Motion::last_move);
    Vec3 wanted = move - dot(move, normal) * normal;
    if (!two_sided) {
        wanted += contacts.rows[ContactRow::carried][index] * normal;
    }
    sides.change(Motion::last_kick, -kick);
    sides.change(Motion::last_move, wanted - move);
    sides.change(Motion::velocity,
                 wanted / motion.substep.seconds - sides.difference(Motion::velocity));
    return true;
}

bool deaden(const Layout& layout, Motion& motion, const Contacts& contacts, bool two_sided) {
    bool any = false;
    for (int index = 0; index < contacts.size(); ++index) {
        const double blow =
            contacts.rows[ContactRow::force][index] - contacts.rows[ContactRow::start_force][index];
        if (blow * motion.substep.implicit_seconds >
            least_blow / 2 * contacts.rows[ContactRow::mass][index]) {
            any |= deaden(layout, motion, contacts, index, two_sided);
        }
    }
    return any;
}

/// A ring's repeated point, and the spare lanes, follow the points that they copy.
void mend_copies(const Layout& layout, Motion& motion) {
    const Partition& partition = layout.partition;
    for (const int row : {Motion::velocity, Motion::last_move, Motion::last_kick}) {
        const VecRows rows = motion.vectors(row);
        for (const Partition::Pair& seam : partition.needs.seams) {
            rows.set(seam.second, rows[seam.first]);
        }
        for (const Partition::Pair& copy : partition.copies) {
            rows.set(copy.first, rows[copy.second]);
        }
    }
}

/// The velocity becomes the substep's mean, and half of the kick from before the jolt. It is less
/// after a substep has been halved, but not after a stride, or a push would count for less there.
void take_back_overshoot(const Layout& layout, bool after_stride, Motion& motion) {
    const double rate = 1 / motion.substep.seconds;
    const double half = after_stride ? 0.5 : std::min(1.5 * motion.substep.history, 0.5);
    for (int axis = 0; axis < 3; ++axis) {
        const double* moves = motion[Motion::last_move + axis];
        const double* kicks = motion[Motion::last_kick + axis];
        const double* jerks = motion.jerks().row(axis);
        double* velocities = motion[Motion::velocity + axis];
        for (int point = 0; point < layout.size; ++point) {
            velocities[point] = rate * moves[point] + half * (kicks[point] - jerks[point]);
        }
    }
}

} // namespace

bool is_jolted(const Layout& layout, bool touches, Jolt jolt, double step_seconds) {
    double mass = layout.total_mass;
    double speed = jolt.speed;
    for (const BodyMember& member : layout.bodies) {
        const Vec3 travel = member.course.travel.at(1) / step_seconds;
        mass += member.mass;
        speed += member.mass * dot(travel, travel);
    }
    const bool loaded = mass > least_loaded * layout.cable_mass;
    const double snatch = loaded ? snatching_share * std::sqrt(speed / mass) : sure_jolt;
    const double least = touches ? std::clamp(snatch, least_jolt, sure_jolt) : least_jolt;
    const double sure = std::max(square(sure_jolt) * mass, square(turning_share) * jolt.kick);
    const bool ringing =
        layout.rings && !touches && jolt.jerk < square(ringing_share) * (jolt.speed + jolt.kick);
    return !ringing &&
           jolt.jerk > std::clamp(square(sudden_share) * jolt.kick, square(least) * mass, sure);
}

bool deaden_impacts(const Layout& layout, const ContactSets& contacts, Jolt jolt, bool after_stride,
                    Motion& motion) {
    if (is_jolted(layout, contacts.count() > 0, jolt, motion.substep.step_seconds)) {
        if (motion.substep.history > 0) {
            take_back_overshoot(layout, after_stride, motion);
        }
        return false;
    }

    const bool between_cables = deaden(layout, motion, contacts.pairs, true);
    if (deaden(layout, motion, contacts.solids, false) || between_cables) {
        mend_copies(layout, motion);
    }
    return true;
}

} // namespace bight
