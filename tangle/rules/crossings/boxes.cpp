#include "rules/crossings/boxes.h"

#include <algorithm>

namespace tangle {

void Cover::fit(const std::vector<Polyline>& curves, double margin) {
    wholes_.clear();
    boxes_.clear();
    starts_.assign(1, 0);
    for (const Polyline& curve : curves) {
        const int segments = static_cast<int>(curve.size()) - 1;
        Box whole = bounds(curve, 0, 0, margin);
        for (int first = 0; first < segments; first += segments_per_box) {
            Box box = bounds(curve, first, std::min(first + segments_per_box, segments), margin);
            box.span = static_cast<int>(wholes_.size());
            whole.low = least(whole.low, box.low);
            whole.high = most(whole.high, box.high);
            boxes_.push_back(box);
        }
        wholes_.push_back(whole);
        starts_.push_back(boxes_.size());
    }
    met_.resize(boxes_.size());
}

std::span<const Box* const> Cover::meeting(const Box& box, int span) {
    std::size_t count = 0;
    if (overlap(box, wholes_[span])) {
        for (const Box& other : of(span)) {
            met_[count] = &other;
            count += overlap(box, other) ? 1 : 0;
        }
    }
    return {met_.data(), count};
}

} // namespace tangle
