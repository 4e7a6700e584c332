// Handles name the things in a world. They stay valid in its copies and restored snapshots.
#pragma once

#include <compare>
#include <cstdint>

namespace bight {

/// A default handle names nothing. Using one whose object is gone throws `Error`.
template <class Tag> struct Handle {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;

    explicit constexpr operator bool() const { return generation != 0; }
    friend constexpr auto operator<=>(const Handle&, const Handle&) = default; // NOLINT(*-nullptr)
};

using CableId = Handle<struct CableTag>;
using PinId = Handle<struct PinTag>;
using GripId = Handle<struct GripTag>;
using WeightId = Handle<struct WeightTag>;
using JointId = Handle<struct JointTag>;
using EyeletId = Handle<struct EyeletTag>;
using SliderId = Handle<struct SliderTag>;
using TetherId = Handle<struct TetherTag>;
using BodyId = Handle<struct BodyTag>;
using ColliderId = Handle<struct ColliderTag>;
using RegionId = Handle<struct RegionTag>;

} // namespace bight
