#include "rules/editor/paint.h"

#include <array>

#include "rules/editor/path_data.h"
#include "rules/error.h"
#include "rules/geometry/polyline.h"

namespace tangle::editor {
namespace {

constexpr Box whole_board{{0, 0}, {board_width, board_height}};

/// Paint within this many units of the board's edge is meant to reach it.
constexpr double edge_margin = 0.5;

/// Paint whose middle or end is within this many units of a stroke is attached to it.
constexpr double by_a_stroke = 2.5;

/// 0 for a place that the paint covers.
double gap_to(const Decor& decor, const Outline& outline, Point place) {
    double gap = INFINITY;
    int turns = 0;
    for (const Contour& contour : outline) {
        const Polyline line = flattened(contour);
        gap = std::min(gap, nearest_on(line, place).distance);
        turns += winding(line, place);
    }
    if (turns != 0 && !decor.fill.empty()) {
        return 0;
    }
    return std::max(0.0, gap - (decor.stroke.empty() ? 0 : decor.width / 2));
}

} // namespace

Decor& decor_at(Level& level, int detail) {
    if (detail < 0 || detail >= static_cast<int>(level.decor.size())) {
        throw Error("There is no such paint.");
    }
    return level.decor[detail];
}

int detail_at(const Level& level, Point place, double reach) {
    int near = -1;
    double nearest = reach;
    for (const bool front : {true, false}) {
        for (int detail = static_cast<int>(level.decor.size()) - 1; detail >= 0; --detail) {
            const Decor& decor = level.decor[detail];
            if (decor.front != front) {
                continue;
            }
            const Outline outline = outline_of(level, decor);
            const double gap = gap_to(decor, outline, place);
            const auto is_speck = [&](const Contour& contour) {
                return bounds(flattened(contour)).diagonal() < 4 * reach;
            };
            const bool is_slight =
                decor.fill.empty() || std::all_of(outline.begin(), outline.end(), is_speck);
            if (gap == 0) {
                return near >= 0 && !is_slight ? near : detail;
            }
            if (is_slight && gap < nearest) {
                near = detail;
                nearest = gap;
            }
        }
    }
    return near;
}

bool is_backdrop(const Decor& decor) {
    const Outline outline = read_path(decor.path);
    return !decor.fill.empty() && !decor.front && outline.size() == 1 &&
           bounds(outline).grown(edge_margin).holds(whole_board) &&
           area(flattened(outline.front())) > 0.99 * board_width * board_height;
}

bool is_on_figure(const Contour& contour, const Enclosures& shapes) {
    const Polyline line = flattened(contour);
    const auto is_held = [&](Point place) {
        const std::array<Point, 5> steps{{{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
        return std::any_of(steps.begin(), steps.end(),
                           [&](Point step) { return shapes.holds(place + by_a_stroke * step); });
    };
    return whole_board.grown(-edge_margin).holds(bounds(line)) &&
           (is_held(bounds(line).middle()) || std::all_of(line.begin(), line.end(), is_held) ||
            (!contour.closed && (is_held(line.front()) || is_held(line.back()))));
}

std::vector<bool> on_figure(const Level& level) {
    const Enclosures shapes(draw_spans(level));
    std::vector<bool> found;
    for (const Decor& decor : level.decor) {
        const Outline outline = outline_of(level, decor);
        found.push_back(!decor.region.empty() ||
                        std::any_of(outline.begin(), outline.end(), [&](const Contour& contour) {
                            return is_on_figure(contour, shapes);
                        }));
    }
    return found;
}

} // namespace tangle::editor
