// The bots and generators of tangle.d.ts.
#include <emscripten/bind.h>

#include "errors.h"
#include "rules/bots/hint.h"
#include "rules/bots/review.h"
#include "rules/generator/daily.h"
#include "rules/generator/scramble.h"
#include "rules/level/level_json.h"
#include "values.h"

namespace tangle::binding {
namespace {

using emscripten::val;

val hint(const std::string& level, const std::string& save, const val& last_line, val on_progress) {
    return guarded([&] {
        Game game(read_level(level));
        game.load(save);
        const Hint found = find_hint(
            game, {.last_line = read_moves(last_line), .on_progress = listener(on_progress)});

        constexpr std::array kinds{"move", "undo", "restart", "wait"};
        val result = val::object();
        result.set("kind", std::string(kinds[static_cast<int>(found.kind)]));
        if (found.kind == Hint::Kind::move) {
            result.set("next", describe(game.board(), found.next));
            result.set("line", describe(game.board(), found.line));
            constexpr std::array purposes{"clear", "slack", "room", "uncoil", "part"};
            result.set("purpose", std::string(purposes[static_cast<int>(found.purpose)]));
            result.set("cleared", found.cleared);
        } else if (found.kind == Hint::Kind::undo) {
            result.set("steps", found.undos);
        }
        return result;
    });
}

val describe(const Difficulty& difficulty) {
    val result = val::object();
    result.set("score", difficulty.score);
    result.set("moves", difficulty.moves);
    result.set("greedyFails", difficulty.greedy_fails);
    result.set("bestMoveClears", difficulty.best_move_clears);
    result.set("slackMoves", difficulty.slack_moves);
    return result;
}

val review_level(const std::string& level, val on_progress) {
    return guarded([&] {
        const Review found = review(read_level(level), {.on_progress = listener(on_progress)});
        val result = val::object();
        result.set("solved", found.solved);
        result.set("startCrossings", found.start_crossings);
        result.set("level", write_level(found.level));
        result.set("blindWins", val::array(found.blind_wins));
        result.set("difficulty", describe(found.difficulty.value_or(Difficulty{})));
        result.set("problems", val::array(found.problems));
        return result;
    });
}

std::string scramble_level(const std::string& level, double seed, int crossings, val on_progress) {
    return guarded([&] {
        return write_level(scramble(
            read_draft(level),
            {.seed = seed_of(seed), .crossings = crossings, .on_progress = listener(on_progress)}));
    });
}

std::string zen_level(int number, int crossings, const val& /*on_progress*/) {
    return guarded([&] { return write_level(zen(number, crossings)); });
}

std::string daily_level(const std::string& date) {
    return guarded([&] { return write_level(daily(date)); });
}

} // namespace

EMSCRIPTEN_BINDINGS(bots) {
    emscripten::function("hint", &hint);
    emscripten::function("review", &review_level);
    emscripten::function("scramble", &scramble_level);
    emscripten::function("zen", &zen_level);
    emscripten::function("daily", &daily_level);
}

} // namespace tangle::binding
