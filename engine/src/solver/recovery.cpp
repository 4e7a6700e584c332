#include "solver/recovery.h"

#include "solver/crushing.h"

namespace bight {

namespace {

/// After so many rounds the whole island becomes one zone.
constexpr int patient_rounds = 16;

/// Over its rest length: the longest that zones may draw a cable out.
constexpr double longest_drawn = 1.5;

/// The same for one segment, which may have a diameter more.
constexpr double longest_drawn_segment = 2;

/// The same for a sliver, which is a segment shorter than its diameter, and has no such allowance.
constexpr double longest_drawn_sliver = 1.25;

/// The share of its length by which a shortened step may change a segment.
constexpr double shortened_change = 0.25;

} // namespace

void Recovery::begin_zones() {
    zones_.reset(layout_.extent);
    points_.resize(layout_.extent);
    doubted_.assign(layout_.extent + 1, 0);
    for (int point = 0; point < layout_.extent; ++point) {
        points_[point] = {motion_.vectors(Motion::now)[point] -
                          motion_.vectors(Motion::start)[point]};
    }
    for (const Member& member : layout_.members) {
        if (member.closed) {
            zones_.join(member.first, member.end - 1);
        }
    }
    for (const Partition::Pair& copy : layout_.partition.copies) {
        if (copy.first < layout_.extent) {
            zones_.join(copy.first, copy.second);
        }
    }
}

/// Has the point of an unsafe contact stay with its solid. Returns whether that changed anything.
bool Recovery::hold_against_solid(int contact) {
    const Contacts::Key key = contacts_.solids.key(contact);
    const Collider& collider = scenery_.colliders[key.other];
    const bool grew =
        collider.geometry->feature(key.feature).is_rod() && zones_.join(key.own, key.own + 1);
    ZonePoint& point = points_[key.own];
    if (!collider.moving && collider.body == no_slot) {
        return std::exchange(point.footing, Footing::still) != Footing::still || grew;
    }

    if (point.footing == Footing::none) {
        const Placement& placement = search_.placement(key.other);
        const Vec3 place = motion_.vectors(Motion::start)[key.own];
        point.footing = Footing::carried;
        point.carried = placement.now.point_out(placement.start.point_in(place)) - place;
    } else if (!grew && point.tried) {
        let_go(layout_, contact, contacts_, outcome_);
    }
    return true;
}

bool Recovery::grow_zones() {
    const Contacts& pairs = contacts_.pairs;
    bool grew = false;
    std::fill(doubted_.begin(), doubted_.end(), 0);
    for (const int index : search_.unsafe_pairs()) {
        doubted_[pairs.own[index]] = 1;
        for (const int point : {pairs.own[index] + 1, pairs.other[index], pairs.other[index] + 1}) {
            grew |= zones_.join(pairs.own[index], point);
        }
    }
    for (const int index : search_.unsafe_solids()) {
        doubted_[contacts_.solids.own[index]] = 1;
        grew |= hold_against_solid(index);
    }
    return grew;
}

void Recovery::move_zones() {
    const double* mass = layout_.properties[PropertyRow::mass];
    for (int index = 0; index < layout_.extent; ++index) {
        ZonePoint& point = points_[index];
        point.tried = point.footing != Footing::none;
        point.zone_footing = Footing::none;
        point.zone_move = {};
        point.zone_mass = 0;

        ZonePoint& zone = points_[zones_.group(index)];
        if (point.footing > zone.zone_footing) {
            zone.zone_footing = point.footing;
            zone.zone_move = point.footing == Footing::carried ? point.carried : Vec3{};
            zone.zone_mass = 1;
        } else if (zone.zone_footing == Footing::none) {
            zone.zone_move += mass[index] * point.wanted;
            zone.zone_mass += mass[index];
        }
    }

    for (int index = 0; index < layout_.extent; ++index) {
        const ZonePoint& zone = points_[zones_.group(index)];
        Vec3 move = zone.zone_move / zone.zone_mass;
        move.z *= 1 - layout_.properties[PropertyRow::flat][index];
        const Vec3 place = motion_.vectors(Motion::start)[index] + move;
        doubted_[index] |= place != motion_.vector(Motion::now, index) ? 1 : 0;
        motion_.vectors(Motion::now).set(index, place);
    }
}

/// Nothing holds a zone to the rest of its cable, so a solid could carry one off without end.
bool Recovery::draws_out_a_cable() const {
    const VecView start = motion_.vectors(Motion::start);
    const VecView now = motion_.vectors(Motion::now);
    for (const Member& member : layout_.members) {
        double before = 0;
        double after = 0;
        for (int point = member.first; point + 1 < member.end; ++point) {
            before += length(start[point + 1] - start[point]);
            after += length(now[point + 1] - now[point]);
        }
        const double rest = member.length;
        if (after > std::max(longest_drawn * rest, before + coincident)) {
            return true;
        }
    }
    return false;
}

/// A segment between two zones takes all that they part by, and its tension would be vast.
bool Recovery::draws_out_a_segment() const {
    for (const Member& member : layout_.members) {
        for (int point = member.first; point + 1 < member.end; ++point) {
            const double longest = std::max(
                longest_drawn_segment * motion_[Motion::rest][point] + 2 * member.material.radius,
                length(motion_.segment(Motion::start, point).span()) + coincident);
            if (length(motion_.segment(Motion::now, point).span()) > longest) {
                return true;
            }
        }
    }
    return false;
}

bool Recovery::is_drawn_sliver(const Member& member, int segment) const {
    const double rest = motion_[Motion::rest][segment];
    return rest < 2 * member.material.radius &&
           length(motion_.segment(Motion::now, segment).span()) >
               std::max(longest_drawn_sliver * rest,
                        length(motion_.segment(Motion::start, segment).span()) + coincident);
}

bool Recovery::draws_out_a_sliver() const {
    for (const Member& member : layout_.members) {
        for (int segment = member.first; segment + 1 < member.end; ++segment) {
            if (is_drawn_sliver(member, segment)) {
                return true;
            }
        }
    }
    return false;
}

/// An error of a millimetre is a vast strain in a crumb from a break, or in a leg that has run out.
/// To move such a segment as a whole holds next to nothing back.
void Recovery::hold_slivers_together() {
    bool grew = false;
    for (const Member& member : layout_.members) {
        for (int segment = member.first; segment + 1 < member.end; ++segment) {
            grew |= is_drawn_sliver(member, segment) && zones_.join(segment, segment + 1);
        }
    }
    if (grew) {
        move_zones();
    }
}

/// Cables that do not move are safe from all but moving solids.
void Recovery::freeze() {
    motion_.copy(Motion::start, Motion::now, layout_.extent);
    search_.detect();
    for (const int index : search_.unsafe_solids()) {
        let_go(layout_, index, contacts_, outcome_);
    }
}

void Recovery::drag_along() {
    const VecView start = motion_.vectors(Motion::start);
    const VecRows now = motion_.vectors(Motion::now);
    bool dragged = false;
    const auto follow = [&](int leader, int follower) {
        const double longest = std::max(length(start[leader] - start[follower]),
                                        motion_[Motion::rest][std::min(leader, follower)]);
        const Vec3 span = now[leader] - now[follower];
        if (length(span) > longest &&
            length(now[leader] - start[leader]) > length(now[follower] - start[follower])) {
            now.add(follower, (1 - longest / length(span)) * span);
            dragged = true;
        }
    };
    for (const Member& member : layout_.members) {
        for (int point = member.first; point + 1 < member.end; ++point) {
            follow(point, point + 1);
        }
        for (int point = member.end - 1; point > member.first; --point) {
            follow(point, point - 1);
        }
    }

    // Zones of one point each bring a ring's seam and the spare lanes into line.
    if (dragged) {
        begin_zones();
        move_zones();
        make_safe();
    }
    if (draws_out_a_segment()) {
        freeze();
    }
}

void Recovery::shorten_step() {
    const double* rest = motion_[Motion::rest];
    const double* axial = layout_.properties[PropertyRow::tensile];
    double worst = 0;
    bool finite = true;
    for (int segment = 0; segment < layout_.extent; ++segment) {
        if (axial[segment] > 0) {
            const Vec3 before = motion_.segment(Motion::start, segment).span();
            const double change = length(motion_.segment(Motion::now, segment).span() - before);
            worst = std::max(worst, change / std::max(length(before), rest[segment]));
            finite &= change < far_away;
        }
    }

    const double share = shortened_change / std::max(worst, shortened_change);
    for (int point = 0; point < layout_.size; ++point) {
        const Vec3 start = motion_.vector(Motion::start, point);
        motion_.vectors(Motion::now)
            .set(point, finite ? mix(start, motion_.vector(Motion::now, point), share) : start);
    }

    // The tensions of the whole step would not fit these positions. With ones that do, a segment
    // that is far too long shrinks a little in each substep, which can be solved.
    for (int segment = 0; segment < layout_.extent; ++segment) {
        const double strain =
            axial[segment] > 0
                ? length(motion_.segment(Motion::now, segment).span()) / rest[segment] - 1
                : 0;
        motion_[Motion::start_tension][segment] = motion_[Motion::tension][segment] =
            axial[segment] * std::max(strain, 0.0);
    }
}

void Recovery::calm_cables() {
    const double* masses = layout_.properties[PropertyRow::mass];
    const VecRows velocity = motion_.vectors(Motion::velocity);
    for (const Member& member : layout_.members) {
        Vec3 momentum;
        double mass = 0;
        for (int point = member.first; point < member.end; ++point) {
            momentum += masses[point] * velocity[point];
            mass += masses[point];
        }
        for (int point = member.first; point < round_up(member.end); ++point) {
            velocity.set(point, momentum / mass);
        }
    }
}

bool Recovery::make_safe() {
    begin_zones();
    hold_slivers_together();
    for (int round = 0; round < 2 * patient_rounds; ++round) {
        // The contacts that are known are settled first, since a search is dear.
        if (round == 0 || search_.guard_known(doubted_)) {
            ++outcome_.iterations;
            search_.detect();
        }
        if (search_.is_safe()) {
            if (round > 0 && draws_out_a_cable()) {
                break;
            }
            return round > 0;
        }
        if (!grow_zones()) {
            break;
        }
        for (int point = 1; round == patient_rounds && point < layout_.extent; ++point) {
            zones_.join(0, point);
        }
        move_zones();
        hold_slivers_together();
    }
    freeze();
    return true;
}

} // namespace bight
