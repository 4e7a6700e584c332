// How an island's matrix is factorised: one level of nested dissection.
//
// Some points are separators: those that a joint, tether or eyelet couples to others, a ring's
// seam, a body's freedoms, and enough more to cut every cable into short strands. A strand's matrix
// is block tridiagonal, so strands are eliminated four at a time, one in each lane. What is left is
// a small sparse system on the separators, eliminated as system/ordering.h finds best.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "system/ordering.h"

namespace bight {

/// Four strands, lined up by their last points. Shorter ones have idle rows before their first.
struct Batch {
    using Indices = std::array<int, lane_count>;

    Indices first{};  ///< Each strand's first point.
    Indices end{};    ///< One past the last point.
    Indices before{}; ///< The separator before each strand, or -1.
    Indices after{};
    int rows = 0;      ///< The longest strand, rounded up to an even number.
    int idle_rows = 0; ///< The most that any lane has.
    int first_row = 0; ///< Among the rows of all batches.
};

struct Partition {
    /// Two points. Sorted lists of them say what a partition has to provide for.
    using Pair = std::pair<int, int>;

    struct Needs {
        std::vector<Pair> cables;    ///< First point and end.
        std::vector<Pair> still;     ///< The same, for cables whose solution is zero.
        std::vector<Pair> seams;     ///< Two copies of the same point.
        std::vector<Pair> couplings; ///< Points with a block between them.
        std::vector<int> freedoms;   ///< Of bodies.
        int size = 0;                ///< Of all points and freedoms.
        bool uncut = false;          ///< It has no separators: each cable is short, and one strand.

        friend bool operator==(const Needs&, const Needs&) = default;
    };

    Needs needs;
    std::vector<Batch> batches;
    int row_count = 0;

    /// For each point, its separator or -1. Separators are numbered in the order of elimination.
    std::vector<int> separator_of;
    std::vector<int> separator_points;
    std::vector<int> bridges; ///< Segments with a separator at both ends.
    std::vector<Pair> copies; ///< Each spare lane, and the point that it follows.

    Pattern pattern;           ///< Of the separators' system.
    std::int64_t products = 0; ///< Of two blocks, in factorising that.
};

/// Makes partitions, with buffers that it keeps.
class Partitioner {
public:
    /// Does nothing if the partition already meets these needs.
    void plan(const Partition::Needs& needs, Partition& partition);

private:
    struct Strand {
        int first = 0;
        int end = 0;
        int before = -1;
        int after = -1;
    };

    int separate(int point, Partition& partition);
    void find_runs(Partition& partition);
    void cut_runs(Partition& partition);
    void order_separators(Partition& partition);
    void fill_batches(Partition& partition);

    std::vector<Strand> runs_;
    std::vector<Strand> strands_;
    Ordering ordering_;
};

} // namespace bight
