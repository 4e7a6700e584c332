#include "system/separators.h"

#include <cstring>

namespace bight {

namespace {

template <class List> void zero(List& list, std::size_t count) {
    ensure_size(list, count + 1);
    std::memset(static_cast<void*>(list.data()), 0, count * sizeof list[0]);
}

/// The transpose.
Mat3 columns_of(const InSpace::Block& b) {
    return {{b[0][0], b[0][1], b[0][2]}, {b[1][0], b[1][1], b[1][2]}, {b[2][0], b[2][1], b[2][2]}};
}

Mat2 columns_of(const InPlane::Block& b) { return {{b[0][0], b[0][1]}, {b[1][0], b[1][1]}}; }

void add_columns(InSpace::Block& block, const Mat3& columns) {
    const Mat3 sum = columns_of(block) + columns;
    block = {
        {{sum.x.x, sum.x.y, sum.x.z}, {sum.y.x, sum.y.y, sum.y.z}, {sum.z.x, sum.z.y, sum.z.z}}};
}

void add_columns(InPlane::Block& block, const Mat2& columns) {
    const Mat2 sum = columns_of(block) + columns;
    block = {{{sum.x.x, sum.x.y}, {sum.y.x, sum.y.y}}};
}

} // namespace

template <class Space> void Separators<Space>::clear(const Partition& partition) {
    partition_ = &partition;
    zero(diagonals, partition.pattern.size());
    zero(blocks, partition.pattern.block_row.size());
    ensure_size(unscaled, partition.pattern.largest_panel);
}

template <class Space>
[[gnu::flatten]] void Separators<Space>::couple(int row, int column, const Mat& block) {
    if (row == column) {
        diagonals[row] = diagonals[row] + symmetrised(block);
    } else if (row > column) {
        add_columns(blocks[partition_->pattern.block_at(row, column)], transposed(block));
    } else {
        add_columns(blocks[partition_->pattern.block_at(column, row)], block);
    }
}

template <class Space> void Separators<Space>::add_own_blocks(Matrices diagonal, Matrices joining) {
    const Partition& partition = *partition_;
    for (const int point : partition.separator_points) {
        Sym& sum = diagonals[partition.separator_of[point]];
        sum = sum + diagonal[point];
    }
    for (const int segment : partition.bridges) {
        couple_points(segment, segment + 1, full(joining[segment]));
    }
}

template <class Space> void Separators<Space>::load(Vectors forces) {
    zero(values, partition_->pattern.size());
    for (const int point : partition_->separator_points) {
        Vec& sum = values[partition_->separator_of[point]];
        sum = sum + forces[point];
    }
}

template <class Space> [[gnu::flatten]] void Separators<Space>::solve(Vectors solution) {
    const Partition& partition = *partition_;
    const std::vector<int>& start = partition.pattern.column_start;
    const std::vector<int>& rows = partition.pattern.block_row;
    const int size = partition.pattern.size();

    for (int column = 0; column < size; ++column) {
        const Vec value = values[column];
        for (int block = start[column] + 1; block < start[column + 1]; ++block) {
            Vec& below = values[rows[block]];
            below = below - transposed_times(columns_of(blocks[block]), value);
        }
    }
    for (int column = size - 1; column >= 0; --column) {
        Vec value = diagonals[column] * values[column];
        for (int block = start[column + 1] - 1; block > start[column]; --block) {
            value = value - columns_of(blocks[block]) * values[rows[block]];
        }
        values[column] = value;
    }
    for (const int point : partition.separator_points) {
        solution.set(point, values[partition.separator_of[point]]);
    }
}

template class Separators<InSpace>;
template class Separators<InPlane>;

} // namespace bight
