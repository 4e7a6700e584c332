// Where the blocks of a sparse LDLᵀ factor lie, and what eliminating each column changes.
#pragma once

#include <vector>

#include "base/table.h"

namespace bight {

struct Pattern {
    /// A panel has at most so many columns, so that it stays in the cache.
    static constexpr int widest_panel = 12;

    /// Column k has the blocks from `column_start[k]` to `column_start[k + 1]`, in the rising rows
    /// `block_row`. Its first is on the diagonal.
    std::vector<int> column_start;
    std::vector<int> block_row;

    /// Each panel (supernode) in turn: a run of columns that have the same rows below the run. It
    /// is listed as its width, and then the blocks that it changes. Those are, for each of its
    /// rows, the blocks where that row's column meets that row and each later one.
    std::vector<int> panels;
    int largest_panel = 0; ///< Its width times the height of its first column.

    [[nodiscard]] int size() const { return count_of(column_start) - 1; }
    [[nodiscard]] int height(int column) const {
        return column_start[column + 1] - column_start[column];
    }

    /// The index of the block in a row and a column that is no later.
    [[nodiscard]] int block_at(int row, int column) const {
        int block = column_start[column];
        while (block_row[block] != row) {
            ++block;
        }
        assert(block < column_start[column + 1] && "the two points were not named as coupled");
        return block;
    }
};

} // namespace bight
