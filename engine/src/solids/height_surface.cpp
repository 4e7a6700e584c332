#include "solids/height_surface.h"

#include "base/checks.h"

namespace bight {

namespace {

/// 8,193 square. Features are numbered in 31 bits.
constexpr std::size_t most_samples = std::size_t{8193} * 8193;
constexpr int longest_side = 1 << 16;

void check_heights(int columns, int rows, const std::vector<float>& heights) {
    const std::size_t count = static_cast<std::size_t>(columns) * rows;
    check_count("heights", count, 1, most_samples);
    if (heights.size() != count) {
        refuse("heights", "must be " + std::to_string(count) +
                              ", one for each column of each row, not " +
                              std::to_string(heights.size()));
    }
    for (const float height : heights) {
        if (std::abs(height) > farthest_place) {
            check_range("heights", height, -farthest_place, farthest_place);
        }
    }
}

/// The sample at or before a coordinate, or one beyond either end.
int sample_before(double coordinate, double spacing, int count) {
    return static_cast<int>(
               std::clamp(coordinate / spacing + 0.5 * (count + 1), 0.0, count + 1.0)) -
           1;
}

} // namespace

HeightSurface::HeightSurface(const HeightField& field)
    : columns_(field.columns), rows_(field.rows), spacing_x_(field.spacing_x),
      spacing_z_(field.spacing_z) {
    check_range("height field columns", columns_, 2, longest_side);
    check_range("height field rows", rows_, 2, longest_side);
    check_range("height field spacing_x", spacing_x_, smallest_size, farthest_place / columns_);
    check_range("height field spacing_z", spacing_z_, smallest_size, farthest_place / rows_);
    check_heights(columns_, rows_, field.heights);

    tile_columns_ = tile_end(columns_ - 1) / tile_side;
    tiles_.resize(tile_at(columns_ - 1, rows_ - 1) + 1);
    write({0, 0, columns_, rows_}, field.heights);
}

HeightSurface HeightSurface::edited(const HeightPatch& patch) const {
    check_range("patch column", patch.column, 0, columns_ - 1);
    check_range("patch row", patch.row, 0, rows_ - 1);
    check_range("patch columns", patch.columns, 1, columns_ - patch.column);
    check_range("patch rows", patch.rows, 1, rows_ - patch.row);
    check_heights(patch.columns, patch.rows, patch.heights);

    HeightSurface copy = *this;
    copy.write({patch.column, patch.row, patch.column + patch.columns, patch.row + patch.rows},
               patch.heights);
    return copy;
}

void HeightSurface::write(const Cells& samples, const std::vector<float>& heights) {
    const int stride = samples.column_end - samples.column;
    for (int top = samples.row; top < samples.row_end; top = tile_end(top)) {
        for (int left = samples.column; left < samples.column_end; left = tile_end(left)) {
            std::shared_ptr<const Tile>& stored = tiles_[tile_at(left, top)];
            const auto tile = stored ? std::make_shared<Tile>(*stored) : std::make_shared<Tile>();
            for (int row = 0; !stored && row < tile_side; ++row) {
                tile->heights[row].fill(HeightField::hole);
            }

            const int width = std::min(tile_end(left), samples.column_end) - left;
            for (int row = top; row < std::min(tile_end(top), samples.row_end); ++row) {
                std::copy_n(&heights[(row - samples.row) * stride + left - samples.column], width,
                            &tile->heights[row % tile_side][left % tile_side]);
            }
            tile->measure();
            stored = tile;
        }
    }
}

// A hole fails both comparisons. Each column has its own bounds, so that the loop runs in vectors.
void HeightSurface::Tile::measure() {
    std::array<float, tile_side> lows;
    std::array<float, tile_side> highs;
    lows.fill(static_cast<float>(far_away));
    highs.fill(static_cast<float>(-far_away));
    for (const auto& row : heights) {
        for (int column = 0; column < tile_side; ++column) {
            lows[column] = row[column] < lows[column] ? row[column] : lows[column];
            highs[column] = row[column] > highs[column] ? row[column] : highs[column];
        }
    }
    low = *std::min_element(lows.begin(), lows.end());
    high = *std::max_element(highs.begin(), highs.end());
}

HeightField HeightSurface::whole() const {
    HeightField field{columns_, rows_, spacing_x_, spacing_z_};
    field.heights.reserve(static_cast<std::size_t>(columns_) * rows_);
    for (int row = 0; row < rows_; ++row) {
        for (int left = 0; left < columns_; left += tile_side) {
            const float* first = tiles_[tile_at(left, row)]->heights[row % tile_side].data();
            field.heights.insert(field.heights.end(), first,
                                 first + std::min(tile_side, columns_ - left));
        }
    }
    return field;
}

Bounds HeightSurface::bounds_of_tiles(const Cells& cells) const {
    const int last_column = std::min(cells.column_end, columns_ - 1);
    const int last_row = std::min(cells.row_end, rows_ - 1);
    Bounds bounds{sample(cells.column, cells.row), sample(last_column, last_row)};
    bounds.low.y = far_away;
    bounds.high.y = -far_away;
    for (int row = cells.row; row <= last_row; row = tile_end(row)) {
        for (int column = cells.column; column <= last_column; column = tile_end(column)) {
            const Tile& tile = *tiles_[tile_at(column, row)];
            bounds.low.y = std::min(bounds.low.y, tile.low);
            bounds.high.y = std::max(bounds.high.y, tile.high);
        }
    }
    // Where all is holes, any height will do.
    if (bounds.low.y > bounds.high.y) {
        bounds.low.y = bounds.high.y = 0;
    }
    return bounds;
}

Bounds HeightSurface::bounds() const { return bounds_of_tiles({0, 0, columns_, rows_}); }

Bounds HeightSurface::bounds_round(const HeightPatch& patch) const {
    return bounds_of_tiles({std::max(patch.column - 1, 0), std::max(patch.row - 1, 0),
                            patch.column + patch.columns, patch.row + patch.rows});
}

bool HeightSurface::depends_on(const HeightPatch& patch, int feature) const {
    const int column = feature / parts % columns_ - patch.column;
    const int row = feature / parts / columns_ - patch.row;
    return column >= -1 && column <= patch.columns && row >= -1 && row <= patch.rows;
}

HeightSurface::Cells HeightSurface::cells_under(const Bounds& bounds) const {
    return {std::max(sample_before(bounds.low.x, spacing_x_, columns_), 0),
            std::max(sample_before(bounds.low.z, spacing_z_, rows_), 0),
            std::min(sample_before(bounds.high.x, spacing_x_, columns_) + 1, columns_),
            std::min(sample_before(bounds.high.z, spacing_z_, rows_) + 1, rows_)};
}

double HeightSurface::height_at(Vec3 place) const {
    const int column = sample_before(place.x, spacing_x_, columns_);
    const int row = sample_before(place.z, spacing_z_, rows_);
    const Vec3 corner = sample(column, row);
    const double x = (place.x - corner.x) / spacing_x_;
    const double z = (place.z - corner.z) / spacing_z_;
    const double right = height(column + 1, row);
    const double below = height(column, row + 1);
    if (x + z <= 1) {
        return corner.y + x * (right - corner.y) + z * (below - corner.y);
    }
    const double opposite = height(column + 1, row + 1);
    return opposite + (1 - x) * (below - opposite) + (1 - z) * (right - opposite);
}

unsigned HeightSurface::parts_of(int column, int row, const Bounds& bounds) const {
    const double own = height(column, row);
    const double right = height(column + 1, row);
    const double below = height(column, row + 1);
    const double opposite = height(column + 1, row + 1);
    const double highest = std::max({-far_away, own, right, below, opposite});
    const double lowest = std::min({far_away, own, right, below, opposite});
    if (highest < bounds.low.y || lowest > bounds.high.y) {
        return 0;
    }

    // The two triangles on an edge make a parallelogram if they lie flat. A hole makes a sum NaN.
    const double flat = least_fold * std::min(spacing_x_, spacing_z_);
    const auto is_rod = [flat](double ends, double one, double other) {
        return !(std::isnan(ends + one) && std::isnan(ends + other)) &&
               !(std::abs(ends - one - other) < flat);
    };
    const std::array<bool, parts> present{!std::isnan(own + right + below),
                                          !std::isnan(opposite + right + below),
                                          is_rod(own + right, below, height(column + 1, row - 1)),
                                          is_rod(own + below, right, height(column - 1, row + 1)),
                                          is_rod(right + below, own, opposite)};
    unsigned bits = 0;
    for (int part = 0; part < parts; ++part) {
        bits |= present[part] ? 1U << part : 0;
    }
    return bits;
}

Feature HeightSurface::part_of(int column, int row, int part) const {
    if (part == 2 || part == 3) {
        return rod_between(sample(column, row), sample(column + 3 - part, row + part - 2));
    }
    const Vec3 right = sample(column + 1, row);
    const Vec3 below = sample(column, row + 1);
    if (part == 4) {
        return rod_between(right, below);
    }
    const Vec3 corner = sample(column + part, row + part);
    return face_of(Feature::Kind::triangle, corner, below - corner, right - corner);
}

bool HeightSurface::has_feature(int index) const {
    const int cell = index / parts;
    const Bounds everywhere = bounds_of({}, {}).widened(far_away);
    return index >= 0 &&
           (parts_of(cell % columns_, cell / columns_, everywhere) >> index % parts & 1) != 0;
}

Feature HeightSurface::feature(int index) const {
    return part_of(index / parts % columns_, index / parts / columns_, index % parts);
}

} // namespace bight
