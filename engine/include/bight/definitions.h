// What can be put in a world. `along` is always a distance from a cable's first point, in metres of
// unstretched cable, from 0 to `World::length`.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <variant>
#include <vector>

#include "bight/handles.h"
#include "bight/math.h"

namespace bight {

inline constexpr double unlimited = std::numeric_limits<double>::infinity();

/// Moving air, or a current. Only cables with a `drag_coefficient` feel it.
struct Wind {
    Vec3 velocity{};       ///< m/s, on average.
    double gustiness = 0;  ///< How much it varies along each axis, as a share of its speed.
    double gust_size = 10; ///< m: about how far a gust reaches.

    friend constexpr bool operator==(const Wind&, const Wind&) = default;
};

struct WorldDef {
    Vec3 gravity{0, -9.81, 0}; ///< m/s².
    bool sleep = true;         ///< Whether cables at rest stop costing time.
    /// s. A step is cut into substeps no longer than this, and shorter ones when it must be.
    /// Calm cable that touches nothing takes two of the default length as one.
    double max_substep = 1.0 / 120;
    /// Solver iterations that one island may spend for each `max_substep` of a step. Past that its
    /// cables lag.
    int work_budget = 400;
    Wind wind{};
    double air_density = 1.2; ///< kg/m³. Air drags cables, and does not buoy them.
    /// About how long a step may take on one desktop core, in ms. It is counted and not timed, so
    /// results are the same on every machine. Past it, hard work lags, by `CableDef::priority`.
    /// Easy work never does. 0 stops only a long hitch, and `unlimited` nothing.
    double budget_ms = 0;
};

/// The force between two planar cables where one lies across the other. A pair uses the smaller of
/// each value. Cables that share a joint do not drag on each other.
struct CrossingDrag {
    double stick = 0;      ///< N that a crossing holds before it slips.
    double slip = 0;       ///< N that it still drags with once it slips fast.
    double slip_speed = 0; ///< m/s of slipping at which the force has fallen to `slip`.
};

struct CableDef {
    std::vector<Vec3> points{};  ///< The centre line: 2 points or more, or 3 if closed.
    double radius = 0.01;        ///< m.
    double mass_per_metre = 0.1; ///< kg/m.
    double friction = 0.5;       ///< Coulomb coefficient. A contact uses the geometric mean of two.
    double damping = 0.1;        ///< 1/s. Air drag: velocity decays as exp(-damping t).
    double bend_stiffness = 0;   ///< EI in N·m². 0 is a chain.
    double give = 0;             ///< 1/N: the share by which each newton of tension stretches it.
    double break_tension = unlimited; ///< N at which it parts, with a `broke` event.
    bool closed = false;              ///< A ring: the last point joins the first.
    /// Keeps the cable at the z of its first point. Planar cables lie across each other and
    /// themselves instead of colliding. They still collide with solids and with other cables.
    bool planar = false;
    CrossingDrag crossing_drag{}; ///< For planar cables.
    Vec3 velocity{};              ///< m/s, of all its points at the start.
    std::uint32_t layer = 1;      ///< Two things collide if each one's mask has the other's layer.
    std::uint32_t mask = ~0U;
    /// m, one for each segment. Empty means the distances between the points.
    std::vector<double> rest_lengths{};
    /// C. A metre feels ½ ρ C (2 radius) v² from air or liquid that crosses it at v. Rope has 1.2.
    double drag_coefficient = 0;
    double drag_along = 0.02; ///< The share of that drag that it feels from flow along it.
    double gravity_scale = 1; ///< Scales its weight and buoyancy, and those of its weights.
    /// 1/s: how fast ripples of a few segments die. With 0 a rod rings, and a pile rests later.
    double internal_damping = 4;
    /// GJ in N·m²; solid round stock has about 0.75 `bend_stiffness`. With 0 it cannot be twisted.
    double twist_stiffness = 0;
    /// rad of right-handed twist at the start. A ring keeps it, and so do clamps that are added
    /// before the first step. Free ends let it out.
    double twist = 0;
    /// Its points are its shape at rest, so that a coil is a spring. It needs a `bend_stiffness`,
    /// and without a `twist_stiffness` it takes 0.75 of that.
    bool keeps_shape = false;
    /// m. Bent tighter than this radius, or twisted as hard, it stays bent, as wire does. With 0 it
    /// always springs back. It needs the same stiffnesses as `keeps_shape`.
    double yield_radius = 0;
    /// When `WorldDef::budget_ms` runs out, the lowest lags first. Cables that may touch, or are
    /// tied together, have the highest of their priorities.
    double priority = 0;
};

/// Holds a place on a cable still.
struct PinDef {
    CableId cable{};
    double along = 0;
    double max_force = unlimited;   ///< N. Under more it slips, and holds again where it stops.
    std::optional<Vec3> position{}; ///< Where it holds; by default, where that place is now.
    SliderId slider{}; ///< If set, it is on this slider instead of at `cable` and `along`.
    /// Holds the cable's direction and twist too, as they are now. `World::turn` turns it.
    bool clamped = false;
};

/// A hand: pulls a place on a cable towards a target, at first where that place is now.
struct GripDef {
    CableId cable{};
    double along = 0;
    double max_force = 500; ///< N, finite.
    SliderId slider{};      ///< If set, it is on this slider instead of at `cable` and `along`.
};

/// Mass without a shape.
struct WeightDef {
    CableId cable{};
    double along = 0;
    double mass = 1;   ///< kg.
    SliderId slider{}; ///< If set, it is on this slider instead of at `cable` and `along`.
};

/// Ties two places together, on two cables or on one. It pivots freely.
struct JointDef {
    CableId cable{};
    double along = 0;
    CableId other{};
    double other_along = 0;
    SliderId slider{}; ///< If set, it is on this slider instead of at `cable` and `along`.
    SliderId other_slider{};
};

/// A fixed ring that a cable runs through, put where that place on the cable is now. The
/// cable's ends, and other eyelets, do not pass through it.
struct EyeletDef {
    CableId cable{};
    double along = 0;
    double friction = 0; ///< N. Cable runs through once its two tensions differ by more.
};

/// What resists or drives the cable that runs through a slider.
struct SliderDrive {
    double friction = 0; ///< μ. Round a turn of θ, the tensions differ by a factor of exp(μθ).
    double brake = 0;    ///< N by which they may differ besides.
    double motor_speed = 0; ///< m/s at which its motor takes it towards the cable's last end.
    double motor_force = 0; ///< N: the most that the motor pulls or holds back. 0 is no motor.

