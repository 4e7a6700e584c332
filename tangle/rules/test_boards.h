// Small boards that each show one rule, for the tests.
#pragma once

#include <algorithm>
#include <string>

#include "formats/files.h"
#include "rules/board/performance.h"
#include "rules/geometry/polyline.h"
#include "rules/level/level_json.h"

namespace tangle::boards {

inline std::string level_text(const std::string& nodes, const std::string& ropes,
                              const std::string& more = "") {
    return R"({"format": "tangle-level", "version": 1, "nodes": {)" + nodes + R"(}, "ropes": [)" +
           ropes + "]" + more + "}";
}

inline Level level_of(const std::string& nodes, const std::string& ropes) {
    return read_level(level_text(nodes, ropes));
}

inline std::string sample(const std::string& name) {
    return bight::formats::read_file("tangle/rules/samples/" + name);
}

/// One of samples/boards. Its idea says what it shows.
inline Level named(const std::string& name) {
    return read_level(sample("boards/" + name + ".json"));
}

/// A level of full size, with a home and a solution.
inline const Board& large_board() {
    static const Board board(named("large"));
    return board;
}

inline Move pin_to(int pin, const Polyline& path) { return {.hold = {.node = pin}, .path = path}; }
inline Move span_to(int span, const Polyline& path) {
    return {.hold = {.span = span}, .path = path};
}

inline double farthest_apart(const Board& a, const Board& b) {
    double most = 0;
    for (std::size_t span = 0; span < a.curves().size(); ++span) {
        for (std::size_t i = 0; i < a.curves()[span].size(); ++i) {
            most = std::max(most, distance(a.curves()[span][i], b.curves()[span][i]));
        }
    }
    return most;
}

/// Plays the moves, and calls `watch(board)` after each tick.
template <class Watch>
void play_watched(Board& board, const std::vector<Move>& moves, Watch watch) {
    for (Performance performance(moves); !performance.over();) {
        for (const Command& command : performance.next(board)) {
            board.apply(command);
        }
        board.step();
        watch(board);
    }
}

} // namespace tangle::boards
