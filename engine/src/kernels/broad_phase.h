// Which pairs of segments to watch.
//
// The list holds every pair that could touch while all points stay in their balls. As soon as an
// iterate leaves one, the pairs of the segments that get new balls are listed again, so it is
// always complete. Pairs come from a tree of boxes in cable order, eight to a node, which needs no
// sorting because a cable's neighbours are near each other.
#pragma once

#include "kernels/balls.h"
#include "kernels/pairs.h"

namespace bight::BIGHT_TARGET {

/// The way that a lone cable is most likely to keep to: its chord, or if an end turns too far from
/// that, half way between its two ends.
BIGHT_INLINE Vec3 likely_way(const Motion& motion, const Member& member, double enough) {
    const int last = member.end - 2;
    const double* rest = motion[Motion::rest];
    const Segment head = motion.segment(Motion::now, member.first);
    const Segment tail = motion.segment(Motion::now, last);
    const Vec3 chord = tail.to - head.from;
    const Vec3 setting_out = (1 / rest[member.first]) * head.span();
    const Vec3 arriving = (1 / rest[last]) * tail.span();
    const double least = std::min(dot(chord, setting_out), dot(chord, arriving));
    return least > enough * length(chord) ? chord : setting_out + arriving;
}

/// A cable that goes steadily one way, at both ends of the substep, cannot touch itself.
/// `enough` is as `Layout::straight_enough`.
inline bool is_straight(const Layout& layout, const Motion& motion, const Member& member,
                        double enough) {
    if (enough >= 1) {
        return false;
    }
    const VecView start = motion.vectors(Motion::start);
    const VecView now = motion.vectors(Motion::now);
    const double* rest = motion[Motion::rest];
    const double* axial = layout.properties[PropertyRow::tensile];

    const Vec3 likely = likely_way(motion, member, enough);
    const Vecs way = spread(likely);
    const Lanes least_gain = enough * length(likely);
    for (int at = member.first; at < member.end; at += lane_count) {
        const Lanes gain = min(dot(way, load_spans(start, at)), dot(way, load_spans(now, at)));
        if (bits((gain <= least_gain * load(rest + at)) & (load(axial + at) > 0)) != 0) {
            return false;
        }
    }
    return true;
}

constexpr int float_width = width == 1 ? 1 : 2 * width;
using Floats = float __attribute__((vector_size(4 * float_width)));
using FloatBits = decltype(Floats{} < Floats{});

BIGHT_INLINE float least_of_eight(const float* eight) {
    using Four = float __attribute__((vector_size(16)));
    const Four* halves = reinterpret_cast<const Four*>(eight);
    const Four four = halves[0] < halves[1] ? halves[0] : halves[1];
    return std::min(std::min(four[0], four[2]), std::min(four[1], four[3]));
}

BIGHT_INLINE float most_of_eight(const float* eight) {
    using Four = float __attribute__((vector_size(16)));
    const Four* halves = reinterpret_cast<const Four*>(eight);
    const Four four = halves[0] > halves[1] ? halves[0] : halves[1];
    return std::max(std::max(four[0], four[2]), std::max(four[1], four[3]));
}

struct FloatBox {
    std::array<float, 3> low;
    std::array<float, 3> high;
};

BIGHT_INLINE FloatBox box_in(const BoxBlock& block, int index) {
    return {{block.low[0][index], block.low[1][index], block.low[2][index]},
            {block.high[0][index], block.high[1][index], block.high[2][index]}};
}

/// One bit for each of a block's boxes that meets this one.
BIGHT_INLINE unsigned meeting(const BoxBlock& block, const FloatBox& box) {
    unsigned result = 0;
    BIGHT_UNROLL for (int at = 0; at < BoxBlock::width; at += float_width) {
        FloatBits meets = ~FloatBits{};
        BIGHT_UNROLL for (int axis = 0; axis < 3; ++axis) {
            meets &= *reinterpret_cast<const Floats*>(&block.low[axis][at]) <= box.high[axis];
            meets &= *reinterpret_cast<const Floats*>(&block.high[axis][at]) >= box.low[axis];
        }
#if BIGHT_WIDTH == 4
        result = _mm256_movemask_ps(Floats(meets));
#elif BIGHT_WIDTH == 2 && defined(__SSE2__)
        result |= _mm_movemask_ps(Floats(meets)) << at;
#elif BIGHT_WIDTH == 2 && defined(__wasm_simd128__)
        result |= wasm_i32x4_bitmask(v128_t(meets)) << at;
#else
        BIGHT_UNROLL for (int lane = 0; lane < float_width; ++lane) {
            result |= static_cast<unsigned>(meets[lane]) & (1U << (at + lane));
        }
#endif
    }
    return result;
}

constexpr int fan = BoxBlock::width;

BIGHT_INLINE BoxBlock& block_at(PairTree& tree, int level, int block) {
    return tree.boxes[tree.level_start[level] + block];
}

inline void fit_segments(const Layout& layout, const Balls& balls, PairTree& tree) {
    const VecView centres = balls.vectors(BallRow::centre);
    const double* sizes = balls[BallRow::size];
    const double* radius = layout.properties[PropertyRow::radius];
    const double* axial = layout.properties[PropertyRow::tensile];

    for (int at = 0; at < layout.extent; at += lane_count) {
        const Mask real = load(axial + at) > 0;
        const Lanes own_reach = load(sizes + at) + load(radius + at);
        const Lanes next_reach = load(sizes + at + 1) + load(radius + at);
        BoxBlock& block = block_at(tree, 0, at / fan);
        BIGHT_UNROLL for (int axis = 0; axis < 3; ++axis) {
            const double* row = centres.row(axis);
            const Lanes own = load(row + at) - row[0];
            const Lanes next = load(row + at + 1) - row[0];
            const Lanes low = min(own - own_reach, next - next_reach);
            const Lanes high = max(own + own_reach, next + next_reach);
            const Lanes rounding = 2e-7 * max(-low, high);
            store_floats(&block.low[axis][at % fan], select(real, low - rounding, far_away));
            store_floats(&block.high[axis][at % fan], select(real, high + rounding, -far_away));
        }
    }
}

inline void build_tree(const Layout& layout, const Balls& balls, PairTree& tree) {
    std::vector<int>& level_start = tree.level_start;
    level_start.assign(1, 0);
    int count = layout.extent;
    do {
        count = (count + fan - 1) / fan;
        level_start.push_back(level_start.back() + count);
    } while (count > 1);
    const int top = count_of(level_start) - 2;
    ensure_size(tree.boxes, level_start[top + 1]);
    for (int level = 0; level <= top; ++level) {
        BoxBlock& last = tree.boxes[level_start[level + 1] - 1];
        for (int axis = 0; axis < 3; ++axis) {
            last.low[axis].fill(far_away);
            last.high[axis].fill(-far_away);
        }
    }

    fit_segments(layout, balls, tree);
    tree.renewed.resize(level_start[1]);
    tree.renewed.resize(level_start[top + 1]);
    for (int level = 1; level <= top; ++level) {
        for (int child = 0; child < level_start[level] - level_start[level - 1]; ++child) {
            const BoxBlock& from = block_at(tree, level - 1, child);
            BoxBlock& to = block_at(tree, level, child / fan);
            if (tree.renewed[level_start[level - 1] + child] != 0) {
                tree.renewed[level_start[level] + child / fan] |= 1U << child % fan;
            }
            for (int axis = 0; axis < 3; ++axis) {
                to.low[axis][child % fan] = least_of_eight(from.low[axis].data());
                to.high[axis][child % fan] = most_of_eight(from.high[axis].data());
            }
        }
    }
}

/// The places of the set bits in a byte.
struct BitList {
    std::array<int, fan> places{};
    int count = 0;
};

constexpr std::array<BitList, 1 << fan> bit_lists = [] {
    std::array<BitList, 1 << fan> lists{};
    for (int byte = 0; byte < count_of(lists); ++byte) {
        for (int bit = 0; bit < fan; ++bit) {
            if ((byte >> bit & 1) != 0) {
                lists[byte].places[lists[byte].count++] = bit;
            }
        }
    }
    return lists;
}();

/// Fewer new balls than this are not worth another thread.
constexpr int balls_for_a_thread = 256;

/// Does a share of the tree's searches, as large as its part's share of the points.
class PairLister {
public:
    /// The first part fills the watch itself.
    PairLister(const Layout& layout, PairWatch& watch, PairTree& tree, Part& part)
        : layout_(layout), balls_(watch.balls), tree_(tree), part_(part),
          colliding_(part.from == 0 ? watch.colliding : part.colliding),
          crossing_(part.from == 0 ? watch.crossing : part.crossing) {}

