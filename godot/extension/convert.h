// Between Godot's values and the engine's.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <tuple>
#include <type_traits>
#include <vector>

#include "bight/error.h"
#include "bight/handles.h"
#include "bight/math.h"
#include "binder/values.h"
#include "bounds.h"

namespace bight::addon {

using godot::Int;

inline Vec3 to_vec(godot::Vector3 v) { return {v.x, v.y, v.z}; }

inline godot::Vector3 to_godot(Vec3 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

inline std::vector<Vec3> to_vecs(const godot::PackedVectors& vectors) {
    std::vector<Vec3> points;
    for (const godot::Vector3 vector : vectors.items()) {
        points.push_back(to_vec(vector));
    }
    return points;
}

inline godot::PackedVectors to_godot(std::span<const Vec3> points) {
    std::vector<godot::Vector3> vectors;
    for (const Vec3 point : points) {
        vectors.push_back(to_godot(point));
    }
    return godot::PackedVectors(vectors);
}

inline godot::Aabb to_aabb(const Bounds& bounds) {
    return {to_godot(bounds.low), to_godot(bounds.high - bounds.low)};
}

inline std::array<Vec3, 3> axes_of(const godot::Transform3D& transform) {
    const auto& [a, b, c] = transform.rows;
    return {{{a.x, b.x, c.x}, {a.y, b.y, c.y}, {a.z, b.z, c.z}}};
}

inline godot::Transform3D to_godot(Vec3 x, Vec3 y, Vec3 z, Vec3 origin) {
    return {{to_godot({x.x, y.x, z.x}), to_godot({x.y, y.y, z.y}), to_godot({x.z, y.z, z.z})},
            to_godot(origin)};
}

inline bool is_finite(Vec3 v) { return std::isfinite(v.x + v.y + v.z); }

/// A transform without its scale, shear or mirroring, as `rigid` in shapes.gd takes them out.
inline Pose to_pose(const godot::Transform3D& transform) {
    const auto axes = axes_of(transform);
    const Vec3 x = axes[0] / length(axes[0]);
    const Vec3 normal = cross(x, axes[1]);
    const Vec3 z = normal / length(normal);
    const Vec3 y = cross(z, x);
    if (!is_finite(y)) {
        return {to_vec(transform.origin)};
    }

    // Shepperd's method: each candidate is the quaternion times one of its own components.
    Quat q{y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z};
    if (q.w < 1) {
        if (x.x >= y.y && x.x >= z.z) {
            q = {1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z, y.z - z.y};
        } else if (y.y >= z.z) {
            q = {x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z};
        } else {
            q = {z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x};
        }
    }
    const double norm = std::sqrt(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
    return {to_vec(transform.origin), {q.x / norm, q.y / norm, q.z / norm, q.w / norm}};
}

inline Pose compose(const Pose& outer, const Pose& inner) {
    const Quat& a = outer.rotation;
    const Quat& b = inner.rotation;
    const Vec3 u{a.x, a.y, a.z};
    const Vec3 v{b.x, b.y, b.z};
    const Vec3 axis = a.w * v + b.w * u + cross(u, v);
    return {transform(outer, inner.position), {axis.x, axis.y, axis.z, a.w * b.w - dot(u, v)}};
}

inline Pose inverted(const Pose& pose) {
    const Quat back{-pose.rotation.x, -pose.rotation.y, -pose.rotation.z, pose.rotation.w};
    return {-rotate(back, pose.position), back};
}

// A script holds a handle as one integer: its kind, its generation and its index. 0 names nothing.
using Handles = std::tuple<CableId, PinId, GripId, WeightId, TetherId, BodyId, ColliderId, JointId,
                           RegionId, SliderId>;
inline constexpr unsigned index_bits = 27;
inline constexpr unsigned kind_shift = index_bits + 32;

template <class Id, std::uint64_t Kind = 0> constexpr std::uint64_t kind_of() {
    if constexpr (std::is_same_v<Id, std::tuple_element_t<Kind, Handles>>) {
        return Kind;
    } else {
        return kind_of<Id, Kind + 1>();
    }
}

template <class Id> Int pack(Id id) {
    const std::uint64_t generation = id.generation;
    const std::uint64_t bits = kind_of<Id>() << kind_shift | generation << index_bits | id.index;
    return id ? static_cast<Int>(bits) : 0;
}

template <class Id> bool is(Int handle) {
    return static_cast<std::uint64_t>(handle) >> kind_shift == kind_of<Id>();
}

template <class Id> Id unpack(Int handle) {
    if (handle != 0 && !is<Id>(handle)) {
        throw Error("the handle names another kind of thing");
    }
    const auto bits = static_cast<std::uint64_t>(handle);
    return {static_cast<std::uint32_t>(bits & ((1U << index_bits) - 1)),
            static_cast<std::uint32_t>(bits >> index_bits)};
}

/// Calls `use` with the handle, if it is of one of the kinds `Ids`.
template <class... Ids, class Use> void with_handle(Int handle, const Use& use) {
    ((is<Ids>(handle) ? use(unpack<Ids>(handle)) : void()), ...);
}

} // namespace bight::addon
