#include "system/separators.h"

#include <cstring>

namespace bight {

namespace {

template <class T> void zero(std::vector<T>& list, std::size_t count) {
    ensure_size(list, count + 1);
    std::memset(static_cast<void*>(list.data()), 0, count * sizeof(T));
}

/// Takes a bᵀ from a block.
void take_product(Mat3& block, const Mat3& a, const Mat3& b) {
    block = {block.x - b * a.x, block.y - b * a.y, block.z - b * a.z};
}

void take_product(Mat2& block, const Mat2& a, const Mat2& b) {
    block = {block.x - b * a.x, block.y - b * a.y};
}

} // namespace

template <class Space> void Separators<Space>::clear(const Partition& partition) {
    partition_ = &partition;
    zero(diagonals, partition.separator_count());
    zero(blocks_, partition.block_row.size());
}

template <class Space> void Separators<Space>::couple(int row, int column, const Mat& block) {
    if (row == column) {
        diagonals[row] = diagonals[row] + symmetrised(block);
    } else if (row > column) {
        Mat& stored = blocks_[partition_->block_at(row, column)];
        stored = stored + block;
    } else {
        Mat& stored = blocks_[partition_->block_at(column, row)];
        stored = stored + transposed(block);
    }
}

template <class Space> void Separators<Space>::factorise(Matrices diagonal, Matrices joining) {
    const Partition& partition = *partition_;
    for (const int point : partition.separator_points) {
        Sym& sum = diagonals[partition.separator_of[point]];
        sum = sum + diagonal[point];
    }
    for (const int segment : partition.bridges) {
        couple_points(segment, segment + 1, full(joining[segment]));
    }

    for (int column = 0; column < partition.separator_count(); ++column) {
        const Sym pivot = diagonals[column] = inverse(diagonals[column]);
        const int first = partition.column_start[column];

        // From the last block up, so that those above each one are still unscaled.
        for (int block = partition.column_start[column + 1] - 1; block >= first; --block) {
            const int row = partition.block_row[block];
            const Mat lower = blocks_[block] * pivot;
            diagonals[row] = diagonals[row] - symmetric_product(lower, blocks_[block]);
            for (int above = first; above < block; ++above) {
                Mat& fill = blocks_[partition.block_at(row, partition.block_row[above])];
                take_product(fill, lower, blocks_[above]);
            }
            blocks_[block] = lower;
        }
    }
}

template <class Space> void Separators<Space>::load(Vectors forces) {
    zero(values, partition_->separator_count());
    for (const int point : partition_->separator_points) {
        Vec& sum = values[partition_->separator_of[point]];
        sum = sum + forces[point];
    }
}

template <class Space> void Separators<Space>::solve(Vectors solution) {
    const Partition& partition = *partition_;
    const std::vector<int>& start = partition.column_start;

    for (int column = 0; column < partition.separator_count(); ++column) {
        const Vec value = values[column];
        for (int block = start[column]; block < start[column + 1]; ++block) {
            Vec& below = values[partition.block_row[block]];
            below = below - blocks_[block] * value;
        }
    }
    for (int column = partition.separator_count() - 1; column >= 0; --column) {
        Vec value = diagonals[column] * values[column];
        for (int block = start[column]; block < start[column + 1]; ++block) {
            value = value - transposed_times(blocks_[block], values[partition.block_row[block]]);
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
