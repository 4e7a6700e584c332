#include "rules/bots/uncoiling.h"

#include <algorithm>
#include <tuple>

#include "rules/bots/ideas.h"
#include "rules/geometry/polyline.h"

namespace tangle {
namespace {

constexpr double least_room = 3; ///< Units: twelve pixels on a phone.

/// Units from a place on a span to the nearest thing that a finger might take instead, or that
/// hides it. A pin is taken before a rope, and so needs more room.
double room_at(const Board& board, const Hold& hold) {
    constexpr double enough = 6;
    constexpr double pin_first = 6;
    const Point at = board.place(hold);
    double room = enough;
    for (int span = 0; span < std::ssize(board.spans()); ++span) {
        if (span != hold.span) {
            room = std::min(room, nearest_on(board.curves()[span], at).distance);
        }
    }
    for (const Point node : board.nodes()) {
        room = std::min(room, distance(node, at) - pin_first);
    }
    for (const Marker& marker : board.markers()) {
        room = std::min(room, distance(marker.crossing.at, at));
    }
    return room;
}

struct Clearing {
    double share;
    double room;
};

/// The place on a span that is easiest to take hold of, and of equals the nearest its middle.
Clearing clearest_place(const Board& board, int span) {
    Clearing best{0.5, room_at(board, {.span = span, .share = 0.5})};
    for (const double share : {0.42, 0.58, 0.34, 0.66, 0.26, 0.74}) {
        if (const double room = room_at(board, {.span = span, .share = share}); room > best.room) {
            best = {share, room};
        }
    }
    return best;
}

} // namespace

std::vector<Move> coil_shakes(const Board& board, bool clasps_only) {
    std::vector<std::tuple<double, int, double>> ranked;
    for (int span = 0; span < std::ssize(board.spans()); ++span) {
        const std::vector<int> shaken = spans_shaken_by(board.spans(), {.span = span});
        const auto reaches = [&](int other) {
            return std::find(shaken.begin(), shaken.end(), other) != shaken.end();
        };
        const auto reached =
            std::count_if(board.coils().begin(), board.coils().end(), [&](const LiveCoil& coil) {
                return (coil.clasped || !clasps_only) && reaches(coil.span) &&
                       (!coil.clasped || reaches(coil.held.span));
            });

        // Of equals, a slack span shakes best, and one at a ring would lose or gain rope.
        const Polyline& curve = board.curves()[span];
        const double slack = 1 - distance(curve.front(), curve.back()) / board.length(span);
        const double ease = at_ring(board.spans(), span) ? 0 : slack;
        if (reached > 0) {
            // One that can hardly be told from its neighbours is not worth one more coil.
            const auto [share, room] = clearest_place(board, span);
            const double crowded = room < least_room ? 2 : 0;
            ranked.emplace_back(crowded - static_cast<double>(reached) - ease, span, share);
        }
    }
    std::sort(ranked.begin(), ranked.end());

    std::vector<Move> moves;
    moves.reserve(ranked.size());
    for (const auto& [rank, span, share] : ranked) {
        moves.push_back(shake_out(board, span, share));
    }
    return moves;
}

std::vector<Move> coil_pulls(const Board& board, Random& random) {
    constexpr double overshoot = 14; ///< Units, so that the span stays tight for long enough.
    constexpr int passing_ticks = 50;

    std::vector<Move> downwards;
    std::vector<Move> upwards;
    for (const LiveCoil& coil : board.coils()) {
        if (is_holding(coil)) {
            continue;
        }
        const Polyline& curve = board.curves()[coil.span];
        const Point chord = curve.back() - curve.front();
        const Point middle = mix(curve.front(), curve.back(), 0.5);
        const double depth =
            std::sqrt(std::max(square(board.length(coil.span)) - dot(chord, chord), 0.0)) / 2;
        const Point down = chord.x > 0 ? Point{-chord.y, chord.x} : Point{chord.y, -chord.x};
        for (const double way : {1.0, -1.0}) {
            const Point to = towards(middle, middle + 100 * way * down, depth + overshoot);
            (way > 0 ? downwards : upwards)
                .push_back({.hold = {.span = coil.span},
                            .path = {rounded(clamp(to, {}, {board_width, board_height}), 1)},
                            .wait = passing_ticks});
        }
    }
    random.shuffle(downwards);
    random.shuffle(upwards);
    downwards.insert(downwards.end(), upwards.begin(), upwards.end());
    return downwards;
}

int count_clasps(const Board& board) {
    const auto clasped = [](const LiveCoil& coil) { return coil.clasped; };
    return static_cast<int>(std::count_if(board.coils().begin(), board.coils().end(), clasped)) / 2;
}

int pulls_left(const Board& board) {
    int pulls = 0;
    for (const LiveCoil& coil : board.coils()) {
        const int passes =
            static_cast<int>((std::abs(coil.size) - smallest_coil) / feel::coil_loss);
        if (!is_leaving(coil)) {
            pulls += 1 + passes;
        } else if (coil.next >= 0) {
            pulls += passes;
        }
    }
    return pulls;
}

} // namespace tangle
