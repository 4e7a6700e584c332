// Gusts are eddies that the wind carries along unchanged (Taylor's frozen turbulence): a sum of
// waves in space, shifted by how far the air has drifted. So they depend on no chance, and a gust
// reaches a cable downwind later.
#pragma once

#include "base/linear.h"
#include "bight/definitions.h"

namespace bight {

inline bool is_gusty(const Wind& wind) { return wind.gustiness > 0 && wind.velocity != Vec3{}; }

/// The wind's velocity at a position, once its air has drifted so far.
inline Vec3 wind_at(const Wind& wind, Vec3 drift, Vec3 position) {
    if (!is_gusty(wind)) {
        return wind.velocity;
    }

    // Two parabolas stand in for a sine. Two such waves have a root mean square of 1.03.
    const Vec3 place = (position - drift) / wind.gust_size;
    const auto wave = [&](Vec3 cycles_per_size, double phase) {
        const double cycles = dot(cycles_per_size, place) + phase;
        const double s = 2 * (cycles - std::floor(cycles)) - 1;
        return 4 * s * (1 - std::abs(s));
    };
    const Vec3 eddy{wave({0.31, 0.17, 0.23}, 0.1) + wave({-0.83, 0.47, 0.61}, 0.7),
                    wave({0.43, -0.29, 0.37}, 0.4) + wave({0.71, 0.97, -1.03}, 0.9),
                    wave({0.19, 0.41, -0.27}, 0.6) + wave({1.13, -0.59, 0.79}, 0.3)};
    return wind.velocity + (wind.gustiness * length(wind.velocity)) * eddy;
}

} // namespace bight
