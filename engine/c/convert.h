// The C structs to and from their C++ counterparts.
#pragma once

#include <algorithm>
#include <string>
#include <tuple>
#include <type_traits>

#include "bight/bight.h"
#include "bight/c.h"

namespace bight::c {

/// A handle's `kind` is its place here, counted from 1. Hosts store these, so add only at the end.
using Kinds = std::tuple<CableId, PinId, GripId, WeightId, JointId, EyeletId, TetherId, BodyId,
                         ColliderId, RegionId, SliderId>;

template <class Id, std::uint32_t At = 0> constexpr std::uint32_t kind_of() {
    if constexpr (std::is_same_v<Id, std::tuple_element_t<At, Kinds>>) {
        return At + 1;
    } else {
        return kind_of<Id, At + 1>();
    }
}

/// A handle's kind, in words: "a cable".
std::string kind_name(std::uint32_t kind);

/// Calls `use` with the C++ handle, which must be of one of the kinds `Ids`.
template <class... Ids, class Use> void with_handle(bight_id id, Use use) {
    const bool used =
        ((id.kind == kind_of<Ids>() && (use(Ids{id.index, id.generation}), true)) || ...);
    if (!used) {
        std::string wanted;
        ((wanted += (wanted.empty() ? "" : " or ") + kind_name(kind_of<Ids>())), ...);
        throw Error("expected the handle of " + wanted + ", found that of " + kind_name(id.kind));
    }
}

template <class Id> Id handle(bight_id id) {
    Id found;
    with_handle<Id>(id, [&](Id typed) { found = typed; });
    return found;
}

template <class Tag> bight_id to_c(Handle<Tag> id) {
    return id ? bight_id{kind_of<Handle<Tag>>(), id.index, id.generation} : bight_id{};
}

/// What an argument points to, which must be something.
template <class Value> Value& required(Value* pointer, const char* name) {
    if (pointer == nullptr) {
        throw Error(std::string(name) + " is null");
    }
    return *pointer;
}

inline double to_c(double value) { return value; }
inline std::uint8_t to_c(std::byte value) { return static_cast<std::uint8_t>(value); }
inline bight_vec3 to_c(Vec3 v) { return {v.x, v.y, v.z}; }
inline bight_quat to_c(Quat q) { return {q.x, q.y, q.z, q.w}; }
inline Vec3 from_c(bight_vec3 v) { return {v.x, v.y, v.z}; }

bight_pose to_c(const Pose& pose);
bight_wind to_c(const Wind& wind);
bight_step_report to_c(const StepReport& report);
bight_event to_c(const Event& event);
bight_ray_hit to_c(const RayHit& hit);
bight_snag to_c(const Snag& snag);

/// Leaves out the points and the rest lengths.
bight_cable_def material_to_c(const CableDef& def);

Wind from_c(const bight_wind& wind);
Pose from_c(const bight_pose& pose);
BodyState from_c(const bight_body_state& state);
Ray from_c(const bight_ray& ray);
WorldDef from_c(const bight_world_def& def);
CableDef from_c(const bight_cable_def& def);
BodyDef from_c(const bight_body_def& def);
ColliderDef from_c(const bight_collider_def& def);
std::vector<float> from_c(const float* heights, int columns, int rows);
std::vector<Vec3> from_c(const bight_vec3* points, std::size_t count);

} // namespace bight::c
