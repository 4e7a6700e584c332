// The solver first tries what the level knows. Then, round after round, it picks a goal (a clear
// layout near the present one, or else the level's home), and plans by geometry the moves that go
// there: coils off, pins round the pegs, slack through the rings, drapes. What is still left it
// picks off by trial, with more tries in each round.
#include "rules/bots/solver.h"

#include <algorithm>
#include <limits>

#include "rules/bots/homing.h"
#include "rules/bots/ideas.h"
#include "rules/bots/uncoiling.h"
#include "rules/geometry/polyline.h"
#include "rules/sketch/layouts.h"

namespace tangle {
namespace {

constexpr double in_place = 3; ///< Units from its goal at which a pin is left alone.
constexpr double on_the_line =
    12; ///< Units from a known board within which its next move is tried.
constexpr int annealing_cost = 500; ///< Ticks that take as long to play as a layout does to find.
constexpr int most_carries = 3;     ///< Of one pin in a round: other pins can drag it away again.
constexpr int stage_moves = 6;      ///< The most in each stage of a round, after the pins'.
constexpr std::size_t longest_line = 40;

/// In units. Ropes count for less than nodes, since one board's may still be swinging.
double unlikeness(const Board& a, const Board& b) {
    double nodes = 0;
    for (std::size_t node = 0; node < a.nodes().size(); ++node) {
        nodes = std::max(nodes, distance(a.nodes()[node], b.nodes()[node]));
    }
    double ropes = 0;
    for (std::size_t span = 0; span < a.curves().size(); ++span) {
        for (std::size_t i = 0; i < a.curves()[span].size(); ++i) {
            ropes = std::max(ropes, distance(a.curves()[span][i], b.curves()[span][i]));
        }
    }
    return nodes + 0.25 * ropes;
}

class Solver {
public:
    Solver(const Board& board, const SolverOptions& options)
        : options_(options), random_(options.seed), root_{board}, best_{board} {}

    std::optional<std::vector<Move>> solve() {
        best_.wins = root_.board.count() <= hopeful_count && wins(root_.board, {});
        resume(options_.last_line);
        if (options_.knows_level) {
            follow(root_.board.level().solution);
            follow(root_.board.level().key);
        }
        const Attempt known = best_;
        if (!known.moves.empty() && known.count() <= hopeful_count) {
            Attempt attempt = known;
            tidy(attempt);
        }

        for (; going(); ++round_) {
            // Rounds take turns to begin afresh, and to go on from the best so far.
            Attempt attempt = round_ % 4 == 0 ? known : root_;
            if (round_ % 4 == 2 && best_.moves.size() < longest_line) {
                attempt = best_;
            }
            if (round_ >= 4 && !home_) {
                free_from_pegs(attempt);
            }
            // Carrying pins pulls some coils out for nothing, so pulling may well come second.
            if (options_.shakes || round_ % 2 == 1) {
                uncoil(attempt);
            }
            go_to(attempt, goal_for(attempt.board));
            tidy(attempt);
        }
        return best_.wins ? std::optional(best_.moves) : std::nullopt;
    }

private:
    [[nodiscard]] bool going() const { return !best_.wins && spent_ < options_.budget; }

    [[nodiscard]] bool allowed(const Move& move) const {
        return (options_.holds_ropes || (move.hold.node >= 0 && !move.shake)) &&
               (options_.shakes || !move.shake);
    }

    void spend(int ticks) {
        spent_ += std::max(ticks, 1);
        report(options_.on_progress, "solving", static_cast<double>(spent_) / options_.budget);
    }

    void note(const Attempt& attempt) {
        spend(attempt.ticks);
        if (attempt.count() < best_.count()) {
            best_ = attempt;
        }
    }

    Attempt after(const Attempt& attempt, const Move& move) {
        Attempt next = attempt.then({move});
        note(next);
        return next;
    }

