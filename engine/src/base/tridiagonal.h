// A symmetric, positive definite, tridiagonal matrix, which may be cyclic.
#pragma once

#include <span>
#include <vector>

#include "base/table.h"

namespace bight {

class Tridiagonal {
public:
    /// Starts a matrix of zeros. A cyclic one has at least three rows.
    void clear(int size, bool cyclic) {
        diagonal.assign(size, 0);
        before.assign(size, 0);
        border_.assign(cyclic ? size - 1 : 0, 0);
        chain_ = cyclic ? size - 1 : size;
    }

    /// LDLᵀ, in place. The last row of a cyclic matrix is left to a Schur complement.
    void factorise() {
        diagonal[0] = 1 / diagonal[0];
        for (int row = 1; row < chain_; ++row) {
            const double entry = before[row];
            before[row] = entry * diagonal[row - 1];
            diagonal[row] = 1 / (diagonal[row] - entry * before[row]);
        }
        if (!border_.empty()) {
            border_.front() = before.front();
            border_.back() = before.back();
            solve_chain(border_);
            diagonal.back() = 1 / (diagonal.back() - times_last_row(border_));
        }
    }

    /// Replaces a right-hand side with the solution.
    void solve(std::span<double> values) const {
        solve_chain(values);
        if (!border_.empty()) {
            const double last = (values[chain_] - times_last_row(values)) * diagonal.back();
            for (int row = 0; row < chain_; ++row) {
                values[row] -= last * border_[row];
            }
            values[chain_] = last;
        }
    }

    std::vector<double> diagonal;
    std::vector<double> before; ///< Between each row and the one before, or the last for the first.

private:
    void solve_chain(std::span<double> values) const {
        for (int row = 1; row < chain_; ++row) {
            values[row] -= before[row] * values[row - 1];
        }
        values[chain_ - 1] *= diagonal[chain_ - 1];
        for (int row = chain_ - 2; row >= 0; --row) {
            values[row] = values[row] * diagonal[row] - before[row + 1] * values[row + 1];
        }
    }

    /// Without the diagonal.
    [[nodiscard]] double times_last_row(std::span<const double> values) const {
        return before.front() * values[0] + before.back() * values[chain_ - 1];
    }

    int chain_ = 0; ///< The rows that are factorised.
    std::vector<double> border_;
};

} // namespace bight
