#include "formats/scene/scene.h"

#include <algorithm>

namespace bight::formats {
namespace {

/// By the shorter way round. The engine normalises the result.
Quat blend(Quat a, Quat b, double share) {
    const double alike = a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
    const double of_a = 1 - share;
    const double of_b = alike < 0 ? -share : share;
    return {of_a * a.x + of_b * b.x, of_a * a.y + of_b * b.y, of_a * a.z + of_b * b.z,
            of_a * a.w + of_b * b.w};
}

} // namespace

Pose Path::at(double time) const {
    const auto next = std::partition_point(stops.begin(), stops.end(),
                                           [&](const Stop& stop) { return stop.time <= time; });
    if (next == stops.begin()) {
        return next->pose;
    }
    const Stop& last = *(next - 1);
    if (next == stops.end() || next->pose == last.pose) {
        return last.pose;
    }
    const double share = (time - last.time) / (next->time - last.time);
    return {mix(last.pose.position, next->pose.position, share),
            blend(last.pose.rotation, next->pose.rotation, share)};
}

std::size_t Scene::point_count() const {
    std::size_t count = 0;
    for (const Cable& cable : cables) {
        count += cable.def.points.size();
    }
    return count;
}

} // namespace bight::formats
