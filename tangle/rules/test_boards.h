// Small boards that each show one rule, for the tests.
#pragma once

#include <string>

#include "formats/files.h"
#include "rules/board/performance.h"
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

/// Fifteen spans on nine pins, with a home and a solution.
inline const Board& large_board() {
    static const Board board(read_level(sample("large.json")));
    return board;
}

/// Pin 1 can be carried across a long hanging span.
inline Level trail() {
    return level_of(R"("a": {"kind": "anchor", "at": [10, 45]}, "p": {"at": [20, 80]},
                       "b": {"kind": "anchor", "at": [45, 25]}, "c": {"kind": "anchor", "at": [65, 25]},
                       "d": {"kind": "anchor", "at": [70, 140]}, "e": {"kind": "anchor", "at": [90, 140]},
                       "f": {"kind": "anchor", "at": [80, 130]}, "g": {"kind": "anchor", "at": [80, 152]})",
                    R"({"path": ["a", 90, "p"]}, {"path": ["b", 130, "c"]},
                       {"path": ["d", 20.2, "e"]}, {"path": ["f", 22.1, "g"]})");
}

/// Span 0 can be caught on the upright span 1.
inline Level snag() {
    return level_of(
        R"("a": {"kind": "anchor", "at": [30, 40]}, "b": {"kind": "anchor", "at": [46, 40]},
                       "c": {"kind": "anchor", "at": [56, 20]}, "d": {"kind": "anchor", "at": [56, 110]})",
        R"({"path": ["a", 70, "b"]}, {"path": ["c", 90.2, "d"]})");
}

/// Span 0 sags across a taut span until its slack is pulled through the ring into span 1.
inline Level movable_slack() {
    return level_of(
        R"("a": {"kind": "anchor", "at": [10, 40]}, "r": {"kind": "ring", "at": [50, 40]},
                       "b": {"kind": "anchor", "at": [90, 40]}, "c": {"kind": "anchor", "at": [8, 62]},
                       "d": {"kind": "anchor", "at": [48, 62]}, "p": {"at": [30, 100]})",
        R"({"path": ["a", 80, "r", 42, "b"]}, {"path": ["c", 41, "d", 55, "p", 55, "c"]})");
}

/// The slack of span 1 must be shared between spans 0 and 2.
inline Level hoarding() {
    return level_of(
        R"("a": {"kind": "anchor", "at": [8, 40]}, "r": {"kind": "ring", "at": [36, 40]},
                       "s": {"kind": "ring", "at": [64, 40]}, "b": {"kind": "anchor", "at": [92, 40]},
                       "c": {"kind": "anchor", "at": [5, 62]}, "d": {"kind": "anchor", "at": [95, 62]})",
        R"({"path": ["a", 29, "r", 84, "s", 29, "b"]}, {"path": ["c", 90.3, "d"]})");
}

/// Span 0 sags across a taut span until it is hung over the peg.
inline Level drape() {
    return level_of(
        R"("a": {"kind": "anchor", "at": [22, 40]}, "b": {"kind": "anchor", "at": [36, 40]},
                       "c": {"kind": "anchor", "at": [8, 85]}, "d": {"kind": "anchor", "at": [44, 85]},
                       "peg": {"kind": "peg", "at": [50, 56]})",
        R"({"path": ["a", 125, "b"]}, {"path": ["c", 36.5, "d"]})");
}

/// Pin 1 can be wound round the peg, node 2. Two fixed spans cross, so that it never wins.
inline Level winding() {
    return level_of(
        R"("p": {"at": [20, 50]}, "q": {"at": [70, 45]}, "peg": {"kind": "peg", "at": [50, 60]},
                       "d": {"kind": "anchor", "at": [10, 140]}, "e": {"kind": "anchor", "at": [30, 140]},
                       "f": {"kind": "anchor", "at": [20, 130]}, "g": {"kind": "anchor", "at": [20, 152]})",
        R"({"path": ["p", 90, {"lie": [[50, 50]]}, "q"]},
                       {"path": ["d", 20.2, "e"]}, {"path": ["f", 22.1, "g"]})");
}

/// Lowering pin 0 drops the bead, node 1, and clears all four crossings.
inline Level key_move() {
    return level_of(R"("p": {"at": [50, 15]}, "bead": {"kind": "bead", "at": [50, 45]},
                       "a": {"kind": "anchor", "at": [15, 85]}, "b": {"kind": "anchor", "at": [85, 85]},
                       "c": {"kind": "anchor", "at": [8, 58]}, "d": {"kind": "anchor", "at": [92, 58]},
                       "e": {"kind": "anchor", "at": [8, 70]}, "f": {"kind": "anchor", "at": [92, 70]})",
                    R"({"path": ["p", 30, "bead"]}, {"path": ["a", 56, "bead", 56, "b"]},
                       {"path": ["c", 84.3, "d"]}, {"path": ["e", 84.3, "f"]})");
}

inline Move pin_to(int pin, const Polyline& path) { return {.hold = {.node = pin}, .path = path}; }
inline Move span_to(int span, const Polyline& path) {
    return {.hold = {.span = span}, .path = path};
}

/// A copy of the board after the moves, at rest.
inline Board after(Board board, const std::vector<Move>& moves) {
    play(board, moves);
    settle(board);
    return board;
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
