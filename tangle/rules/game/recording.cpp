#include "rules/game/recording.h"

#include "rules/error.h"
#include "rules/geometry/catenary.h"
#include "rules/geometry/polyline.h"

namespace tangle {
namespace {

constexpr double lie_spacing = 5; ///< Units between the points of a span that does not hang free.
constexpr double hanging_tolerance = 5;

Polyline lie_of(const Polyline& curve, double rope) {
    const Polyline even =
        resampled(curve, std::clamp(static_cast<int>(rope / lie_spacing), 2, max_move_points));
    Polyline hanging = even;
    hang(even.front(), even.back(), rope, hanging);

    Polyline lie;
    bool hangs_free = true;
    for (std::size_t i = 1; i + 1 < even.size(); ++i) {
        lie.push_back(rounded(even[i], 10));
        hangs_free = hangs_free && distance(even[i], hanging[i]) < hanging_tolerance;
    }
    return hangs_free ? Polyline{} : lie;
}

/// Those that will stay in the span.
std::vector<Coil> coils_in(const Pose& pose, int span) {
    std::vector<Coil> coils;
    for (const LiveCoil& coil : pose.coils) {
        if (coil.span == span && !is_leaving(coil)) {
            coils.push_back({coil.goal, coil.size});
        }
    }
    return coils;
}

Point pin_place(Point point) { return rounded(clamp(point, pin_min, pin_max), 100); }

} // namespace

Level with_solution(const Game& game) {
    const Board& board = game.board();
    Level level = board.level();
    level.solution = as_moves(game.history());
    if (level.solution.size() > max_moves) {
        throw Error("a solution can have at most " + std::to_string(max_moves) + " moves");
    }
    for (std::size_t node = 0; node < level.nodes.size() && board.won(); ++node) {
        if (level.nodes[node].kind == NodeKind::pin) {
            level.nodes[node].home = pin_place(board.nodes()[node]);
        }
    }
    return level;
}

Level starting_here(const Board& board) {
    Level level = board.level();
    level.key.clear();
    level.solution.clear();
    for (std::size_t index = 0; index < level.nodes.size(); ++index) {
        Node& node = level.nodes[index];
        if (node.kind == NodeKind::pin) {
            node.start = pin_place(board.nodes()[index]);
        } else if (node.kind == NodeKind::bead) {
            node.start = rounded(board.nodes()[index], 100);
        }
    }

    const Pose pose = board.pose();
    int index = 0;
    for (Rope& rope : level.ropes) {
        for (Span& span : rope.spans) {
            const double length = board.length(index);
            if (std::abs(length - board.spans()[index].length) > 0.01) {
                span.length = std::max(length, shortest_span);
            }
            span.coils = coils_in(pose, index);
            const double taken = taken_by(pose.coils, index, length);
            span.lie = lie_of(taken > 0 ? pose.spans[index] : board.curves()[index],
                              board.hanging_length(index));
            ++index;
        }
    }
    return level;
}

} // namespace tangle
