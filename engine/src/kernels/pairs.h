// The narrow phase between cables: one contact for each pair of segments, at their nearest places.
#pragma once

#include "kernels/contact_law.h"

namespace bight::BIGHT_TARGET {

/// Fewer watched pairs than this are not worth another thread.
constexpr int pairs_for_a_thread = 512;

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

struct Sweeps {
    Segments start;
    Segments now;
};

BIGHT_INLINE Sweep sweep_of(const Motion& motion, int segment) {
    const VecView start = motion.vectors(Motion::start);
    const VecView now = motion.vectors(Motion::now);
    return {{start[segment], start[segment + 1]}, {now[segment], now[segment + 1]}};
}

/// Lists, in `picked`, those of a range of watched things that `matters` picks, and returns their
/// number. The last is repeated to fill the lanes.
template <class Watched, class Matters>
BIGHT_INLINE int list_looks(std::vector<Watched>& list, std::vector<int>& picked, int from, int end,
                            const Matters& matters) {
    ensure_size(picked, end - from + lane_count);
    Watched* watched = list.data();
    int* looked_at = picked.data();

    // Picks are gathered as bits first. A store to a place that depends on each pick would hold up
    // the loads for the next.
    constexpr int run = 64;
    int count = 0;
    for (int first = from; first < end; first += run) {
        std::uint64_t picks = 0;
        for (int index = std::min(first + run, end) - 1; index >= first; --index) {
            picks = 2 * picks + (matters(watched[index]) ? 1 : 0);
        }
        for (; picks != 0; picks &= picks - 1) {
            looked_at[count++] = first + __builtin_ctzll(picks);
        }
    }
    for (int at = count; at < round_up(count); ++at) {
        looked_at[at] = looked_at[count - 1];
    }
    return count;
}

template <class Matters>
BIGHT_INLINE int list_looks(std::vector<WatchedPair>& pairs, Part& part, const Matters& matters) {
    return list_looks(pairs, part.looked_at, part.from, part.to, matters);
}

/// Picks the pairs whose points have strayed far enough to close their clearance. The others are
/// due when the points have travelled what is left of it.
struct Strayed {
    const float* strays;

    BIGHT_INLINE bool operator()(WatchedPair& pair) const {
        pair.due = pair.clearance - (strays[pair.own] + strays[pair.other]);
        return pair.due < 0;
    }
};

/// Picks the pairs that are due, at a later look in the same substep.
struct Due {
    const float* travels;
    const float* strays;

