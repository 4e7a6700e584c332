// A height map as a surface, whose parts are square tiles. Each is a height field of the engine's,
// so neither a first cable nor a checkpoint pays for the whole of a terrain.
#include "surface.h"

namespace bight::addon {
namespace {

class Heights final : public Surface {
public:
    Heights(godot::PackedFloats heights, int width, Vec3 scale)
        : array_(std::move(heights)), heights_(array_.items()), scale_(scale), columns_(width - 1),
          rows_(static_cast<int>(heights_.size()) / width - 1) {
        if (columns_ < 1 || rows_ < 1 || !std::isnormal(scale.x * scale.z)) {
            throw Error("it has no area");
        }
    }

    [[nodiscard]] std::size_t size() const override { return tiles(columns_) * tiles(rows_); }
    [[nodiscard]] bool is_small() const override { return size() == 1; }

    [[nodiscard]] Parts find(const Bounds& bounds) const override {
        const auto [left, right] =
            range(bounds.low.x / scale_.x, bounds.high.x / scale_.x, columns_);
        const auto [top, bottom] = range(bounds.low.z / scale_.z, bounds.high.z / scale_.z, rows_);
        Parts found;
        for (std::size_t z = top; z < bottom; ++z) {
            for (std::size_t x = left; x < right; ++x) {
                found.push_back(z * tiles(columns_) + x);
            }
        }
        return found;
    }

    [[nodiscard]] std::vector<Cutting> cut(const Parts& parts) const override {
        std::vector<Cutting> cuttings;
        for (const std::size_t tile : parts) {
            const int x = side * static_cast<int>(tile % tiles(columns_));
            const int z = side * static_cast<int>(tile / tiles(columns_));
            cuttings.push_back(
                block(x, z, std::min(side, columns_ - x), std::min(side, rows_ - z)));
            cuttings.back().parts = {tile};
        }
        return cuttings;
    }

    [[nodiscard]] Shape whole() const override { return block(0, 0, columns_, rows_).shape; }

private:
    /// Squares along a tile.
    static constexpr int side = 63;

    static std::size_t tiles(int squares) { return (squares + side - 1) / side; }

    /// The first tile that a stretch about the grid's middle reaches, and one past the last.
    static std::pair<std::size_t, std::size_t> range(double low, double high, int squares) {
        const auto most = static_cast<double>(tiles(squares));
        const auto tile = [&](double place) {
            return static_cast<std::size_t>(std::clamp((place + squares / 2.0) / side, 0.0, most));
        };
        return {tile(low), tile(high + side)};
    }

    /// So many `columns` and `rows` of squares, from the square at `x` and `z`.
    [[nodiscard]] Cutting block(int x, int z, int columns, int rows) const {
        const Vec3 half{columns * scale_.x / 2, 0, rows * scale_.z / 2};
        const Vec3 origin =
            Vec3{(x - columns_ / 2.0) * scale_.x, 0, (z - rows_ / 2.0) * scale_.z} + half;

        HeightField field{columns + 1, rows + 1, scale_.x, scale_.z};
        Bounds bounds;
        for (int row = z; row <= z + rows; ++row) {
            const std::size_t first = static_cast<std::size_t>(row) * (columns_ + 1) + x;
            for (const float given : heights_.subspan(first, columns + 1)) {
                const auto height = static_cast<float>(given * scale_.y);
                field.heights.push_back(std::isfinite(height) ? height : HeightField::hole);
                bounds.add(origin + Vec3{0, field.heights.back(), 0});
            }
        }
        const double any_height = bounds.low.y <= bounds.high.y ? bounds.low.y : 0;
        bounds.add(origin - half + Vec3{0, any_height, 0});
        bounds.add(origin + half + Vec3{0, any_height, 0});
        return {{}, std::move(field), origin, bounds};
    }

    godot::PackedFloats array_;
    std::span<const float> heights_;
    Vec3 scale_;
    int columns_; ///< Of squares.
    int rows_;
};

} // namespace

std::unique_ptr<Surface> Surface::of_heights(godot::PackedFloats heights, Int width, Vec3 scale) {
    return std::make_unique<Heights>(std::move(heights), std::max(static_cast<int>(width), 1),
                                     scale);
}

} // namespace bight::addon
