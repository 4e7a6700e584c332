// The solver first tries what the level knows. Then, again and again, it picks a clear layout (one
// near the present, or the level's home), carries the pins there, and picks off what is left with
// shakes, pulls through rings, drapes and single pin moves.
#include "rules/bots/solver.h"

#include <algorithm>

#include "rules/bots/ideas.h"
#include "rules/geometry/polyline.h"
#include "rules/sketch/layouts.h"

namespace tangle {
namespace {

constexpr double in_place = 3;      ///< Units from its goal at which a pin is left alone.
constexpr int annealing_cost = 300; ///< Ticks that take as long to play as a layout does to find.
constexpr int tidying_moves = 5;
constexpr std::size_t tidying_tries = 10; ///< Of each kind of idea, for each move.
constexpr std::size_t longest_line = 40;

class Solver {
public:
    explicit Solver(const SolverOptions& options) : options_(options), random_(options.seed) {}

    std::optional<std::vector<Move>> solve(const Board& board) {
        Attempt root{board};
        root.wins = board.count() <= 2 && wins(board, {});
        best_ = root;
        if (options_.knows_level && going()) {
            try_line(root, board.level().solution);
            try_line(root, board.level().key);
        }
        const Attempt known = *best_;

        for (int round = 0; going(); ++round) {
            // Rounds take turns to go on from the best so far, and to begin afresh.
            Attempt attempt = round % 4 == 0 ? known : root;
            if (round % 4 == 2 && best_->moves.size() < longest_line) {
                attempt = *best_;
            }
            if (round >= 2) {
                free_from_pegs(attempt);
            }
            const bool nearly_there = round == 0 && !known.moves.empty() && known.count() <= 2;
            if (!nearly_there) {
                carry_pins(attempt, goal(attempt.board, round), round);
            }
            tidy(attempt);
        }
        return best_->wins ? std::optional(best_->moves) : std::nullopt;
    }

private:
    [[nodiscard]] bool going() const { return !best_->wins && spent_ < options_.budget; }

    [[nodiscard]] bool allowed(const Move& move) const {
        return options_.holds_ropes || (move.hold.node >= 0 && !move.shake);
    }

    void spend(int ticks) {
        spent_ += std::max(ticks, 1);
        report(options_.on_progress, "solving", static_cast<double>(spent_) / options_.budget);
    }

    void note(const Attempt& attempt) {
        if (attempt.count() < best_->count()) {
            best_ = attempt;
        }
    }

    Attempt after(const Attempt& attempt, const Move& move) {
        Attempt next = attempt.then(move);
        spend(next.ticks);
        note(next);
        return next;
    }

    /// Plays known moves. A player may be part of the way through them, so it tries each ending.
    void try_line(const Attempt& root, std::vector<Move> line) {
        std::erase_if(line, [&](const Move& move) { return !allowed(move); });
        const bool at_start = root.board.tick() == 0 && root.board.at_rest();
        constexpr std::size_t most_endings = 8;
        for (std::size_t length = 1; length <= line.size() && going(); ++length) {
            if (length < line.size() && (at_start || length > most_endings)) {
                continue;
            }
            Attempt attempt = root;
            attempt.moves.assign(line.end() - static_cast<int>(length), line.end());
            play(attempt.board, attempt.moves);
            attempt.wins = attempt.board.count() <= 2 && wins(attempt.board, {});
            spend(attempt.board.tick() - root.board.tick());
            note(attempt);
        }
    }

    Layout goal(const Board& board, int round) {
        Layout home = board.nodes();
        bool has_home = false;
        for (std::size_t node = 0; node < home.size(); ++node) {
            if (const auto place = board.level().nodes[node].home) {
                home[node] = *place;
                has_home = true;
            }
        }
        if (has_home && round % 2 == 1) {
            return home;
        }
        spend(annealing_cost);
        Sketch sketch = sketch_of(board);
        return nearby_clear_layout(sketch, board.nodes(), random_);
    }

    /// Carries first the pins whose ropes will let them get there, and so drags the fewest others.
    void carry_pins(Attempt& attempt, const Layout& goal, int round) {
        Sketch sketch = sketch_of(attempt.board);
        std::vector<int> carried(goal.size());
        while (going()) {
            int chosen = -1;
            double least = 0;
            for (const int pin : sketch.pins()) {
                Layout layout = attempt.board.nodes();
                const double way = distance(layout[pin], goal[pin]);
                layout[pin] = goal[pin];
                sketch.hang_from(layout);
                const double whim = round < 2 ? 0 : random_.between(0, 15);
                const double cost = sketch.overreach(1) - 0.1 * way + 30 * carried[pin] + whim;
                if (way > in_place && carried[pin] < 3 && (chosen < 0 || cost < least)) {
                    chosen = pin;
                    least = cost;
                }
            }
            if (chosen < 0) {
                return;
            }
            ++carried[chosen];
            attempt = after(attempt, carry(chosen, goal[chosen]));
        }
    }

    /// Makes the best of `moves` if it does no harm, and stops looking at one that does good.
    template <class Score> bool make_best(Attempt& attempt, std::vector<Move> moves, Score score) {
        std::erase_if(moves, [&](const Move& move) { return !allowed(move); });
        std::optional<Attempt> best;
        for (std::size_t i = 0; i < std::min(moves.size(), tidying_tries) && going(); ++i) {
            Attempt next = after(attempt, moves[i]);
            if (score(next) < score(best ? *best : attempt)) {
                best = std::move(next);
                break;
            }
            if (!best && score(next) == score(attempt) && worth_a_step(attempt.board, moves[i])) {
                best = std::move(next);
            }
        }
        if (best) {
            attempt = std::move(*best);
        }
        return best.has_value();
    }

    /// Moving slack can take several pulls before the count shows it.
    static bool worth_a_step(const Board& board, const Move& move) {
        return move.hold.node < 0 && at_ring(board.spans(), move.hold.span);
    }

    void free_from_pegs(Attempt& attempt) {
        const auto caught = [](const Attempt& tried) { return wound_on_pegs(tried.board); };
        for (int move = 0; move < tidying_moves && going(); ++move) {
            if (!make_best(attempt, freeing_moves(attempt.board, random_), caught)) {
                return;
            }
        }
    }

    void tidy(Attempt& attempt) {
        const auto count = [](const Attempt& tried) { return tried.count(); };
        for (int move = 0; move < tidying_moves && going(); ++move) {
            const Board& board = attempt.board;
            if (!make_best(attempt, rope_moves(board, random_), count) &&
                !make_best(attempt, promising_pin_moves(board, 200, 3, random_), count) &&
                !make_best(attempt, freeing_moves(board, random_), count)) {
                return;
            }
        }
    }

    const SolverOptions& options_;
    Random random_;
    int spent_ = 0;
    std::optional<Attempt> best_;
};

} // namespace

std::optional<std::vector<Move>> solve(const Board& board, const SolverOptions& options) {
    return Solver(options).solve(board);
}

} // namespace tangle
