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
    separators_ = 0;

    for (const Partition::Pair& seam : needs.seams) {
        partition.separator_of[seam.second] = separate(seam.first, partition);
        partition.separator_points.push_back(seam.second);
    }
    for (const Partition::Pair& coupling : needs.couplings) {
        const int first = separate(coupling.first, partition);
        connect(first, separate(coupling.second, partition));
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
        ensure_size(neighbours_, separators_ + 1);
        neighbours_[separators_].clear();
        partition.separator_of[point] = separators_++;
        partition.separator_points.push_back(point);
    }
    return partition.separator_of[point];
}

void Partitioner::connect(int a, int b) {
    if (a < 0 || b < 0 || a == b) {
        return;
    }
    std::vector<int>& known = neighbours_[a];
    if (std::find(known.begin(), known.end(), b) == known.end()) {
        known.push_back(b);
        neighbours_[b].push_back(a);
    }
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
                connect(run.before, run.after);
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
    const int target =
        std::max(count_of(runs_) >= wanted ? longest_strand : (total + wanted - 1) / wanted,
                 shortest_strand);

    strands_.clear();
    for (const Strand& run : runs_) {
        const int span = run.end - run.first + 1;
        const int pieces = (span + target) / (target + 1);
        Strand strand = run;
        for (int piece = 1; piece <= pieces; ++piece) {
            strand.end = run.first + static_cast<int>(1LL * span * piece / pieces) - 1;
            strand.after = piece == pieces ? run.after : separate(strand.end, partition);
            connect(strand.before, strand.after);
            strands_.push_back(strand);
            strand = {.first = strand.end + 1, .before = strand.after};
        }
    }
}

// Sweeps that take every separator of the least degree: close to minimum degree, and linear on the
// chains that make up most of the graph.
void Partitioner::order_separators(Partition& partition) {
    rank_.assign(separators_, -1);
    order_.clear();
    for (int degree = 2; count_of(order_) < separators_;) {
        int least = separators_;
        for (int node = 0; node < separators_; ++node) {
            const std::vector<int>& around = neighbours_[node];
            if (rank_[node] >= 0) {
                continue;
            }
            if (count_of(around) > degree) {
                least = std::min(least, count_of(around));
                continue;
            }
            rank_[node] = count_of(order_);
            order_.push_back(node);
            for (std::size_t at = 0; at < around.size(); ++at) {
                std::erase(neighbours_[around[at]], node);
                for (std::size_t earlier = 0; earlier < at; ++earlier) {
                    connect(around[at], around[earlier]);
                }
            }
        }
        degree = least;
    }

    partition.column_start.assign(1, 0);
    partition.block_row.clear();
    for (const int node : order_) {
        for (const int neighbour : neighbours_[node]) {
            partition.block_row.push_back(rank_[neighbour]);
        }
        std::sort(partition.block_row.begin() + partition.column_start.back(),
                  partition.block_row.end());
        partition.column_start.push_back(count_of(partition.block_row));
    }
    for (const int point : partition.separator_points) {
        partition.separator_of[point] = rank_[partition.separator_of[point]];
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
            batch.before[lane] = strand.before < 0 ? -1 : rank_[strand.before];
            batch.after[lane] = strand.after < 0 ? -1 : rank_[strand.after];
            batch.idle_rows = batch.rows - (strand.end - strand.first);
        }
        partition.batches.push_back(batch);
        partition.row_count += batch.rows;
    }
}

} // namespace bight
