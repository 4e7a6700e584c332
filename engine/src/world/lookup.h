// From handles to slots. A handle that names nothing is refused.
#pragma once

#include <string_view>
#include <type_traits>

#include "base/checks.h"
#include "islands/state.h"
#include "model/soundness.h"

namespace bight {

/// A fixture of the kind that a type of handle names, with its default values.
template <class Id, std::size_t index = 0> constexpr auto blank_fixture() {
    using Kind = std::variant_alternative_t<index, Fixture>;
    if constexpr (std::is_same_v<typename Kind::Id, Id>) {
        return Kind{};
    } else {
        return blank_fixture<Id, index + 1>();
    }
}

template <class Id> using FixtureOf = decltype(blank_fixture<Id>());

inline bool names_something(const State& state, CableId id) { return state.cables.has(id); }
inline bool names_something(const State& state, BodyId id) { return state.bodies.has(id); }
inline bool names_something(const State& state, ColliderId id) { return state.colliders.has(id); }
inline bool names_something(const State& state, RegionId id) { return state.regions.has(id); }

template <class Tag> bool names_something(const State& state, Handle<Tag> id) {
    return state.fixtures.has(id) &&
           std::holds_alternative<FixtureOf<Handle<Tag>>>(state.fixtures[id.index]);
}

constexpr std::string_view name_of(CableId /*id*/) { return "cable"; }
constexpr std::string_view name_of(BodyId /*id*/) { return "body"; }
constexpr std::string_view name_of(ColliderId /*id*/) { return "collider"; }
constexpr std::string_view name_of(RegionId /*id*/) { return "region"; }

template <class Tag> constexpr std::string_view name_of(Handle<Tag> /*id*/) {
    return FixtureOf<Handle<Tag>>::name;
}

template <class Tag> Slot slot_of(const State& state, Handle<Tag> id, std::string_view field = {}) {
    if (!names_something(state, id)) {
        refuse(field.empty() ? name_of(id) : field,
               id ? "the handle is stale: what it named has been removed"
                  : "the handle names nothing");
    }
    return id.index;
}

/// The distance from a cable's first point to a place that the user names.
inline double along_in(std::string_view field, const Cable& cable, double along) {
    return cable.own_along(checked_along(field, cable, along));
}

template <class AnyState, class Id> auto& fixture_of(AnyState& state, Id id) {
    return std::get<FixtureOf<Id>>(state.fixtures[slot_of(state, id)]);
}

} // namespace bight
