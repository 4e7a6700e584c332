#include "rules/bots/idiot.h"

#include "rules/bots/ideas.h"
#include "rules/bots/solver.h"
#include "rules/geometry/polyline.h"
#include "rules/geometry/routes.h"

namespace tangle {
namespace {

/// Units. The smooth curve may bulge past a wall that the simulated points rest on.
constexpr double overhang = 1.5;

Move mad_move(const Board& board, Random& random) {
    const std::vector<int> pins = nodes_of_kind(board.level(), NodeKind::pin);
    const std::vector<int> pegs = nodes_of_kind(board.level(), NodeKind::peg);
    const int span = random.below(board.spans().size());

    if (!pins.empty() && !pegs.empty() && random.chance(0.3)) {
        const int pin = random.pick(pins);
        const int peg = random.pick(pegs);
        Move wrap = circle_peg(board, pin, peg, random.between(-2, 2));
        wrap.path.push_back(random.in_box(pin_min, pin_max));
        return wrap;
    }
    if (at_ring(board.spans(), span) && random.chance(0.3)) {
        return hoard(board, span);
    }

    Move fling{.hold = {.span = span, .share = random.between(0, 1)}};
    if (!pins.empty() && random.chance(0.6)) {
        fling.hold = {.node = random.pick(pins)};
    }
    for (int legs = 1 + random.below(3); legs > 0; --legs) {
        fling.path.push_back(random.in_box({-30, -30}, {board_width + 30, board_height + 30}));
        fling.ticks += 3 + random.below(15);
    }
    fling.shake = random.chance(0.25);
    fling.keep = random.chance(0.2);
    fling.wait = random.below(20);
    return fling;
}

std::string find_fault(const std::vector<Polyline>& before, const Board& board) {
    const Point margin{overhang, overhang};
    for (std::size_t span = 0; span < before.size(); ++span) {
        const Polyline& curve = board.curves()[span];
        const auto fault = [&](const std::string& what) {
            return "span " + std::to_string(span) + " " + what + " in tick " +
                   std::to_string(board.tick());
        };
        for (const Point point : curve) {
            if (clamp(point, Point{} - margin, Point{board_width, board_height} + margin) !=
                point) {
                return fault("left the board");
            }
        }
        for (const int peg : nodes_of_kind(board.level(), NodeKind::peg)) {
            if (swept_over(before[span], curve, board.nodes()[peg])) {
                return fault("jumped the peg " + board.level().nodes[peg].name);
            }
        }
    }
    return {};
}

} // namespace

// The two curves and the ways of their ends make a loop, which winds round what was swept over.
bool swept_over(const Polyline& before, const Polyline& after, Point point) {
    Polyline loop = before;
    loop.insert(loop.end(), after.rbegin(), after.rend());
    return turns_round(loop, point) != 0;
}

Rampage run_amok(const Board& start, std::uint64_t seed, int moves) {
    Random random(seed);
    Rampage rampage{start, {}};
    Board& board = rampage.board;
    const auto step = [&] {
        const std::vector<Polyline> before = board.curves();
        board.step();
        rampage.fault = find_fault(before, board);
    };

    // Moves come in pairs, so that the second finger can join the first.
    for (int made = 0; made < moves; made += 2) {
        Performance performance({mad_move(board, random), mad_move(board, random)});
        while (!performance.over() && rampage.fault.empty()) {
            for (const Command& command : performance.next(board)) {
                board.apply(command);
            }
            step();
        }
    }
    while (!board.at_rest() && rampage.fault.empty()) {
        step();
    }
    return rampage;
}

Outcome outcome_of(const Board& board, const OnProgress& on_progress) {
    if (solve(board, {.on_progress = on_progress})) {
        return Outcome::solvable;
    }
    return board.lock() ? Outcome::locked : Outcome::stuck;
}

} // namespace tangle