    friend constexpr bool operator==(const SliderDrive&, const SliderDrive&) = default;
};

/// A place that slides along a cable and never comes off its side: a ring, a trolley, a
/// pulley, or a loose hand. Put a pin, grip, joint or tether on it to hold it, and a weight to load
/// it. It pushes other sliders along, and stops at anything else that is fixed to the cable.
struct SliderDef {
    CableId cable{};
    double along = 0;
    /// m from a pulley's axle to the cable's centre line: 0 for no wheel, or at least the cable's
    /// radius. The wheel swivels to face the cable, and what is on the slider holds its axle.
    double radius = 0;
    SliderDrive drive{};
    /// Whether an end of the cable runs out of it, with a `ran_out` event, instead of stopping.
    bool runs_out = false;
    /// From the cable towards the axle. By default that is inside the cable's bend, or else above.
    Vec3 side{};
};

struct BodyState {
    Pose pose{};             ///< The centre of mass, and the principal axes of inertia.
    Vec3 velocity{};         ///< m/s.
    Vec3 angular_velocity{}; ///< rad/s, in world axes.
};

/// A rigid body that the host's own physics moves; see `World::update`.
struct BodyDef {
    BodyState state{};
    double mass = 1;          ///< kg.
    Vec3 inertia{1, 1, 1};    ///< kg·m² about its principal axes. `unlimited` locks an axis.
    double gravity_scale = 1; ///< The share of the world's gravity that the host applies to it.
};

/// Ties a place on a cable to a point of a body.
struct TetherDef {
    CableId cable{};
    double along = 0;
    BodyId body{};
    Vec3 offset{};     ///< m from the centre of mass, in the body's own axes.
    SliderId slider{}; ///< If set, it is on this slider instead of at `cable` and `along`.
    /// Fixes the cable's direction and twist to the body too, and passes torque both ways.
    bool clamped = false;
};

/// Everything behind a plane through the pose's position.
struct Plane {
    Vec3 normal{0, 1, 0};
};

struct Sphere {
    double radius = 0.5;
};

/// Everything within `radius` of the segment from `a` to `b`.
struct Capsule {
    Vec3 a{0, -0.5, 0};
    Vec3 b{0, 0.5, 0};
    double radius = 0.5;
};

struct Box {
    Vec3 half_size{0.5, 0.5, 0.5};
};

/// About the y axis.
struct Cylinder {
    double radius = 0.5;
    double half_height = 0.5;
};

/// The convex hull of 4 to 1,024 points.
struct Hull {
    std::vector<Vec3> points{};
};

/// A surface of triangles. It need not be closed.
struct Mesh {
    std::vector<Vec3> vertices{};
    std::vector<std::array<std::uint32_t, 3>> triangles{};
    /// Stops cables only on the side from which a triangle's corners run anticlockwise.
    bool one_sided = false;
};

/// Ground, as a grid of heights whose middle is at the pose's position. Like a mesh it is a
/// surface, solid from both sides. Each cell is two triangles, which meet on the diagonal from its
/// corner of least x and greatest z.
struct HeightField {
    /// In place of a height: the triangles that have that corner are left out.
    static constexpr float hole = std::numeric_limits<float>::quiet_NaN();

    int columns = 0;              ///< Samples along x: 2 or more.
    int rows = 0;                 ///< Samples along z: 2 or more.
    double spacing_x = 1;         ///< m from one column to the next.
    double spacing_z = 1;         ///< m from one row to the next.
    std::vector<float> heights{}; ///< m along y, row after row.
};

/// New heights for a rectangle of a height field's samples; see `World::set_heights`.
struct HeightPatch {
    int column = 0; ///< Of its first sample.
    int row = 0;
    int columns = 0;
    int rows = 0;
    std::vector<float> heights{}; ///< As `HeightField::heights`.
};

using Shape = std::variant<Plane, Sphere, Capsule, Box, Cylinder, Hull, Mesh, HeightField>;

/// A solid. Cables cannot move it, unless it belongs to a body.
struct ColliderDef {
    Shape shape{};
    Pose pose{}; ///< In the world, or relative to `body`.
    double friction = 0.5;
    std::uint32_t layer = 1;
    std::uint32_t mask = ~0U;
    BodyId body{};      ///< If set, the solid moves with this body, and cables push the body.
    bool rough = false; ///< A contact uses this solid's friction alone, whatever the cable's.
    /// m/s and rad/s, in world axes. The surface drags cables as if the solid moved so, and turned
    /// so about its pose's position, while it stays where it is: a conveyor or a turntable.
    Vec3 surface_velocity{};
    Vec3 surface_spin{};
};

/// One end of an open cable.
enum class End : std::uint8_t { first, last };

} // namespace bight
