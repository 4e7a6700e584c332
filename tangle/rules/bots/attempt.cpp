#include "rules/bots/attempt.h"

#include <algorithm>
#include <utility>

#include "rules/geometry/polyline.h"

namespace tangle {

OnProgress part_of(const OnProgress& whole, double from, double to) {
    return [=](std::string_view stage, double done) {
        report(whole, stage, from + (to - from) * done);
    };
}

void report(const OnProgress& on_progress, std::string_view stage, double done) {
    if (on_progress) {
        on_progress(stage, std::min(done, 1.0));
    }
}

int lasting_count(const Board& board) {
    const auto present = [](const Marker& marker) { return marker.missing == 0; };
    return static_cast<int>(std::count_if(board.markers().begin(), board.markers().end(), present) -
                            std::ssize(board.curls()));
}

Attempt Attempt::then(const std::vector<Move>& more) const {
    Attempt next = *this;
    next.moves.insert(next.moves.end(), more.begin(), more.end());
    play(next.board, more);
    next.wins = next.board.won();
    next.ticks = next.board.tick() - board.tick();

    if (!next.wins && lasting_count(next.board) <= hopeful_count) {
        Board left = next.board;
        for (int tick = 0; !left.at_rest() && (tick < 45 || lasting_count(left) == 0); ++tick) {
            left.step();
        }
        next.wins = left.won();
        next.ticks = left.tick() - board.tick();
    }
    return next;
}

bool wins(Board board, const std::vector<Move>& moves) {
    return after(std::move(board), moves).won();
}

Sketch sketch_of(const Board& board) {
    std::vector<DrawnSpan> spans = board.spans();
    for (std::size_t span = 0; span < spans.size(); ++span) {
        spans[span].length = board.length(static_cast<int>(span));
    }
    Sketch sketch(board.level(), std::move(spans));
    sketch.keep_pegs_as_in(board.curves());
    return sketch;
}

Move carry(int pin, Point to) {
    return {.hold = {.node = pin}, .path = {rounded(clamp(to, pin_min, pin_max), 1)}};
}

} // namespace tangle
