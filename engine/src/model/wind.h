// Gusts are eddies that the wind carries along unchanged (Taylor's frozen turbulence): a sum of
// waves in space, shifted by how far the air has drifted. So they depend on no chance, and a gust
// reaches a cable downwind later.
#pragma once

#include <array>

#include "base/linear.h"
#include "bight/definitions.h"

namespace bight {

inline bool is_gusty(const Wind& wind) { return wind.gustiness > 0 && wind.velocity != Vec3{}; }

struct GustWave {
    Vec3 cycles_per_size;
    double phase;
};

/// Two for each axis of the velocity.
inline constexpr std::array<GustWave, 6> gust_waves{{{{0.31, 0.17, 0.23}, 0.1},
                                                     {{-0.83, 0.47, 0.61}, 0.7},
                                                     {{0.43, -0.29, 0.37}, 0.4},
                                                     {{0.71, 0.97, -1.03}, 0.9},
                                                     {{0.19, 0.41, -0.27}, 0.6},
                                                     {{1.13, -0.59, 0.79}, 0.3}}};

/// The wind's velocity at a position, once its air has drifted so far. kernels/flow.h has it for
/// lanes.
inline Vec3 wind_at(const Wind& wind, Vec3 drift, Vec3 position) {
    if (!is_gusty(wind)) {
        return wind.velocity;
    }

    // Two parabolas stand in for a sine. Two such waves have a root mean square of 1.03.
    const Vec3 place = (position - drift) / wind.gust_size;
    const auto wave = [&](int index) {
        const double cycles =
            dot(gust_waves[index].cycles_per_size, place) + gust_waves[index].phase;
        const double s = 2 * (cycles - std::floor(cycles)) - 1;
        return 4 * s * (1 - std::abs(s));
    };
    const Vec3 eddy{wave(0) + wave(1), wave(2) + wave(3), wave(4) + wave(5)};
    return wind.velocity + (wind.gustiness * length(wind.velocity)) * eddy;
}

} // namespace bight
