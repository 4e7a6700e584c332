#pragma once

#include <span>
#include <vector>

#include "rules/crossings/two.h"

namespace tangle {

inline constexpr int segments_per_box = 4;

/// The bounds of some consecutive segments of a span.
struct Box {
    Two low{}; ///< x and y.
    Two high{};
    int span = 0;
    int first = 0; ///< The first segment.
    int end = 0;   ///< One past the last.
};

/// It has no branch, since a processor could not guess one.
inline bool overlap(const Box& a, const Box& b) {
    const TwoFlags meet = (a.low <= b.high) & (b.low <= a.high);
    return (meet[0] & meet[1]) != 0;
}

/// The bounds of segments `first` to `end` of a curve, grown by `margin` on every side.
inline Box bounds(const Polyline& curve, int first, int end, double margin) {
    Two low = as_two(curve[first]);
    Two high = low;
    for (int i = first + 1; i <= end; ++i) {
        low = least(low, as_two(curve[i]));
        high = most(high, as_two(curve[i]));
    }
    return {.low = low - margin, .high = high + margin, .first = first, .end = end};
}

/// Boxes at two scales: one round each span, and within it one round every few segments.
class Cover {
public:
    void fit(const std::vector<Polyline>& curves, double margin);

    [[nodiscard]] const Box& whole(int span) const { return wholes_[span]; }
    [[nodiscard]] std::span<const Box> all() const { return boxes_; }
    [[nodiscard]] std::span<const Box> of(int span) const {
        return all().subspan(starts_[span], starts_[span + 1] - starts_[span]);
    }

    /// The boxes of a span that overlap `box`, in order. They last until the next call.
    std::span<const Box* const> meeting(const Box& box, int span);

private:
    std::vector<Box> wholes_;
    std::vector<Box> boxes_;
    std::vector<std::size_t> starts_;
    std::vector<const Box*> met_;
};

} // namespace tangle
