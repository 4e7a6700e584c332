// What acts on cables from a distance: regions with their own gravity, wind or liquid, and blasts.
#pragma once

#include "bight/definitions.h"

namespace bight {

/// The inside of a shape, which may be any but a mesh or a height field.
struct Volume {
    Shape shape{};
    Pose pose{}; ///< Relative to its region.
};

struct RegionGravity {
    Vec3 uniform{};  ///< m/s², in world axes.
    double pull = 0; ///< m/s² towards `centre`, or away from it if negative.
    Vec3 centre{};   ///< In the region's own axes.
    /// m from the centre at which the pull is `pull`. It falls with the square of the distance.
    /// With 0 it is the same everywhere.
    double unit_distance = 0;
    bool adds = false; ///< Adds to the gravity that is there, instead of replacing it.
};

/// A part of space. It acts on cables and their weights; bodies are left to the host. A lake is
/// `{.volumes = {{Plane{}}}, .density = 1000}`.
struct RegionDef {
    std::vector<Volume> volumes{}; ///< One or more. Where they overlap the region counts once.
    Pose pose{};
    std::optional<RegionGravity> gravity{};
    /// Replaces the wind, or is the current of a liquid. A liquid without one is still.
    std::optional<Wind> wind{};
    double density = 0;       ///< kg/m³ of a liquid that fills it and buoys cables; 0 for none.
    double damping = 0;       ///< 1/s, added to that of the cables in it.
    int priority = 0;         ///< Regions are laid over each other by rising priority.
    std::uint32_t mask = ~0U; ///< The layers of the cables that it acts on.
};

/// Throws cables away from a point. A cable that is broadside to it, thick and light flies fastest.
struct Blast {
    Vec3 centre{};
    double radius = 5;        ///< m. The impulse falls evenly to nothing at this distance.
    double impulse = 50;      ///< N·s on each m² of a cable's outline, at the centre.
    std::uint32_t mask = ~0U; ///< The layers of the cables that it acts on.
};

} // namespace bight
