// Other rope simulators, each at the setting that a game would use. They play fixed planes, boxes,
// spheres and capsules, and none of them models bending.
#pragma once

#include <cstddef>
#include <memory>

#include "trials/geometry.h"
#include "trials/scene.h"

namespace bight::bench {

class Peer : public trials::Simulator {
public:
    /// Memory that it has asked for and never touched, and so is not charged with.
    [[nodiscard]] virtual std::size_t spare_bytes() const { return 0; }
};

std::unique_ptr<Peer> make_sphere_chain(const trials::Scene& scene);
std::unique_ptr<Peer> make_bullet(const trials::Scene& scene);
std::unique_ptr<Peer> make_mujoco(const trials::Scene& scene);

inline int segment_count(const CableDef& cable) {
    return static_cast<int>(cable.points.size()) - (cable.closed ? 0 : 1);
}

/// From a point to the next.
inline Vec3 edge(const CableDef& cable, int segment) {
    return cable.points[(segment + 1) % cable.points.size()] - cable.points[segment];
}

inline Vec3 capped(Vec3 v, double most) {
    const double square = dot(v, v);
    return square > most * most ? v * (most / std::sqrt(square)) : v;
}

/// kg of weights on a point.
inline double load_on(const trials::Scene& scene, trials::Place place) {
    double mass = 0;
    for (const trials::Load& load : scene.weights) {
        mass += load.place == place ? load.mass : 0;
    }
    return mass;
}

} // namespace bight::bench