    void resume(const std::vector<Move>& line) {
        const auto fits = [&](const Move& move) { return root_.board.can_hold(move.hold); };
        if (!std::all_of(line.begin(), line.end(), fits)) {
            return;
        }
        for (const std::size_t done : {moves_together(line), std::size_t{0}}) {
            if (done < line.size() && going()) {
                note(root_.then({line.data() + done, line.data() + line.size()}));
            }
        }
    }

    /// Plays known moves from the level's start, to learn where they lead and how far through them
    /// the board is, and then tries the rest of them on it.
    void follow(const std::vector<Move>& line) {
        if (line.empty() || !going()) {
            return;
        }
        const bool at_start = root_.board.tick() == 0 && root_.board.at_rest();
        std::size_t done = 0;
        double nearest = std::numeric_limits<double>::max();
        Board board = at_start ? root_.board : Board(root_.board.level());
        for (std::size_t first = 0; first < line.size();) {
            const double apart = unlikeness(board, root_.board);
            if (apart < nearest) {
                nearest = apart;
                done = first;
            }
            const std::size_t end = first + moves_together(std::span(line).subspan(first));
            play(board, {line.data() + first, line.data() + end});
            first = end;
        }
        settle(board);
        spend(board.tick());
        if (board.won() && !home_) {
            home_ = board.pose();
        }

        std::vector<Move> rest(line.data() + done, line.data() + line.size());
        std::erase_if(rest, [&](const Move& move) { return !allowed(move); });
        if (nearest < on_the_line || !home_) {
            note(root_.then(rest));
        }
    }

    /// The level's own: where its known moves end, or else its pins' homes.
    [[nodiscard]] std::optional<Pose> home_for(const Board& board) const {
        if (home_) {
            return home_;
        }
        Layout layout = board.nodes();
        bool has_home = false;
        for (std::size_t node = 0; node < layout.size(); ++node) {
            if (const auto place = board.level().nodes[node].home) {
                layout[node] = *place;
                has_home = true;
            }
        }
        const Pose home = sketched_pose(board, layout);
        const bool in_reach = has_home && sketch_of(board).pegs_astray(home.spans) == 0;
        return in_reach ? std::optional(home) : std::nullopt;
    }

    Pose goal_for(const Board& board) {
        const std::optional<Pose> home = home_for(board);
        if (home && round_ % 2 == 1) {
            return *home;
        }
        spend(annealing_cost);
        Sketch sketch = sketch_of(board);
        const Layout nearby = nearby_clear_layout(sketch, board.nodes(), random_);
        sketch.hang_from(nearby);
        const bool clear =
            sketch.crossings().empty() && sketch.obstructed() == 0 && sketch.pegs_astray() == 0;
        return home && !clear && round_ % 8 < 4 ? *home : sketched_pose(board, nearby);
    }

    void go_to(Attempt& attempt, const Pose& goal) {
        carry_pins(attempt, goal);
        const bool has_pegs = !nodes_of_kind(attempt.board.level(), NodeKind::peg).empty();
        if (has_pegs) {
            drape(attempt, goal);
        }
        int pulls = 0;
        for (; pulls < stage_moves && options_.holds_ropes && going(); ++pulls) {
            const std::optional<Move> pull = slack_move(attempt.board, goal, random_);
            if (!pull) {
                break;
            }
            attempt = after(attempt, *pull);
        }
        if (has_pegs || pulls > 0) {
            carry_pins(attempt, goal);
        }
        if (has_pegs) {
            drape(attempt, goal);
        }
    }

