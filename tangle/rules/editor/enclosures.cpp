#include "rules/editor/enclosures.h"

#include <array>

#include "rules/geometry/polyline.h"

namespace tangle::editor {
namespace {

constexpr double cell_size = 0.5;

/// In units: half the width at which a rope is drawn.
constexpr double stroke_reach = 0.9;

/// Cells beyond each edge of the board. No stroke is drawn in the outer two, so that a flood goes
/// all the way round, and no shape reaches the grid's edge.
constexpr int rim = 6;
constexpr int columns = static_cast<int>(board_width / cell_size) + 2 * rim;
constexpr int rows = static_cast<int>(board_height / cell_size) + 2 * rim;

/// Right, down, left and up.
constexpr std::array neighbours{1, columns, -1, -columns};

int cell_at(Point place) {
    place = clamp(place, {0, 0}, {board_width, board_height});
    return (static_cast<int>(place.y / cell_size) + rim) * columns +
           static_cast<int>(place.x / cell_size) + rim;
}

Point middle_of(int cell) {
    const int row = cell / columns;
    return cell_size * Point{cell % columns - rim + 0.5, row - rim + 0.5};
}

} // namespace

Enclosures::Enclosures(const std::vector<DrawnSpan>& spans) : cells_(columns * rows, Cell::inside) {
    constexpr int spread = 2;
    for (const DrawnSpan& span : spans) {
        const int steps = 1 + static_cast<int>(arc_length(span.stroke) / cell_size);
        for (const Point point : resampled(span.stroke, steps)) {
            for (int down = -spread; down <= spread; ++down) {
                for (int right = -spread; right <= spread; ++right) {
                    const int cell = cell_at(point) + down * columns + right;
                    if (squared_distance(middle_of(cell), point) < square(stroke_reach)) {
                        cells_[cell] = Cell::stroke;
                    }
                }
            }
        }
    }
    flood(cells_, 0, Cell::outside);
}

bool Enclosures::holds(Point place) const { return cells_[cell_at(place)] != Cell::outside; }

Polyline Enclosures::edge_round(Point place) const {
    if (cells_[cell_at(place)] != Cell::inside) {
        return {};
    }
    std::vector<Cell> cells = cells_;
    flood(cells, cell_at(place), Cell::flooded);
    const auto first =
        static_cast<int>(std::find(cells.begin(), cells.end(), Cell::flooded) - cells.begin());

    // From the topmost cell, walk with the wall on the left hand until back at the same wall.
    Polyline edge{middle_of(first)};
    int cell = first;
    int heading = 0;
    do {
        const int ahead = cell + neighbours[heading];
        const int left = (heading + 3) % 4;
        if (cells[ahead] != Cell::flooded) {
            heading = (heading + 1) % 4;
            continue;
        }
        cell = ahead;
        if (cells[ahead + neighbours[left]] == Cell::flooded) {
            cell += neighbours[left];
            heading = left;
        }
        edge.push_back(middle_of(cell));
    } while (cell != first || heading != 0);
    return edge;
}

void Enclosures::flood(std::vector<Cell>& cells, int first, Cell with) {
    std::vector<int> open{first};
    cells[first] = with;
    while (!open.empty()) {
        const int cell = open.back();
        open.pop_back();
        for (const int step : neighbours) {
            const int next = cell + step;
            if (next >= 0 && next < columns * rows && cells[next] == Cell::inside) {
                cells[next] = with;
                open.push_back(next);
            }
        }
    }
}

} // namespace tangle::editor
