#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace bight {

/// Groups of indices. A group is named by its lowest index, whatever the order of the joins.
class UnionFind {
public:
    void reset(int count) {
        parents_.resize(count);
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    int group(int index) {
        while (parents_[index] != index) {
            parents_[index] = parents_[parents_[index]];
            index = parents_[index];
        }
        return index;
    }

    /// Whether they were apart.
    bool join(int a, int b) {
        a = group(a);
        b = group(b);
        parents_[std::max(a, b)] = std::min(a, b);
        return a != b;
    }

private:
    std::vector<int> parents_;
};

} // namespace bight
