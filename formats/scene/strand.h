#pragma once

#include <vector>

#include "bight/world.h"

namespace bight::formats {

/// What has become of one of a scene's cables, which may have broken or been reeled.
struct Strand {
    struct Spot {
        CableId cable;
        double along = 0;
    };

    std::vector<CableId> pieces; ///< In order along it.
    double first_length = 0;     ///< m, as the scene gave it.
    double seam = 0;             ///< m along a ring at which it was opened.

    /// Where the place is that began `along` the cable. On a cable that has been reeled, that is
    /// the same share of its length.
    [[nodiscard]] Spot find(const World& world, double along) const;

    /// Takes note of a `broke` event, if it concerns this strand.
    bool follow(const Event& event);
};

} // namespace bight::formats
