// The linear system of one Newton iteration: the Hessian, the unbalanced forces and the solution.
//
// It holds the blocks that can be factorised: those along each cable, and those between
// separators; see system/partition.h. A term whose Hessian has others applies them itself, in
// conjugate gradients, for which this factorisation is the preconditioner.
#pragma once

#include <cassert>

#include "system/layout.h"
#include "system/separators.h"

namespace bight {

class LinearSystem {
public:
    enum class Stage : std::uint8_t { assembling, factorised, solved };

    static constexpr int factor_doubles = 27 * lane_count;    ///< For each row of a batch.
    static constexpr int remainder_doubles = 21 * lane_count; ///< For each batch.
    static constexpr int record_doubles = 16;                 ///< For each point.

    /// Makes room for an island. The layout must stay as it is until the next call.
    void fit(const Layout& layout) {
        layout_ = &layout;
        const std::size_t points = layout.size + lane_count;
        rows_.reserve(layout.size + 1);
        ensure_size(factors, std::size_t{factor_doubles} * layout.partition.row_count);
        ensure_size(remainders, remainder_doubles * layout.partition.batches.size());
        ensure_size(records, points * record_doubles);
        ensure_size(recorded, points / lane_count);

        // Kernels read one column past the end, where another island may have left anything.
        rows_.vectors(Row::solution).set(layout.extent, {});
    }

    [[nodiscard]] const Layout& layout() const { return *layout_; }

    /// Starts a new matrix. The first term sets the cables' rows, and the others add to them.
    void clear() {
        stage_ = Stage::assembling;
        layout_->planar() ? plane_separators.clear(layout_->partition)
                          : separators.clear(layout_->partition);
    }

    /// Moves on to the next stage.
    void finish([[maybe_unused]] Stage stage) {
        assert(stage_ == stage && stage != Stage::solved);
        stage_ = stage_ == Stage::assembling ? Stage::factorised : Stage::solved;
    }

    // While it is assembled.

    /// Each point's own block.
    SymRows diagonal() { return matrices(Row::own_blocks, Stage::assembling); }

    /// The block that joins each point to the next.
    SymRows joining() { return matrices(Row::joining_blocks, Stage::assembling); }

    /// N: the unbalanced force on each point.
    VecRows forces() { return vectors(Row::force, Stage::assembling); }

    void add_force(Spot spot, Vec3 force) {
        forces().add(spot.point, (1 - spot.share) * force);
        if (spot.share > 0) {
            forces().add(spot.point + 1, spot.share * force);
        }
    }

    /// Adds the Hessian of a spring from a place to a fixed point.
    void add_stiffness(Spot spot, double stiffness) {
        diagonal().add(spot.point, isotropic(square(1 - spot.share) * stiffness));
        if (spot.share > 0) {
            diagonal().add(spot.point + 1, isotropic(square(spot.share) * stiffness));
            joining().add(spot.point, isotropic(spot.share * (1 - spot.share) * stiffness));
        }
    }

    /// Adds a spring between the two ends of a segment: its force on the second, and its Hessian.
    void add_between_ends(int segment, Vec3 force, const Sym3& block) {
        forces().add(segment, -force);
        forces().add(segment + 1, force);
        diagonal().add(segment, block);
        diagonal().add(segment + 1, block);
        joining().add(segment, -block);
    }

    /// Adds to the block between two points, and to its mirror. A term's `couple` must have named
    /// the two.
    void couple(int row, int column, const Mat3& block) {
        assert(stage_ == Stage::assembling);
        if (layout_->planar()) {
            plane_separators.couple_points(row, column,
                                           {{block.x.x, block.x.y}, {block.y.x, block.y.y}});
        } else {
            separators.couple_points(row, column, block);
        }
    }

    /// The same, with a place for the row.
    void couple(Spot spot, int column, const Mat3& block) {
        couple(spot.point, column, (1 - spot.share) * block);
        if (spot.share > 0) {
            couple(spot.point + 1, column, spot.share * block);
        }
    }

    // Once it is factorised: the vectors of conjugate gradients, which take the blocks' memory.

    VecRows residual() { return vectors(Row::force, Stage::factorised); }

    /// The residual, preconditioned.
    VecRows descent() { return vectors(Row::own_blocks, Stage::factorised); }

    /// The search direction.
    VecRows direction() { return vectors(Row::own_blocks + 3, Stage::factorised); }

    /// The preconditioner times the direction.
    VecRows own_response() { return vectors(Row::joining_blocks, Stage::factorised); }

    /// The whole Hessian times the direction.
    VecRows response() { return vectors(Row::joining_blocks + 3, Stage::factorised); }

    /// For a term's own use while it responds.
    VecRows scratch() { return vectors(Row::spare, Stage::factorised); }

    /// Where the solution is built up.
    VecRows unknowns() { return vectors(Row::solution, Stage::factorised); }

    /// m: the solution, which is the change to the iterate.
    [[nodiscard]] VecView change() const {
        assert(stage_ == Stage::solved);
        return rows_.vectors(Row::solution);
    }

    // The kernels' own memory.

    Aligned<double> factors;    ///< Of the strands, row by row.
    Aligned<double> remainders; ///< What each batch leaves for its separators.
    Separators<InSpace> separators;
    Separators<InPlane> plane_separators;

    /// Contacts add to one record for each point, which is cheaper than adding to fifteen rows. The
    /// records are zero between uses.
    Aligned<double> records;
    std::vector<std::uint8_t> recorded; ///< For each four points: whether a record is not zero.

private:
    struct Row {
        enum : int {
            own_blocks,
            joining_blocks = own_blocks + 6,
            force = joining_blocks + 6,
            solution = force + 3,
            spare = solution + 3,
            count = spare + 3,
        };
    };

    VecRows vectors(int row, [[maybe_unused]] Stage stage) {
        assert(stage_ == stage);
        return rows_.vectors(row);
    }

    SymRows matrices(int row, [[maybe_unused]] Stage stage) {
        assert(stage_ == stage);
        return rows_.matrices(row);
    }

    const Layout* layout_ = nullptr;
    Table<Row> rows_;
    Stage stage_ = Stage::solved;
};

/// The part of the Hessian that lies outside the factorisation.
class OutsideBlocks {
public:
    /// Adds that part, times the system's `direction`, to its `response`.
    virtual void respond() = 0;

    /// Whether the system's `residual`, however small, would visibly speed or brake the cables.
    /// Braking does not count once it is `late`.
    [[nodiscard]] virtual bool residual_drives(bool late) const = 0;

    /// Whether there is no time for another round. The solution is then of no use.
    virtual bool gives_up() = 0;

protected:
    ~OutsideBlocks() = default;
};

} // namespace bight
