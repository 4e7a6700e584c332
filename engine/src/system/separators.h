// The system that is left on the separators once the strands are eliminated: sparse block LDLᵀ.
#pragma once

#include "base/spaces.h"
#include "system/partition.h"

namespace bight {

template <class Space> class Separators {
public:
    using Vec = typename Space::Vec;
    using Sym = typename Space::Sym;
    using Mat = typename Space::Mat;
    using Block = typename Space::Block;
    using Vectors = typename Space::Vectors;
    using Matrices = typename Space::Matrices;

    /// Starts a new matrix, all zero.
    void clear(const Partition& partition);

    /// Adds to the block in the row of one separator and the column of another, and to its mirror.
    void couple(int row, int column, const Mat& block);

    /// The same, by the separators' points.
    void couple_points(int row, int column, const Mat& block) {
        assert(partition_->separator_of[row] >= 0 && partition_->separator_of[column] >= 0);
        couple(partition_->separator_of[row], partition_->separator_of[column], block);
    }

    /// Adds the separators' own blocks. kernels/panels.h then factorises the matrix.
    void add_own_blocks(Matrices diagonal, Matrices joining);

    /// Starts a right-hand side with the separators' own forces.
    void load(Vectors forces);

    /// Turns `values` from the right-hand side into the solution, and writes that to its points.
    void solve(Vectors solution);

    std::vector<Sym> diagonals; ///< Inverted, once factorised.
    std::vector<Vec> values;

    /// As in the `Pattern`. One on the diagonal holds only what elimination adds to `diagonals`.
    Aligned<Block> blocks;
    Aligned<Block> unscaled; ///< The panel in hand, row by row, before its pivots divide it.

private:
    const Partition* partition_ = nullptr;
};

extern template class Separators<InSpace>;
extern template class Separators<InPlane>;

} // namespace bight
