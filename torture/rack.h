// One scene of the torture: the cables, the solids among them, and what attacks them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "bight/world.h"
#include "torture/rigging.h"
#include "torture/torture.h"
#include "trials/dice.h"
#include "trials/geometry.h"

namespace bight::torture {

using trials::Curve;
using trials::Dice;

struct Victim {
    enum class Ends : std::uint8_t {
        joined,   ///< A ring.
        on_floor, ///< Both pinned to the floor, so that it makes a loop with a path below.
        loose,
    };

    CableDef def{};
    Ends ends = Ends::joined;
    CableId id{};
    double winch_stroke = 0; ///< m that a winch on its first end winds in and pays out again.
    double winch_speed = 0;  ///< m/s.
    std::size_t origin = 0;  ///< The index of the victim that it broke off from, or else its own.
    std::optional<std::size_t> joined_to{}; ///< The origin of the victim that a joint ties it to.
    bool threaded = false;                  ///< It runs through an eyelet.
    bool broken = false;
};

/// A rigid body that the torture moves, as a game's own physics would.
struct Ball {
    BodyState state{};
    double radius = 0;  ///< m.
    double mass = 0;    ///< kg, with its cargo.
    double inertia = 0; ///< kg·m², likewise.
    double heft = 1;    ///< How many times heavier that is than the engine is told.
    BodyId id{};
    ColliderId collider{};
    TetherId tether{};
    Vec3 lug{}; ///< Where it is tied, in its own axes.
};

/// A solid made of one or more colliders, which swings to and fro if it has a speed.
struct Obstacle {
    enum class Kind : std::uint8_t {
        lump, ///< Cables must stay outside it.
        hoop, ///< Four thin bars: loops must stay linked with it as they were.
        cage, ///< Six thin walls: cables must stay inside it.
    };

    Kind kind = Kind::lump;
    std::vector<ColliderDef> parts{}; ///< In its own axes.
    Curve outline{};                  ///< A hoop's corners, or a cage's farthest one.
    Pose home{};
    Vec3 stroke{};                 ///< m, to the far end of its swing.
    Vec3 axis{0, 1, 0};            ///< What it turns about as it goes.
    double turning = 0;            ///< rad, at the far end.
    double speed = 0;              ///< m/s, at most, of any part of it.
    double rate = 0;               ///< rad/s of the swing's phase.
    std::vector<ColliderId> ids{}; ///< None once it has been taken away.
};

Pose pose_at(const Obstacle& obstacle, double time);
Pose pose_of(const Pose& whole, const ColliderDef& part);

/// A hand that dashes from place to place, waits, and now and then takes hold somewhere else.
struct Attacker {
    double force = 0; ///< N.
    double speed = 0; ///< m/s. Unlimited teleports the target.
    GripId grip{};
    CableId cable{};
    Vec3 target{};
    Vec3 goal{};
    double leaves_at = 0; ///< s.
};

struct Rack {
    Dice dice;
    Ordeal ordeal = Ordeal::gentle;
    int work_budget = WorldDef{}.work_budget;
    std::string layout{};
    World world{};
    Vec3 gravity{};
    Vec3 centre{};
    std::vector<Victim> victims{};
    std::vector<Obstacle> obstacles{};
    std::vector<Attacker> attackers{};
    std::vector<std::pair<WeightId, double>> hung{}; ///< Each weight, and its mass in kg.
    std::vector<std::pair<PinId, Vec3>> pins{};      ///< With their places.
    std::optional<Ball> ball{};
    Rigging rigging{};
    double weights = 0;    ///< kg, in all, the ball included.
    double usual_step = 0; ///< s.
    double time = 0;       ///< s.

    [[nodiscard]] bool gentle() const { return ordeal == Ordeal::gentle; }
    [[nodiscard]] std::size_t index_of(CableId victim) const;
};

/// Even seeds are gentle. Of the odd ones, 1, 21, 41 and so on are brutal, and the rest starved.
/// `always_brutal` overrides that.
Rack make_rack(std::uint64_t seed, bool always_brutal = false);

/// Chooses the next step's length, and moves hands, solids and winches for it.
double attack(Rack& rack);

/// Takes away the hands, the solids that swing, and a brutal scene's weights. Stops the winches.
void call_off(Rack& rack);

std::string describe(const Rack& rack);

} // namespace bight::torture
