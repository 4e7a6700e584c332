#include "system/partition.h"

#include <tuple>

namespace bight {

namespace {

/// Longer strands would leave the first-level cache; shorter ones spend their time in separators.
constexpr int longest_strand = 48;
constexpr int shortest_strand = 3;

} // namespace

void Partitioner::plan(const Partition::Needs& needs, Partition& partition) {
    if (partition.needs == needs) {
        return;
    }
    partition.needs = needs;
    partition.separator_of.assign(needs.size, -1);
    partition.separator_points.clear();
    ordering_.clear();

    for (const Partition::Pair& seam : needs.seams) {
        partition.separator_of[seam.second] = separate(seam.first, partition);
        partition.separator_points.push_back(seam.second);
    }
    for (const Partition::Pair& coupling : needs.couplings) {
        const int first = separate(coupling.first, partition);
        ordering_.connect(first, separate(coupling.second, partition));
    }

    find_runs(partition);
    cut_runs(partition);
    order_separators(partition);
    fill_batches(partition);

    partition.copies.clear();
    const auto pad = [&](int end) {
        for (int spare = end; spare < round_up(end); ++spare) {
            partition.copies.emplace_back(spare, end - 1);
        }
    };
    for (const Partition::Pair& cable : needs.cables) {
        pad(cable.second);
    }
    if (!needs.freedoms.empty()) {
        pad(needs.freedoms.back() + 1);
    }
}

int Partitioner::separate(int point, Partition& partition) {
    if (partition.separator_of[point] < 0) {
        partition.separator_of[point] = ordering_.add_node();
        partition.separator_points.push_back(point);
    }
    return partition.separator_of[point];
}

void Partitioner::find_runs(Partition& partition) {
    const std::vector<int>& separator_of = partition.separator_of;
    runs_.clear();
    partition.bridges.clear();

    for (const Partition::Pair& cable : partition.needs.cables) {
        Strand run{.first = cable.first};
        for (int point = cable.first; point <= cable.second; ++point) {
            run.after = point < cable.second ? separator_of[point] : -1;
            if (run.after < 0 && point < cable.second) {
                continue;
            }
            run.end = point;
            if (run.end > run.first) {
                runs_.push_back(run);
            } else if (run.before >= 0 && run.after >= 0) {
                partition.bridges.push_back(point - 1);
                ordering_.connect(run.before, run.after);
            }
            run = {.first = point + 1, .before = run.after};
        }
    }
}

// Strands of about equal length, in a number that fills the lanes.
void Partitioner::cut_runs(Partition& partition) {
    int total = 0;
    for (const Strand& run : runs_) {
        total += run.end - run.first;
    }
    const int wanted = round_up(total / longest_strand + 1);
    const bool enough = partition.needs.uncut || count_of(runs_) >= wanted;
    const int target =
        std::max(enough ? longest_strand : (total + wanted - 1) / wanted, shortest_strand);

    strands_.clear();
    for (const Strand& run : runs_) {
        const int span = run.end - run.first + 1;
        const int pieces = (span + target) / (target + 1);
        Strand strand = run;
        for (int piece = 1; piece <= pieces; ++piece) {
            strand.end = run.first + static_cast<int>(1LL * span * piece / pieces) - 1;
            strand.after = piece == pieces ? run.after : separate(strand.end, partition);
            ordering_.connect(strand.before, strand.after);
            strands_.push_back(strand);
            strand = {.first = strand.end + 1, .before = strand.after};
        }
    }
}

void Partitioner::order_separators(Partition& partition) {
    ordering_.find(partition.pattern);
    partition.products = 0;
    for (int column = 0; column < partition.pattern.size(); ++column) {
        const std::int64_t height = partition.pattern.height(column);
        partition.products += height * (height + 1) / 2;
    }
    for (const int point : partition.separator_points) {
        partition.separator_of[point] = ordering_.rank(partition.separator_of[point]);
    }
}

void Partitioner::fill_batches(Partition& partition) {
    std::sort(strands_.begin(), strands_.end(), [](const Strand& a, const Strand& b) {
        return std::tuple(b.end - b.first, a.first) < std::tuple(a.end - a.first, b.first);
    });
    strands_.resize(round_up(count_of(strands_)));

    partition.batches.clear();
    partition.row_count = 0;
    for (std::size_t at = 0; at < strands_.size(); at += lane_count) {
        Batch batch{.rows = round_up(strands_[at].end - strands_[at].first, 2),
                    .first_row = partition.row_count};
        for (int lane = 0; lane < lane_count; ++lane) {
            const Strand& strand = strands_[at + lane];
            batch.first[lane] = strand.first;
            batch.end[lane] = strand.end;
            batch.before[lane] = strand.before < 0 ? -1 : ordering_.rank(strand.before);
            batch.after[lane] = strand.after < 0 ? -1 : ordering_.rank(strand.after);
            batch.idle_rows = batch.rows - (strand.end - strand.first);
        }
        partition.batches.push_back(batch);
        partition.row_count += batch.rows;
    }
}

} // namespace bight
