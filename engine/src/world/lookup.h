// From handles to slots. A handle that names nothing is refused.
#pragma once

#include <string_view>
#include <type_traits>

#include "base/checks.h"
#include "model/state.h"

namespace bight {

template <class Tag> constexpr Attachment::Kind kind_of() {
    using Kind = Attachment::Kind;
    return std::is_same_v<Tag, PinTag>      ? Kind::pin
           : std::is_same_v<Tag, GripTag>   ? Kind::grip
           : std::is_same_v<Tag, WeightTag> ? Kind::weight
           : std::is_same_v<Tag, JointTag>  ? Kind::joint
           : std::is_same_v<Tag, EyeletTag> ? Kind::eyelet
                                            : Kind::tether;
}

inline constexpr std::array<std::string_view, 6> attachment_names{"pin",   "grip",   "weight",
                                                                  "joint", "eyelet", "tether"};

inline bool names_something(const State& state, CableId id) { return state.cables.has(id); }
inline bool names_something(const State& state, BodyId id) { return state.bodies.has(id); }
inline bool names_something(const State& state, ColliderId id) { return state.colliders.has(id); }

template <class Tag> bool names_something(const State& state, Handle<Tag> id) {
    return state.attachments.has(id) && state.attachments[id.index].kind == kind_of<Tag>();
}

constexpr std::string_view name_of(CableId /*id*/) { return "cable"; }
constexpr std::string_view name_of(BodyId /*id*/) { return "body"; }
constexpr std::string_view name_of(ColliderId /*id*/) { return "collider"; }

template <class Tag> constexpr std::string_view name_of(Handle<Tag> /*id*/) {
    return attachment_names[static_cast<int>(kind_of<Tag>())];
}

template <class Tag> Slot slot_of(const State& state, Handle<Tag> id, std::string_view field = {}) {
    if (!names_something(state, id)) {
        refuse(field.empty() ? name_of(id) : field,
               id ? "the handle is stale: what it named has been removed"
                  : "the handle names nothing");
    }
    return id.index;
}

} // namespace bight
