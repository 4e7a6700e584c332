// The order in which separators are eliminated.
#include "system/ordering.h"

#include <gtest/gtest.h>

#include "trials/dice.h"

namespace bight::trials {
namespace {

using Edges = std::vector<std::pair<int, int>>;

/// Checks the pattern against elimination on a full table. Returns its number of blocks.
int checked_blocks(Ordering& ordering, int size, const Edges& edges) {
    ordering.clear();
    for (int node = 0; node < size; ++node) {
        ordering.add_node();
    }
    for (const auto& [a, b] : edges) {
        ordering.connect(a, b);
    }
    Pattern pattern;
    ordering.find(pattern);

    std::vector<std::vector<bool>> joined(size, std::vector<bool>(size));
    for (int node = 0; node < size; ++node) {
        joined[ordering.rank(node)][ordering.rank(node)] = true;
    }
    for (const auto& [a, b] : edges) {
        joined[ordering.rank(a)][ordering.rank(b)] = true;
        joined[ordering.rank(b)][ordering.rank(a)] = true;
    }
    std::vector<int> all_rows;
    for (int column = 0; column < size; ++column) {
        const std::size_t first = all_rows.size();
        for (int row = column; row < size; ++row) {
            if (joined[column][row]) {
                all_rows.push_back(row);
                for (std::size_t above = first; above < all_rows.size(); ++above) {
                    joined[all_rows[above]][row] = true;
                }
            }
        }
    }
    EXPECT_EQ(pattern.size(), size);
    EXPECT_EQ(pattern.block_row, all_rows);
    return count_of(pattern.block_row);
}

TEST(Ordering, GivesJustTheBlocksThatEliminationFills) {
    Ordering ordering;
    Dice dice(3);
    for (int size = 1; size < 60; ++size) {
        Edges edges(dice.below(3 * size));
        for (auto& edge : edges) {
            edge = {dice.below(size), dice.below(size)};
        }
        checked_blocks(ordering, size, edges);
    }
}

TEST(Ordering, FillsNothingInATreeAndLittleInAGrid) {
    constexpr int side = 32;
    constexpr int size = side * side;
    Edges tree;
    Edges grid;
    for (int node = 1; node < size; ++node) {
        tree.emplace_back(node, node / 3);
        grid.emplace_back(node, node % side > 0 ? node - 1 : node);
        grid.emplace_back(node, node >= side ? node - side : node);
    }
    Ordering ordering;
    EXPECT_EQ(checked_blocks(ordering, size, tree), 2 * size - 1);
    // Row after row would fill a band as wide as the grid.
    EXPECT_LT(checked_blocks(ordering, size, grid), 0.4 * side * size);
}

} // namespace
} // namespace bight::trials
