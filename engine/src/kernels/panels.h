// Block LDLᵀ of the separators' system, a panel at a time; see system/pattern.h.
//
// With D a column's diagonal block and B a block below it, L = B D⁻¹. Eliminating the column takes
// Lᵢ Bⱼᵀ from the block in row i and column j. A panel takes that for all its columns in one pass,
// while the block is in registers. The lanes hold one column of a block.
#pragma once

#include "kernels/spaces.h"

namespace bight::BIGHT_TARGET {

BIGHT_INLINE Lanes load_column(const std::array<double, lane_count>& column) {
    return load(column.data());
}
BIGHT_INLINE Vec2 load_column(const std::array<double, 2>& column) {
    return {column[0], column[1]};
}

BIGHT_INLINE void store_column(std::array<double, lane_count>& column, const Lanes& value) {
    store(column.data(), value);
}
BIGHT_INLINE void store_column(std::array<double, 2>& column, Vec2 value) {
    column = {value.x, value.y};
}

BIGHT_INLINE Sym3 symmetric_of(const InSpace::Block& b) {
    return {b[0][0], b[1][1], b[2][2], b[1][0], b[2][0], b[2][1]};
}
BIGHT_INLINE Sym2 symmetric_of(const InPlane::Block& b) { return {b[0][0], b[1][1], b[1][0]}; }

/// Moves a block to `unscaled`, and leaves its product with the pivot in its place.
BIGHT_INLINE void scale_block(InSpace::Block& block, const Sym3& pivot, InSpace::Block& unscaled) {
    const Lanes x = load_column(block[0]);
    const Lanes y = load_column(block[1]);
    const Lanes z = load_column(block[2]);
    store_column(unscaled[0], x);
    store_column(unscaled[1], y);
    store_column(unscaled[2], z);
    store_column(block[0], pivot.xx * x + pivot.xy * y + pivot.xz * z);
    store_column(block[1], pivot.xy * x + pivot.yy * y + pivot.yz * z);
    store_column(block[2], pivot.xz * x + pivot.yz * y + pivot.zz * z);
}

BIGHT_INLINE void scale_block(InPlane::Block& block, const Sym2& pivot, InPlane::Block& unscaled) {
    const Vec2 x = load_column(block[0]);
    const Vec2 y = load_column(block[1]);
    unscaled = block;
    store_column(block[0], pivot.xx * x + pivot.xy * y);
    store_column(block[1], pivot.xy * x + pivot.yy * y);
}

/// So many blocks are changed together, which AVX2's registers can hold. No result depends on it.
constexpr int blocks_at_once = width == lane_count ? 3 : 1;

/// A panel's rows and columns are counted from its first block.
template <class Space> class Panel {
public:
    using Block = typename Space::Block;

    BIGHT_INLINE Panel(Separators<Space>& separators, const Pattern& pattern, int first,
                       int columns)
        : blocks_(separators.blocks.data()), unscaled_(separators.unscaled.data()),
          pivots_(&separators.diagonals[first]), starts_(&pattern.column_start[first]),
          width_(columns), height_(pattern.height(first)) {}

    BIGHT_INLINE void factorise() {
        for (int column = 0; column < width_; ++column) {
            Block* own = blocks_ + starts_[column];
            if (column > 0) {
                take_products(column, column, own, nullptr);
            }
            const auto pivot = inverse(pivots_[column] + symmetric_of(*own));
            pivots_[column] = pivot;
            for (int row = column + 1; row < height_; ++row) {
                scale_block(own[row - column], pivot, unscaled_[row * width_ + column]);
            }
        }
    }

    /// Changes the later columns. Returns the end of its `targets`.
    BIGHT_INLINE const int* eliminate(const int* targets) const {
        for (int row = width_; row < height_; ++row) {
            take_products(row, width_, blocks_, targets);
            targets += height_ - row;
        }
        return targets;
    }

private:
    static constexpr int axes = std::tuple_size_v<Block>;

    /// Takes the products of the first `depth` columns from the column that matches the row `top`.
    /// Its blocks are those of `to` that `targets` names, or without that each in turn.
    BIGHT_INLINE void take_products(int top, int depth, Block* to, const int* targets) const {
        int row = top;
        for (; row + blocks_at_once <= height_; row += blocks_at_once) {
            take_from_rows<blocks_at_once>(top, depth, row, to, targets);
        }
        for (; row < height_; ++row) {
            take_from_rows<1>(top, depth, row, to, targets);
        }
    }

    // NOLINTBEGIN(modernize-avoid-c-arrays): std::array's members have the baseline instruction
    // set.
    template <int count>
    BIGHT_INLINE void take_from_rows(int top, int depth, int row, Block* to,
                                     const int* targets) const {
        using Column = decltype(load_column((*to)[0]));
        Block* changed[count];
        Column sums[count][axes];
        BIGHT_UNROLL for (int at = 0; at < count; ++at) {
            changed[at] = to + (targets != nullptr ? targets[row + at - top] : row + at - top);
            BIGHT_UNROLL for (int axis = 0; axis < axes; ++axis) {
                sums[at][axis] = load_column((*changed[at])[axis]);
            }
        }

        const Block* upper = unscaled_ + top * width_;
        for (int column = 0; column < depth; ++column) {
            const Block* lower = blocks_ + starts_[column] + (row - column);
            // If this is unrolled, GCC starts all its products at once and runs out of registers.
#pragma GCC unroll 1
            for (int inner = 0; inner < axes; ++inner) {
                BIGHT_UNROLL for (int at = 0; at < count; ++at) {
                    const Column part = load_column(lower[at][inner]);
                    BIGHT_UNROLL for (int axis = 0; axis < axes; ++axis) {
                        sums[at][axis] = sums[at][axis] - upper[column][inner][axis] * part;
                    }
                }
            }
        }

        BIGHT_UNROLL for (int at = 0; at < count; ++at) {
            BIGHT_UNROLL for (int axis = 0; axis < axes; ++axis) {
                store_column((*changed[at])[axis], sums[at][axis]);
            }
        }
    }
    // NOLINTEND(modernize-avoid-c-arrays)

    Block* blocks_;
    Block* unscaled_;
    typename Space::Sym* pivots_;
    const int* starts_;
    int width_;
    int height_;
};

template <class Space>
[[gnu::flatten]] void factorise_separators(Separators<Space>& separators, const Pattern& pattern) {
    const int* next = pattern.panels.data();
    for (int first = 0; first < pattern.size();) {
        const int columns = *next++;
        Panel<Space> panel(separators, pattern, first, columns);
        panel.factorise();
        next = panel.eliminate(next);
        first += columns;
    }
}

} // namespace bight::BIGHT_TARGET
