// The system that is left on the separators once the strands are eliminated: sparse block LDLᵀ.
#pragma once

#include "islands/partition.h"

namespace bight {

class Separators {
public:
    /// Starts a new matrix, all zero.
    void clear(const Partition& partition);

    /// Adds to the block in the row of one separator and the column of another, and to its mirror.
    void couple(int row, int column, const Mat3& block);

    /// The same, by the separators' points.
    void couple_points(int row, int column, const Mat3& block) {
        couple(partition_->separator_of[row], partition_->separator_of[column], block);
    }

    /// Adds the separators' own blocks, and factorises.
    void factorise(SymRows diagonal, SymRows joining);

    /// Starts a right-hand side with the separators' own forces.
    void load(VecRows forces);

    /// Turns `values` from the right-hand side into the solution, and writes that to its points.
    void solve(VecRows solution);

    std::vector<Sym3> diagonals; ///< Inverted, once factorised.
    std::vector<Vec3> values;

private:
    const Partition* partition_ = nullptr;
    std::vector<Mat3> blocks_;
};

} // namespace bight
