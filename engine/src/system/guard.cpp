#include "system/guard.h"

#include "model/tuning.h"

namespace bight {

namespace {

/// A path that needs more planes than this counts as not proved.
constexpr int most_planes = 256;

struct MovingSegment {
    const Sweep& sweep;

    [[nodiscard]] Nearest nearest_to(const Segment& own, double time) const {
        return nearest(own, sweep.at(time));
    }

    /// How far each end reaches in a direction.
    [[nodiscard]] std::array<double, 2> fronts(Vec3 direction, double time) const {
        const Segment segment = sweep.at(time);
        return {dot(direction, segment.from), dot(direction, segment.to)};
    }
};

struct StillFeature {
    const Feature& feature;
    double radius;

    [[nodiscard]] Nearest nearest_to(const Segment& own, double /*time*/) const {
        Nearest found = feature.nearest_to(own);
        found.distance -= radius;
        return found;
    }

    [[nodiscard]] std::array<double, 2> fronts(Vec3 direction, double /*time*/) const {
        const double front = feature.support(direction) + radius;
        return {front, front};
    }
};

double floor_for(double reach, double start_distance) {
    // A pair on bedrock may still lose a hair, or rounding would stop it from sliding.
    const double bedrock = std::min(0.999999 * start_distance, guard_bedrock * reach);
    return std::min(guard_floor * reach, std::max(0.9 * start_distance, bedrock));
}

template <class Other>
bool advance(const Sweep& own, const Other& other, double reach, Nearest& last_safe) {
    double time = 0;
    double floor = 0;
    for (int plane = 0;; ++plane) {
        const Segment segment = own.at(time);
        Nearest here = other.nearest_to(segment, time);
        if (plane == 0) {
            floor = floor_for(reach, here.distance);
        }

        const Vec3 normal = here.normal;
        const std::array<double, 2> backs{dot(normal, segment.from), dot(normal, segment.to)};
        const std::array<double, 2> end_backs{dot(normal, own.now.from), dot(normal, own.now.to)};
        const std::array<double, 2> fronts = other.fronts(normal, time);
        const std::array<double, 2> end_fronts = other.fronts(normal, 1);

        double share = 1;
        for (std::size_t back = 0; back < 2; ++back) {
            for (std::size_t front = 0; front < 2; ++front) {
                const double gap = backs[back] - fronts[front];
                const double end_gap = end_backs[back] - end_fronts[front];
                if (end_gap < gap && end_gap < floor) {
                    share = std::min(share, std::max(0.0, (gap - floor) / (gap - end_gap)));
                }
            }
        }
        if (share >= 1) {
            return true;
        }

        if (here.distance < 1.05 * floor || plane == most_planes) {
            const auto between = [](const std::array<double, 2>& ends, double t) {
                return ends[0] + t * (ends[1] - ends[0]);
            };
            here.distance = between(end_backs, here.share) - between(end_fronts, here.other_share);
            last_safe = here;
            return false;
        }
        time += (1 - time) * share;
    }
}

} // namespace

bool path_is_clear(const Sweep& own, const Sweep& other, double reach, Nearest& nearest) {
    return advance(own, MovingSegment{other}, reach, nearest);
}

bool path_is_clear(const Sweep& own, const Feature& feature, double radius, double reach,
                   Nearest& nearest) {
    return advance(own, StillFeature{feature, radius}, reach, nearest);
}

double first_reach(double thickness, double start_distance, const Substep& substep) {
    const bool overlapping = start_distance < substep.overlapping * thickness;
    return overlapping ? start_distance +
                             substep.easing * std::clamp(std::abs(start_distance),
                                                         least_scaled_reach * thickness, thickness)
                       : thickness;
}

} // namespace bight
