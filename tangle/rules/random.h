#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "rules/point.h"

namespace tangle {

/// SplitMix64. The standard library's distributions differ between platforms; these do not.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        state_ += 0x9e3779b97f4a7c15U;
        std::uint64_t bits = state_;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }

    /// From 0 to `count` - 1.
    int below(std::size_t count) { return static_cast<int>(next() % count); }

    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(next() >> 11U) * 0x1p-53;
    }

    bool chance(double probability) { return between(0, 1) < probability; }

    Point in_box(Point low, Point high) { return {between(low.x, high.x), between(low.y, high.y)}; }

    /// Up to `reach` away from `centre` on each axis.
    Point near(Point centre, double reach) {
        return centre + in_box({-reach, -reach}, {reach, reach});
    }

    template <class Item> const Item& pick(const std::vector<Item>& items) {
        return items[below(items.size())];
    }

    template <class Item> void shuffle(std::vector<Item>& items) {
        for (std::size_t count = items.size(); count > 1; --count) {
            std::swap(items[count - 1], items[below(count)]);
        }
    }

private:
    std::uint64_t state_;
};

} // namespace tangle
