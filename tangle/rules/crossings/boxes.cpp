#include "rules/crossings/boxes.h"

#include <algorithm>

namespace tangle {
namespace {

constexpr int segments_per_box = 4;

} // namespace

void cover(const std::vector<Polyline>& curves, double margin, std::vector<Box>& boxes) {
    boxes.clear();
    for (std::size_t span = 0; span < curves.size(); ++span) {
        const Polyline& curve = curves[span];
        const int segments = static_cast<int>(curve.size()) - 1;
        for (int first = 0; first < segments; first += segments_per_box) {
            const int end = std::min(first + segments_per_box, segments);
            Point low = curve[first];
            Point high = low;
            for (int i = first + 1; i <= end; ++i) {
                low = {std::min(low.x, curve[i].x), std::min(low.y, curve[i].y)};
                high = {std::max(high.x, curve[i].x), std::max(high.y, curve[i].y)};
            }
            const Point grown{margin, margin};
            boxes.push_back({low - grown, high + grown, static_cast<int>(span), first, end});
        }
    }
}

void sweep(std::vector<Box>& boxes, std::vector<std::pair<int, int>>& pairs) {
    std::sort(boxes.begin(), boxes.end(),
              [](const Box& a, const Box& b) { return a.low.y < b.low.y; });
    pairs.clear();
    const int count = static_cast<int>(boxes.size());
    for (int i = 0; i < count; ++i) {
        const Box& a = boxes[i];
        for (int j = i + 1; j < count && boxes[j].low.y <= a.high.y; ++j) {
            const Box& b = boxes[j];
            if (std::max(a.low.x, b.low.x) <= std::min(a.high.x, b.high.x) && a.span != b.span) {
                pairs.emplace_back(i, j);
            }
        }
    }
}

} // namespace tangle
