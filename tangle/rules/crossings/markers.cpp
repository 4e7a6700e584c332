#include "rules/crossings/markers.h"

#include <algorithm>
#include <tuple>

namespace tangle {
namespace {

/// Units. A shallow crossing runs along its ropes many times faster than they move.
constexpr double farthest_jump = 30;

bool same_things(const Crossing& a, const Crossing& b) {
    return a.span == b.span && a.over_span == b.over_span && a.over_node == b.over_node;
}

} // namespace

void Markers::update(std::span<const Crossing> crossings) {
    matches_.clear();
    for (std::size_t m = 0; m < markers_.size(); ++m) {
        ++markers_[m].missing;
        for (std::size_t c = 0; c < crossings.size(); ++c) {
            const double gap = squared_distance(markers_[m].crossing.at, crossings[c].at);
            if (same_things(markers_[m].crossing, crossings[c]) && gap < square(farthest_jump)) {
                matches_.push_back({gap, static_cast<int>(m), static_cast<int>(c)});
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
