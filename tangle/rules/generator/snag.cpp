#include "rules/generator/snag.h"

#include "rules/bots/ideas.h"
#include "rules/error.h"
#include "rules/game/recording.h"
#include "rules/geometry/polyline.h"
#include "rules/random.h"

namespace tangle {
namespace {

constexpr int most_looks = 2000;
constexpr int most_tries = 60;

int crossings_of(const Board& board, int span) {
    const auto involves = [&](const Marker& marker) {
        return marker.crossing.span == span || marker.crossing.over_span == span;
    };
    return static_cast<int>(
        std::count_if(board.markers().begin(), board.markers().end(), involves));
}

/// Carries a place on the span gently to a little beyond some other rope, if it can reach.
std::optional<Move> reach_across(const Board& board, int span, Random& random) {
    const Hold hold{.span = span, .share = (3 + random.below(5)) / 10.0};
    const int other = random.below(board.spans().size());
    const Point from = board.place(hold);
    const Point on_other = board.place({.span = other, .share = random.between(0.15, 0.85)});
    const Point to = towards(on_other, on_other + 100 * (on_other - from), random.between(4, 12));

    const Polyline& curve = board.curves()[span];
    if (other == span || distance(from, on_other) > 35 || to != clamp(to, pin_min, pin_max) ||
        distance(to, curve.front()) > hold.share * board.length(span) ||
        distance(to, curve.back()) > (1 - hold.share) * board.length(span)) {
        return std::nullopt;
    }
    return Move{.hold = hold, .path = {to, to}, .ticks = 2 * ticks_per_second};
}

} // namespace

Level snagged(const Level& level, int span, std::uint64_t seed, const OnProgress& on_progress) {
    Board start(level);
    start.never_win();
    if (!start.can_hold({.span = span})) {
        throw Error("the spans are numbered from 0 to " + std::to_string(start.spans().size() - 1));
    }
    const int free = crossings_of(start, span);

    Random random(seed);
    for (int look = 0, tries = 0; look < most_looks && tries < most_tries; ++look) {
        const std::optional<Move> move = reach_across(start, span, random);
        if (!move) {
            continue;
        }
        report(on_progress, "snagging", static_cast<double>(tries++) / most_tries);
        const Board left = after(start, {*move});
        if (crossings_of(left, span) <= free) {
            continue;
        }

        Board caught(starting_here(left));
        caught.never_win();
        const auto frees = [&](const Move& tried) {
            return crossings_of(after(caught, {tried}), span) <= free;
        };
        const Move shake = shake_out(caught, span);
        if (crossings_of(caught, span) > free && !frees(unshaken(caught, shake)) && frees(shake) &&
            !frees(hold_still({.span = span}))) {
            return caught.level();
        }
    }
    throw Error("no place was found where span " + std::to_string(span) + " stays caught");
}

} // namespace tangle
