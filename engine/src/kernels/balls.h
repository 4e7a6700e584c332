// Each point has two balls, sized by its motion, that it is expected to stay in for a few substeps.
// One is fixed in the world, for solids. The other moves with most of the island, for cables.
#pragma once

#include "kernels/vectors.h"

namespace bight::BIGHT_TARGET {

/// In radii: a still point's ball.
constexpr double ball_margin = 0.4;
constexpr double fixed_ball_margin = 0.5;

/// In substeps: how much of a point's motion its ball allows for.
constexpr double ball_horizon = 3;
constexpr double fixed_ball_horizon = 8;

/// A fast point's ball allows for only so many substeps, and so many radii more, because the pairs
/// in it grow as the square of its size.
constexpr double least_horizon = 1.3;
constexpr double fast_ball_margin = 1.5;
constexpr double fast_fixed_ball_margin = 2;

/// In substeps: a ball that its point will leave so soon is placed again with those that were left.
constexpr double look_ahead = 4;
constexpr double fixed_look_ahead = 1.5;

/// A ball that is so many times the size that its point now needs is placed again.
constexpr double oversized = 1.5;
constexpr double fixed_oversized = 2;

BIGHT_INLINE Lanes median(const Lanes& a, const Lanes& b, const Lanes& c) {
    return max(min(a, b), min(max(a, b), c));
}

/// The move of the point in the middle of one ninth of the island, with an axis in each lane.
BIGHT_INLINE Lanes sample_move(const Motion& motion, int extent, int ninth) {
    const int point = static_cast<int>((2LL * ninth + 1) * extent / 18);
    const Vec3 move = motion.vectors(Motion::now)[point] - motion.vectors(Motion::start)[point];
    return lanes_of(move.x, move.y, move.z, 0);
}

BIGHT_INLINE Lanes median_move(const Motion& motion, int extent, int first) {
    return median(sample_move(motion, extent, first), sample_move(motion, extent, first + 3),
                  sample_move(motion, extent, first + 6));
}

/// Shifts the moving balls by the island's median move. With the mean, one cable drawn out of a
/// pile would move all the other balls off their points.
BIGHT_INLINE void follow_island(const Motion& motion, int extent, Balls& balls) {
    const Lanes move = median(median_move(motion, extent, 0), median_move(motion, extent, 1),
                              median_move(motion, extent, 2));
    balls.now_shift = balls.start_shift + Vec3{move[0], move[1], move[2]};
}

/// One kind of ball, and the points' paths in its frame.
struct BallLanes {
    BIGHT_INLINE BallLanes(const Motion& motion, Balls& balls)
        : centres(balls.vectors(BallRow::centre)), sizes(balls[BallRow::size]),
          start(motion.vectors(Motion::start)), now(motion.vectors(Motion::now)),
          start_shift(spread(balls.start_shift)), now_shift(spread(balls.now_shift)) {}

    [[nodiscard]] BIGHT_INLINE Segments path(int at) const {
        return {load(start, at) - start_shift, load(now, at) - now_shift};
    }

    /// The square of the farthest that a path gets from its ball's centre.
    [[nodiscard]] BIGHT_INLINE Lanes squared_stray(const Segments& path, int at) const {
        const Vecs before = path.from - load(centres, at);
        const Vecs after = path.to - load(centres, at);
        return max(dot(before, before), dot(after, after));
    }

