#include "rules/bots/record.h"

#include "rules/bots/solver.h"
#include "rules/geometry/polyline.h"

namespace tangle {
namespace {

/// Leaves out each move that the win does not need.
std::vector<Move> pruned(const Board& start, std::vector<Move> moves) {
    Board board = start;
    for (std::size_t move = 0; move + 1 < moves.size();) {
        if (wins(board, {moves.begin() + static_cast<int>(move) + 1, moves.end()})) {
            moves.erase(moves.begin() + static_cast<int>(move));
        } else if (moves[move].keep) {
            break;
        } else {
            play(board, {moves[move++]});
        }
    }
    return moves;
}

bool better(const Recording& a, const std::optional<Recording>& b) {
    return !b || a.sloppy_wins > b->sloppy_wins ||
           (a.sloppy_wins == b->sloppy_wins && a.moves.size() < b->moves.size());
}

} // namespace

std::optional<Recording> record(const Board& start, const RecordOptions& options) {
    std::optional<Recording> best;
    const auto dependable = [&] { return best && best->sloppy_wins == sloppy_trials; };
    const auto consider = [&](const std::vector<Move>& moves) {
        if ((!dependable() || moves.size() < best->moves.size()) && wins(start, moves)) {
            const Recording recording{moves, sloppy_wins(start, moves)};
            best = better(recording, best) ? recording : best;
        }
    };

    const Level& level = start.level();
    for (const std::vector<Move>& known : {level.solution, level.key}) {
        if (!known.empty() && (!dependable() || options.afresh)) {
            consider(known);
        }
    }
    if (dependable() && !options.afresh) {
        return best;
    }

    const auto worth_more = [&](int search) { return search < 2 || (best && !dependable()); };
    for (int search = 0; search < options.searches && worth_more(search); ++search) {
        const double done = static_cast<double>(search) / options.searches;
        const auto moves = solve(start, {.seed = static_cast<std::uint64_t>(search) + 1,
                                         .budget = options.budget,
                                         .knows_level = !best && search % 2 == 0,
                                         .on_progress = part_of(options.on_progress, done,
                                                                done + 1.0 / options.searches)});
        if (moves) {
            const std::vector<Move> fewer = pruned(start, *moves);
            consider(fewer);
            if (fewer.size() < moves->size()) {
                consider(*moves);
            }
        }
    }
    return best;
}

std::optional<std::vector<Move>> shortest_without_shaking(const Board& start,
                                                          const RecordOptions& options) {
    std::optional<std::vector<Move>> shortest;
    for (int search = 0; search < options.searches; ++search) {
        report(options.on_progress, "solving", static_cast<double>(search) / options.searches);
        const auto moves = solve(start, {.seed = static_cast<std::uint64_t>(search) + 1,
                                         .budget = options.budget,
                                         .shakes = false,
                                         .knows_level = search % 2 == 0});
        if (moves) {
            std::vector<Move> fewer = pruned(start, *moves);
            if (!shortest || fewer.size() < shortest->size()) {
                shortest = std::move(fewer);
            }
        }
    }
    return shortest;
}

std::vector<Move> shortest_known(const Board& start, const std::vector<Move>& solution) {
    std::vector<Move> shortest = pruned(start, solution);
    const std::vector<Move>& key = start.level().key;
    if (!key.empty() && key.size() < solution.size() && wins(start, key)) {
        std::vector<Move> fewer = pruned(start, key);
        return fewer.size() < shortest.size() ? fewer : shortest;
    }
    return shortest;
}

Level solved_by(const Board& start, const std::vector<Move>& moves) {
    const Board board = after(start, moves);
    Level level = start.level();
    level.solution = moves;
    for (std::size_t index = 0; index < level.nodes.size(); ++index) {
        Node& node = level.nodes[index];
        if (node.kind == NodeKind::pin && !node.home) {
            node.home = rounded(clamp(board.nodes()[index], pin_min, pin_max), 1);
        }
    }
    return level;
}

} // namespace tangle