    void list() {
        part_.colliding.clear();
        part_.crossing.clear();
        const std::vector<int>& level_start = tree_.level_start;
        for (int level = 0; level + 1 < count_of(level_start); ++level) {
            for (int block = 0; block < level_start[level + 1] - level_start[level]; ++block) {
                search_within(level, block);
            }
        }
        sift();
    }

private:
    /// Pairs are collected, and sifted before one more block's could overfill the room for them.
    static constexpr int room = 256;
    static constexpr int batch = room - fan;

    BoxBlock& block_at(int level, int block) { return BIGHT_TARGET::block_at(tree_, level, block); }

    /// Which of a block's boxes have a new ball under them.
    unsigned renewed(int level, int block) {
        return tree_.renewed[tree_.level_start[level] + block];
    }

    /// Which boxes of another block must be tried against box `index` of this one: all if it has a
    /// new ball, and else those that have. `mine` and `theirs` are the blocks' `renewed` bits.
    static unsigned worth_trying(unsigned mine, int index, unsigned theirs) {
        return theirs | -(mine >> index & 1);
    }

    /// Whether the next search is this part's. They are dealt out among the parts like cards.
    bool is_mine() {
        dealt_ += layout_.extent * 5 / 8 + 1;
        dealt_ -= dealt_ >= layout_.extent ? layout_.extent : 0;
        return dealt_ >= part_.from && dealt_ < part_.to;
    }

