// Each point has two balls, sized by its motion, that it is expected to stay in for a few substeps.
// One is fixed in the world, for solids. The other moves with most of the island, for cables.
#pragma once

#include "kernels/vectors.h"

namespace bight::BIGHT_TARGET {

/// In radii: a still point's ball.
constexpr double ball_margin = 0.4;
constexpr double fixed_ball_margin = 2;

/// In substeps: how much of a point's motion its ball allows for.
constexpr double ball_horizon = 3;
constexpr double fixed_ball_horizon = 6;

/// A fast point's ball allows for only so many substeps, and so many radii more, because the pairs
/// in it grow as the square of its size.
constexpr double least_horizon = 1.3;
constexpr double fast_ball_margin = 1.5;

/// In substeps: a ball that its point will leave so soon is placed again with those that were left.
constexpr double look_ahead = 4;

/// A ball that is so many times the size that its point now needs is placed again.
constexpr double oversized = 1.5;

BIGHT_INLINE Lanes median(const Lanes& a, const Lanes& b, const Lanes& c) {
    return max(min(a, b), min(max(a, b), c));
}

/// The move of the point in the middle of one ninth of the island, with an axis in each lane.
BIGHT_INLINE Lanes sample_move(Workspace& work, int ninth) {
    const int point = static_cast<int>((2LL * ninth + 1) * work.island->extent / 18);
    const Vec3 move = work.vectors(WorkRow::now)[point] - work.vectors(WorkRow::start)[point];
    return lanes_of(move.x, move.y, move.z, 0);
}

BIGHT_INLINE Lanes median_move(Workspace& work, int first) {
    return median(sample_move(work, first), sample_move(work, first + 3),
                  sample_move(work, first + 6));
}

/// By a median and not the mean, so that one cable drawn out of a pile leaves the other balls
/// still.
BIGHT_INLINE void follow_island(Workspace& work) {
    const Lanes move = median(median_move(work, 0), median_move(work, 1), median_move(work, 2));
    Watch& watch = work.island->watch;
    watch.now_shift = watch.start_shift + Vec3{move[0], move[1], move[2]};
}

/// One kind of ball, and the points' paths in its frame.
struct Balls {
    BIGHT_INLINE Balls(Workspace& work, bool fixed)
        : centres(
              work.island->watch.balls.vectors(fixed ? BallRow::fixed_centre : BallRow::centre)),
          sizes(work.island->watch.balls[fixed ? BallRow::fixed_size : BallRow::size]),
          start(work.vectors(WorkRow::start)), now(work.vectors(WorkRow::now)),
          start_shift(spread(fixed ? Vec3{} : work.island->watch.start_shift)),
          now_shift(spread(fixed ? Vec3{} : work.island->watch.now_shift)) {}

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
    VecRows start;
    VecRows now;
    Vecs start_shift;
    Vecs now_shift;
};

struct Ball {
    Vecs centre;
    Lanes size;
};

/// It holds the whole path, because its centre is at least half way along.
BIGHT_INLINE Ball ball_for(const Segments& path, const Lanes& radius, bool fixed) {
    const Vecs move = path.to - path.from;
    const Lanes moved = length(move);
    const Lanes ahead = fixed ? fixed_ball_horizon / 2
                              : min(least_horizon / 2 + fast_ball_margin * radius / (moved + 1e-30),
                                    ball_horizon / 2);
    return {path.from + ahead * move,
            (fixed ? fixed_ball_margin : ball_margin) * radius + ahead * moved};
}

BIGHT_INLINE void pad(const Balls& balls, int extent) {
    balls.centres.set(extent, balls.centres[extent - 1]);
    balls.sizes[extent] = 0;
}

inline void place_fixed_balls(Workspace& work) {
    const Island& island = *work.island;
    const Balls balls(work, true);
    for (int at = 0; at < island.extent; at += lane_count) {
        const Ball ball =
            ball_for(balls.path(at), load(island.properties[PropertyRow::radius] + at), true);
        store(balls.centres, at, ball.centre);
        store(balls.sizes + at, ball.size);
    }
    pad(balls, island.extent);
}

/// Gives new moving balls to the points that have left theirs or are about to, or to all if the
/// watch has no pairs yet. Marks their segments in the first bytes of `renewed`, and returns their
/// number.
inline int renew_balls(Workspace& work) {
    const Island& island = *work.island;
    if (!island.watch.pairs_listed) {
        work.island->watch.start_shift = {};
        follow_island(work);
    }
    const Balls balls(work, false);
    const double* radius = island.properties[PropertyRow::radius];
    work.renewed.assign(island.extent / 8 + 1, 0);
    int count = 0;

    for (int at = 0; at < island.extent; at += lane_count) {
        const Segments path = balls.path(at);
        const Ball ball = ball_for(path, load(radius + at), false);
        const Lanes size = load(balls.sizes + at);
        const Lanes farthest = balls.squared_stray({path.from, path.at(look_ahead)}, at);
        if (island.watch.pairs_listed &&
            bits((sqrt(farthest) <= 0.999 * size) & (size <= oversized * ball.size)) == all_lanes) {
            continue;
        }
        store(balls.centres, at, ball.centre);
        store(balls.sizes + at, ball.size);
        count += lane_count;
        work.renewed[at / 8] |= all_lanes << at % 8;
        if (at > 0) {
            work.renewed[(at - 1) / 8] |= 1U << (at - 1) % 8;
        }
    }
    pad(balls, island.extent);
    return count;
}

/// Measures how far each point gets from its ball's centre in the substep, and for each segment the
/// more of its two. Returns whether all stay inside.
inline bool measure_strays(Workspace& work, bool fixed) {
    const int extent = work.island->extent;
    if (!fixed) {
        follow_island(work);
    }
    const Balls balls(work, fixed);
    double* strays = work.rows[WorkRow::stray];

    unsigned escaped = 0;
    for (int at = 0; at < extent; at += lane_count) {
        const Lanes stray = sqrt(balls.squared_stray(balls.path(at), at));
        store(strays + at, stray);
        escaped |= bits(stray > load(balls.sizes + at));
    }

    // A little more, so that rounding to floats hides no pair.
    strays[extent] = 0;
    for (int at = 0; at < extent; at += lane_count) {
        store_floats(&work.segment_strays[at],
                     1.0001 * max(load(strays + at), load(strays + at + 1)));
    }
    return escaped == 0;
}

} // namespace bight::BIGHT_TARGET
