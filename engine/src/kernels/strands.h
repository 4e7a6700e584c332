// Block LDLᵀ of the strands, four at a time; see islands/partition.h.
//
// With D a point's block, E the block that joins it to the next, and W the block that joins it to
// the separator before the strand, eliminating the point gives L = E D⁻¹ and G = W D⁻¹. It takes
// L E from the next point's D, and G Wᵀ from the separator's, and makes the next W equal to -G E.
#pragma once

#include "kernels/vectors.h"

namespace bight::BIGHT_TARGET {

struct StrandRow {
    Syms pivot; ///< D⁻¹.
    Mats lower; ///< L.
    Mats spike; ///< G.
    Vecs value; ///< Between the forward and the backward pass.
};
static_assert(sizeof(StrandRow) == Workspace::factor_doubles * sizeof(double));

BIGHT_INLINE StrandRow* rows_of(Workspace& work, const Batch& batch) {
    return reinterpret_cast<StrandRow*>(work.factors.data()) + batch.first_row;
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

struct SymEnds {
    Syms from;
    Syms to;
};

BIGHT_INLINE SymEnds gather(SymRows rows, const Columns& at) {
    const Segments first = gather(VecRows{rows.row(0), rows.stride}, at);
    const Segments last = gather(VecRows{rows.row(3), rows.stride}, at);
    return {{first.from.x, first.from.y, first.from.z, last.from.x, last.from.y, last.from.z},
            {first.to.x, first.to.y, first.to.z, last.to.x, last.to.y, last.to.z}};
}

/// What eliminating the points so far has left for the next point and the separator before.
struct Elimination {
    Syms next;
    Syms before;
    Mats across;

    BIGHT_INLINE void take(const Syms& diagonal, const Syms& joining, StrandRow& row) {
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
};

static_assert(sizeof(Elimination) == Workspace::remainder_doubles * sizeof(double));

/// What a forward pass has left for the separators after and before.
struct Substitution {
    Vecs next;
    Vecs before;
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

/// Idle rows become the identity. The row before a strand's first holds the block that joins it to
/// its separator, which is zero where a cable starts.
BIGHT_INLINE void start_strands(const Lanes& first, int row, const Syms& entry, Syms& diagonal,
                                Syms& joining, Mats& across) {
    const Mask busy = first <= row;
    assign(diagonal, where(busy, diagonal) + isotropic(where(first > row, 1)));
    assign(joining, where(busy, joining));
    const Mats entering = full(where(busy & (first >= row), entry));
    assign(across, {across.x + entering.x, across.y + entering.y, across.z + entering.z});
}

inline void factorise_batch(Workspace& work, const Batch& batch) {
    const SymRows diagonal = work.rows.matrices(WorkRow::diagonal);
    const SymRows joining = work.rows.matrices(WorkRow::joining);
    StrandRow* rows = rows_of(work, batch);
    const Lanes first = first_rows(batch);
    const Columns before_first{batch.first[0] - 1, batch.first[1] - 1, batch.first[2] - 1,
                               batch.first[3] - 1};
    const Syms entry = gather(joining, before_first).from;

    Elimination& left = remainder_of<Elimination>(work, batch);
    assign(left.next, isotropic(0));
    assign(left.before, isotropic(0));
    assign(left.across, full(isotropic(0)));
    for (int row = 0; row < batch.rows; row += 2) {
        const Columns points = points_in_row(batch, row);
        SymEnds own = gather(diagonal, points);
        SymEnds joins = gather(joining, points);
        if (row <= batch.idle_rows) {
            start_strands(first, row, entry, own.from, joins.from, left.across);
        }
        left.take(own.from, joins.from, rows[row]);
        if (row < batch.idle_rows) {
            start_strands(first, row + 1, entry, own.to, joins.to, left.across);
        }
        left.take(own.to, joins.to, rows[row + 1]);
    }
}

inline void leave_to_separators(Workspace& work, const Batch& batch) {
    const Elimination& left = remainder_of<Elimination>(work, batch);
    Separators& separators = work.separators;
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

inline void factorise(Workspace& work) {
    pass_over_batches<factorise_batch>(work);
    for (const Batch& batch : work.island->partition.batches) {
        leave_to_separators(work, batch);
    }
    work.separators.factorise(work.rows.matrices(WorkRow::diagonal),
                              work.rows.matrices(WorkRow::joining));
}

BIGHT_INLINE void substitute_forward(StrandRow& row, const Vecs& force, Vecs& next, Vecs& before) {
    const Vecs value = force - next;
    assign(next, row.lower * value);
    assign(before, before + row.spike * value);
    assign(row.value, row.pivot * value);
}

inline void pass_forward(Workspace& work, const Batch& batch) {
    const VecRows forces = work.solving;
    StrandRow* rows = rows_of(work, batch);
    const Lanes first = first_rows(batch);

    Vecs next = spread({});
    Vecs before = spread({});
    for (int row = 0; row < batch.rows; row += 2) {
        Segments force = gather(forces, points_in_row(batch, row));
        if (row < batch.idle_rows) {
            force = {where(first <= row, force.from), where(first <= row + 1, force.to)};
        }
        substitute_forward(rows[row], force.from, next, before);
        substitute_forward(rows[row + 1], force.to, next, before);
    }
    assign(remainder_of<Substitution>(work, batch).next, next);
    assign(remainder_of<Substitution>(work, batch).before, before);
}

inline void load_separators(Workspace& work, const Batch& batch) {
    const auto& [next, before] = remainder_of<Substitution>(work, batch);
    std::vector<Vec3>& values = work.separators.values;
    for (int lane = 0; lane < lane_count; ++lane) {
        if (batch.before[lane] >= 0) {
            values[batch.before[lane]] -= lane_of(before, lane);
        }
        if (batch.after[lane] >= 0) {
            values[batch.after[lane]] -= lane_of(next, lane);
        }
    }
}

BIGHT_INLINE Vecs separator_values(const Workspace& work, const Batch::Indices& separators) {
    std::array<Vec3, lane_count> four;
    for (int lane = 0; lane < lane_count; ++lane) {
        four[lane] = separators[lane] < 0 ? Vec3{} : work.separators.values[separators[lane]];
    }
    return {lanes_of(four[0].x, four[1].x, four[2].x, four[3].x),
            lanes_of(four[0].y, four[1].y, four[2].y, four[3].y),
            lanes_of(four[0].z, four[1].z, four[2].z, four[3].z)};
}

BIGHT_INLINE Vecs substitute_back(const StrandRow& row, const Vecs& before, const Vecs& next) {
    return row.value - transposed_times(row.spike, before) - transposed_times(row.lower, next);
}

BIGHT_INLINE void scatter(double* row, const Columns& at, const Lanes& from, const Lanes& to) {
    store_ends(row + at.a, row + at.b, row + at.c, row + at.d, {from, to});
}

inline void pass_back(Workspace& work, const Batch& batch) {
    const VecRows solution = work.solving;
    const StrandRow* rows = rows_of(work, batch);
    const Vecs before = separator_values(work, batch.before);
    Vecs next = separator_values(work, batch.after);

    for (int row = batch.rows - 2; row >= 0; row -= 2) {
        const Vecs second = substitute_back(rows[row + 1], before, next);
        assign(next, substitute_back(rows[row], before, second));

        if (row >= batch.idle_rows) {
            const Columns points = points_in_row(batch, row);
            scatter(solution.row(0), points, next.x, second.x);
            scatter(solution.row(1), points, next.y, second.y);
            scatter(solution.row(2), points, next.z, second.z);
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
inline void solve_directly(Workspace& work, VecRows forces, VecRows solution) {
    const Partition& partition = work.island->partition;
    work.separators.load(forces);
    work.solving = forces;
    pass_over_batches<pass_forward>(work);
    for (const Batch& batch : partition.batches) {
        load_separators(work, batch);
    }
    work.separators.solve(solution);
    work.solving = solution;
    pass_over_batches<pass_back>(work);
    for (const Partition::Pair& copy : partition.copies) {
        solution.set(copy.first, solution[copy.second]);
    }
}

} // namespace bight::BIGHT_TARGET
