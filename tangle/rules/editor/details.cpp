#include "rules/editor/details.h"

#include "rules/editor/paint.h"
#include "rules/editor/path_data.h"
#include "rules/editor/tracing.h"
#include "rules/error.h"

namespace tangle::editor {
namespace {

// In units.
constexpr double longest_line = 600;
constexpr double shortest_line = 1.5; ///< Without zoom. Anything shorter is a dot.
constexpr double small_figure = 4;    ///< From the middle to the edge.
constexpr double horizon_margin = 8;  ///< From a side of the board to the end of a horizon.
constexpr double smoothness = 0.05;   ///< By which a painted curve's straight pieces may miss it.

/// Paint is traced as if the board were so many times larger, to keep more of the hand than a rope.
constexpr double paint_fineness = 1.5;

/// Each but the circle, as it fills the square from -10 to 10.
constexpr std::array<const char*, figure_names.size()> figure_paths{
    "", "M-10 0a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z", "M-10 -10H10V10H-10Z",
    "M0 -10L2.6 -3.6 9.5 -3.1 4.2 1.4 5.9 8.1 0 4.4 -5.9 8.1 -4.2 1.4 -9.5 -3.1 -2.6 -3.6Z",
    "M-7 4a3 3 0 0 1 0 -6a4.6 4.6 0 0 1 8.8 -1.4a3.2 3.2 0 0 1 5.3 1.6a2.9 2.9 0 0 1 0 5.8Z"};

struct Band {
    const char* path;
    const char* fill;
};

struct Scene {
    const char* sky;
    std::array<Band, 2> bands; ///< Each reaches from side to side.
};

/// Each but the plain one.
constexpr std::array<Scene, scenery_names.size() - 1> scenes{{
    {"#dff1fb",
     {{{"M0 112Q30 98 58 110T100 106V160H0Z", "#c5e8b0"},
       {"M0 130Q25 121 52 128T100 125V160H0Z", "#a8dc8c"}}}},
    {"#e6f5fb",
     {{{"M0 112q10 -5 20 0t20 0t20 0t20 0t20 0V160H0Z", "#a5d8f3"},
       {"M0 134q12.5 5 25 0t25 0t25 0t25 0V160H0Z", "#6cb8f0"}}}},
    {"#c9ddf2",
     {{{"M0 108Q22 92 50 106T100 102V160H0Z", "#e4eefb"},
       {"M0 130Q30 120 56 128T100 124V160H0Z", "#ffffff"}}}},
    {"#2f3a6e",
     {{{"M0 114Q28 100 55 112T100 108V160H0Z", "#34508f"},
       {"M0 134Q25 126 52 132T100 130V160H0Z", "#27566b"}}}},
    {"#fdf0d8", {{{"M0 120H100V160H0Z", "#fffaf0"}, {"M0 126H100V160H0Z", "#d9a566"}}}},
}};

void lay(Level& level, Decor decor, Layer layer) {
    decor.front = layer == Layer::front;
    auto place = level.decor.end();
    if (layer == Layer::behind) {
        const std::vector<bool> is_figure = on_figure(level);
        place = level.decor.begin() +
                (std::find(is_figure.begin(), is_figure.end(), true) - is_figure.begin());
    }
    level.decor.insert(place, decor);
}

/// Lays the paint, and its twin if there is a mirror and it is not its own twin.
void lay_mirrored(Level& level, Decor decor, Layer layer, const Aids& aids) {
    lay(level, decor, layer);
    const Box box = bounds(outline_of(level, decor));
    if (aids.mirror && std::abs(box.middle().x - board_width / 2) > 1 &&
        box.high.x - box.low.x < board_width) {
        transform(decor, mirrored);
        lay(level, decor, layer);
    }
}

Polyline paint_line(std::span<const Point> drawn) {
    Polyline line = kept_within(drawn, {0, 0}, {board_width, board_height});
    if (line.empty()) {
        throw Error("There is nothing to paint.");
    }
    if (arc_length(line) > longest_line) {
        throw Error("That is too long for one line of paint.");
    }
    return line;
}

Course traced_finely(const Polyline& line, Aids aids) {
    aids.zoom *= paint_fineness;
    return trace(line, aids);
}

std::string path_along(const Polyline& line, bool closed) {
    return write_path({contour_along(simplified(line, smoothness), closed)});
}

} // namespace

void add_line(Level& level, std::span<const Point> drawn, const Brush& brush, const Aids& aids) {
    const Polyline line = paint_line(drawn);
    Decor decor{.stroke = brush.colour, .width = brush.width};
    if (arc_length(line) * aids.zoom < shortest_line) {
        decor = {.circle = Circle{snapped(line.front(), aids), brush.width}, .fill = brush.colour};
    } else {
        const Course course = traced_finely(line, aids);
        decor.path = path_along(line_of(course), is_closed(course));
    }
    lay_mirrored(level, decor, brush.layer, aids);
}

void add_shape(Level& level, std::span<const Point> drawn, const Brush& brush, const Aids& aids) {
    Polyline edge = line_of(traced_finely(paint_line(drawn), aids));
    if (edge.front().x > edge.back().x) {
        std::reverse(edge.begin(), edge.end());
    }
    const bool is_horizon =
        edge.front().x < horizon_margin && edge.back().x > board_width - horizon_margin;
    if (is_horizon) {
        edge.insert(edge.begin(), {{0, board_height}, {0, edge.front().y}});
        edge.insert(edge.end(), {{board_width, edge.back().y}, {board_width, board_height}});
    }
    if (area(edge) < square(shortest_line / aids.zoom)) {
        throw Error("Draw round the shape that is to be filled.");
    }
    const Layer layer = is_horizon && brush.layer == Layer::over ? Layer::behind : brush.layer;
    lay_mirrored(level, {.path = path_along(edge, true), .fill = brush.colour}, layer, aids);
}

void add_figure(Level& level, Figure figure, Point from, Point to, const Brush& brush,
                const Aids& aids) {
    const Polyline ends = paint_line(Polyline{snapped(from, aids), snapped(to, aids)});
    Point middle = ends.front();
    const double radius = arc_length(ends) > 0 ? arc_length(ends) : small_figure / aids.zoom;
    Point reach{radius, radius};
    if ((figure == Figure::oval || figure == Figure::box) && arc_length(ends) > 0) {
        middle = bounds(ends).middle();
        reach = bounds(ends).grown(unseen).high - middle;
    }

    Decor decor{.path = figure_paths[static_cast<int>(figure)], .fill = brush.colour};
    if (figure == Figure::circle) {
        decor.circle = Circle{middle, std::max(radius, unseen)};
    } else {
        transform(decor, [&](Point point) {
            return middle + 0.1 * Point{reach.x * point.x, reach.y * point.y};
        });
    }
    lay_mirrored(level, decor, brush.layer, aids);
}

void set_backdrop(Level& level, const std::string& colour) {
    std::erase_if(level.decor, is_backdrop);
    level.decor.insert(level.decor.begin(), {.path = "M0 0H100V160H0Z", .fill = colour});
}

void set_scenery(Level& level, Scenery scenery, const std::string& colour) {
    std::erase_if(level.decor, [](const Decor& decor) {
        const Box box = bounds(read_path(decor.path)).grown(unseen);
        return !decor.front && !decor.fill.empty() && box.low.x <= 0 && box.high.x >= board_width;
    });
    if (scenery == Scenery::plain) {
        set_backdrop(level, colour);
        return;
    }
    const Scene& scene = scenes[static_cast<int>(scenery) - 1];
    for (auto band = scene.bands.rbegin(); band != scene.bands.rend(); ++band) {
        level.decor.insert(level.decor.begin(), {.path = band->path, .fill = band->fill});
    }
    set_backdrop(level, scene.sky);
}

} // namespace tangle::editor
