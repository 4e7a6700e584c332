#include "rules/bots/homing.h"

#include <algorithm>
#include <limits>

#include "rules/bots/ideas.h"
#include "rules/geometry/polyline.h"
#include "rules/geometry/routes.h"

namespace tangle {
namespace {

constexpr double room_round_pegs = 12; ///< Units from a peg's centre at which a hand passes it.
constexpr double settled_slack = 2.5;  ///< Units of rope that are not worth a pull through a ring.
constexpr double out_of_place = 9;     ///< Units from its goal at which a rope is worth moving.
constexpr int places_on_span = 8;

/// Back along a rope as it is to its first end, along that end's way, and out along the rope as it
/// is to be.
Polyline way_along(std::span<const Point> now, const Polyline& way_of_end,
                   std::span<const Point> goal, const Polyline& pegs) {
    Polyline way(now.rbegin(), now.rend());
    way.insert(way.end(), way_of_end.begin(), way_of_end.end());
    way.insert(way.end(), goal.begin(), goal.end());
    return pulled_tight(std::move(way), pegs, room_round_pegs);
}

Polyline reversed(const Polyline& line) { return {line.rbegin(), line.rend()}; }

/// Gives a way to each node that is tied, however indirectly, to one that has a way.
void spread(const std::vector<DrawnSpan>& spans, const Pose& now, const Pose& goal,
            const Polyline& pegs, std::vector<Polyline>& ways) {
    for (bool spreading = true; spreading;) {
        spreading = false;
        for (std::size_t span = 0; span < spans.size(); ++span) {
            Polyline& from = ways[spans[span].from];
            Polyline& to = ways[spans[span].to];
            if (from.empty() == to.empty()) {
                continue;
            }
            if (to.empty()) {
                to = way_along(now.spans[span], from, goal.spans[span], pegs);
            } else {
                from = way_along(reversed(now.spans[span]), to, reversed(goal.spans[span]), pegs);
            }
            spreading = true;
        }
    }
}

/// The place on a span that has farthest to go.
struct Stray {
    Hold hold{};
    Polyline way{};
    double length = 0;
};

std::vector<Stray> strays(const Board& board, const Pose& goal) {
    constexpr int steps_between_places = 6;
    const Pose now = board.pose();
    const Polyline pegs = pegs_of(board.level());
    const std::vector<Polyline> ways = ways_to(board.level(), board.spans(), now, goal);

    std::vector<Stray> all;
    for (int span = 0; span < static_cast<int>(now.spans.size()); ++span) {
        const Polyline is = resampled(now.spans[span], places_on_span * steps_between_places);
        const Polyline wanted = resampled(goal.spans[span], places_on_span * steps_between_places);
        Stray& stray = all.emplace_back();
        for (int place = 1; place < places_on_span; ++place) {
            const int points = place * steps_between_places + 1;
            Polyline way = way_along(std::span(is).first(points), ways[board.spans()[span].from],
                                     std::span(wanted).first(points), pegs);
            const double length = arc_length(way);
            if (length > stray.length) {
                const double share = static_cast<double>(place) / places_on_span;
                stray = {{.span = span, .share = share}, std::move(way), length};
            }
        }
    }
    return all;
}

/// The rope that must run into a span, through the ring at its first end and at its last.
struct Inflow {
    int span = 0;
    double first = 0;
    double last = 0;
};

Inflow greatest_inflow(const Board& board, const Pose& goal) {
    Inflow greatest;
    double surplus = 0; ///< Of the rope so far.
    for (int span = 0; span < static_cast<int>(board.spans().size()); ++span) {
        const double before = surplus;
        surplus =
            board.spans()[span].runs_on ? surplus + board.length(span) - goal.lengths[span] : 0;
        const Inflow inflow{span, std::max(before, 0.0), std::max(-surplus, 0.0)};
        if (inflow.first + inflow.last > greatest.first + greatest.last) {
            greatest = inflow;
        }
    }
    return greatest;
}

} // namespace

Pose sketched_pose(const Board& board, const Layout& layout) {
    Sketch sketch = sketch_of(board);
    sketch.hang_from(layout);
    return {.nodes = sketch.nodes(), .spans = sketch.curves(), .lengths = board.pose().lengths};
}

std::vector<Polyline> ways_to(const Level& level, const std::vector<DrawnSpan>& spans,
                              const Pose& now, const Pose& goal) {
    const Polyline pegs = pegs_of(level);
    const auto direct = [&](std::size_t node) {
        return pulled_tight({now.nodes[node], goal.nodes[node]}, pegs, room_round_pegs);
    };
    std::vector<Polyline> ways(level.nodes.size());
    for (std::size_t node = 0; node < ways.size(); ++node) {
        if (is_fixed(level.nodes[node].kind) || pegs.empty()) {
            ways[node] = direct(node);
        }
    }
    spread(spans, now, goal, pegs, ways);

    // In a net that is tied to nothing fixed, any one node may go directly. The best is taken.
    while (std::any_of(ways.begin(), ways.end(), [](const Polyline& way) { return way.empty(); })) {
        std::vector<Polyline> best;
        double least = std::numeric_limits<double>::max();
        for (std::size_t node = 0; node < ways.size(); ++node) {
            if (!ways[node].empty()) {
                continue;
            }
            std::vector<Polyline> tried = ways;
            tried[node] = direct(node);
            spread(spans, now, goal, pegs, tried);
            double total = 0;
            for (const Polyline& way : tried) {
                total += arc_length(way);
            }
            if (total < least) {
                least = total;
                best = std::move(tried);
            }
        }
        ways = std::move(best);
    }
    return ways;
}

Move carry_along(int node, const Polyline& way) {
    Move move{.hold = {.node = node}};
    for (const Point point : std::span(way).subspan(1)) {
        move.path.push_back(rounded(clamp(point, pin_min, pin_max), 1));
    }
    move.path.resize(std::min<std::size_t>(move.path.size(), max_move_points));
    return move;
}

// A hand that is farther from a ring than the rope between them is long draws the rest through.
std::optional<Move> slack_move(const Board& board, const Pose& goal, Random& random) {
    const Inflow inflow = greatest_inflow(board, goal);
    if (inflow.first + inflow.last < settled_slack) {
        return std::nullopt;
    }

    constexpr int looks = 1500;
    const Polyline& curve = board.curves()[inflow.span];
    const Polyline pegs = pegs_of(board.level());
    const double rope = board.length(inflow.span);
    Move best;
    double least = std::numeric_limits<double>::max();
    for (int look = 0; look < looks; ++look) {
        const Hold hold{.span = inflow.span, .share = (1 + random.below(9)) / 10.0};
        const Point hand = rounded(random.in_box(pin_min, pin_max), 1);
        const double first = std::max(distance(hand, curve.front()) - hold.share * rope, 0.0);
        const double last = std::max(distance(hand, curve.back()) - (1 - hold.share) * rope, 0.0);

        // A short pull, downwards, disturbs the least.
        const Point from = board.place(hold);
        double cost = square(first - inflow.first) + square(last - inflow.last) +
                      0.05 * distance(from, hand) + (hand.y < from.y ? 4 : 0);
        for (const Point peg : pegs) {
            const Polyline swept{curve.front(), from, curve.back(), hand};
            cost += turns_round(swept, peg) != 0 ? 200 : 0;
        }
        if (cost < least) {
            least = cost;
            best = {.hold = hold, .path = {hand}};
        }
    }
    return best;
}

std::vector<Move> draping_moves(const Board& board, const Pose& goal, Random& random) {
    std::vector<Stray> all = strays(board, goal);
    const std::vector<Polyline> ways = ways_to(board.level(), board.spans(), board.pose(), goal);
    for (const int bead : nodes_of_kind(board.level(), NodeKind::bead)) {
        // A bead brings its spans along, so it goes before them.
        all.push_back({{.node = bead}, ways[bead], 1.5 * arc_length(ways[bead])});
    }
    std::erase_if(all, [](const Stray& stray) { return stray.length < out_of_place; });
    std::stable_sort(all.begin(), all.end(),
                     [](const Stray& a, const Stray& b) { return a.length > b.length; });

    std::vector<Move> moves;
    for (const double whim : {0.0, 0.12}) {
        for (const Stray& stray : all) {
            Move move = carry_along(stray.hold.node, stray.way);
            move.hold = stray.hold;
            if (move.hold.node < 0) {
                const double share = stray.hold.share + random.between(-whim, whim);
                move.hold.share = std::round(share * 100) / 100;
            }
            moves.push_back(move);
        }
    }
    return moves;
}

double way_left(const Board& board, const Pose& goal) {
    double total = 0;
    for (const Stray& stray : strays(board, goal)) {
        total += stray.length < out_of_place ? 0 : stray.length;
    }
    return total;
}

} // namespace tangle
