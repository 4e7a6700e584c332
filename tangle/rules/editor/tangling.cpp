#include "rules/editor/tangling.h"

#include <set>

#include "rules/bots/record.h"
#include "rules/bots/solver.h"
#include "rules/editor/rings.h"
#include "rules/editor/ties.h"
#include "rules/error.h"
#include "rules/generator/scramble.h"
#include "rules/geometry/polyline.h"
#include "rules/sketch/layouts.h"

namespace tangle::editor {
namespace {

struct Recipe {
    std::size_t pins = 0; ///< How many are thrown.
    int crossings = 0;
    int moves = 0; ///< That the win should take.
};

/// By challenge. The campaign's first levels, its middle and its end are about like these.
constexpr std::array<Recipe, 3> recipes{{{2, 4, 2}, {5, 8, 4}, {9, 14, 8}}};

/// Throws that are made before the best so far is taken.
constexpr int most_throws = 6;

/// In looking for pins that would help: how many are tried, and the searches for a layout after
/// each. They are fewer than a scramble makes, so that it finds one too.
constexpr std::size_t most_new_pins = 8;
constexpr int quick_searches = 2;

/// Ticks that the solver may spend on a throw that carrying the pins back does not undo.
constexpr int solving_budget = 6000;

/// The level with its pieces and ropes, but nothing of its last tangle.
Level combed(Level level) {
    level.claims.clear();
    level.key.clear();
    level.solution.clear();
    for (Rope& rope : level.ropes) {
        for (Span& span : rope.spans) {
            span.lie.clear();
            span.coils.clear();
        }
    }
    spread_slack(level);
    return level;
}

Layout home_layout(const Level& level) {
    Layout layout;
    for (const Node& node : level.nodes) {
        layout.push_back(node.home.value_or(start_of(node)));
    }
    return layout;
}

/// The spans that still cross, or else come nearest to it, in the clearest layout that is found.
std::vector<int> troubled_spans(const Level& level, Random& random) {
    Sketch sketch(level);
    sketch.hang_from(clear_layout(sketch, starting_layout(level), random));
    std::set<int> spans;
    for (double clearance = 0; spans.empty() && clearance < pin_spacing; clearance += 2) {
        for (const Crossing& crossing : sketch.crossings(clearance)) {
            spans.insert({crossing.span, crossing.over_span});
        }
    }
    spans.erase(-1);
    return {spans.begin(), spans.end()};
}

/// Places for new pins with which a layout wins, or none. Each holds up the longest troubled span.
Polyline pins_that_help(Level level, Random& random) {
    Polyline places;
    while (places.size() < most_new_pins && level.nodes.size() < max_nodes) {
        const std::vector<DrawnSpan> spans = draw_spans(level);
        const std::vector<int> troubled = troubled_spans(level, random);
        const auto longest = std::max_element(troubled.begin(), troubled.end(), [&](int a, int b) {
            return spans[a].length < spans[b].length;
        });
        if (longest == troubled.end() || spans.size() == max_spans ||
            !pin_near(level, *longest, 0.5)) {
            break;
        }
        places.push_back(level.nodes.back().at);
        if (with_home(level, random.next(), quick_searches)) {
            return places;
        }
    }
    return {};
}

Finding homeless(const Level& level, Random& random) {
    const std::string words = "No layout was found that wins. ";
    if (std::optional<Finding> finding = untied(level)) {
        finding->words.insert(0, words);
        return *finding;
    }
    if (const Polyline places = pins_that_help(level, random); !places.empty()) {
        return {.words = words + "There is one with a pin at each mark.",
                .remedy = Remedy::add_pins,
                .places = places};
    }
    return {.words = words + "The marked ropes hang across each other.",
            .remedy = Remedy::loosen,
            .spans = troubled_spans(level, random)};
}

/// The few moves that win, or none if they were not found.
std::vector<Move> way_home(const Board& start, const std::vector<int>& thrown) {
    std::vector<Move> moves;
    for (const int pin : thrown) {
        moves.push_back(carry(pin, *start.level().nodes[pin].home));
    }
    if (!wins(start, moves)) {
        moves = solve(start, {.budget = solving_budget}).value_or(std::vector<Move>{});
    }
    return moves.empty() ? moves : shortest_known(start, moves);
}

/// How far a throw is from the recipe, with each sloppy playing that fails counted as two moves.
int miss_of(const Board& start, const std::vector<Move>& moves, const Recipe& recipe) {
    constexpr int trials = 4;
    if (moves.empty()) {
        return max_moves;
    }
    return std::abs(static_cast<int>(moves.size()) - recipe.moves) +
           std::max(0, recipe.crossings / 2 - start.count()) +
           2 * (trials - sloppy_wins(start, moves, 1, trials));
}

} // namespace

Tangling tangle_up(Level level, Challenge challenge, std::uint64_t seed,
                   const OnProgress& on_progress) {
    if (std::optional<Finding> trouble = obstacle(level)) {
        return {.trouble = trouble};
    }
    level = combed(level);
    std::vector<int> pins = Sketch(level).pins();
    if (pins.empty()) {
        return {.trouble = Finding{.words = "There is no pin to scramble. Tie one into a rope."}};
    }

    Random random(seed);
    report(on_progress, "finding a layout that wins", 0);
    const std::optional<Level> homed = with_home(level, seed);
    if (!homed) {
        report(on_progress, "looking for a remedy", 0.5);
        return {.trouble = homeless(level, random)};
    }
    const Level at_home = starting_from(*homed, home_layout(*homed));
    Recipe recipe = recipes[static_cast<int>(challenge)];
    recipe.crossings = std::min(recipe.crossings, static_cast<int>(draw_spans(level).size()));

    std::optional<Level> best;
    int least_miss = max_moves + 1;
    for (int tried = 0; tried < most_throws && least_miss > recipe.moves / 4; ++tried) {
        report(on_progress, "scrambling", (tried + 1.0) / (most_throws + 1));
        random.shuffle(pins);
        const auto cut =
            pins.begin() + static_cast<int>(std::min(recipe.pins + tried / 3, pins.size()));
        try {
            const Board start(scramble(
                at_home,
                {.seed = random.next(), .crossings = recipe.crossings, .kept = {cut, pins.end()}}));
            const std::vector<Move> moves = way_home(start, {pins.begin(), cut});
            const int miss = miss_of(start, moves, recipe);
            if (miss < least_miss) {
                least_miss = miss;
                best = moves.empty() ? start.level() : solved_by(start, moves);
            }
        } catch (const Error&) {
            // These pins cannot reach across any rope. Others may.
            continue;
        }
    }
    if (best) {
        return {.level = best};
    }
    Finding taut{.words = "The ropes are too few or too short to be tangled.",
                 .remedy = Remedy::loosen};
    for (int span = 0; span < static_cast<int>(draw_spans(level).size()); ++span) {
        taut.spans.push_back(span);
    }
    return {.trouble = taut};
}

} // namespace tangle::editor
