#include "rules/editor/verdict.h"

#include <algorithm>

#include "rules/bots/idiot.h"
#include "rules/bots/naive.h"
#include "rules/bots/review.h"
#include "rules/geometry/polyline.h"
#include "rules/level/decimal.h"
#include "rules/level/names.h"
#include "rules/sketch/layouts.h"

namespace tangle::editor {
namespace {

/// The review's share of the time.
constexpr double review_share = 0.85;

/// In the order of `blind_names`.
constexpr std::array<const char*, blind_names.size()> blind_play{
    "spreading the pins out",       "bunching the pins",     "pulling pins to the corners",
    "putting the pins in a circle", "moving pins at random", "shaking every rope"};

std::string percent(double share) { return decimal(std::round(100 * share)) + "%"; }

/// Marks, in the picture, the place on each span at which a board has this crossing.
void point_out(Finding& finding, const Board& board, const Crossing& crossing) {
    for (const int span : {crossing.span, crossing.over_span}) {
        if (span >= 0 && std::count(finding.spans.begin(), finding.spans.end(), span) == 0) {
            const double share = nearest_on(board.curves()[span], crossing.at).share;
            finding.spans.push_back(span);
            finding.places.push_back(point_along(board.spans()[span].stroke, share));
        }
    }
}

Finding unsolved(const Board& start) {
    if (start.count() == 0 || wins(start, {{.hold = {.span = 0, .share = 0}}})) {
        return {.words = "It solves itself.", .remedy = Remedy::scramble};
    }
    Finding finding = untied(start.level()).value_or(Finding{.remedy = Remedy::scramble_easier});
    if (!finding.places.empty()) {
        finding.words = "The bots found no way to win. " + finding.words;
        return finding;
    }

    Random random(1);
    Sketch sketch = sketch_of(start);
    const Layout clearest = nearby_clear_layout(sketch, start.nodes(), random);
    std::vector<Move> moves;
    for (const int pin : sketch.pins()) {
        moves.push_back(carry(pin, clearest[pin]));
    }
    const Board left = after(start, moves);
    for (const Marker& marker : left.markers()) {
        point_out(finding, left, marker.crossing);
    }
    finding.words = "The bots found no way to win.";
    finding.words += finding.spans.empty() ? "" : " They cannot part the marked ropes.";
    return finding;
}

Finding how_hard(const Difficulty& difficulty) {
    const double score = std::round(10 * std::min(difficulty.score, 10.0)) / 10;
    return {.words = "Difficulty " + decimal(score) + " of 10. Greedy play fails " +
                     percent(difficulty.greedy_fails) +
                     " of the time, and the best first move clears " +
                     percent(difficulty.best_move_clears) + " of the crossings.",
            .good = true};
}

Finding blindness(const std::vector<std::string>& winners) {
    if (winners.empty()) {
        return {.words = "No blind strategy wins it.", .good = true};
    }
    std::string ways;
    for (const std::string& name : winners) {
        ways += ways.empty() ? "by " : " or by ";
        ways += blind_play[std::find(blind_names.begin(), blind_names.end(), name) -
                           blind_names.begin()];
    }
    return {.words = "It can be won without thought, " + ways + ".",
            .remedy = Remedy::scramble_harder};
}

/// The crossings of the start that are too near each other to be told apart.
std::optional<Finding> clumps(const Board& start) {
    std::vector<Crossing> crossings;
    for (const Marker& marker : start.markers()) {
        crossings.push_back(marker.crossing);
    }
    Finding finding{.words = "At the start, the marked ropes cross where it is hard to see.",
                    .remedy = Remedy::scramble};
    if (!many_are_illegible(crossings, start.nodes()) && !has_clump(crossings)) {
        return std::nullopt;
    }
    for (const Crossing& crossing : crossings) {
        if (!is_legible(crossing, crossings, start.nodes())) {
            point_out(finding, start, crossing);
        }
    }
    return finding;
}

Finding rough_play(const Board& start, const OnProgress& on_progress) {
    constexpr int games = 2;
    constexpr int moves = 6;
    bool locks = false;
    for (int game = 0; game < games; ++game) {
        const double done = static_cast<double>(game) / games;
        report(on_progress, "flinging it about", done);
        const Rampage rampage = run_amok(start, game + 1, moves);
        if (!rampage.fault.empty()) {
            return {.words = "Rough play broke the board: " + rampage.fault + "."};
        }
        const Outcome outcome =
            outcome_of(rampage.board, part_of(on_progress, done, done + 1.0 / games));
        if (outcome == Outcome::stuck) {
            Finding finding{.words = "Rough play left the marked ropes with no way on but undo.",
                            .remedy = Remedy::loosen};
            for (const Marker& marker : rampage.board.markers()) {
                point_out(finding, rampage.board, marker.crossing);
            }
            return finding;
        }
        locks = locks || outcome == Outcome::locked;
    }
    return {.words = locks ? "Rough play can lock a rope. The game then offers undo."
                           : "It can still be won after rough play.",
            .good = true};
}

} // namespace

bool solution_wins(const Level& level) {
    if (level.solution.empty() || obstacle(level)) {
        return false;
    }
    return wins(Board(level), level.solution);
}

Verdict examine(const Level& level, const OnProgress& on_progress) {
    const Review found = review(level, {.on_progress = part_of(on_progress, 0, review_share)});
    const Board start(found.level);
    if (!found.solved) {
        return {level, {unsolved(start)}};
    }

    std::vector<Finding> findings{how_hard(*found.difficulty), blindness(found.blind_wins),
                                  rough_play(start, part_of(on_progress, review_share, 1))};
    if (found.sloppy_wins < sloppy_trials - 1) {
        findings.push_back({.words = "The solution often fails when its moves are a little off.",
                            .remedy = Remedy::scramble});
    }
    if (const std::optional<Finding> finding = clumps(start)) {
        findings.push_back(*finding);
    }
    for (const Claim claim : level.claims) {
        if (std::count(found.holds.begin(), found.holds.end(), claim) == 0) {
            findings.push_back(
                {.words = "Its claim " + std::string(name_of(claim)) + " does not hold.",
                 .remedy = Remedy::drop_claims});
        }
    }
    return {found.level, findings};
}

} // namespace tangle::editor
