// Twist and writhe sum to a constant round a ring, and between two clamps. A shaped rod's frames
// keep that sum by themselves until a huge force folds it right over at a point. Whole turns then
// slip out through the fold, and are put back here.
#include <numbers>

#include "terms/shaped_rod.h"

namespace bight {

namespace {

constexpr double whole_turn = 2 * std::numbers::pi;

/// No turn can slip out while every hinge is bent by less than the angle with this cosine.
constexpr double folding_cosine = 0.5;

/// rad for each hinge: the most twist that is put back. More would only slip out again.
constexpr double most_restored = 1;

/// Putting turns back can itself take a fold past half a turn, so it is tried so often.
constexpr int restoring_rounds = 3;

} // namespace

bool ShapedRod::has_link() const {
    return (member_.closed || clamps_.size() > 1) && runs_.empty() &&
           !member_.material.keeps_to_plane();
}

void ShapedRod::note_start(const Layout& layout, const Motion& motion) {
    starts_.resize(pieces_.size());
    for (int segment = 0; segment < segments_; ++segment) {
        starts_[segment] = motion.segment(Motion::start, member_.first + segment);
    }
    clamp_starts_.clear();
    for (const Clamping& clamp : clamps_) {
        const Quat frame = clamp.frame(layout, motion, true) * clamp.state.grain;
        starts_[segments_ + clamp_starts_.size()] = {{}, along_of(frame)};
        clamp_starts_.push_back(frame);
    }
}

SegmentMove ShapedRod::move_of(const Motion& motion, int piece) const {
    return {starts_[piece], piece < segments_ ? motion.segment(Motion::now, member_.first + piece)
                                              : Segment{{}, along_of(pieces_[piece].frame)}};
}

Quat ShapedRod::start_frame(int piece) const {
    const Vec3 span = starts_[piece].span();
    return piece < segments_ ? aimed(pieces_[piece].start.frame, span / (length(span) + 1e-30))
                             : clamp_starts_[piece - segments_];
}

bool ShapedRod::is_folded() const {
    return std::any_of(hinges_.begin(), hinges_.end(), [&](const Hinge& hinge) {
        const Vec3 span = starts_[hinge.from].span();
        return dot(span, pieces_[hinge.to].tangent) < folding_cosine * length(span) ||
               (hinge.from < hinge.to &&
                has_gone_round(pieces_[hinge.from].frame, pieces_[hinge.to].frame));
    });
}

/// Sets `chain_` to the pieces from a clamp to the next, or round a ring that has none if `clamp`
/// is -1. It is left empty if the cable ends first.
void ShapedRod::find_chain(int clamp) {
    chain_.assign(1, clamp < 0 ? segments_ - 1 : segments_ + clamp);
    const int first = clamp < 0 ? 0 : clamps_[clamp].segments[1] - member_.first;
    const int end = member_.closed ? first + segments_ + (clamp < 0 ? 0 : 1) : segments_;
    for (int at = first; first >= 0 && at < end; ++at) {
        chain_.push_back(at % segments_);
        for (int other = 0; other < count_of(clamps_); ++other) {
            if (clamps_[other].segments[0] == member_.first + chain_.back() &&
                (at > first || other != clamp)) {
                chain_.push_back(segments_ + other);
                return;
            }
        }
    }
    if (clamp >= 0) {
        chain_.clear();
    }
}

/// rad along `chain_`, if its pieces have these frames. It is measured as `stress_in` measures it.
template <class Frames> double ShapedRod::twist_of_chain(const Frames& frame_of) const {
    double radians = 0;
    for (std::size_t at = 1; at < chain_.size(); ++at) {
        const int from = chain_[at - 1];
        const int to = chain_[at];
        const Quat turn = conjugate(frame_of(from)) * frame_of(to);
        const bool beyond = turn.w < 0 && from < to && to < segments_;
        radians += roll_of(turn) + (beyond ? std::copysign(whole_turn, turn.x) : 0);
    }
    return radians;
}

/// rad that `chain_` must have after the move, by what it had and by its change of writhe.
double ShapedRod::twist_owed(const Layout& layout, const Motion& motion) const {
    double radians = twist_of_chain([&](int piece) { return start_frame(piece); });
    for (std::size_t at = 1; at < chain_.size(); ++at) {
        radians += whole_area(move_of(motion, chain_[at - 1]), move_of(motion, chain_[at]));
    }

    const bool clamped = chain_[0] >= segments_;
    const auto rolled = [&](int piece) {
        const Quat now = pieces_[piece].frame;
        return roll_of(relative(aimed(start_frame(piece), along_of(now)), now));
    };
    const int passings = count_passings(
        layout, count_of(chain_) - (clamped ? 2 : 1), !clamped,
        [&](int index) { return member_.first + chain_[index + 1]; },
        [&](int segment) { return move_of(motion, segment - member_.first); });
    return radians - 2 * whole_turn * passings +
           (clamped ? rolled(chain_.back()) - rolled(chain_[0]) : 0);
}

/// Rolls the segments of `chain_` so that it gains whole turns, evenly.
void ShapedRod::wind_chain(double turns) {
    const int count = count_of(chain_) - (chain_[0] >= segments_ ? 2 : 1);
    for (int index = 0; index < count; ++index) {
        Quat& frame = pieces_[chain_[index + 1]].frame;
        frame = frame * roll_by(whole_turn * turns * (index + 0.5) / count);
    }

    // An odd turn changes a quaternion's sign, and the segments beyond must keep in step.
    const double sign = std::fmod(turns, 2) == 0 ? 1 : -1;
    for (int segment = chain_[count] + 1; segment < segments_; ++segment) {
        pieces_[segment].frame = pieces_[segment].frame * Quat{0, 0, 0, sign};
    }
}

/// Takes a turn out of each hinge that has gone right round, before `load` would do so unseen.
void ShapedRod::unwind_hinges() {
    double sign = 1;
    for (int segment = 1; segment < segments_; ++segment) {
        Quat& frame = pieces_[segment].frame;
        sign *= has_gone_round(pieces_[segment - 1].frame, frame * Quat{0, 0, 0, sign}) ? -1 : 1;
        frame = frame * Quat{0, 0, 0, sign};
    }
}

void ShapedRod::keep_link(const Layout& layout, const Motion& motion) {
    if (!is_folded()) {
        return;
    }
    for (int clamp = clamps_.empty() ? -1 : 0; clamp < count_of(clamps_); ++clamp) {
        find_chain(clamp);
        const double owed = chain_.empty() ? 0 : twist_owed(layout, motion);
        for (int round = 0; round < restoring_rounds; ++round) {
            unwind_hinges();
            const double has = twist_of_chain([&](int piece) { return pieces_[piece].frame; });
            const double turns = std::round((owed - has) / whole_turn);
            if (turns == 0 || !(std::abs(turns) * whole_turn < most_restored * count_of(chain_))) {
                break;
            }
            wind_chain(turns);
        }
    }
}

void ShapedRod::follow_shove(const Layout& layout, const Motion& motion) {
    if (!has_link()) {
        return;
    }
    note_start(layout, motion);
    for (Piece& piece : pieces_) {
        piece.rolled = 0;
    }
    place_pieces(layout, motion);

    // A body goes on turning, and a pin waits.
    for (int index = 0; index < count_of(clamps_); ++index) {
        if (clamps_[index].travel < 0) {
            pieces_[segments_ + index].frame = clamp_starts_[index];
        }
    }
    keep_link(layout, motion);
    for (Piece& piece : pieces_) {
        piece.start.frame = piece.frame;
    }
}

} // namespace bight
