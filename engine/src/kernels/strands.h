// Block LDLᵀ of the strands, four at a time; see islands/partition.h.
//
// With D a point's block, E the block that joins it to the next, and W the block that joins it to
// the separator before the strand, eliminating the point gives L = E D⁻¹ and G = W D⁻¹. It takes
// L E from the next point's D, and G Wᵀ from the separator's, and makes the next W equal to -G E.
#pragma once

#include "kernels/spaces.h"

namespace bight::BIGHT_TARGET {

template <class Space> struct StrandRow {
    typename Space::Syms pivot; ///< D⁻¹.
    typename Space::Mats lower; ///< L.
    typename Space::Mats spike; ///< G.
    typename Space::Vecs value; ///< Between the forward and the backward pass.
};
static_assert(sizeof(StrandRow<Spatial>) == Workspace::factor_doubles * sizeof(double));

template <class Space> BIGHT_INLINE StrandRow<Space>* rows_of(Workspace& work, const Batch& batch) {
    return reinterpret_cast<StrandRow<Space>*>(work.factors.data()) + batch.first_row;
}

/// The points of a row. An idle row has whichever point is there, and no earlier one than -1.
BIGHT_INLINE Columns points_in_row(const Batch& batch, int row) {
    const int back = batch.rows - row;
    return {std::max(batch.end[0] - back, -1), std::max(batch.end[1] - back, -1),
            std::max(batch.end[2] - back, -1), std::max(batch.end[3] - back, -1)};
}

/// Each lane's first row that is not idle.
BIGHT_INLINE Lanes first_rows(const Batch& batch) {
    return batch.rows - lanes_of(batch.end[0] - batch.first[0], batch.end[1] - batch.first[1],
                                 batch.end[2] - batch.first[2], batch.end[3] - batch.first[3]);
}

/// What eliminating the points so far has left for the next point and the separator before.
template <class Space> struct Elimination {
    using Syms = typename Space::Syms;
    using Mats = typename Space::Mats;

    Syms next;
    Syms before;
    Mats across;

    BIGHT_INLINE void take(const Syms& diagonal, const Syms& joining, StrandRow<Space>& row) {
        const Syms pivot = inverse(diagonal - next);
        const Mats lower = full(joining) * pivot;
        assign(next, symmetric_product(lower, full(joining)));
        assign(row.pivot, pivot);
        assign(row.lower, lower);

        const Mats spike = across * pivot;
        assign(before, before + symmetric_product(spike, across));
        assign(across, spike * -joining);
        assign(row.spike, spike);
    }

    /// Idle rows become the identity. The row before a strand's first holds the block that joins it
    /// to its separator, which is zero where a cable starts.
    BIGHT_INLINE void start(const Lanes& first, int row, const Syms& entry, Syms& diagonal,
                            Syms& joining) {
        const Mask busy = first <= row;
        assign(diagonal, where(busy, diagonal) + Space::isotropic(where(first > row, 1)));
        assign(joining, where(busy, joining));
        assign(across, across + full(where(busy & (first >= row), entry)));
    }
};

static_assert(sizeof(Elimination<Spatial>) == Workspace::remainder_doubles * sizeof(double));

/// What a forward pass has left for the separators after and before.
template <class Space> struct Substitution {
    typename Space::Vecs next;
    typename Space::Vecs before;
};

template <class Remainder>
BIGHT_INLINE Remainder& remainder_of(Workspace& work, const Batch& batch) {
    const std::ptrdiff_t index = &batch - work.island->partition.batches.data();
    return *reinterpret_cast<Remainder*>(work.remainders.data() +
                                         index * Workspace::remainder_doubles);
}

/// Fewer batches than this are not worth another thread.
constexpr int batches_for_a_thread = 24;

template <void (*pass)(Workspace&, const Batch&)> void pass_over_part(Workspace& work, Part& part) {
    for (int index = part.from; index < part.to; ++index) {
        pass(work, work.island->partition.batches[index]);
    }
}

template <void (*pass)(Workspace&, const Batch&)>
BIGHT_INLINE void pass_over_batches(Workspace& work) {
    work.crew.share(work, pass_over_part<pass>, count_of(work.island->partition.batches),
                    batches_for_a_thread);
}

template <class Space> void factorise_batch(Workspace& work, const Batch& batch) {
    const auto diagonal = matrices_in<Space>(work, WorkRow::diagonal);
    const auto joining = matrices_in<Space>(work, WorkRow::joining);
    StrandRow<Space>* rows = rows_of<Space>(work, batch);
    const Lanes first = first_rows(batch);
    const Columns before_first{batch.first[0] - 1, batch.first[1] - 1, batch.first[2] - 1,
                               batch.first[3] - 1};
    const auto entry = gather(joining, before_first).from;

    auto& left = remainder_of<Elimination<Space>>(work, batch);
    assign(left.next, Space::isotropic(0));
    assign(left.before, Space::isotropic(0));
    assign(left.across, full(Space::isotropic(0)));
    for (int row = 0; row < batch.rows; row += 2) {
        const Columns points = points_in_row(batch, row);
        auto own = gather(diagonal, points);
        auto joins = gather(joining, points);
        if (row <= batch.idle_rows) {
            left.start(first, row, entry, own.from, joins.from);
        }
        left.take(own.from, joins.from, rows[row]);
        if (row < batch.idle_rows) {
            left.start(first, row + 1, entry, own.to, joins.to);
        }
        left.take(own.to, joins.to, rows[row + 1]);
    }
}

template <class Space> void leave_to_separators(Workspace& work, const Batch& batch) {
    const auto& left = remainder_of<Elimination<Space>>(work, batch);
    auto& separators = Space::separators(work);
    for (int lane = 0; lane < lane_count; ++lane) {
        const int before = batch.before[lane];
        const int after = batch.after[lane];
        if (before >= 0) {
            separators.diagonals[before] =
                separators.diagonals[before] - lane_of(left.before, lane);
        }
        if (after >= 0) {
            separators.diagonals[after] = separators.diagonals[after] - lane_of(left.next, lane);
        }
        if (before >= 0 && after >= 0) {
            separators.couple(before, after, lane_of(left.across, lane));
        }
    }
}

template <class Space> void factorise_in(Workspace& work) {
    pass_over_batches<factorise_batch<Space>>(work);
    for (const Batch& batch : work.island->partition.batches) {
        leave_to_separators<Space>(work, batch);
    }
    Space::separators(work).factorise(matrices_in<Space>(work, WorkRow::diagonal),
                                      matrices_in<Space>(work, WorkRow::joining));
}

inline void factorise(Workspace& work) {
    work.island->planar() ? factorise_in<Planar>(work) : factorise_in<Spatial>(work);
}

template <class Space, class Values>
BIGHT_INLINE void substitute_forward(StrandRow<Space>& row, const Values& force, Values& next,
                                     Values& before) {
    const Values value = force - next;
    assign(next, row.lower * value);
    assign(before, before + row.spike * value);
    assign(row.value, row.pivot * value);
}

template <class Space> void pass_forward(Workspace& work, const Batch& batch) {
    const typename Space::Vectors forces{work.solving};
    StrandRow<Space>* rows = rows_of<Space>(work, batch);
    const Lanes first = first_rows(batch);

    auto next = Space::zero();
    auto before = Space::zero();
    for (int row = 0; row < batch.rows; row += 2) {
        auto force = gather(forces, points_in_row(batch, row));
        if (row < batch.idle_rows) {
            force = {where(first <= row, force.from), where(first <= row + 1, force.to)};
        }
        substitute_forward(rows[row], force.from, next, before);
        substitute_forward(rows[row + 1], force.to, next, before);
    }
    assign(remainder_of<Substitution<Space>>(work, batch).next, next);
    assign(remainder_of<Substitution<Space>>(work, batch).before, before);
}

template <class Space> void load_separators(Workspace& work, const Batch& batch) {
    const auto& [next, before] = remainder_of<Substitution<Space>>(work, batch);
    auto& values = Space::separators(work).values;
    for (int lane = 0; lane < lane_count; ++lane) {
        if (batch.before[lane] >= 0) {
            values[batch.before[lane]] = values[batch.before[lane]] - lane_of(before, lane);
        }
        if (batch.after[lane] >= 0) {
            values[batch.after[lane]] = values[batch.after[lane]] - lane_of(next, lane);
        }
    }
}

template <class Space>
BIGHT_INLINE typename Space::Vecs separator_values(Workspace& work,
                                                   const Batch::Indices& separators) {
    using Vec = typename Space::Vec;
    std::array<Vec, lane_count> four;
    for (int lane = 0; lane < lane_count; ++lane) {
        four[lane] =
            separators[lane] < 0 ? Vec{} : Space::separators(work).values[separators[lane]];
    }
    return lanes_of(four);
}

template <class Space, class Values>
BIGHT_INLINE Values substitute_back(const StrandRow<Space>& row, const Values& before,
                                    const Values& next) {
    return row.value - transposed_times(row.spike, before) - transposed_times(row.lower, next);
}

template <class Space> void pass_back(Workspace& work, const Batch& batch) {
    const typename Space::Vectors solution{work.solving};
    const StrandRow<Space>* rows = rows_of<Space>(work, batch);
    const auto before = separator_values<Space>(work, batch.before);
    auto next = separator_values<Space>(work, batch.after);

    for (int row = batch.rows - 2; row >= 0; row -= 2) {
        const auto second = substitute_back(rows[row + 1], before, next);
        assign(next, substitute_back(rows[row], before, second));

        if (row >= batch.idle_rows) {
            scatter(solution, points_in_row(batch, row), next, second);
            continue;
        }
        BIGHT_UNROLL for (int lane = 0; lane < lane_count; ++lane) {
            const int point = batch.end[lane] - batch.rows + row;
            if (point >= batch.first[lane]) {
                solution.set(point, lane_of(next, lane));
            }
            if (point + 1 >= batch.first[lane]) {
                solution.set(point + 1, lane_of(second, lane));
            }
        }
    }
}

/// Solves the factorised system: all but what joins cables through their contacts.
template <class Space> void solve_directly(Workspace& work, int force_row, int solution_row) {
    const Partition& partition = work.island->partition;
    const auto solution = vectors_in<Space>(work, solution_row);
    Space::separators(work).load(vectors_in<Space>(work, force_row));
    work.solving = work.vectors(force_row);
    pass_over_batches<pass_forward<Space>>(work);
    for (const Batch& batch : partition.batches) {
        load_separators<Space>(work, batch);
    }
    Space::separators(work).solve(solution);
    work.solving = work.vectors(solution_row);
    pass_over_batches<pass_back<Space>>(work);
    for (const Partition::Pair& copy : partition.copies) {
        solution.set(copy.first, solution[copy.second]);
    }
}

} // namespace bight::BIGHT_TARGET
