#include "rules/bots/ideas.h"

#include <algorithm>

#include "rules/geometry/catenary.h"
#include "rules/geometry/polyline.h"
#include "rules/geometry/series.h"

namespace tangle {
namespace {

constexpr double round_peg = 13; ///< Units from a peg's centre at which a hand passes it.

Point on_board(Point point) {
    return rounded(clamp(point, {2, 2}, {board_width - 2, board_height - 2}), 1);
}

Move pull(int span, double share, const Polyline& path) {
    Move move{.hold = {.span = span, .share = std::round(share * 100) / 100}};
    for (const Point point : path) {
        move.path.push_back(on_board(point));
    }
    return move;
}

Point middle_of(const Board& board, int span) { return board.place({.span = span}); }

/// The spans that are part of a crossing, each once, in a random order.
std::vector<int> crossed_spans(const Board& board, Random& random) {
    std::vector<int> spans;
    for (const Marker& marker : board.markers()) {
        for (const int span : {marker.crossing.span, marker.crossing.over_span}) {
            if (span >= 0 && std::find(spans.begin(), spans.end(), span) == spans.end()) {
                spans.push_back(span);
            }
        }
    }
    random.shuffle(spans);
    return spans;
}

Polyline free_hang(const Board& board, int span) {
    const Polyline& curve = board.curves()[span];
    Polyline hanging(curve.size());
    hang(curve.front(), curve.back(), board.length(span), hanging);
    return hanging;
}

/// How far a span is, at most, from where it would hang.
double displacement(const Board& board, int span) {
    const Polyline hanging = free_hang(board, span);
    double most = 0;
    for (std::size_t i = 0; i < hanging.size(); ++i) {
        most = std::max(most, distance(hanging[i], board.curves()[span][i]));
    }
    return most;
}

void add_ring_moves(const Board& board, int span, Random& random, std::vector<Move>& moves) {
    const auto draw_into = [&](int into) {
        const Point down{random.between(-8, 8), random.between(6, 45)};
        moves.push_back(pull(into, 0.5, {middle_of(board, into) + down}));
    };
    if (board.spans()[span].runs_on) {
        draw_into(span + 1);
    }
    if (span > 0 && board.spans()[span - 1].runs_on) {
        draw_into(span - 1);
    }
    if (at_ring(board.spans(), span) && random.chance(0.3)) {
        draw_into(span);
    }
}

void add_drapes(const Board& board, int span, Random& random, std::vector<Move>& moves) {
    const Polyline& curve = board.curves()[span];
    for (const int peg : nodes_of_kind(board.level(), NodeKind::peg)) {
        const Point at = board.nodes()[peg];
        if (distance(curve.front(), at) + distance(curve.back(), at) + round_peg <
            board.length(span)) {
            const double side = middle_of(board, span).x < at.x ? round_peg : -round_peg;
            const Point top = at - Point{0, round_peg};
            moves.push_back(
                pull(span, 0.5,
                     {at - Point{side, 0}, top - Point{side / 2, 0}, top + Point{0.7 * side, 0},
                      at + Point{0.7 * side, random.between(10, 40)}}));
        }
    }
}

} // namespace

std::vector<int> nodes_of_kind(const Level& level, NodeKind kind) {
    std::vector<int> nodes;
    for (std::size_t node = 0; node < level.nodes.size(); ++node) {
        if (level.nodes[node].kind == kind) {
            nodes.push_back(static_cast<int>(node));
        }
    }
    return nodes;
}

int wound_on_pegs(const Board& board) {
    constexpr double quarter_turn = 1.57;
    int quarters = 0;
    for (const int peg : nodes_of_kind(board.level(), NodeKind::peg)) {
        for (const Polyline& curve : board.curves()) {
            quarters += static_cast<int>(wrap(curve, board.nodes()[peg]) / quarter_turn);
        }
    }
    return quarters;
}

std::vector<Move> promising_pin_moves(const Board& board, int looks, int keep, Random& random) {
    Sketch sketch = sketch_of(board);
    std::vector<std::pair<double, Move>> seen;
    for (int look = 0; look < looks && !sketch.pins().empty(); ++look) {
        const Move move = carry(random.pick(sketch.pins()), random.in_box(pin_min, pin_max));
        Layout layout = board.nodes();
        layout[move.hold.node] = move.path.back();
        sketch.hang_from(layout);
        const auto crossings = static_cast<double>(sketch.crossings().size());
        seen.emplace_back(
            crossings + 0.05 * sketch.overreach(1) + 0.2 * sketch.crowding(pin_spacing), move);
    }
    std::stable_sort(seen.begin(), seen.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });

    std::vector<Move> moves;
    for (int i = 0; i < std::min(keep, static_cast<int>(seen.size())); ++i) {
        moves.push_back(seen[i].second);
    }
    return moves;
}

Move shake_out(const Board& board, int span) {
    const Polyline hanging = free_hang(board, span);
    const Point ends = mix(hanging.front(), hanging.back(), 0.5);
    Move move = pull(span, 0.5, {mix(hanging[hanging.size() / 2], ends, 0.3)});
    move.shake = true;
    return move;
}

Move hoard(const Board& board, int span) {
    const Point middle = middle_of(board, span);
    Move move = pull(span, 0.5, {{middle.x, middle.y < 110 ? board_height : 0}});
    move.path.insert(move.path.end(), 3, move.path.back());
    move.ticks = 3 * ticks_per_second;
    return move;
}

Move circle_peg(const Board& board, int pin, int peg, double turns) {
    const Point centre = board.nodes()[peg];
    const Point out = towards({}, 100 * (board.nodes()[pin] - centre), round_peg);
    const int legs = 1 + static_cast<int>(std::abs(turns) * 8);

    Move move{.hold = {.node = pin}};
    for (int leg = 0; leg <= legs; ++leg) {
        const Point turn = direction(turns * leg / legs);
        move.path.push_back(on_board(centre + turn.x * out + turn.y * Point{-out.y, out.x}));
    }
    return move;
}

std::vector<Move> rope_moves(const Board& board, Random& random) {
    constexpr double snagged =
        4; ///< Units from its free hang at which a span is held by something.
    std::vector<Move> moves;
    const std::vector<int> spans = crossed_spans(board, random);
    for (const int span : spans) {
        if (displacement(board, span) > snagged) {
            moves.push_back(shake_out(board, span));
        }
    }

    std::vector<Move> others;
    for (const int span : spans) {
        add_ring_moves(board, span, random, others);
        add_drapes(board, span, random, others);
    }
    if (!spans.empty()) {
        const int span = spans.front();
        others.push_back(pull(span, 0.5, {random.near(middle_of(board, span), 30)}));
    }
    random.shuffle(others);
    moves.insert(moves.end(), others.begin(), others.end());
    return moves;
}

std::vector<Move> freeing_moves(const Board& board, Random& random) {
    std::vector<Move> moves;
    for (const int peg : nodes_of_kind(board.level(), NodeKind::peg)) {
        const Point at = board.nodes()[peg];
        const Point top = at - Point{0, radius_of(NodeKind::peg)};
        for (int span = 0; span < static_cast<int>(board.spans().size()); ++span) {
            if (nearest_on(board.curves()[span], at).distance > radius_of(NodeKind::peg) + 2) {
                continue;
            }
            const double share = nearest_on(board.curves()[span], top).share;
            for (const double side : {-1.0, 1.0}) {
                moves.push_back(
                    pull(span, share,
                         {at + Point{0, -round_peg}, at + Point{side * round_peg, -round_peg},
                          at + Point{side * 1.5 * round_peg, 2 * round_peg}}));
                for (const int end : {board.spans()[span].from, board.spans()[span].to}) {
                    if (!is_fixed(board.level().nodes[end].kind)) {
                        moves.push_back(
                            circle_peg(board, end, peg, side * random.between(0.5, 1.1)));
                    }
                }
            }
        }
    }
    random.shuffle(moves);
    return moves;
}

} // namespace tangle