    /// The pairs that lie under two different boxes of one block.
    void search_within(int level, int block) {
        const BoxBlock& boxes = block_at(level, block);
        const unsigned fresh = renewed(level, block);
        for (int index = 0; fresh != 0 && index < fan - 1; ++index) {
            unsigned later = meeting(boxes, box_in(boxes, index)) & (~1U << index) &
                             worth_trying(fresh, index, fresh);
            if (level == 0 && is_mine()) {
                collect(block * fan + index, block * fan, later);
            }
            while (level > 0 && later != 0) {
                const unsigned one = 1U << take_lane(later);
                if (is_mine()) {
                    descend(level, block * fan + index, block, one);
                }
            }
        }
    }

    /// The pairs that lie under a box, and under those of a block's boxes that are in `others`.
    void descend(int level, int own, int block, unsigned others) {
        while (others != 0) {
            const int index = take_lane(others);
            const BoxBlock& mine = block_at(level - 1, own);
            const BoxBlock& theirs = block_at(level - 1, block * fan + index);
            const unsigned my_fresh = renewed(level - 1, own);
            const unsigned their_fresh = renewed(level - 1, block * fan + index);
            unsigned near = meeting(mine, box_in(block_at(level, block), index));
            const unsigned facing = meeting(theirs, box_in(block_at(level, own / fan), own % fan));
            near &= (facing & their_fresh) != 0 ? ~0U : facing != 0 ? my_fresh : 0;
            while (near != 0) {
                const int child = take_lane(near);
                const unsigned met = meeting(theirs, box_in(mine, child)) &
                                     worth_trying(my_fresh, child, their_fresh);
                if (level == 1) {
                    collect(own * fan + child, (block * fan + index) * fan, met);
                } else {
                    descend(level - 1, own * fan + child, block * fan + index, met);
                }
            }
        }
    }

    /// Leaves out the segments whose cables never meet this one's. Each four are of one cable, and
    /// the same two cables are often asked about in a row.
    unsigned without_unmeeting(int own, int first, unsigned others) {
        for (int four = 0; four < fan; four += lane_count) {
            if ((others >> four & all_lanes) == 0) {
                continue;
            }
            const Member* one = &layout_.member_at(own);
            const Member* two = &layout_.member_at(first + four);
            if (one != last_one_ || two != last_two_) {
                last_one_ = one;
                last_two_ = two;
                last_meet_ = layout_.meeting(*one, *two) != Meeting::none;
            }
            others &= last_meet_ ? ~0U : ~(all_lanes << four);
        }
        return others;
    }

    BIGHT_INLINE void collect(int own, int first, unsigned others) {
        if (others == 0) {
            return;
        }
        const int exempt = layout_.exemptions[own].until - first;
        others &= ~0U << std::clamp(exempt, 0, fan);
        if (!layout_.uniform) {
            others = without_unmeeting(own, first, others);
        }

        // All eight are written, which costs less than a loop whose length cannot be foreseen.
        const BitList& list = bit_lists[others];
        const int count = count_;
        BIGHT_UNROLL for (int at = 0; at < fan; ++at) {
            own_[count + at] = own;
            other_[count + at] = first + list.places[at];
        }
        count_ = count + list.count;
        if (count_ >= batch) {
            sift();
        }
    }

