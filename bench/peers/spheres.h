// The state of the sphere chain, and the search for spheres that may touch.
#pragma once

#include <vector>

#include "bench/peers/peers.h"

namespace bight::bench {

struct Link {
    int a = 0;
    int b = 0;
    double rest = 0;
};

struct SphereRope {
    int first = 0; ///< Its spheres are from `first` up to `last`.
    int last = 0;
    std::vector<Link> links{};
    std::vector<int> shown{}; ///< The spheres that are the scene's points.
    double radius = 0;
    double friction = 0;
    double damping = 0;
    double ring = unlimited; ///< Its length, if it is closed.
    bool asleep = false;
    int calm_frames = 0;
};

struct Spheres {
    std::vector<SphereRope> ropes{};
    std::vector<Vec3> position{};
    std::vector<Vec3> velocity{};
    std::vector<double> inverse_mass{};
    std::vector<double> along{};
    std::vector<int> rope{};
};

/// Fills each segment with spheres at most a diameter apart.
Spheres make_spheres(const trials::Scene& scene);

/// A plane, a box along the axes, or everything within `radius` of the segment from `a` to `b`.
struct Solid {
    enum class Kind : std::uint8_t { plane, box, rod };

    Kind kind = Kind::rod;
    Vec3 a{}; ///< For a plane, a point; for a box, its centre.
    Vec3 b{}; ///< For a plane, its normal; for a box, its half size.
    double radius = 0;
    double friction = 0;
};

Solid make_solid(const ColliderDef& collider);

struct Gap {
    double distance;
    Vec3 normal;
};

Gap gap_to(const Solid& solid, Vec3 point);

/// A sphere, and another sphere or a solid.
struct Touch {
    int a = 0;
    int b = 0;
    double reach = 0;
    double friction = 0;
};

/// Candidates from a spatial hash. They hold until some sphere has moved by half the skin.
class Neighbours {
public:
    Neighbours(const Spheres& spheres, std::span<const Solid> solids);

    void refresh(const Spheres& spheres, std::span<const Solid> solids);

    [[nodiscard]] bool outrun_by(int sphere, Vec3 position) const {
        const Vec3 moved = position - listed_at_[sphere];
        return dot(moved, moved) > skin_ * skin_ / 4;
    }

    [[nodiscard]] std::span<const Touch> pairs() const { return pairs_; }
    [[nodiscard]] std::span<const Touch> near_solids() const { return near_solids_; }

private:
    int& bucket(int x, int y, int z);
    void consider(const Spheres& spheres, int a, int b);

    double skin_ = 0;
    std::vector<int> buckets_;
    std::vector<int> next_;
    std::vector<Vec3> listed_at_;
    std::vector<Touch> pairs_;
    std::vector<Touch> near_solids_;
};

} // namespace bight::bench
