#include "search/pair_search.h"

#include "system/guard.h"

namespace bight {

void PairSearch::cover(const SearchInput& input, PairWatch& watch, const Contacts& pairs) {
    const auto all_inside = [&] {
        return input.kernels.measure_strays(input.layout, input.motion, watch.balls, looks_.strays);
    };
    if (!watch.listed || !all_inside()) {
        input.kernels.list_pairs(input, pairs, watch, tree_, input.crew);
        [[maybe_unused]] const bool covered = all_inside();
        assert(covered && "the list misses pairs unless every point's path is inside its ball");
    }
    input.stopwatch.lap(&StageTimes::broad_phase);
}

double PairSearch::detect(const SearchInput& input, PairWatch& watch, ContactSets& contacts) {
    const Motion& motion = input.motion;
    Contacts& pairs = contacts.pairs;
    unsafe_.clear();
    const Layout& layout = input.layout;
    if (!layout.collides ||
        (pairs.size() == 0 &&
         input.kernels.is_straight(layout, motion, layout.members[0], layout.straight_enough))) {
        return 0;
    }

    cover(input, watch, pairs);
    found_.clear();
    input.kernels.find_pair_contacts(input, watch, looks_, input.crew, found_);
    std::sort(found_.begin(), found_.end());

    for (const Contacts::Key key : found_) {
        const int index = pairs.add(key);
        contacts.describe(input.layout, input.scenery, Touch::Kind::pair, index);
        const Nearest at_start = nearest(motion.segment(Motion::start, key.own),
                                         motion.segment(Motion::start, key.other));
        pairs.rows[ContactRow::reach][index] = first_reach(pairs.rows[ContactRow::thickness][index],
                                                           at_start.distance, motion.substep);
    }
    if (!contacts.bundles.all.empty()) {
        contacts.bundles.measure(motion, pairs);
        input.meter.count_bundles();
    }
    return input.kernels.measure_pair_contacts(input, contacts, input.crew, unsafe_);
}

int PairSearch::guard_known(const SearchInput& input, const Contacts& pairs,
                            std::span<const std::uint8_t> marked) {
    const auto sweep_of = [&](int segment) {
        return Sweep{input.motion.segment(Motion::start, segment),
                     input.motion.segment(Motion::now, segment)};
    };
    unsafe_.clear();
    int count = 0;
    for (int index = 0; index < pairs.size(); ++index) {
        const int own = pairs.own[index];
        const int other = pairs.other[index];
        const double reach = pairs.rows[ContactRow::reach][index];
        if ((marked[own] | marked[own + 1] | marked[other] | marked[other + 1]) == 0 ||
            !pairs.is_guarded(index)) {
            continue;
        }
        ++count;
        if (Nearest last_safe; !path_is_clear(sweep_of(own), sweep_of(other), reach, last_safe)) {
            unsafe_.push_back(index);
        }
    }
    return count;
}

std::span<const Contacts::Key> PairSearch::crossings(const SearchInput& input, PairWatch& watch,
                                                     const Contacts& pairs) {
    cover(input, watch, pairs);
    found_.clear();
    input.kernels.find_crossings(input.motion, watch, looks_.strays, input.crew, found_);
    std::sort(found_.begin(), found_.end());
    return found_;
}

void PairSearch::discard(PairWatch& watch, Contacts& pairs, int kept) {
    for (int index = kept; index < pairs.size(); ++index) {
        append(watch.colliding, {pairs.own[index], pairs.other[index], -1, -1});
    }
    pairs.truncate(kept);
}

void PairSearch::accept(PairWatch& watch, Contacts& pairs) {
    watch.balls.start_shift = watch.balls.now_shift;
    for (int index = pairs.size() - 1; index >= 0; --index) {
        if (pairs.is_spent(index)) {
            append(watch.colliding, {pairs.own[index], pairs.other[index], -1, -1});
            pairs.remove(index);
        }
    }
}

} // namespace bight
