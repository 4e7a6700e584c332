// A height field's features, which are worked out only when a cable comes near them. The heights
// lie in tiles that copies share, so an edit copies just the tiles that it changes.
//
// The cell that starts at sample s has the features from 5 s: the triangle at that sample, the
// other triangle, and then the edges along x, along z and across the cell.
#pragma once

#include <array>
#include <memory>

#include "bight/definitions.h"
#include "solids/feature.h"

namespace bight {

class HeightSurface {
public:
    /// Both throw `Error` for heights that are not sound.
    explicit HeightSurface(const HeightField& field);
    [[nodiscard]] HeightSurface edited(const HeightPatch& patch) const;

    [[nodiscard]] HeightField whole() const;
    [[nodiscard]] Bounds bounds() const;
    [[nodiscard]] bool has_feature(int index) const;
    [[nodiscard]] Feature feature(int index) const;
    static bool is_edge(int index) { return index % parts >= 2; }

    /// The height of the surface at a place's x and z. It is NaN in a hole or off the field.
    [[nodiscard]] double height_at(Vec3 place) const;

    /// Round all the surface that depends on a patch's samples.
    [[nodiscard]] Bounds bounds_round(const HeightPatch& patch) const;
    [[nodiscard]] bool depends_on(const HeightPatch& patch, int feature) const;

    /// As `Geometry::search`.
    template <class Found> void search(const Bounds& bounds, const Found& found) const {
        const Cells all = cells_under(bounds);
        for (int row = all.row; row < all.row_end; row = tile_end(row)) {
            for (int column = all.column; column < all.column_end; column = tile_end(column)) {
                const Cells cells{column, row, std::min(tile_end(column), all.column_end),
                                  std::min(tile_end(row), all.row_end)};
                if (bounds_of_tiles(cells).meets(bounds)) {
                    search_cells(cells, bounds, found);
                }
            }
        }
    }

private:
    static constexpr int tile_side = 64;
    static constexpr int parts = 5;

    struct Tile {
        std::array<std::array<float, tile_side>, tile_side> heights;
        double low = far_away;
        double high = -far_away;

        void measure();
    };

    struct Cells {
        int column = 0;
        int row = 0;
        int column_end = 0;
        int row_end = 0;
    };

    static int tile_end(int sample) { return (sample / tile_side + 1) * tile_side; }

    [[nodiscard]] int tile_at(int column, int row) const {
        return row / tile_side * tile_columns_ + column / tile_side;
    }

    [[nodiscard]] double height(int column, int row) const {
        if (column < 0 || row < 0 || column >= columns_ || row >= rows_) {
            return HeightField::hole;
        }
        return tiles_[tile_at(column, row)]->heights[row % tile_side][column % tile_side];
    }

    [[nodiscard]] Vec3 sample(int column, int row) const {
        return {(column - 0.5 * (columns_ - 1)) * spacing_x_, height(column, row),
                (row - 0.5 * (rows_ - 1)) * spacing_z_};
    }

    /// The last row and column count too, for their edges.
    [[nodiscard]] Cells cells_under(const Bounds& bounds) const;

    /// Round the cells, and as high and low as the tiles that hold their corners.
    [[nodiscard]] Bounds bounds_of_tiles(const Cells& cells) const;

    /// A bit for each part that a cell has, or none if the cell is all above or below the bounds.
    [[nodiscard]] unsigned parts_of(int column, int row, const Bounds& bounds) const;
    [[nodiscard]] Feature part_of(int column, int row, int part) const;

    template <class Found>
    void search_cells(const Cells& cells, const Bounds& bounds, const Found& found) const {
        for (int row = cells.row; row < cells.row_end; ++row) {
            for (int column = cells.column; column < cells.column_end; ++column) {
                const unsigned present = parts_of(column, row, bounds);
                for (int part = 0; present >> part != 0; ++part) {
                    if ((present >> part & 1) != 0) {
                        found(parts * (row * columns_ + column) + part, part_of(column, row, part));
                    }
                }
            }
        }
    }

    void write(const Cells& samples, const std::vector<float>& heights);

    int columns_;
    int rows_;
    double spacing_x_;
    double spacing_z_;
    int tile_columns_ = 0;
    std::vector<std::shared_ptr<const Tile>> tiles_;
};

} // namespace bight
