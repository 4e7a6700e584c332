#include "rules/bots/review.h"

#include <algorithm>

#include "rules/bots/ideas.h"
#include "rules/bots/naive.h"
#include "rules/bots/solver.h"
#include "rules/level/names.h"
#include "rules/sketch/layouts.h"

namespace tangle {
namespace {

/// Ticks. Several times what the solver needs where moving pins is enough.
constexpr int pins_only_budget = 15'000;

/// A finger does not slide along a rope, so one pull may not draw all the slack through a ring.
constexpr int hoarding_pulls = 5;

bool holds_rope(const Move& move) { return move.hold.node < 0; }

template <class Item> bool contains(const std::vector<Item>& items, const Item& item) {
    return std::find(items.begin(), items.end(), item) != items.end();
}

Difficulty measure(const Board& start, const Board& uncoiled, const std::vector<Move>& solution,
                   const OnProgress& on_progress) {
    int lost = 0;
    int most_cleared = 0;
    for (int seed = 0; seed < greedy_games; ++seed) {
        report(on_progress, "playing greedily", static_cast<double>(seed) / greedy_games);
        const GreedyGame game = play_greedily(uncoiled, seed);
        lost += game.won ? 0 : 1;
        most_cleared = std::max(most_cleared, game.first_cleared);
    }
    if (!solution.empty()) {
        most_cleared =
            std::max(most_cleared, start.count() - Attempt{start}.then({solution.front()}).count());
    }

    const auto moves = static_cast<double>(solution.size());
    const auto rope_moves =
        static_cast<double>(std::count_if(solution.begin(), solution.end(), holds_rope));
    Difficulty difficulty{.moves = static_cast<int>(solution.size()),
                          .greedy_fails = static_cast<double>(lost) / greedy_games,
                          .best_move_clears =
                              static_cast<double>(most_cleared) / std::max(start.count(), 1),
                          .slack_moves = rope_moves / std::max(moves, 1.0)};
    difficulty.score = 0.5 * moves + 2.5 * difficulty.greedy_fails +
                       2 * (1 - difficulty.best_move_clears) + 0.5 * std::min(rope_moves, 3.0);
    return difficulty;
}

double duration(const Board& start, const std::vector<Move>& solution) {
    return static_cast<double>(after(start, solution).tick()) / ticks_per_second;
}

/// Whether the solution wins with `instead(board, move)` in place of each move that shakes.
template <class Instead>
bool wins_without_shaking(const Board& start, std::vector<Move> solution, Instead instead) {
    for (auto move = solution.begin(); move != solution.end(); ++move) {
        if (move->shake) {
            Board board = start;
            play(board, {solution.begin(), move});
            *move = instead(board, *move);
        }
    }
    return wins(start, solution);
}

/// Whether the solution fails if it only holds each rope that it shakes, and also if it gathers
/// the rope without shaking it, in its own way or by the middle.
bool shaking_matters(const Board& start, const std::vector<Move>& solution) {
    const auto held = [](const Board&, const Move& move) { return hold_still(move.hold); };
    const auto by_middle = [](const Board& board, const Move& move) {
        return unshaken(board, holds_rope(move) ? shake_out(board, move.hold.span) : move);
    };
    return !wins_without_shaking(start, solution, held) &&
           !wins_without_shaking(start, solution, unshaken) &&
           !wins_without_shaking(start, solution, by_middle);
}

/// With the pins where the solution puts them, no span wins by taking all the slack.
bool hoarding_fails(const Board& start, std::vector<Move> solution) {
    std::erase_if(solution, holds_rope);
    Board board = start;
    play(board, solution);

    bool has_rings = false;
    for (int span = 0; span < static_cast<int>(board.spans().size()); ++span) {
        if (at_ring(board.spans(), span)) {
            has_rings = true;
            Attempt attempt{board};
            for (int pull = 0; pull < hoarding_pulls; ++pull) {
                attempt = attempt.then({hoard(attempt.board, span)});
                if (wins(attempt.board, {})) {
                    return false;
                }
            }
        }
    }
    return has_rings;
}

void test_claims(const Board& start, const Board& uncoiled, const ReviewOptions& options,
                 Review& review) {
    const std::vector<Move>& solution = review.level.solution;
    const auto wanted = [&](Claim claim) {
        return options.all_claims || contains(review.level.claims, claim);
    };
    const auto note = [&](Claim claim, bool holds) {
        if (holds) {
            review.holds.push_back(claim);
        }
    };

    note(Claim::no_blind_win, review.blind_wins.empty());
    note(Claim::greedy_fails, review.difficulty->greedy_fails > 0.8);
    if ((wanted(Claim::needs_slack) || wanted(Claim::needs_shake)) &&
        std::any_of(solution.begin(), solution.end(), holds_rope)) {
        const auto by_pins =
            solve(uncoiled, {.budget = pins_only_budget,
                             .holds_ropes = false,
                             .on_progress = part_of(options.on_progress, 0.85, 1)});
        note(Claim::needs_slack, !by_pins);
        note(Claim::needs_shake, (!by_pins || by_pins->size() >= 2 * solution.size()) &&
                                     shaking_matters(start, solution));
    }
    note(Claim::punishes_hoarding,
         wanted(Claim::punishes_hoarding) && hoarding_fails(uncoiled, solution));
    if (wanted(Claim::shake_pays)) {
        const auto line = shortest_without_shaking(Board(review.level), {.searches = 3});
        review.unshaken_moves = line ? static_cast<int>(line->size()) : 0;
        note(Claim::shake_pays, !line || 2 * line->size() >= 3 * solution.size());
    }
}

std::vector<Crossing> crossings_of(const Board& board) {
    std::vector<Crossing> crossings;
    for (const Marker& marker : board.markers()) {
        crossings.push_back(marker.crossing);
    }
    return crossings;
}

void list_problems(const Board& start, Review& review) {
    std::vector<std::string>& problems = review.problems;
    if (review.sloppy_wins < sloppy_trials - 1) {
        problems.emplace_back("The solution often fails when its moves are a little off.");
    }
    if (many_are_illegible(crossings_of(start), start.nodes())) {
        problems.emplace_back("Many of the crossings at the start are clumped or hard to see.");
    } else if (has_clump(crossings_of(start))) {
        problems.emplace_back("Three or more crossings at the start lie in one clump.");
    }
    for (const Claim claim : review.level.claims) {
        if (review.difficulty && !contains(review.holds, claim)) {
            problems.push_back("The claim " + std::string(name_of(claim)) + " does not hold.");
        }
    }
}

} // namespace

int count_legible(const Board& board) { return count_legible(crossings_of(board), board.nodes()); }

Review review(const Level& level, const ReviewOptions& options) {
    const Board start(level);
    Review review{.level = level,
                  .start_crossings = start.count(),
                  .legible_crossings = count_legible(start),
                  .start_coils = static_cast<int>(start.coils().size())};
    if (start.count() == 0) {
        review.problems.emplace_back("It starts solved.");
        return review;
    }
    Board touched = start;
    play(touched, {{.hold = {.span = 0, .share = 0}}});
    if (wins(touched, {})) {
        review.problems.emplace_back("It solves itself.");
        return review;
    }

    const OnProgress& on_progress = options.on_progress;
    auto recording =
        record(start, {.afresh = options.afresh, .on_progress = part_of(on_progress, 0, 0.4)});
    if (!recording) {
        review.problems.emplace_back("The solver found no way to win.");
        return review;
    }
    if (options.steadying > 0) {
        const auto keeps_claims = [&](const std::vector<Move>& moves) {
            return !contains(level.claims, Claim::needs_shake) || shaking_matters(start, moves);
        };
        recording->moves = steadied(start, recording->moves, options.steadying, keeps_claims);
        recording->sloppy_wins = sloppy_wins(start, recording->moves);
    }
    review.level = solved_by(start, recording->moves);
    review.solved = true;
    review.sloppy_wins = recording->sloppy_wins;
    review.seconds = duration(start, recording->moves);
    if (!options.quick) {
        // Coils alone would defeat the bots that only move pins, so those play without them.
        const Board uncoiled(without_coils(review.level));
        review.blind_wins = blind_winners(uncoiled, part_of(on_progress, 0.4, 0.6));
        if (!start.coils().empty() && review.blind_wins.empty() &&
            blind_wins(start, Blind::shake)) {
            review.blind_wins.emplace_back("shake");
        }
        review.difficulty = measure(start, uncoiled, shortest_known(start, recording->moves),
                                    part_of(on_progress, 0.6, 0.85));
        test_claims(start, uncoiled, options, review);
    }
    list_problems(start, review);
    report(on_progress, "done", 1);
    return review;
}

} // namespace tangle