    BIGHT_INLINE bool operator()(const WatchedPair& pair) const {
        return std::max(pair.due - (travels[pair.own] + travels[pair.other]),
                        pair.clearance - (strays[pair.own] + strays[pair.other])) < 0;
    }
};

BIGHT_INLINE Columns side_of(const std::vector<WatchedPair>& pairs, const int* four,
                             int WatchedPair::*side) {
    return {pairs[four[0]].*side, pairs[four[1]].*side, pairs[four[2]].*side, pairs[four[3]].*side};
}

BIGHT_INLINE unsigned lanes_before(int count, int at) {
    return count - at >= lane_count ? all_lanes : (1U << (count - at)) - 1;
}

/// The least gap along a direction in the substep, times that direction's length.
BIGHT_INLINE Lanes gap_along(const Vecs& direction, const Sweeps& own, const Sweeps& other) {
    return min(gap_along(direction, own.now, other.now),
               gap_along(direction, own.start, other.start));
}

/// In R. A gap this far above the guard's floor needs no closer look.
constexpr double sure_gap = 1.1 * guard_floor;

/// Flags those of a part's watched pairs that overlap, or whose path is not clear.
inline void look_at_pairs(const PairInput& input, const Looks& looks,
                          std::vector<WatchedPair>& pairs, Part& part) {
    const Layout& layout = input.layout;
    const Motion& motion = input.motion;
    const VecView start = motion.vectors(Motion::start);
    const VecView now = motion.vectors(Motion::now);
    const double* radius = layout.properties[PropertyRow::radius];
    const float* travels = looks.travels.data();
    const float* strays = looks.strays.segments.data();
    const int count = looks.looked ? list_looks(pairs, part, Due{travels, strays})
                                   : list_looks(pairs, part, Strayed{strays});

    part.flagged.clear();
    for (int at = 0; at < count; at += lane_count) {
        const int* four = &part.looked_at[at];
        const Columns own = side_of(pairs, four, &WatchedPair::own);
        const Columns other = side_of(pairs, four, &WatchedPair::other);
        const Sweeps mine{gather(start, own), gather(now, own)};
        const Sweeps theirs{gather(start, other), gather(now, other)};
        const Vecs apart = nearests(mine.now, theirs.now).apart;
        const Lanes distance = length(apart);
        const Lanes thickness = gather(radius, own).from + gather(radius, other).from;
        const unsigned overlapping = bits(distance < thickness);

        const Lanes along = gap_along(apart, mine, theirs);
        Lanes gap = along / (distance + 1e-30);
        unsigned doubtful = bits(along <= guard_floor * thickness * distance) & ~overlapping;
        if (doubtful != 0) {
            const Vecs before = nearests(mine.start, theirs.start).apart;
            gap = max(gap, gap_along(before, mine, theirs) / (length(before) + 1e-30));
            doubtful &= bits(gap <= sure_gap * thickness);
        }

        const Lanes spare = 0.999 * min(distance - 1.001 * thickness, gap - sure_gap * thickness);
        BIGHT_UNROLL for (int lane = 0; lane < lane_count; ++lane) {
            WatchedPair& pair = pairs[four[lane]];
            pair.due = static_cast<float>(spare[lane]) +
                       0.9999F * (travels[pair.own] + travels[pair.other]);
        }

        for (doubtful = (doubtful | overlapping) & lanes_before(count, at); doubtful != 0;) {
            const int lane = take_lane(doubtful);
            const WatchedPair& pair = pairs[four[lane]];
            Nearest last_safe;
            if ((overlapping >> lane & 1) != 0 ||
                (input.guarded &&
                 !path_is_clear(sweep_of(motion, pair.own), sweep_of(motion, pair.other),
                                thickness[lane], last_safe))) {
                part.flagged.push_back(four[lane]);
            }
        }
    }
}

/// Adds up how far each segment's ends have gone from look to look in this substep. No place on its
/// path from the start has moved farther.
inline void measure_travels(const Motion& motion, int extent, Looks& looks) {
    const VecView now = motion.vectors(Motion::now);
    const VecRows seen = looks.seen.vectors(Looks::SeenRow::position);
    double* travels = looks.seen[Looks::SeenRow::moved];
    float* segments = looks.travels.data();

    for (int at = 0; at < extent; at += lane_count) {
        const Vecs place = load(now, at);
        Lanes moved = 0;
        if (looks.looked) {
            moved = length(place - load(seen, at));
        }
        store(seen, at, place);
        store(travels + at, moved);
    }
    travels[extent] = 0;
    for (int at = 0; at < extent; at += lane_count) {
        const Lanes so_far = looks.looked ? load_floats(segments + at) : 0;
        store_floats(segments + at,
                     so_far + 1.0001 * max(load(travels + at), load(travels + at + 1)));
    }
}

/// Moves the watched pairs that overlap, or whose path is not clear, into `found`.
inline void find_pair_contacts(const PairInput& input, PairWatch& watch, Looks& looks, Crew& crew,
                               std::vector<Contacts::Key>& found) {
    assert(watch.listed);
    std::vector<WatchedPair>& pairs = watch.colliding;
    if (pairs.empty()) {
        looks.looked = false;
        return;
    }
    measure_travels(input.motion, input.layout.extent, looks);
    const std::span<Part> done =
        crew.share(count_of(pairs), pairs_for_a_thread, 1,
                   [&](Part& part) { look_at_pairs(input, looks, pairs, part); });
    looks.looked = true;
    for (int index = count_of(done) - 1; index >= 0; --index) {
        for (int at = count_of(done[index].flagged) - 1; at >= 0; --at) {
            WatchedPair& pair = pairs[done[index].flagged[at]];
            found.push_back({pair.own, pair.other});
            pair = pairs.back();
            pairs.pop_back();
        }
    }
}

/// For the rare contact that one plane does not prove safe, or that has no normal.
inline void measure_closely(const PairInput& input, Contacts& contacts, int index, Part& part) {
    const Motion& motion = input.motion;
    const Sweep own = sweep_of(motion, contacts.own[index]);
    const Sweep other = sweep_of(motion, contacts.other[index]);
    const double reach = contacts.rows[ContactRow::reach][index];

    Nearest found = nearest(own.now, other.now);
    if (input.guarded && contacts.is_guarded(index) && !path_is_clear(own, other, reach, found)) {
        part.flagged.push_back(index);
    }
    contacts.rows.vectors(ContactRow::normal).set(index, found.normal);
    contacts.rows[ContactRow::distance][index] = found.distance;
    contacts.rows[ContactRow::share][index] = found.share;
    contacts.rows[ContactRow::other_share][index] = found.other_share;
}

BIGHT_INLINE Mask inside(const Lanes& share) { return (share > 0) & (share < 1); }

/// m²: a contact's distance over its `ContactRow::roll`. A short segment that touches at one end
/// touches at the other after a slight tilt, and would rock to and fro from one iteration to the
/// next. So it too gets a spring: the least that keeps it from tilting past that.
BIGHT_INLINE Lanes rocking_area(const Segments& side, const Vecs& apart, const Lanes& skew) {
    const Vecs span = side.to - side.from;
    return max(skew * dot(span, span), 2 * abs(dot(apart, span))) + 1e-30;
}

/// How the two sides of a contact move against each other by turning together, as two layers on a
/// drum do. The outer centre line goes farther then, but the surfaces do not slide. Of the two
/// segments' tilts towards the normal, only as much counts as they agree on.
///
/// No torque answers this, so it is only for cable that is wound on a turning solid, which bears
/// that torque. In a jammed knot it would be a motor.
BIGHT_INLINE Vecs shared_turning(const Nearests& found, const Vecs& span, const Vecs& own_change,
                                 const Vecs& other_change) {
    const Lanes mine = dot(found.apart, own_change);
    const Lanes theirs = found.alignment * found.per_other * dot(found.apart, other_change);
    const Lanes agreed = max(min(mine, theirs), 0) + min(max(mine, theirs), 0);
    return (agreed * found.per_own) * span;
}

/// How the two sides of the contacts from `at` on have slid, beyond what their bundles have turned.
BIGHT_INLINE Vecs sliding(const Nearests& found, const Sweeps& own, const Sweeps& other,
                          const Bundles& bundles, int at) {
    const Vecs before = own.start.at(found.share) - other.start.at(found.other_share);
    if (bundles.all.empty()) {
        return found.apart - before;
    }
    const Vecs turn = load(bundles.turns.vectors(Bundles::TurnRow::turn), at);
    const auto change = [&](const Vecs& from, const Vecs& to) {
        return to - from - cross(turn, 0.5 * (from + to));
    };
    const Vecs span = own.now.to - own.now.from;
    return change(before, found.apart) +
           load(bundles.turns[Bundles::TurnRow::wound] + at) *
               shared_turning(
                   found, span, change(own.start.to - own.start.from, span),
                   change(other.start.to - other.start.from, other.now.to - other.now.from));
}

inline void measure_part(const PairInput& input, ContactSets& sets, Part& part) {
    part.flagged.clear();
    Contacts& contacts = sets.pairs;
    const Motion& motion = input.motion;
    const Substep substep = motion.substep;
    const VecView start = motion.vectors(Motion::start);
    const VecView now = motion.vectors(Motion::now);

    // Geometry and law are two loops, because one would be too long for the processor to overlap
    // the divisions of one pass with those of the next.
    for (int at = part.from; at < part.to; at += lane_count) {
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

        const Mask crossed = inside(found.share) & inside(found.other_share);
        const Lanes parallel = found.alignment * found.alignment * found.per_own * found.per_other;
        const Lanes skew = 1 - where(crossed, parallel - 1e-4);
        contact.set(ContactRow::roll, distance / rocking_area(mine, found.apart, skew));
        contact.set(ContactRow::other_roll, distance / rocking_area(theirs, found.apart, skew));

        const Segments my_start = gather(start, own);
        const Segments their_start = gather(start, other);
        contact.set(ContactRow::moved,
                    sliding(found, {my_start, mine}, {their_start, theirs}, sets.bundles, at));

        const Lanes gap = min(gap_along(found.apart, mine, theirs),
                              gap_along(found.apart, my_start, their_start));
        unsigned doubtful = bits((gap <= guard_floor * contact[ContactRow::reach] * distance) |
                                 (distance <= coincident));
        for (doubtful &= lanes_before(contacts.size(), at); doubtful != 0;) {
            measure_closely(input, contacts, at + take_lane(doubtful), part);
        }
    }

    Lanes worst = 0;
    for (int at = part.from; at < part.to; at += lane_count) {
        const ContactLanes contact = contact_lanes(contacts, at);
        worst = max(worst,
                    linearise(contact, substep, contact.vectors(ContactRow::normal),
                              contact[ContactRow::distance], contact.vectors(ContactRow::moved)));
    }
    part.worst = most(worst);
}

/// Guards and linearises every contact between cables, and adds those whose path is not clear to
/// `unsafe`. Returns the worst error of the contact law.
inline double measure_pair_contacts(const PairInput& input, ContactSets& contacts, Crew& crew,
                                    std::vector<int>& unsafe) {
    const auto measure = [&](Part& part) { measure_part(input, contacts, part); };
    double worst = 0;
    for (const Part& part :
         crew.share(contacts.pairs.size(), contacts_for_a_thread, contacts_in_a_line, measure)) {
        unsafe.insert(unsafe.end(), part.flagged.begin(), part.flagged.end());
        worst = std::max(worst, part.worst);
    }
    return worst;
}

BIGHT_INLINE Lanes turn(const Vecs& a, const Vecs& b) { return a.x * b.y - a.y * b.x; }

/// An end that lies exactly on the other segment counts as to its right, so that a crossing there
/// is found once.
inline void look_for_crossings(const Motion& motion, const Strays& strays,
                               std::vector<WatchedPair>& pairs, Part& part) {
    const VecView start = motion.vectors(Motion::start);
    const int count = list_looks(pairs, part, Strayed{strays.segments.data()});

    part.flagged.clear();
    for (int at = 0; at < count; at += lane_count) {
        const Segments own = gather(start, side_of(pairs, &part.looked_at[at], &WatchedPair::own));
        const Segments other =
            gather(start, side_of(pairs, &part.looked_at[at], &WatchedPair::other));
        const Vecs u = own.to - own.from;
        const Vecs v = other.to - other.from;
        unsigned crossed =
            (bits(turn(u, other.from - own.from) > 0) ^ bits(turn(u, other.to - own.from) > 0)) &
            (bits(turn(v, own.from - other.from) > 0) ^ bits(turn(v, own.to - other.from) > 0));

        // Rounding can make segments on one line seem to cross, however far apart they are.
        crossed &= bits(turn(u, v) * turn(u, v) > 1e-12 * dot(u, u) * dot(v, v));
        for (crossed &= lanes_before(count, at); crossed != 0;) {
            part.flagged.push_back(part.looked_at[at + take_lane(crossed)]);
        }
    }
}

/// Puts into `found` the planar pairs that cross at the start of the substep.
inline void find_crossings(const Motion& motion, PairWatch& watch, const Strays& strays, Crew& crew,
                           std::vector<Contacts::Key>& found) {
    assert(watch.listed);
    std::vector<WatchedPair>& pairs = watch.crossing;
    const auto look = [&](Part& part) { look_for_crossings(motion, strays, pairs, part); };
    for (const Part& part : crew.share(count_of(pairs), pairs_for_a_thread, 1, look)) {
        for (const int index : part.flagged) {
            found.push_back({pairs[index].own, pairs[index].other});
        }
    }
}

} // namespace bight::BIGHT_TARGET
