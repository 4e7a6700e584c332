// The order in which to eliminate the nodes of a graph, so that the factor stays sparse.
//
// Eliminating a node joins all its neighbours to each other. The next to go is the one that adds
// the fewest edges, by the estimate of approximate minimum mean fill (Rothberg and Eisenstat, Node
// Selection Strategies for Bottom-Up Sparse Matrix Ordering, 1998). Nodes that have come to have
// the same neighbours are merged into a group, and go together.
#pragma once

#include <cstdint>

#include "system/pattern.h"

namespace bight {

/// Keeps its buffers.
class Ordering {
public:
    void clear() { size_ = 0; }
    int add_node();

    /// Does nothing if either is -1, or if they are the same.
    void connect(int a, int b);

    /// Uses up the graph.
    void find(Pattern& pattern);

    /// A node's column in the pattern that was found.
    [[nodiscard]] int rank(int node) const { return nodes_[node].rank; }

private:
    /// A group is named by its first node.
    struct Node {
        /// The groups that it is joined to, and itself, sorted. Once it has been eliminated: the
        /// nodes in the rows below it.
        std::vector<int> around;
        int weight = 1;  ///< The nodes in its group; zero once it has joined another.
        int next = -1;   ///< In its group.
        int last = 0;    ///< Of its group.
        int turn = 0;    ///< Of its latest `Candidate`; -1 once it has gone.
        int parent = -1; ///< The first of its neighbours to go after it.
        int subtree = 0; ///< The nodes that must go before its parent on its account.
        int rank = 0;
    };

    /// The bits of its fill as a float, and then its turn. So among equals, the one that has waited
    /// longest goes first.
    using Candidate = std::uint64_t;
    static constexpr Candidate no_candidate = ~Candidate{0};

    [[nodiscard]] int weight_of(const std::vector<int>& groups) const;

    /// `joined` is the weight of the groups round it that are known to be joined, with itself.
    void nominate(int node, int joined);

    void enter(int node, Candidate candidate);
    void eliminate(int node);
    void merge_twins(const std::vector<int>& groups);
    void rank_nodes();
    void write_columns(Pattern& pattern);

    std::vector<Node> nodes_;
    int size_ = 0;
    std::vector<int> nominated_; ///< The node of each turn.

    /// A tournament. The second half has each node's candidate, and entry k the better of 2k and
    /// 2k + 1.
    std::vector<Candidate> candidates_;
    std::vector<int> order_; ///< Of the groups.
    std::vector<int> scratch_;
    std::vector<std::pair<std::uint64_t, int>> sums_;
};

} // namespace bight
