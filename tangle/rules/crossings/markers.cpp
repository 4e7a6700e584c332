#include "rules/crossings/markers.h"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

namespace tangle {
namespace {

/// Units. A shallow crossing runs along its ropes many times faster than they move.
constexpr double farthest_jump = 30;

bool same_things(const Crossing& a, const Crossing& b) {
    return a.span == b.span && a.over_span == b.over_span && a.over_node == b.over_node;
}

} // namespace

void Markers::update(std::span<const Crossing> crossings) {
    // Crossings are chained by their span, so that a marker looks only at its own span's.
    std::array<int, max_spans> last_of_span{};
    last_of_span.fill(-1);
    earlier_.resize(crossings.size());
    for (std::size_t c = 0; c < crossings.size(); ++c) {
        earlier_[c] = std::exchange(last_of_span[crossings[c].span], static_cast<int>(c));
    }

    matches_.clear();
    for (std::size_t m = 0; m < markers_.size(); ++m) {
        const Crossing& marked = markers_[m].crossing;
        ++markers_[m].missing;
        for (int c = last_of_span[marked.span]; c >= 0; c = earlier_[c]) {
            const double gap = squared_distance(marked.at, crossings[c].at);
            if (same_things(marked, crossings[c]) && gap < square(farthest_jump)) {
                matches_.push_back({gap, static_cast<int>(m), c});
            }
        }
    }
    std::sort(matches_.begin(), matches_.end(), [](const Match& a, const Match& b) {
        return std::tie(a.gap, a.marker, a.crossing) < std::tie(b.gap, b.marker, b.crossing);
    });

    matched_.assign(crossings.size(), false);
    for (const Match& match : matches_) {
        Marker& marker = markers_[match.marker];
        if (marker.missing > 0 && !matched_[match.crossing]) {
            marker.crossing = crossings[match.crossing];
            marker.missing = 0;
            matched_[match.crossing] = true;
        }
    }

    std::erase_if(markers_, [](const Marker& marker) { return marker.missing > marker_linger; });
    for (std::size_t c = 0; c < crossings.size(); ++c) {
        if (!matched_[c]) {
            markers_.push_back({.id = next_id_++, .crossing = crossings[c]});
        }
    }
}

bool Markers::lingering() const {
    return std::any_of(markers_.begin(), markers_.end(),
                       [](const Marker& marker) { return marker.missing > 0; });
}

} // namespace tangle
