// The narrow phase between cables: one contact for each pair of segments, at their nearest places.
#pragma once

#include "kernels/contact_law.h"

namespace bight::BIGHT_TARGET {

struct Nearests {
    Vecs apart; ///< From the second segment's nearest place to the first's.
    Lanes share;
    Lanes other_share;
    Lanes per_own; ///< One over the squared lengths.
    Lanes per_other;
    Lanes alignment; ///< The dot product of the two spans.
};

/// As `nearest` in base/segments.h.
BIGHT_INLINE Nearests nearests(const Segments& own, const Segments& other) {
    const Vecs u = own.to - own.from;
    const Vecs v = other.to - other.from;
    const Vecs w = own.from - other.from;
    const Lanes uu = dot(u, u) + 1e-30;
    const Lanes vv = dot(v, v) + 1e-30;
    const Lanes uv = dot(u, v);
    const Lanes uw = dot(u, w);
    const Lanes vw = dot(v, w);
    const Lanes both = uu * vv;
    const Lanes skew = both - uv * uv;
    const Lanes per_both = 1 / both;
    const Lanes per_own = per_both * vv;
    const Lanes per_other = per_both * uu;

    const Lanes guess = select(skew > 1e-12 * both, clamp_unit((uv * vw - vv * uw) / skew), 0.5);
    const Lanes t = clamp_unit((uv * guess + vw) * per_other);
    const Lanes s = clamp_unit((uv * t - uw) * per_own);
    return {w + s * u - t * v, s, t, per_own, per_other, uv};
}

/// The gap between two segments along a direction, times that direction's length.
BIGHT_INLINE Lanes gap_along(const Vecs& direction, const Segments& own, const Segments& other) {
    return min(dot(direction, own.from - other.from), dot(direction, own.to - other.from)) -
           max(dot(direction, other.to - other.from), 0);
}

BIGHT_INLINE Sweep sweep_of(Workspace& work, int segment) {
    const VecRows start = work.vectors(WorkRow::start);
    const VecRows now = work.vectors(WorkRow::now);
    return {{start[segment], start[segment + 1]}, {now[segment], now[segment + 1]}};
}

/// Lists, in `own_indices`, `other_indices` and `looked_at`, the watched pairs whose points have
/// strayed far enough to close their slack. Returns how many there are.
inline int pairs_to_look_at(Workspace& work, const std::vector<WatchedPair>& pairs) {
    ensure_size(work.own_indices, pairs.size() + lane_count);
    ensure_size(work.other_indices, pairs.size() + lane_count);
    ensure_size(work.looked_at, pairs.size() + lane_count);
    const float* strays = work.segment_strays.data();
    int* looked_at = work.looked_at.data();

    int count = 0;
    for (int index = 0; index < count_of(pairs); ++index) {
        const WatchedPair& pair = pairs[index];
        looked_at[count] = index;
        count += pair.slack < strays[pair.own] + strays[pair.other] ? 1 : 0;
    }
    for (int at = 0; at < round_up(count); ++at) {
        const WatchedPair& pair = pairs[looked_at[std::min(at, count - 1)]];
        work.own_indices[at] = pair.own;
        work.other_indices[at] = pair.other;
    }
    work.looks += count;
    return count;
}

BIGHT_INLINE unsigned lanes_before(int count, int at) {
    return count - at >= lane_count ? all_lanes : (1U << (count - at)) - 1;
}

/// Moves the watched pairs that overlap, or whose path is not clear, into `found`.
inline void find_pair_contacts(Workspace& work) {
    Island& island = *work.island;
    const VecRows start = work.vectors(WorkRow::start);
    const VecRows now = work.vectors(WorkRow::now);
    const double* radius = island.properties[PropertyRow::radius];
    const int count = pairs_to_look_at(work, island.watch.pairs);

    for (int at = 0; at < count; at += lane_count) {
        const Columns own = columns_at(&work.own_indices[at]);
        const Columns other = columns_at(&work.other_indices[at]);
        const Segments mine = gather(now, own);
        const Segments theirs = gather(now, other);
        const Vecs apart = nearests(mine, theirs).apart;
        const Lanes distance = length(apart);
        const Lanes thickness = gather(radius, own).from + gather(radius, other).from;
        const Lanes gap = min(gap_along(apart, mine, theirs),
                              gap_along(apart, gather(start, own), gather(start, other)));

        const unsigned overlapping = bits(distance < thickness);
        unsigned doubtful = overlapping | bits(gap <= guard_floor * thickness * distance);
        for (doubtful &= lanes_before(count, at); doubtful != 0;) {
            const int lane = take_lane(doubtful);
            WatchedPair& pair = island.watch.pairs[work.looked_at[at + lane]];
            Nearest last_safe;
            if ((overlapping >> lane & 1) != 0 ||
                (work.guarded &&
                 !path_is_clear(sweep_of(work, pair.own), sweep_of(work, pair.other),
                                thickness[lane], last_safe))) {
                work.found.push_back({pair.own, pair.other});
                pair.own = -1;
            }
        }
    }

    std::vector<WatchedPair>& pairs = island.watch.pairs;
    for (int at = work.found.empty() ? -1 : count - 1; at >= 0; --at) {
        if (pairs[work.looked_at[at]].own < 0) {
            pairs[work.looked_at[at]] = pairs.back();
            pairs.pop_back();
        }
    }
}

/// For the rare contact that one plane does not prove safe, or that has no normal.
inline void measure_closely(Workspace& work, int index) {
    Contacts& contacts = work.island->pair_contacts;
    const Sweep own = sweep_of(work, contacts.own[index]);
    const Sweep other = sweep_of(work, contacts.other[index]);
    const double reach = contacts.rows[ContactRow::reach][index];
    const double thickness = contacts.rows[ContactRow::thickness][index];

    Nearest found = nearest(own.now, other.now);
    if (work.guarded && reach > least_guarded * thickness &&
        !path_is_clear(own, other, reach, found)) {
        work.unsafe_pairs.push_back(index);
    }
    contacts.rows.vectors(ContactRow::normal).set(index, found.normal);
    contacts.rows[ContactRow::distance][index] = found.distance;
    contacts.rows[ContactRow::share][index] = found.share;
    contacts.rows[ContactRow::other_share][index] = found.other_share;
}

BIGHT_INLINE Mask inside(const Lanes& share) { return (share > 0) & (share < 1); }

/// Guards and linearises every contact between cables. Returns the worst error of the contact law.
inline double measure_pair_contacts(Workspace& work) {
    Contacts& contacts = work.island->pair_contacts;
    const Substep substep = work.substep;
    const VecRows start = work.vectors(WorkRow::start);
    const VecRows now = work.vectors(WorkRow::now);

    // Geometry and law are two loops, because one would be too long for the processor to overlap
    // the divisions of one pass with those of the next.
    for (int at = 0; at < contacts.size(); at += lane_count) {
        const ContactLanes contact = contact_lanes(contacts, at);
        const Columns own = columns_at(&contacts.own[at]);
        const Columns other = columns_at(&contacts.other[at]);
        const Segments mine = gather(now, own);
        const Segments theirs = gather(now, other);
        const Nearests found = nearests(mine, theirs);
        const Lanes distance = length(found.apart);
        contact.set(ContactRow::normal, (1 / (distance + 1e-30)) * found.apart);
        contact.set(ContactRow::distance, distance);
        contact.set(ContactRow::share, found.share);
        contact.set(ContactRow::other_share, found.other_share);

        const Mask own_inside = inside(found.share);
        const Mask other_inside = inside(found.other_share);
        const Lanes parallel = found.alignment * found.alignment * found.per_own * found.per_other;
        const Lanes lever = distance / (1 - where(own_inside & other_inside, parallel - 1e-4));
        contact.set(ContactRow::roll, where(own_inside, lever * found.per_own));
        contact.set(ContactRow::other_roll, where(other_inside, lever * found.per_other));

        const Segments my_start = gather(start, own);
        const Segments their_start = gather(start, other);
        contact.set(ContactRow::moved,
                    found.apart - (my_start.at(found.share) - their_start.at(found.other_share)));

        const Lanes gap = min(gap_along(found.apart, mine, theirs),
                              gap_along(found.apart, my_start, their_start));
        unsigned doubtful = bits((gap <= guard_floor * contact[ContactRow::reach] * distance) |
                                 (distance <= coincident));
        for (doubtful &= lanes_before(contacts.size(), at); doubtful != 0;) {
            measure_closely(work, at + take_lane(doubtful));
        }
    }

    Lanes worst = 0;
    for (int at = 0; at < contacts.size(); at += lane_count) {
        const ContactLanes contact = contact_lanes(contacts, at);
        worst = max(worst,
                    linearise(contact, substep, contact.vectors(ContactRow::normal),
                              contact[ContactRow::distance], contact.vectors(ContactRow::moved)));
    }
    return most(worst);
}

BIGHT_INLINE Lanes turn(const Vecs& a, const Vecs& b) { return a.x * b.y - a.y * b.x; }

/// Puts into `found` the planar pairs that cross at the start of the substep. An end that lies
/// exactly on the other segment counts as to its right, so that a crossing there is found once.
inline void find_crossings(Workspace& work) {
    const VecRows start = work.vectors(WorkRow::start);
    const int count = pairs_to_look_at(work, work.island->watch.planar_pairs);

    for (int at = 0; at < count; at += lane_count) {
        const Segments own = gather(start, columns_at(&work.own_indices[at]));
        const Segments other = gather(start, columns_at(&work.other_indices[at]));
        const Vecs u = own.to - own.from;
        const Vecs v = other.to - other.from;
        unsigned crossed =
            (bits(turn(u, other.from - own.from) > 0) ^ bits(turn(u, other.to - own.from) > 0)) &
            (bits(turn(v, own.from - other.from) > 0) ^ bits(turn(v, own.to - other.from) > 0));

        // Rounding can make segments on one line seem to cross, however far apart they are.
        crossed &= bits(turn(u, v) * turn(u, v) > 1e-12 * dot(u, u) * dot(v, v));
        for (crossed &= lanes_before(count, at); crossed != 0;) {
            const int index = at + take_lane(crossed);
            work.found.push_back({work.own_indices[index], work.other_indices[index]});
        }
    }
}

} // namespace bight::BIGHT_TARGET
