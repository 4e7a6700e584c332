// What can be fixed to a cable. Each kind of fixture joins two anchors: its `place`, which is on a
// cable, and its `anchor`. Cutting, reeling, teleporting and grouping into islands look only at the
// anchors, and so serve every kind.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "base/slots.h"
#include "bight/math.h"
#include "model/material.h"
#include "model/rest_shape.h"
#include "model/trend.h"

namespace bight {

/// A place on a cable, which moves with the cable's material.
struct Place {
    Slot cable = no_slot;
    double along = 0;      ///< m of unstretched cable from its first point.
    Slot slider = no_slot; ///< The slider that it rides on instead, if any.
};

/// A place that the cable's material runs through. It has one of the cable's points to itself.
struct SlidingPlace : Place {
    /// The sides on which cable comes and goes. An eyelet's are both.
    enum class Legs : std::uint8_t { both, before, after, none };

    int point = 0;
    Legs legs = Legs::both;
    double headroom = 0; ///< m/s that the cable may gain in a step, and that its legs allow for.
};

/// A point of the world, which moves from `position` to `target` in the next step.
struct WorldPoint {
    Vec3 position{};
    Vec3 target{};
    Vec3 ramp{}; ///< As much of `Trend::ramp` as it takes. It is zero between steps.
    Trend trend{};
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

/// The twist in a span of cable: from a clamp to the next, or all round a ring.
struct Twist {
    double radians = 0;
    double unwound = 0;      ///< rad by which it fell in the last step.
    bool quickening = false; ///< It unwinds ever faster: it is buckling, and must not sleep.
};

/// What makes a pin or a tether hold its cable's direction and twist.
struct Clamp {
    Quat frame{};   ///< In the world, or on the body. Its x axis points along the cable.
    Vec3 to_turn{}; ///< rad, in the next step.
    Vec3 torque{};  ///< N·m: the mean from the cable in the last step.
    Twist twist{};  ///< From here to the next clamp.
    Quat grain{};   ///< The cable's material frame, in the axes of `frame`.

    /// For a cable with a rest shape: the turns at rest to the segments before and after it.
    std::array<Vec3, 2> rest{};
};

struct Pin {
    using Id = PinId;
    static constexpr std::string_view name = "pin";
    Place place{};
    WorldPoint anchor{};
    double max_force = 0; ///< N, or `unlimited`.
    Spring spring{};
    std::optional<Clamp> clamp{};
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
    std::optional<Clamp> clamp{};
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

struct Slider {
    /// How the last substep ended.
    enum class State : std::uint8_t { running, stopped, driven };

    using Id = SliderId;
    static constexpr std::string_view name = "slider";
    SlidingPlace place{{}, 0, SlidingPlace::Legs::none}; ///< Where other fixtures ride on it.
    NoAnchor anchor{};

    /// Where the cable meets its wheel, and leaves it. With no wheel they are at `place`.
    SlidingPlace entry{{}, 0, SlidingPlace::Legs::before};
    SlidingPlace exit{{}, 0, SlidingPlace::Legs::after};

    double radius = 0; ///< m.
    SliderDrive drive{};
    bool runs_out = false;
    State state = State::running;
    double reach = 0; ///< m of cable to each side that does not collide with the rest of that.
    double speed = 0; ///< m/s towards the cable's last end, in the last substep.
    bool shares_leg = false; ///< With the next slider; see editing/trains.h.

    Vec3 axis{};                ///< As `Wheel::axis`.
    Vec3 standoff{};            ///< From the axle to `place`.
    std::vector<Vec3> spokes{}; ///< From the axle to each point on the wheel.
};

/// The twist of a cable that no clamp has taken over. The user does not see this fixture.
struct OwnTwist {
    using Id = void;
    Place place{};
    NoAnchor anchor{};
    Twist twist{};
};

/// The rest shape of a cable whose material `has_shape`. The user does not see this one either.
struct OwnShape {
    using Id = void;
    Place place{};
    NoAnchor anchor{};
    RestShape shape{};
};

/// Snapshots store a kind by its place in this list, so a new one goes at the end.
using Fixture =
    std::variant<Pin, Grip, Weight, Joint, Eyelet, Tether, Push, Slider, OwnTwist, OwnShape>;
using Fixtures = Slots<Fixture>;

/// Calls `visit` with each of a fixture's anchors that is an `Anchor`. A sliding place counts as a
/// place too.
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
            if constexpr (requires { kind.entry; }) {
                offer(kind.entry);
                offer(kind.exit);
            }
        },
        fixture);
}

/// The last of a fixture's anchors that is an `Anchor`, or null.
template <class Anchor> const Anchor* find_anchor(const Fixture& fixture) {
    const Anchor* found = nullptr;
    for_each_anchor<Anchor>(fixture, [&](const Anchor& anchor) { found = &anchor; });
    return found;
}

/// A fixture's clamp, or null.
template <class AnyFixture> auto* clamp_of(AnyFixture& fixture) {
    auto* pin = std::get_if<Pin>(&fixture);
    auto* tether = std::get_if<Tether>(&fixture);
    auto* clamp = pin != nullptr ? &pin->clamp : (tether != nullptr ? &tether->clamp : nullptr);
    return clamp != nullptr && *clamp ? &**clamp : nullptr;
}

/// The twist that a fixture keeps, or null.
template <class AnyFixture> auto* twist_of(AnyFixture& fixture) {
    auto* own = std::get_if<OwnTwist>(&fixture);
    auto* clamp = clamp_of(fixture);
    return own != nullptr ? &own->twist : (clamp != nullptr ? &clamp->twist : nullptr);
}

/// Whether it is the cable's own state, and holds no place.
inline bool is_cables_own(const Fixture& fixture) {
    return std::holds_alternative<OwnTwist>(fixture) || std::holds_alternative<OwnShape>(fixture);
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
