// Block LDLᵀ of the strands, four at a time; see system/partition.h.
//
// With D a point's block, E the block that joins it to the next, and W the block that joins it to
// the separator before the strand, eliminating the point gives L = E D⁻¹ and G = W D⁻¹. It takes
// L E from the next point's D, and G Wᵀ from the separator's, and makes the next W equal to -G E.
#pragma once

#include "kernels/panels.h"

namespace bight::BIGHT_TARGET {

template <class Space> struct StrandRow {
    typename Space::Syms pivot; ///< D⁻¹.
    typename Space::Mats lower; ///< L.
    typename Space::Mats spike; ///< G.
    typename Space::Vecs value; ///< Between the forward and the backward pass.
};
static_assert(sizeof(StrandRow<Spatial>) == LinearSystem::factor_doubles * sizeof(double));

template <class Space>
BIGHT_INLINE StrandRow<Space>* rows_of(LinearSystem& system, const Batch& batch) {
    return reinterpret_cast<StrandRow<Space>*>(system.factors.data()) + batch.first_row;
}

template <class Space> BIGHT_INLINE bool has_spikes(const LinearSystem& system) {
    return !Space::has_z || !system.layout().partition.needs.uncut;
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

    /// Without `spiked`, no strand has a separator before it, and G is left out.
    BIGHT_INLINE void take(const Syms& diagonal, const Syms& joining, bool spiked,
                           StrandRow<Space>& row) {
        const Syms pivot = inverse(diagonal - next);
        const Mats lower = full(joining) * pivot;
        assign(next, symmetric_product(lower, full(joining)));
        assign(row.pivot, pivot);
        assign(row.lower, lower);
        if (!spiked) {
            return;
        }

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

static_assert(sizeof(Elimination<Spatial>) == LinearSystem::remainder_doubles * sizeof(double));

/// What a forward pass has left for the separators after and before.
template <class Space> struct Substitution {
    typename Space::Vecs next;
    typename Space::Vecs before;
};

template <class Remainder>
BIGHT_INLINE Remainder& remainder_of(LinearSystem& system, const Batch& batch) {
    const std::ptrdiff_t index = &batch - system.layout().partition.batches.data();
    return *reinterpret_cast<Remainder*>(system.remainders.data() +
                                         index * LinearSystem::remainder_doubles);
}

/// Fewer batches than this fit one processor's cache, and solving them takes less time than
/// handing their rows to another.
constexpr int batches_for_a_thread = 128;

/// Calls `pass(batch)` for every batch.
template <class Pass>
BIGHT_INLINE void pass_over_batches(const LinearSystem& system, Crew& crew, const Pass& pass) {
    const std::vector<Batch>& batches = system.layout().partition.batches;
    if (crew.executor == nullptr) {
        for (const Batch& batch : batches) {
            pass(batch);
        }
        return;
    }
    crew.share(count_of(batches), batches_for_a_thread, 1, [&](Part& part) {
        for (int index = part.from; index < part.to; ++index) {
            pass(batches[index]);
        }
    });
}

template <class Space> void factorise_batch(LinearSystem& system, const Batch& batch) {
    const auto diagonal = Space::of(system.diagonal());
    const auto joining = Space::of(system.joining());
    StrandRow<Space>* rows = rows_of<Space>(system, batch);
    const Lanes first = first_rows(batch);
    const Columns before_first{batch.first[0] - 1, batch.first[1] - 1, batch.first[2] - 1,
                               batch.first[3] - 1};
    const bool spiked = has_spikes<Space>(system);
    const auto entry = gather(joining, before_first).from;

    auto& left = remainder_of<Elimination<Space>>(system, batch);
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
        left.take(own.from, joins.from, spiked, rows[row]);
        if (row < batch.idle_rows) {
            left.start(first, row + 1, entry, own.to, joins.to);
        }
        left.take(own.to, joins.to, spiked, rows[row + 1]);
    }
}

template <class Space> void leave_to_separators(LinearSystem& system, const Batch& batch) {
    const auto& left = remainder_of<Elimination<Space>>(system, batch);
    auto& separators = Space::separators(system);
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

template <class Space> void factorise_in(LinearSystem& system, Crew& crew) {
    pass_over_batches(system, crew,
                      [&](const Batch& batch) { factorise_batch<Space>(system, batch); });
    for (const Batch& batch : system.layout().partition.batches) {
        leave_to_separators<Space>(system, batch);
    }
    auto& separators = Space::separators(system);
    separators.add_own_blocks(Space::of(system.diagonal()), Space::of(system.joining()));
    factorise_separators(separators, system.layout().partition.pattern);
}

inline void factorise(LinearSystem& system, Crew& crew) {
    system.layout().planar() ? factorise_in<Planar>(system, crew)
                             : factorise_in<Spatial>(system, crew);
    system.finish(LinearSystem::Stage::assembling);
}

template <class Space, class Values>
BIGHT_INLINE void substitute_forward(StrandRow<Space>& row, const Values& force, bool spiked,
                                     Values& next, Values& before) {
    const Values value = force - next;
    assign(next, row.lower * value);
    if (spiked) {
        assign(before, before + row.spike * value);
    }
    assign(row.value, row.pivot * value);
}

template <class Space>
void pass_forward(LinearSystem& system, typename Space::Vectors forces, const Batch& batch) {
    StrandRow<Space>* rows = rows_of<Space>(system, batch);
    const Lanes first = first_rows(batch);

    const bool spiked = has_spikes<Space>(system);
    auto next = Space::zero();
    auto before = Space::zero();
    for (int row = 0; row < batch.rows; row += 2) {
        auto force = gather(forces, points_in_row(batch, row));
        if (row < batch.idle_rows) {
            force = {where(first <= row, force.from), where(first <= row + 1, force.to)};
        }
        substitute_forward(rows[row], force.from, spiked, next, before);
        substitute_forward(rows[row + 1], force.to, spiked, next, before);
    }
    assign(remainder_of<Substitution<Space>>(system, batch).next, next);
    assign(remainder_of<Substitution<Space>>(system, batch).before, before);
}

template <class Space> void load_separators(LinearSystem& system, const Batch& batch) {
    const auto& [next, before] = remainder_of<Substitution<Space>>(system, batch);
    auto& values = Space::separators(system).values;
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
BIGHT_INLINE typename Space::Vecs separator_values(LinearSystem& system,
                                                   const Batch::Indices& separators) {
    using Vec = typename Space::Vec;
    std::array<Vec, lane_count> four;
    for (int lane = 0; lane < lane_count; ++lane) {
        four[lane] =
            separators[lane] < 0 ? Vec{} : Space::separators(system).values[separators[lane]];
    }
    return lanes_of(four);
}

template <class Space, class Values>
BIGHT_INLINE Values substitute_back(const StrandRow<Space>& row, bool spiked, const Values& before,
                                    const Values& next) {
    if (!spiked) {
        return row.value - transposed_times(row.lower, next);
    }
    return row.value - transposed_times(row.spike, before) - transposed_times(row.lower, next);
}

template <class Space>
void pass_back(LinearSystem& system, typename Space::Vectors solution, const Batch& batch) {
    const StrandRow<Space>* rows = rows_of<Space>(system, batch);
    const auto before = separator_values<Space>(system, batch.before);
    auto next = separator_values<Space>(system, batch.after);
    const bool spiked = has_spikes<Space>(system);

    for (int row = batch.rows - 2; row >= 0; row -= 2) {
        const auto second = substitute_back(rows[row + 1], spiked, before, next);
        assign(next, substitute_back(rows[row], spiked, before, second));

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

/// Solves the factorised part of the system, with its `residual` as the right-hand side.
template <class Space>
void solve_directly(LinearSystem& system, typename Space::Vectors solution, Crew& crew) {
    const Partition& partition = system.layout().partition;
    const auto forces = Space::of(system.residual());
    Space::separators(system).load(forces);
    pass_over_batches(system, crew,
                      [&](const Batch& batch) { pass_forward<Space>(system, forces, batch); });
    for (const Batch& batch : partition.batches) {
        load_separators<Space>(system, batch);
    }
    Space::separators(system).solve(solution);
    pass_over_batches(system, crew,
                      [&](const Batch& batch) { pass_back<Space>(system, solution, batch); });
    for (const Partition::Pair& copy : partition.copies) {
        solution.set(copy.first, solution[copy.second]);
    }
    for (const Partition::Pair& cable : partition.needs.still) {
        for (int at = cable.first; at < cable.second; at += lane_count) {
            store(solution, at, Space::zero());
        }
    }
}

} // namespace bight::BIGHT_TARGET
