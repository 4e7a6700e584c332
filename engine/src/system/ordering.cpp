#include "system/ordering.h"

#include <cstring>
#include <utility>

namespace bight {

namespace {

/// Whether a column's rows are the next column, and then just the rows of that.
bool nests(const Pattern& pattern, int column) {
    return pattern.height(column) > 1 &&
           pattern.block_row[pattern.column_start[column] + 1] == column + 1 &&
           pattern.height(column) == pattern.height(column + 1) + 1;
}

void find_panels(Pattern& pattern) {
    const std::vector<int>& rows = pattern.block_row;
    pattern.panels.clear();
    pattern.largest_panel = 0;
    for (int first = 0, width = 0; first < pattern.size(); first += width) {
        width = 1;
        while (width < Pattern::widest_panel && nests(pattern, first + width - 1)) {
            ++width;
        }
        pattern.panels.push_back(width);
        pattern.largest_panel = std::max(pattern.largest_panel, width * pattern.height(first));

        const int end = pattern.column_start[first + 1];
        for (int top = pattern.column_start[first] + width; top < end; ++top) {
            int target = pattern.column_start[rows[top]];
            for (int block = top; block < end; ++block) {
                while (rows[target] != rows[block]) {
                    ++target;
                }
                pattern.panels.push_back(target);
            }
        }
    }
}

} // namespace

int Ordering::add_node() {
    ensure_size(nodes_, size_ + 1);
    Node& node = nodes_[size_];
    node = {.around = std::move(node.around), .last = size_};
    node.around.assign(1, size_);
    return size_++;
}

void Ordering::connect(int a, int b) {
    if (a >= 0 && b >= 0 && a != b) {
        nodes_[a].around.push_back(b);
        nodes_[b].around.push_back(a);
    }
}

void Ordering::find(Pattern& pattern) {
    order_.clear();
    nominated_.clear();
    candidates_.assign(2 * static_cast<std::size_t>(size_), no_candidate);
    for (int node = 0; node < size_; ++node) {
        std::vector<int>& around = nodes_[node].around;
        std::sort(around.begin(), around.end());
        around.erase(std::unique(around.begin(), around.end()), around.end());
        nominate(node, 1);
    }

    while (size_ > 0 && candidates_[1] != no_candidate) {
        eliminate(nominated_[static_cast<std::uint32_t>(candidates_[1])]);
    }
    rank_nodes();
    write_columns(pattern);
    find_panels(pattern);
}

int Ordering::weight_of(const std::vector<int>& groups) const {
    int weight = 0;
    for (const int group : groups) {
        weight += nodes_[group].weight;
    }
    return weight;
}

void Ordering::nominate(int node, int joined) {
    Node& group = nodes_[node];
    const auto pairs = [&](int weight) {
        const double others = weight - group.weight;
        return others * (others - 1) / 2;
    };
    const double fill = (pairs(weight_of(group.around)) - pairs(joined)) / group.weight;
    group.turn = count_of(nominated_);
    nominated_.push_back(node);
    const auto narrow = static_cast<float>(fill > 0 ? fill : 0);
    std::uint32_t bits = 0;
    std::memcpy(&bits, &narrow, sizeof bits);
    enter(node, Candidate{bits} << 32 | static_cast<std::uint32_t>(group.turn));
}

void Ordering::enter(int node, Candidate candidate) {
    for (int at = size_ + node; at > 0 && candidates_[at] != candidate; at /= 2) {
        candidates_[at] = candidate;
        candidate = std::min(candidate, candidates_[at ^ 1]);
    }
}

void Ordering::eliminate(int node) {
    std::vector<int>& clique = nodes_[node].around;
    nodes_[node].turn = -1;
    enter(node, no_candidate);
    order_.push_back(node);

    const auto has_gone = [&](int group) { return nodes_[group].turn < 0; };
    std::erase_if(clique, has_gone);
    for (const int group : clique) {
        std::vector<int>& around = nodes_[group].around;
        ensure_size(scratch_, around.size() + clique.size());
        int kept = 0;
        for (const int other : around) {
            around[kept] = other;
            kept += has_gone(other) ? 0 : 1;
        }
        around.assign(scratch_.begin(),
                      std::set_union(around.begin(), around.begin() + kept, clique.begin(),
                                     clique.end(), scratch_.begin()));
    }

    merge_twins(clique);
    const int joined = weight_of(clique);
    for (const int group : clique) {
        if (!has_gone(group)) {
            nominate(group, joined);
        }
    }

    // The groups may grow later, so their nodes are noted now.
    ensure_size(scratch_, size_);
    auto end = scratch_.begin();
    for (const int group : clique) {
        for (int member = has_gone(group) ? -1 : group; member >= 0; member = nodes_[member].next) {
            *end++ = member;
        }
    }
    clique.assign(scratch_.begin(), end);
}

// Twins have the same sum of their neighbours, so sorting by that brings them together.
void Ordering::merge_twins(const std::vector<int>& groups) {
    sums_.clear();
    for (const int group : groups) {
        std::uint64_t sum = 0;
        for (const std::uint64_t neighbour : nodes_[group].around) {
            sum += (neighbour + 1) * (neighbour + 1);
        }
        sums_.emplace_back(sum, group);
    }
    std::sort(sums_.begin(), sums_.end());

    for (std::size_t first = 0, at = 1; at < sums_.size(); ++at) {
        Node& kept = nodes_[sums_[first].second];
        Node& twin = nodes_[sums_[at].second];
        if (sums_[at].first != sums_[first].first || twin.around != kept.around) {
            first = at;
            continue;
        }
        nodes_[kept.last].next = sums_[at].second;
        kept.last = twin.last;
        kept.weight += std::exchange(twin.weight, 0);
        twin.turn = -1;
        enter(sums_[at].second, no_candidate);
    }
}

// Each group follows its subtree at once (a postorder). That adds no fill, makes wider panels, and
// finds blocks still in the cache.
void Ordering::rank_nodes() {
    for (int at = 0; at < count_of(order_); ++at) {
        for (int node = order_[at]; node >= 0; node = nodes_[node].next) {
            nodes_[node].rank = at;
        }
    }
    for (const int index : order_) {
        Node& group = nodes_[index];
        int first = size_;
        for (const int neighbour : group.around) {
            first = std::min(first, nodes_[neighbour].rank);
        }
        group.subtree += group.weight;
        if (first < size_) {
            group.parent = order_[first];
            nodes_[group.parent].subtree += group.subtree;
        }
    }

    // For each group: the end of the ranks that its children have not taken yet.
    scratch_.resize(size_);
    int roots_end = size_;
    for (auto index = order_.rbegin(); index != order_.rend(); ++index) {
        const Node& group = nodes_[*index];
        int& end = group.parent < 0 ? roots_end : scratch_[group.parent];
        int rank = scratch_[*index] = end - group.weight;
        end -= group.subtree;
        for (int node = *index; node >= 0; node = nodes_[node].next) {
            nodes_[node].rank = rank++;
        }
    }
}

void Ordering::write_columns(Pattern& pattern) {
    std::sort(order_.begin(), order_.end(), [&](int a, int b) { return rank(a) < rank(b); });
    pattern.column_start.assign(1, 0);
    pattern.block_row.clear();
    for (const int index : order_) {
        const Node& group = nodes_[index];
        scratch_.clear();
        for (int node = index; node >= 0; node = nodes_[node].next) {
            scratch_.push_back(rank(node));
        }
        for (const int node : group.around) {
            scratch_.push_back(rank(node));
        }
        std::sort(scratch_.begin(), scratch_.end());
        for (int own = 0; own < group.weight; ++own) {
            pattern.block_row.insert(pattern.block_row.end(), scratch_.begin() + own,
                                     scratch_.end());
            pattern.column_start.push_back(count_of(pattern.block_row));
        }
    }
}

} // namespace bight
