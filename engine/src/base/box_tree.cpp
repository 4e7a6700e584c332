#include "base/box_tree.h"

namespace bight {

namespace {
constexpr std::uint32_t items_in_leaf = 4;
}

void BoxTree::clear() {
    items_.clear();
    nodes_.clear();
}

void BoxTree::build() {
    nodes_.clear();
    if (!items_.empty()) {
        split(0, static_cast<std::uint32_t>(items_.size()));
        built_girth_ = fit_nodes();
    }
}

void BoxTree::list(const Bounds& bounds, std::vector<Item>& found) const {
    found.clear();
    search_from(0, bounds, [&](const Item& item) { found.push_back(item); });
}

// At the median of the axis along which the boxes' centres spread most.
void BoxTree::split(std::uint32_t first, std::uint32_t end) {
    const std::size_t at = nodes_.size();
    nodes_.emplace_back();

    if (end - first <= items_in_leaf) {
        nodes_[at].first = first;
        nodes_[at].end = end;
    } else {
        Bounds centres;
        for (std::uint32_t item = first; item < end; ++item) {
            centres.grow(items_[item].bounds.centre());
        }
        const Vec3 spread = centres.half_size();
        double Vec3::*axis = spread.x > spread.y ? &Vec3::x : &Vec3::y;
        axis = spread.z > spread.*axis ? &Vec3::z : axis;

        const std::uint32_t middle = first + (end - first) / 2;
        std::nth_element(items_.begin() + first, items_.begin() + middle, items_.begin() + end,
                         [axis](const Item& a, const Item& b) {
                             return a.bounds.low.*axis + a.bounds.high.*axis <
                                    b.bounds.low.*axis + b.bounds.high.*axis;
                         });
        split(first, middle);
        split(middle, end);
    }
    nodes_[at].after = static_cast<std::uint32_t>(nodes_.size());
}

double BoxTree::fit_nodes() {
    double girth = 0;
    for (std::size_t at = nodes_.size(); at-- > 0;) {
        Node& node = nodes_[at];
        node.bounds = {};
        for (std::uint32_t item = node.first; item < node.end; ++item) {
            node.bounds.grow(items_[item].bounds);
        }
        for (std::size_t child = at + 1; child < node.after; child = nodes_[child].after) {
            node.bounds.grow(nodes_[child].bounds);
        }
        const Vec3 sides = node.bounds.high - node.bounds.low;
        girth += std::abs(sides.x) < far_away ? sides.x + sides.y + sides.z : 0;
    }
    return girth;
}

} // namespace bight
