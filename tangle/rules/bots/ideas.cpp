#include "rules/bots/ideas.h"

#include <algorithm>

#include "rules/geometry/catenary.h"
#include "rules/geometry/polyline.h"
#include "rules/geometry/series.h"

namespace tangle {
namespace {

constexpr double round_peg = 13;   ///< Units from a peg's centre at which a hand passes it.
constexpr int settling_wait = 100; ///< Ticks.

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
    hang(curve.front(), curve.back(), board.hanging_length(span), hanging);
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

/// The best few of some pin moves, as they look on a sketch.
std::vector<Move> best_on_sketch(const Board& board, const std::vector<Move>& moves, int keep) {
    Sketch sketch = sketch_of(board);
    std::vector<std::pair<double, std::size_t>> seen;
    for (const Move& move : moves) {
        Layout layout = board.nodes();
        layout[move.hold.node] = move.path.back();
        sketch.hang_from(layout);
        const auto crossings = static_cast<double>(sketch.crossings().size());
        seen.emplace_back(crossings + 0.05 * sketch.overreach(1) +
                              0.2 * sketch.crowding(pin_spacing),
                          seen.size());
    }
    std::sort(seen.begin(), seen.end());
    seen.resize(std::min<std::size_t>(seen.size(), keep));

    std::vector<Move> best;
    best.reserve(seen.size());
    for (const auto& [cost, index] : seen) {
        best.push_back(moves[index]);
    }
    return best;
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
    const std::vector<int> pins = nodes_of_kind(board.level(), NodeKind::pin);
    std::vector<Move> moves;
    for (int look = 0; look < looks && !pins.empty(); ++look) {
        moves.push_back(carry(random.pick(pins), random.in_box(pin_min, pin_max)));
    }
    return best_on_sketch(board, moves, keep);
}

std::vector<Move> nudges(const Board& board, Random& random) {
    constexpr int looks = 12; ///< For each end of each crossed span.
    constexpr int kept = 6;
    constexpr double reach = 12;
    std::vector<Move> moves;
    for (const int span : crossed_spans(board, random)) {
        for (const int end : {board.spans()[span].from, board.spans()[span].to}) {
            const bool is_pin = board.level().nodes[end].kind == NodeKind::pin;
            for (int look = 0; look < looks && is_pin; ++look) {
                moves.push_back(carry(end, random.near(board.nodes()[end], reach)));
                moves.back().wait = settling_wait;
            }
        }
    }
    random.shuffle(moves);
    return best_on_sketch(board, moves, kept);
}

Move shake_out(const Board& board, int span, double share) {
    const Polyline hanging = free_hang(board, span);
    const Point ends = mix(hanging.front(), hanging.back(), share);
    Move move = pull(span, share, {mix(point_along(hanging, share), ends, 0.3)});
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
            // A shake leaves the net swinging, so it is judged later than other moves. Where it
            // would only throw the ropes together again, laying the span down gently may do.
            Move move = shake_out(board, span);
            move.wait = settling_wait;
            moves.push_back(move);
            moves.push_back(pull(span, 0.5, {point_along(free_hang(board, span), 0.5)}));
        }
    }

    std::vector<Move> others;
    for (const int span : spans) {
        add_ring_moves(board, span, random, others);
        add_drapes(board, span, random, others);
        if (const double wound = board.windings().taken(span); wound > snagged) {
            others.push_back(pull(span, 0.5, {middle_of(board, span) + Point{0, wound + 10}}));
        }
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