    VecRows centres;
    double* sizes;
    VecView start;
    VecView now;
    Vecs start_shift;
    Vecs now_shift;
};

struct Ball {
    Vecs centre;
    Lanes size;
};

/// A new ball for a point. It holds the whole path, because its centre is at least half way along.
BIGHT_INLINE Ball ball_for(const Segments& path, const Lanes& radius, bool fixed) {
    const Vecs move = path.to - path.from;
    const Lanes moved = length(move);
    const Lanes fast_margin = (fixed ? fast_fixed_ball_margin : fast_ball_margin) * radius;
    const Lanes ahead = min(least_horizon / 2 + fast_margin / (moved + 1e-30),
                            (fixed ? fixed_ball_horizon : ball_horizon) / 2);
    return {path.from + ahead * move,
            (fixed ? fixed_ball_margin : ball_margin) * radius + ahead * moved};
}

BIGHT_INLINE void pad(const BallLanes& balls, int extent) {
    balls.centres.set(extent, balls.centres[extent - 1]);
    balls.sizes[extent] = 0;
}

/// Gives new fixed balls to the points that have left theirs or are about to, or to all if the
/// watch has no list yet. Marks each of their segments with a byte of `renewed`.
inline void renew_fixed_balls(const Layout& layout, const Motion& motion, SolidWatch& watch,
                              std::vector<std::uint8_t>& renewed) {
    const BallLanes balls(motion, watch.balls);
    renewed.assign(layout.extent, 0);
    for (int at = 0; at < layout.extent; at += lane_count) {
        const Segments path = balls.path(at);
        const Lanes farthest = balls.squared_stray({path.from, path.at(fixed_look_ahead)}, at);
        const Ball ball = ball_for(path, load(layout.properties[PropertyRow::radius] + at), true);
        const Lanes size = load(balls.sizes + at);
        const Mask serves =
            (sqrt(farthest) <= 0.999 * size) & (size <= fixed_oversized * ball.size);
        if (watch.listed && bits(serves) == all_lanes) {
            continue;
        }
        store(balls.centres, at, ball.centre);
        store(balls.sizes + at, ball.size);
        std::fill(renewed.begin() + std::max(at - 1, 0), renewed.begin() + at + lane_count, 1);
    }
    pad(balls, layout.extent);
}

/// Gives new moving balls to the points that have left theirs or are about to, or to all if the
/// watch has no pairs yet. Marks their segments in the first bytes of `renewed`, and returns their
/// number.
inline int renew_balls(const Layout& layout, const Motion& motion, PairWatch& watch,
                       std::vector<std::uint8_t>& renewed) {
    if (!watch.listed) {
        watch.balls.start_shift = {};
        follow_island(motion, layout.extent, watch.balls);
    }
    const BallLanes balls(motion, watch.balls);
    const double* radius = layout.properties[PropertyRow::radius];
    renewed.assign(layout.extent / 8 + 1, 0);
    int count = 0;

    for (int at = 0; at < layout.extent; at += lane_count) {
        const Segments path = balls.path(at);
        const Ball ball = ball_for(path, load(radius + at), false);
        const Lanes size = load(balls.sizes + at);
        const Lanes farthest = balls.squared_stray({path.from, path.at(look_ahead)}, at);
        if (watch.listed &&
            bits((sqrt(farthest) <= 0.999 * size) & (size <= oversized * ball.size)) == all_lanes) {
            continue;
        }
        store(balls.centres, at, ball.centre);
        store(balls.sizes + at, ball.size);
        count += lane_count;
        renewed[at / 8] |= all_lanes << at % 8;
        if (at > 0) {
            renewed[(at - 1) / 8] |= 1U << (at - 1) % 8;
        }
    }
    pad(balls, layout.extent);
    return count;
}

/// Measures how far each point gets from its ball's centre in the substep, and for each segment the
/// more of its two. Returns whether all stay inside.
inline bool measure_strays(const Layout& layout, const Motion& motion, Balls& own, Strays& result) {
    const int extent = layout.extent;
    if (!own.fixed) {
        follow_island(motion, extent, own);
    }
    const BallLanes balls(motion, own);
    float* strays = result.segments.data();

    // Backwards, so that the next point's stray is at hand for each segment.
    unsigned escaped = 0;
    Lanes later = 0;
    for (int at = extent - lane_count; at >= 0; at -= lane_count) {
        const Lanes stray = sqrt(balls.squared_stray(balls.path(at), at));
        escaped |= bits(stray > load(balls.sizes + at));

        // A little more, so that rounding to floats hides no pair.
        store_floats(strays + at, 1.0001 * max(stray, advanced(stray, later)));
        later = stray;
    }
    return escaped == 0;
}

} // namespace bight::BIGHT_TARGET
