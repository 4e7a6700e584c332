// What can be fixed to a cable. Each kind of fixture joins two anchors: its `place`, which is on a
// cable, and its `anchor`. Cutting, reeling, teleporting and grouping into islands look only at the
// anchors, and so serve every kind.
#pragma once

#include <string_view>
#include <type_traits>
#include <variant>

#include "base/slots.h"
#include "bight/math.h"
#include "model/material.h"

namespace bight {

/// A place on a cable, which moves with the cable's material.
struct Place {
    Slot cable = no_slot;
    double along = 0; ///< m of unstretched cable from its first point.
};

/// A place that the cable's material runs through. It has one of the cable's points to itself.
struct SlidingPlace : Place {
    int point = 0;
};

/// A point of the world, which moves steadily from `position` to `target` in the next step.
struct WorldPoint {
    Vec3 position{};
    Vec3 target{};
};

struct BodyPoint {
    Slot body = no_slot;
    Vec3 offset{}; ///< m from the centre of mass, in the body's own axes.
};

struct NoAnchor {};

/// The state of the spring that holds a fixture's two anchors together.
struct Spring {
    Vec3 force{};       ///< N: the mean pull of the cable on the anchor in the last step.
    double opening = 0; ///< m by which it was pulled open at the end of that step.
};

struct Pin {
    using Id = PinId;
    static constexpr std::string_view name = "pin";
    Place place{};
    WorldPoint anchor{};
    double max_force = 0; ///< N, or `unlimited`.
    Spring spring{};
};

struct Grip {
    using Id = GripId;
    static constexpr std::string_view name = "grip";
    Place place{};
    WorldPoint anchor{};
    double max_force = 0; ///< N.
    Spring spring{};
};

struct Weight {
    using Id = WeightId;
    static constexpr std::string_view name = "weight";
    Place place{};
    NoAnchor anchor{};
    double mass = 0; ///< kg.
};

struct Joint {
    using Id = JointId;
    static constexpr std::string_view name = "joint";
    Place place{};
    Place anchor{};
    Vec3 gap{}; ///< m from the anchor to the place that it was made across, and has yet to close.
    Spring spring{};
};

struct Eyelet {
    using Id = EyeletId;
    static constexpr std::string_view name = "eyelet";
    SlidingPlace place{};
    WorldPoint anchor{};
    double friction = 0; ///< N.
    int running = 0;     ///< 1 while cable runs towards the first end, -1 away from it, 0 if stuck.
    Spring spring{};
};

struct Tether {
    using Id = TetherId;
    static constexpr std::string_view name = "tether";
    Place place{};
    BodyPoint anchor{};
    Vec3 gap{}; ///< As a joint's.
    Spring spring{};
};

/// What the host applies to a place for one step. It is a fixture so that it keeps to its place if
/// the cable is cut, and it stays for one step more in case the host goes on pushing there.
struct Push {
    using Id = void;
    Place place{};
    NoAnchor anchor{};
    Vec3 force{};       ///< N.
    Vec3 impulse{};     ///< N·s, spread over the step.
    bool spent = false; ///< Its step is over.
};

/// Snapshots store a kind by its place in this list, so a new one goes at the end.
using Fixture = std::variant<Pin, Grip, Weight, Joint, Eyelet, Tether, Push>;
using Fixtures = Slots<Fixture>;

/// Calls `visit` with each of a fixture's two anchors that is an `Anchor`. A sliding place counts
/// as a place too.
template <class Anchor, class AnyFixture, class Visit>
void for_each_anchor(AnyFixture& fixture, const Visit& visit) {
    const auto offer = [&](auto& anchor) {
        if constexpr (std::is_base_of_v<Anchor, std::decay_t<decltype(anchor)>>) {
            visit(anchor);
        }
    };
    std::visit(
        [&](auto& kind) {
            offer(kind.place);
            offer(kind.anchor);
        },
        fixture);
}

/// The last of a fixture's anchors that is an `Anchor`, or null.
template <class Anchor> const Anchor* find_anchor(const Fixture& fixture) {
    const Anchor* found = nullptr;
    for_each_anchor<Anchor>(fixture, [&](const Anchor& anchor) { found = &anchor; });
    return found;
}

inline Place place_of(const Fixture& fixture) {
    return std::visit([](const auto& kind) -> Place { return kind.place; }, fixture);
}

/// Whether it holds its place at a point of the world as hard as anything can.
inline bool is_rigid(const Fixture& fixture, const Material& material) {
    const Pin* pin = std::get_if<Pin>(&fixture);
    return pin != nullptr ? pin->max_force >= material.strongest_pin()
                          : std::holds_alternative<Eyelet>(fixture);
}

/// Whether it is strong enough to keep its place inside a solid.
inline bool holds_inside_solids(const Fixture& fixture, const Material& material) {
    return is_rigid(fixture, material) || find_anchor<BodyPoint>(fixture) != nullptr;
}

} // namespace bight
