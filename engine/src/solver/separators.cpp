#include "solver/separators.h"

namespace bight {

void Separators::clear(const Partition& partition) {
    partition_ = &partition;
    diagonals.assign(partition.separator_count(), {});
    blocks_.assign(partition.block_row.size(), {});
}

void Separators::couple(int row, int column, const Mat3& block) {
    if (row == column) {
        diagonals[row] = diagonals[row] + symmetrised(block);
    } else if (row > column) {
        Mat3& stored = blocks_[partition_->block_at(row, column)];
        stored = stored + block;
    } else {
        Mat3& stored = blocks_[partition_->block_at(column, row)];
        stored = stored + transposed(block);
    }
}

void Separators::factorise(SymRows diagonal, SymRows joining) {
    const Partition& partition = *partition_;
    for (const int point : partition.separator_points) {
        Sym3& sum = diagonals[partition.separator_of[point]];
        sum = sum + diagonal[point];
    }
    for (const int segment : partition.bridges) {
        couple_points(segment, segment + 1, full(joining[segment]));
    }

    for (int column = 0; column < partition.separator_count(); ++column) {
        const Sym3 pivot = diagonals[column] = inverse(diagonals[column]);
        const int first = partition.column_start[column];

        // From the last block up, so that those above each one are still unscaled.
        for (int block = partition.column_start[column + 1] - 1; block >= first; --block) {
            const int row = partition.block_row[block];
            const Mat3 lower = blocks_[block] * pivot;
            diagonals[row] = diagonals[row] - symmetric_product(lower, blocks_[block]);
            for (int above = first; above < block; ++above) {
                const Mat3& other = blocks_[above];
                Mat3& fill = blocks_[partition.block_at(row, partition.block_row[above])];
                fill = {fill.x - other * lower.x, fill.y - other * lower.y,
                        fill.z - other * lower.z};
            }
            blocks_[block] = lower;
        }
    }
}

void Separators::load(VecRows forces) {
    values.assign(partition_->separator_count(), {});
    for (const int point : partition_->separator_points) {
        values[partition_->separator_of[point]] += forces[point];
    }
}

void Separators::solve(VecRows solution) {
    const Partition& partition = *partition_;
    const std::vector<int>& start = partition.column_start;

    for (int column = 0; column < partition.separator_count(); ++column) {
        const Vec3 value = values[column];
        for (int block = start[column]; block < start[column + 1]; ++block) {
            values[partition.block_row[block]] -= blocks_[block] * value;
        }
    }
    for (int column = partition.separator_count() - 1; column >= 0; --column) {
        Vec3 value = diagonals[column] * values[column];
        for (int block = start[column]; block < start[column + 1]; ++block) {
            value -= transposed_times(blocks_[block], values[partition.block_row[block]]);
        }
        values[column] = value;
    }
    for (const int point : partition.separator_points) {
        solution.set(point, values[partition.separator_of[point]]);
    }
}

} // namespace bight
