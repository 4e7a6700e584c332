// Follows crossings from tick to tick, so that each keeps one marker for as long as it lasts.
#pragma once

#include <span>
#include <vector>

#include "rules/crossings/crossings.h"

namespace tangle {

/// A marker outlives its crossing by so many ticks, so that a contact that trembles on the edge of
/// counting does not flicker.
inline constexpr int marker_linger = 5;

struct Marker {
    int id = 0;
    Crossing crossing{};
    int missing = 0; ///< Ticks since its crossing was last seen.
};

class Markers {
public:
    void update(std::span<const Crossing> crossings);

    [[nodiscard]] std::span<const Marker> all() const { return markers_; }
    [[nodiscard]] bool lingering() const;

private:
    struct Match {
        double gap = 0;
        int marker = 0;
        int crossing = 0;
    };

    std::vector<Marker> markers_;
    int next_id_ = 1;

    std::vector<int> earlier_;
    std::vector<Match> matches_;
    std::vector<bool> matched_;
};

} // namespace tangle
