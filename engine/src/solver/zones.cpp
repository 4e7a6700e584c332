#include "solver/zones.h"

#include "solver/newton.h"
#include "solver/solid_contacts.h"
#include "solver/solid_watch.h"

namespace bight {

namespace {

using Footing = ZonePoint::Footing;

/// After so many rounds the whole island becomes one zone.
constexpr int patient_rounds = 16;

/// Over its rest length: the longest that zones may draw a cable out.
constexpr double longest_drawn = 1.5;

void begin_zones(Workspace& work) {
    const Island& island = *work.island;
    work.zones.reset(island.extent);
    work.zone_points.resize(island.extent);
    for (int point = 0; point < island.extent; ++point) {
        work.zone_points[point] = {work.vectors(WorkRow::now)[point] -
                                   work.vectors(WorkRow::start)[point]};
    }
    for (const Member& member : island.members) {
        if (member.closed) {
            work.zones.join(member.first, member.end - 1);
        }
    }
    for (const Partition::Pair& copy : island.partition.copies) {
        if (copy.first < island.extent) {
            work.zones.join(copy.first, copy.second);
        }
    }
}

/// Returns whether that changed anything.
bool hold_against_solid(Workspace& work, int index) {
    const Contacts::Key key = work.island->solid_contacts.key(index);
    const Collider& collider = work.state->colliders[key.other];
    const bool grew = collider.geometry->features()[key.feature].is_rod() &&
                      work.zones.join(key.own, key.own + 1);
    ZonePoint& point = work.zone_points[key.own];
    if (!collider.moving && collider.body == no_slot) {
        return std::exchange(point.footing, Footing::still) != Footing::still || grew;
    }

    if (point.footing == Footing::none) {
        const Placement& placement = placement_of(work, key.other);
        const Vec3 place = work.vectors(WorkRow::start)[key.own];
        point.footing = Footing::carried;
        point.carried = placement.now.point_out(placement.start.point_in(place)) - place;
    } else if (!grew) {
        let_go(work, index);
    }
    return true;
}

bool grow_zones(Workspace& work) {
    const Contacts& pairs = work.island->pair_contacts;
    bool grew = false;
    for (const int index : work.unsafe_pairs) {
        for (const int point : {pairs.own[index] + 1, pairs.other[index], pairs.other[index] + 1}) {
            grew |= work.zones.join(pairs.own[index], point);
        }
    }
    for (const int index : work.unsafe_solids) {
        grew |= hold_against_solid(work, index);
    }
    return grew;
}

void move_zones(Workspace& work) {
    const Island& island = *work.island;
    const double* mass = island.properties[PropertyRow::mass];
    for (int index = 0; index < island.extent; ++index) {
        ZonePoint& point = work.zone_points[index];
        point.zone_footing = Footing::none;
        point.zone_move = {};
        point.zone_mass = 0;

        ZonePoint& zone = work.zone_points[work.zones.group(index)];
        if (point.footing > zone.zone_footing) {
            zone.zone_footing = point.footing;
            zone.zone_move = point.footing == Footing::carried ? point.carried : Vec3{};
            zone.zone_mass = 1;
        } else if (zone.zone_footing == Footing::none) {
            zone.zone_move += mass[index] * point.wanted;
            zone.zone_mass += mass[index];
        }
    }

    for (int index = 0; index < island.extent; ++index) {
        const ZonePoint& zone = work.zone_points[work.zones.group(index)];
        Vec3 move = zone.zone_move / zone.zone_mass;
        move.z *= 1 - island.properties[PropertyRow::flat][index];
        work.vectors(WorkRow::now).set(index, work.vectors(WorkRow::start)[index] + move);
    }
}

/// Nothing holds a zone to the rest of its cable, so a solid could carry one off without end.
bool draws_out_a_cable(Workspace& work) {
    const VecRows start = work.vectors(WorkRow::start);
    const VecRows now = work.vectors(WorkRow::now);
    for (const Member& member : work.island->members) {
        double before = 0;
        double after = 0;
        for (int point = member.first; point + 1 < member.end; ++point) {
            before += length(start[point + 1] - start[point]);
            after += length(now[point + 1] - now[point]);
        }
        const double rest = work.state->cables[member.cable].length();
        if (after > std::max(longest_drawn * rest, before + coincident)) {
            return true;
        }
    }
    return false;
}

/// Cables that do not move are safe from all but moving solids.
void freeze(Workspace& work) {
    for (int point = 0; point < work.island->extent; ++point) {
        work.vectors(WorkRow::now).set(point, work.vectors(WorkRow::start)[point]);
    }
    detect(work);
    for (const int index : work.unsafe_solids) {
        let_go(work, index);
    }
}

} // namespace

void calm_cables(Workspace& work) {
    const double* masses = work.island->properties[PropertyRow::mass];
    const VecRows velocity = work.vectors(WorkRow::velocity);
    for (const Member& member : work.island->members) {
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

bool make_safe(Workspace& work) {
    begin_zones(work);
    for (int round = 0; round < 2 * patient_rounds; ++round) {
        ++work.island->outcome.iterations;
        detect(work);
        if (work.unsafe_pairs.empty() && work.unsafe_solids.empty()) {
            if (round > 0 && draws_out_a_cable(work)) {
                break;
            }
            return round > 0;
        }
        if (!grow_zones(work)) {
            break;
        }
        for (int point = 1; round == patient_rounds && point < work.island->extent; ++point) {
            work.zones.join(0, point);
        }
        move_zones(work);
    }
    freeze(work);
    return true;
}

} // namespace bight
