#pragma once

#include <cstdint>
#include <vector>

#include "base/bounds.h"

namespace bight {

/// Finds which of many boxes meet a given one. The order of what it finds means nothing.
class BoxTree {
public:
    struct Item {
        Bounds bounds{};
        std::uint32_t id = 0;
        std::uint32_t index = 0; ///< For `follow`.
    };

    void clear();
    void add(std::uint32_t id, const Bounds& bounds) { items_.push_back({bounds, id}); }

    /// Makes what has been added searchable.
    void build();

    /// Makes it the tree of `count` things that move, each given by `item_at(index)`. It keeps its
    /// shape for as long as that serves, which is much cheaper than building it.
    template <class Lookup> void follow(std::size_t count, const Lookup& item_at) {
        const bool resized = count != items_.size();
        items_.resize(count);
        for (std::uint32_t at = 0; at < count; ++at) {
            const std::uint32_t index = resized ? at : items_[at].index;
            items_[at] = item_at(index);
            items_[at].index = index;
        }
        if (resized || fit_nodes() > most_loosening * built_girth_) {
            build();
        }
    }

    [[nodiscard]] std::size_t size() const { return items_.size(); }

    /// Calls `found(id)` for each box that meets `bounds`.
    template <class Found> void search(const Bounds& bounds, const Found& found) const {
        search_from(0, bounds, [&](const Item& item) { found(item.id); });
    }

    /// Lists those boxes.
    void list(const Bounds& bounds, std::vector<Item>& found) const;

    /// Calls `found(id, other_id)` once for each two boxes that meet.
    template <class Found> void search_pairs(const Found& found) const {
        for (std::uint32_t at = 0; at < nodes_.size(); ++at) {
            const Node& node = nodes_[at];
            for (std::uint32_t item = node.first; item < node.end; ++item) {
                const Item& one = items_[item];
                const auto found_other = [&](const Item& other) { found(one.id, other.id); };
                search_items(item + 1, node.end, one.bounds, found_other);
                search_from(at + 1, one.bounds, found_other);
            }
        }
    }

private:
    /// A tree that follows is built again when its girth has grown by this factor.
    static constexpr double most_loosening = 1.3;

    /// Nodes are in depth-first order. Only a leaf has items.
    struct Node {
        Bounds bounds{};
        std::uint32_t after = 0; ///< The first node that is not below this one.
        std::uint32_t first = 0;
        std::uint32_t end = 0;
    };

    template <class Found>
    void search_items(std::uint32_t first, std::uint32_t end, const Bounds& bounds,
                      const Found& found) const {
        for (std::uint32_t item = first; item < end; ++item) {
            if (items_[item].bounds.meets(bounds)) {
                found(items_[item]);
            }
        }
    }

    template <class Found>
    void search_from(std::uint32_t at, const Bounds& bounds, const Found& found) const {
        while (at < nodes_.size()) {
            const Node& node = nodes_[at];
            if (node.bounds.meets(bounds)) {
                search_items(node.first, node.end, bounds, found);
                ++at;
            } else {
                at = node.after;
            }
        }
    }

    void split(std::uint32_t first, std::uint32_t end);

    /// Returns the girth: the sum of the sides of the nodes' boxes, leaving out endless ones.
    double fit_nodes();

    std::vector<Item> items_;
    std::vector<Node> nodes_;
    double built_girth_ = 0;
};

} // namespace bight
