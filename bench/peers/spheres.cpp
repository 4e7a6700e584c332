#include "bench/peers/spheres.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace bight::bench {
namespace {

int floored(double value) { return static_cast<int>(std::floor(value)); }

SphereRope add_rope(Spheres& spheres, const CableDef& cable) {
    const auto count = [&] { return static_cast<int>(spheres.position.size()); };
    SphereRope rope{.first = count(),
                    .radius = cable.radius,
                    .friction = cable.friction,
                    .damping = cable.damping};
    double along = 0;
    const auto add = [&](Vec3 point) {
        spheres.position.push_back(point);
        spheres.velocity.push_back(cable.velocity);
        spheres.along.push_back(along);
        spheres.rope.push_back(static_cast<int>(spheres.ropes.size()));
    };

    for (int segment = 0; segment < segment_count(cable); ++segment) {
        const Vec3 span = edge(cable, segment);
        const int parts = static_cast<int>(std::ceil(length(span) / (2 * cable.radius) - 0.02));
        rope.shown.push_back(count());
        for (int part = 0; part < parts; ++part) {
            rope.links.push_back({count(), count() + 1, length(span) / parts});
            add(cable.points[segment] + span * part / parts);
            along += rope.links.back().rest;
        }
    }
    if (cable.closed) {
        rope.links.back().b = rope.first;
        rope.ring = along;
    } else {
        rope.shown.push_back(count());
        add(cable.points.back());
    }
    rope.last = count();
    return rope;
}

Gap gap_inside_box(Vec3 offset, Vec3 half_size) {
    Gap nearest{-unlimited, {}};
    for (const Vec3 axis : {trials::x_axis, trials::y_axis, trials::z_axis}) {
        const double gap = std::abs(dot(offset, axis)) - dot(half_size, axis);
        if (gap > nearest.distance) {
            nearest = {gap, dot(offset, axis) < 0 ? -axis : axis};
        }
    }
    return nearest;
}

} // namespace

Spheres make_spheres(const trials::Scene& scene) {
    Spheres spheres;
    std::vector<double> mass;
    for (const CableDef& cable : scene.cables) {
        spheres.ropes.push_back(add_rope(spheres, cable));
        mass.resize(spheres.position.size());
        for (const Link& link : spheres.ropes.back().links) {
            mass[link.a] += cable.mass_per_metre * link.rest / 2;
            mass[link.b] += cable.mass_per_metre * link.rest / 2;
        }
    }
    for (const trials::Load& load : scene.weights) {
        mass[spheres.ropes[load.place.cable].shown[load.place.point]] += load.mass;
    }
    for (const trials::Place pin : scene.pins) {
        mass[spheres.ropes[pin.cable].shown[pin.point]] = unlimited;
    }
    for (const double each : mass) {
        spheres.inverse_mass.push_back(1 / each);
    }
    return spheres;
}

Solid make_solid(const ColliderDef& collider) {
    const Vec3 centre = collider.pose.position;
    if (const auto* plane = std::get_if<Plane>(&collider.shape)) {
        return {Solid::Kind::plane, centre, plane->normal, 0, collider.friction};
    }
    if (const auto* box = std::get_if<Box>(&collider.shape)) {
        return {Solid::Kind::box, centre, box->half_size, 0, collider.friction};
    }
    if (const auto* sphere = std::get_if<Sphere>(&collider.shape)) {
        return {Solid::Kind::rod, centre, centre, sphere->radius, collider.friction};
    }
    const auto& capsule = std::get<Capsule>(collider.shape);
    return {Solid::Kind::rod, centre + capsule.a, centre + capsule.b, capsule.radius,
            collider.friction};
}

Gap gap_to(const Solid& solid, Vec3 point) {
    Vec3 offset = point - solid.a;
    if (solid.kind == Solid::Kind::plane) {
        return {dot(offset, solid.b), solid.b};
    }
    if (solid.kind == Solid::Kind::box) {
        const Vec3 inside{std::clamp(offset.x, -solid.b.x, solid.b.x),
                          std::clamp(offset.y, -solid.b.y, solid.b.y),
                          std::clamp(offset.z, -solid.b.z, solid.b.z)};
        if (inside == offset) {
            return gap_inside_box(offset, solid.b);
        }
        offset -= inside;
    } else {
        const Vec3 axis = solid.b - solid.a;
        offset -= axis * std::clamp(dot(offset, axis) / (dot(axis, axis) + 1e-20), 0.0, 1.0);
    }
    const double apart = length(offset) + 1e-20;
    return {apart - solid.radius, offset * (1 / apart)};
}

Neighbours::Neighbours(const Spheres& spheres, std::span<const Solid> solids)
    : buckets_(std::bit_ceil(4 * spheres.position.size())), next_(spheres.position.size()) {
    for (const SphereRope& rope : spheres.ropes) {
        skin_ = std::max(skin_, 2 * rope.radius);
    }
    refresh(spheres, solids);
}

/// A cell is twice the longest reach, so the eight cells nearest a sphere hold all its neighbours.
void Neighbours::refresh(const Spheres& spheres, std::span<const Solid> solids) {
    pairs_.clear();
    near_solids_.clear();
    listed_at_ = spheres.position;
    std::fill(buckets_.begin(), buckets_.end(), -1);

    const double cells_a_metre = 1 / (4 * skin_);
    for (int a = 0; a < std::ssize(listed_at_); ++a) {
        const Vec3 cell = listed_at_[a] * cells_a_metre;
        const int x = floored(cell.x - 0.5);
        const int y = floored(cell.y - 0.5);
        const int z = floored(cell.z - 0.5);
        for (int corner = 0; corner < 8; ++corner) {
            for (int b = bucket(x + corner % 2, y + corner / 2 % 2, z + corner / 4); b >= 0;
                 b = next_[b]) {
                consider(spheres, a, b);
            }
        }
        next_[a] = std::exchange(bucket(floored(cell.x), floored(cell.y), floored(cell.z)), a);

        const SphereRope& rope = spheres.ropes[spheres.rope[a]];
        for (int k = 0; k < std::ssize(solids); ++k) {
            if (gap_to(solids[k], listed_at_[a]).distance < rope.radius + skin_) {
                near_solids_.push_back(
                    {a, k, rope.radius, std::sqrt(rope.friction * solids[k].friction)});
            }
        }
    }
}

int& Neighbours::bucket(int x, int y, int z) {
    const unsigned hash = static_cast<unsigned>(x) * 73856093U +
                          static_cast<unsigned>(y) * 19349663U +
                          static_cast<unsigned>(z) * 83492791U;
    return buckets_[hash & (buckets_.size() - 1)];
}

void Neighbours::consider(const Spheres& spheres, int a, int b) {
    const SphereRope& rope = spheres.ropes[spheres.rope[a]];
    const SphereRope& other = spheres.ropes[spheres.rope[b]];
    const Vec3 apart = listed_at_[a] - listed_at_[b];
    double reach = rope.radius + other.radius;
    if (dot(apart, apart) > (reach + skin_) * (reach + skin_)) {
        return;
    }
    if (&rope == &other) {
        if (a - b == 1 || (a - b == rope.last - rope.first - 1 && rope.ring < unlimited)) {
            return;
        }
        // Spheres that overlap at rest must not stiffen the rope: they may come as near as a half
        // turn would bring them.
        const double between = spheres.along[a] - spheres.along[b];
        reach = std::min(reach, 0.64 * std::min(between, rope.ring - between));
    }
    pairs_.push_back({a, b, reach, std::sqrt(rope.friction * other.friction)});
}

} // namespace bight::bench
