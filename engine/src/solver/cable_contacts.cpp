#include "solver/cable_contacts.h"

#include "kernels/kernels.h"
#include "solver/guard.h"

namespace bight {

namespace {

Segment segment_in(VecRows rows, int index) { return {rows[index], rows[index + 1]}; }

double turn(Vec3 a, Vec3 b) { return a.x * b.y - a.y * b.x; }

/// N: what a crossing holds at a speed of slipping.
double crossing_force(const CrossingDrag& one, const CrossingDrag& other, double speed) {
    const double stick = std::min(one.stick, other.stick);
    const double slip = std::min(one.slip, other.slip);
    const double slip_speed = std::min(one.slip_speed, other.slip_speed);
    if (speed >= slip_speed) {
        return slip_speed > 0 ? slip : stick;
    }
    return stick + (slip - stick) * square(speed / slip_speed);
}

void describe_crossing(Workspace& work, int index) {
    Island& island = *work.island;
    Contacts& crossings = island.crossings;
    const Contacts::Key key = crossings.key(index);
    const Segment own = segment_in(work.vectors(WorkRow::start), key.own);
    const Segment other = segment_in(work.vectors(WorkRow::start), key.other);
    const double area = turn(own.span(), other.span());
    const double share = clamp_unit(turn(other.from - own.from, other.span()) / area);
    const double other_share = clamp_unit(turn(other.from - own.from, own.span()) / area);

    const VecRows velocity = work.vectors(WorkRow::velocity);
    const auto drag = [&](int point) {
        return work.state->cables[island.member_at(point).cable].material.crossing_drag;
    };
    const double force = crossing_force(
        drag(key.own), drag(key.other),
        length(velocity.between(key.own, share) - velocity.between(key.other, other_share)));

    describe_contact(*work.state, island, Touch::Kind::crossing, index);
    crossings.rows[ContactRow::share][index] = share;
    crossings.rows[ContactRow::other_share][index] = other_share;
    crossings.rows[ContactRow::force][index] = force;
    crossings.rows[ContactRow::push][index] = force;
}

} // namespace

void watch_pairs(Workspace& work) {
    const Kernels& kernels = *work.kernels;
    Watch& watch = work.island->watch;
    if (!watch.pairs_listed || !kernels.measure_strays(work, false)) {
        kernels.list_pairs(work);
        kernels.measure_strays(work, false);
        watch.pairs_listed = true;
    }
    work.lap(&StageTimes::broad_phase);
}

double detect_pairs(Workspace& work) {
    Island& island = *work.island;
    Contacts& contacts = island.pair_contacts;
    work.unsafe_pairs.clear();
    if (!island.collides || (contacts.size() == 0 && work.kernels->is_straight(work))) {
        return 0;
    }

    watch_pairs(work);
    work.found.clear();
    work.kernels->find_pair_contacts(work);
    std::sort(work.found.begin(), work.found.end());

    const VecRows start = work.vectors(WorkRow::start);
    for (const Contacts::Key key : work.found) {
        const int index = contacts.add(key);
        describe_contact(*work.state, island, Touch::Kind::pair, index);
        contacts.rows[ContactRow::reach][index] =
            first_reach(contacts.rows[ContactRow::thickness][index],
                        nearest(segment_in(start, key.own), segment_in(start, key.other)).distance);
    }
    return work.kernels->measure_pair_contacts(work);
}

void drop_open_pairs(Workspace& work) {
    Island& island = *work.island;
    Contacts& contacts = island.pair_contacts;
    for (int index = contacts.size() - 1; index >= 0; --index) {
        if (contacts.rows[ContactRow::stiffness][index] == 0) {
            append(island.watch.pairs, {contacts.own[index], contacts.other[index], -1, -1});
            contacts.remove(index);
        }
    }
}

void renew_crossings(Workspace& work) {
    Contacts& crossings = work.island->crossings;
    const auto by_key = [](const auto& a, const auto& b) { return a.first < b.first; };
    work.old_crossings.clear();
    for (int index = 0; index < crossings.size(); ++index) {
        work.old_crossings.emplace_back(crossings.key(index),
                                        crossings.rows.vector(ContactRow::slip, index));
    }
    std::sort(work.old_crossings.begin(), work.old_crossings.end(), by_key);

    watch_pairs(work);
    work.found.clear();
    work.kernels->find_crossings(work);
    std::sort(work.found.begin(), work.found.end());

    crossings.truncate(0);
    auto old = work.old_crossings.begin();
    for (const Contacts::Key key : work.found) {
        const int index = crossings.add(key);
        describe_crossing(work, index);
        old = std::lower_bound(old, work.old_crossings.end(), std::pair(key, Vec3{}), by_key);
        if (old != work.old_crossings.end() && old->first == key) {
            crossings.rows.vectors(ContactRow::slip).set(index, old->second);
        } else {
            work.island->outcome.note(touch_of(*work.island, Touch::Kind::crossing, index));
        }
    }
}

} // namespace bight
