// Boards and pictures as SVG elements, in the board's own units.
#pragma once

#include <string>

#include "rules/board/board.h"

namespace bight::cli {

/// `labels` adds the nodes' names, the spans' numbers, and a grid of 10 units.
std::string draw_board(const tangle::Board& board, bool labels);

/// What the reveal ends on.
std::string draw_reveal(const tangle::Level& level);

std::string draw_text(tangle::Point centre, const std::string& text, double size);

} // namespace bight::cli
