// Adding paint: lines, dots, shapes and backdrops. It is no part of the puzzle, and players see it
// only in the reveal.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "rules/editor/aids.h"

namespace tangle::editor {

/// Where new paint goes: behind the figure's paint, over it, or over the ropes too.
enum class Layer : std::uint8_t { behind, over, front };
inline constexpr std::array<std::string_view, 3> layer_names{"behind", "over", "front"};

enum class Figure : std::uint8_t { circle, oval, box, star, cloud };
inline constexpr std::array<std::string_view, 5> figure_names{"circle", "oval", "box", "star",
                                                              "cloud"};

enum class Scenery : std::uint8_t { plain, meadow, sea, snow, night, room };
inline constexpr std::array<std::string_view, 6> scenery_names{"plain", "meadow", "sea",
                                                               "snow",  "night",  "room"};

struct Brush {
    std::string colour = "#33293a"; ///< #rrggbb or #rrggbbaa.
    double width = 1;               ///< Of a line, in units. A dot is twice as wide.
    Layer layer = Layer::over;
};

/// Paints a line, or a dot if it is tiny. Like `add_shape`, it throws `Error` if it is too long.
void add_line(Level& level, std::span<const Point> drawn, const Brush& brush,
              const Aids& aids = {});

/// Fills the inside of a line. One from side to side of the board is a horizon: it fills what is
/// below it, behind the figure.
void add_shape(Level& level, std::span<const Point> drawn, const Brush& brush,
               const Aids& aids = {});

/// Fills a figure. A box or an oval reaches from `from` to `to`, and the others are centred on
/// `from`. With no size given, it is a small one.
void add_figure(Level& level, Figure figure, Point from, Point to, const Brush& brush,
                const Aids& aids = {});

/// Colours the whole board, behind everything.
void set_backdrop(Level& level, const std::string& colour);

/// Replaces the backdrop, and all paint that reaches from side to side, with a scenery's. A plain
/// one is in `colour`.
void set_scenery(Level& level, Scenery scenery, const std::string& colour);

} // namespace tangle::editor
