// The rules' types as the JavaScript values that tangle.d.ts declares.
#pragma once

#include <emscripten/val.h>

#include "rules/bots/attempt.h"

namespace tangle::binding {

/// `curves` gives the layout of `Game.points()`; without it, each span's `count` is 0.
emscripten::val describe(const Level& level, const std::vector<Polyline>& curves = {});

emscripten::val describe(const Board& board, const Hold& hold);
emscripten::val describe(const Board& board, const Move& move);
emscripten::val describe(const Board& board, const std::vector<Move>& moves);

Hold read_hold(const emscripten::val& hold);
std::vector<Move> read_moves(const emscripten::val& moves);

OnProgress listener(const emscripten::val& on_progress);

/// Any number will do for a seed, but JavaScript's are not 64-bit integers.
std::uint64_t seed_of(double number);

} // namespace tangle::binding