    /// Carries first the pins whose ropes will let them get there, and so drags the fewest others.
    void carry_pins(Attempt& attempt, const Pose& goal) {
        Sketch sketch = sketch_of(attempt.board);
        std::vector<int> carried(goal.nodes.size());
        while (going()) {
            const Board& board = attempt.board;
            const std::vector<Polyline> ways =
                ways_to(board.level(), board.spans(), board.pose(), goal);
            int chosen = -1;
            double least = 0;
            for (const int pin : sketch.pins()) {
                Layout layout = board.nodes();
                layout[pin] = goal.nodes[pin];
                sketch.hang_from(layout);
                const double way = arc_length(ways[pin]);
                const double whim = round_ < 2 ? 0 : random_.between(0, 15);
                const double cost = sketch.overreach(1) - 0.1 * way + 30 * carried[pin] + whim;
                if (way > in_place && carried[pin] < most_carries && (chosen < 0 || cost < least)) {
                    chosen = pin;
                    least = cost;
                }
            }
            if (chosen < 0) {
                return;
            }
            ++carried[chosen];
            attempt = after(attempt, carry_along(chosen, ways[chosen]));
        }
    }

    void drape(Attempt& attempt, const Pose& goal) {
        const auto astray = [&](const Attempt& tried) {
            return tried.wins ? -1 : static_cast<int>(way_left(tried.board, goal) / in_place);
        };
        for (int move = 0; move < stage_moves && going(); ++move) {
            if (!make_best(attempt, draping_moves(attempt.board, goal, random_), astray)) {
                return;
            }
        }
    }

    void free_from_pegs(Attempt& attempt) {
        const auto caught = [](const Attempt& tried) { return wound_on_pegs(tried.board); };
        for (int move = 0; move < stage_moves && going(); ++move) {
            if (!make_best(attempt, freeing_moves(attempt.board, random_), caught)) {
                return;
            }
        }
    }

    void uncoil(Attempt& attempt) {
        const auto left = [](const Attempt& tried) { return pulls_left(tried.board); };
        while (going() && left(attempt) > 0 && attempt.moves.size() < longest_line) {
            const Board& board = attempt.board;
            if (!(options_.shakes && make_best(attempt, coil_shakes(board), left)) &&
                !make_best(attempt, coil_pulls(board, random_), left)) {
                return;
            }
        }
    }

    void tidy(Attempt& attempt) {
        const auto count = [](const Attempt& tried) { return tried.count(); };
        for (int move = 0; move < stage_moves && going(); ++move) {
            uncoil(attempt);
            const Board& board = attempt.board;
            if (!make_best(attempt, rope_moves(board, random_), count) &&
                !make_best(attempt, nudges(board, random_), count) &&
                !make_best(attempt, promising_pin_moves(board, 200, 3, random_), count) &&
                !make_best(attempt, freeing_moves(board, random_), count)) {
                return;
            }
        }
    }

    /// Makes the first of `moves` that lowers the score, or else one that shifts slack harmlessly:
    /// that can take several pulls before the score shows it.
    template <class Score> bool make_best(Attempt& attempt, std::vector<Move> moves, Score score) {
        for (Move& move : moves) {
            move.shake = move.shake && options_.shakes;
        }
        std::erase_if(moves, [&](const Move& move) { return !allowed(move); });
        moves.resize(std::min<std::size_t>(moves.size(), std::min(2 + 2 * round_, 10)));
        const int present = score(attempt);
        std::optional<Attempt> best;
        for (std::size_t i = 0; i < moves.size() && going(); ++i) {
            Attempt next = after(attempt, moves[i]);
            const int scored = score(next);
            if (scored < present) {
                best = std::move(next);
                break;
            }
            if (!best && scored == present && moves_slack(attempt.board, next.board)) {
                best = std::move(next);
            }
        }
        if (best) {
            attempt = std::move(*best);
        }
        return best.has_value();
    }

    static bool moves_slack(const Board& before, const Board& after) {
        for (int span = 0; span < static_cast<int>(before.spans().size()); ++span) {
            if (std::abs(after.length(span) - before.length(span)) > in_place) {
                return true;
            }
        }
        return false;
    }

    const SolverOptions& options_;
    Random random_;
    Attempt root_;
    Attempt best_;
    std::optional<Pose> home_;
    int round_ = 0;
    int spent_ = 0;
};

} // namespace

std::optional<std::vector<Move>> solve(const Board& board, const SolverOptions& options) {
    return Solver(board, options).solve();
}

} // namespace tangle