    /// Keeps those of the collected pairs whose segments, and not only their boxes, are near.
    void sift() {
        const VecView centres = balls_.vectors(BallRow::centre);
        const double* sizes = balls_[BallRow::size];
        const double* radius = layout_.properties[PropertyRow::radius];
        for (int at = count_; at < round_up(count_); ++at) {
            own_[at] = 0;
            other_[at] = 0;
        }

        std::array<std::uint64_t, room / 64> near{};
        for (int at = 0; at < count_; at += lane_count) {
            const Columns own = columns_at(&own_[at]);
            const Columns other = columns_at(&other_[at]);
            const Lanes distance =
                length(nearests(gather(centres, own), gather(centres, other)).apart);
            const Lanes clearance =
                distance - 1.001 * (gather(radius, own).from + gather(radius, other).from);
            const Ends mine = gather(sizes, own);
            const Ends theirs = gather(sizes, other);
            const std::uint64_t four =
                lanes_before(count_, at) &
                bits(clearance < max(mine.from, mine.to) + max(theirs.from, theirs.to));
            near[at / 64] |= four << at % 64;
            store_floats(&clearances_[at], clearance);
        }
        count_ = 0;

        for (int word = 0; word < count_of(near); ++word) {
            for (std::uint64_t left = near[word]; left != 0; left &= left - 1) {
                const int at = 64 * word + __builtin_ctzll(left);
                watch({own_[at], other_[at], clearances_[at], -1});
            }
        }
    }

    BIGHT_INLINE void watch(WatchedPair pair) {
        if (pair.other >= layout_.exemptions[pair.own].from_seam &&
            pair.other < layout_.exemptions[pair.own].end) {
            return;
        }
        const Meeting what =
            layout_.uniform ? Meeting::collide : layout_.meeting(pair.own, pair.other);
        if (what == Meeting::drag) {
            append(crossing_, pair);
        } else if (what == Meeting::collide && !tree_.contacts.has({pair.own, pair.other})) {
            append(colliding_, pair);
        }
    }

    const Layout& layout_;
    const Balls& balls_;
    PairTree& tree_;
    Part& part_;
    std::vector<WatchedPair>& colliding_;
    std::vector<WatchedPair>& crossing_;
    int dealt_ = 0;
    const Member* last_one_ = nullptr;
    const Member* last_two_ = nullptr;
    bool last_meet_ = false;
    std::array<int, room> own_;
    std::array<int, room> other_;
    std::array<float, room> clearances_;
    int count_ = 0;
};

inline void list_part(const Layout& layout, PairWatch& watch, PairTree& tree, Part& part) {
    PairLister(layout, watch, tree, part).list();
}

/// Drops the pairs that have a new ball on either side.
inline void forget_renewed(const std::uint8_t* renewed, std::vector<WatchedPair>& pairs) {
    std::size_t kept = 0;
    for (std::size_t at = 0; at < pairs.size(); ++at) {
        const WatchedPair pair = pairs[at];
        pairs[kept] = pair;
        kept += ~(renewed[pair.own >> 3] >> (pair.own & 7) |
                  renewed[pair.other >> 3] >> (pair.other & 7)) &
                1;
    }
    pairs.resize(kept);
}

/// When all balls are new, a sleeper's pairs are found from their other sides.
inline void pass_over_sleepers(const Layout& layout, std::vector<std::uint8_t>& renewed) {
    for (const Partition::Pair& cable : layout.partition.needs.still) {
        for (int at = cable.first; at < cable.second; at += lane_count) {
            renewed[at / 8] &= ~(all_lanes << at % 8);
        }
    }
}

/// Renews the balls that need it, and lists their pairs again, but for those in contact.
inline void list_pairs(const PairInput& input, const Contacts& contacts, PairWatch& watch,
                       PairTree& tree, Crew& crew) {
    const Layout& layout = input.layout;
    const int renewed = renew_balls(layout, input.motion, watch, tree.renewed);
    if (!watch.listed) {
        watch.colliding.clear();
        watch.crossing.clear();
        pass_over_sleepers(layout, tree.renewed);
    }
    forget_renewed(tree.renewed.data(), watch.colliding);
    forget_renewed(tree.renewed.data(), watch.crossing);
    tree.contacts.build(contacts, layout.extent);
    build_tree(layout, watch.balls, tree);

    const int grain = static_cast<int>(1LL * layout.extent * balls_for_a_thread /
                                       std::max(renewed, balls_for_a_thread));
    const std::span<Part> done = crew.share(
        layout.extent, grain, 1, [&](Part& part) { list_part(layout, watch, tree, part); });
    for (const Part& part : done.subspan(1)) {
        watch.colliding.insert(watch.colliding.end(), part.colliding.begin(), part.colliding.end());
        watch.crossing.insert(watch.crossing.end(), part.crossing.begin(), part.crossing.end());
    }
    watch.listed = true;
}

} // namespace bight::BIGHT_TARGET
