// What a world tells its host.
#pragma once

#include <cstdint>

#include "bight/handles.h"
#include "bight/math.h"

namespace bight {

struct StepReport {
    /// Whether any cable fell behind, because a budget ran out or its motion had to be cut
    /// short to keep it from passing through something.
    bool lagged = false;
    int awake_points = 0; ///< Points that were simulated.
    int contacts = 0;     ///< Contacts among them at the end of the step.
    int substeps = 0;     ///< The most that any island took.
    int iterations = 0;   ///< The most solver iterations that any island took.
    /// All the work that the step counted against `WorldDef::budget_ms`, with what it threw away.
    double work_ms = 0;
};

struct Event {
    enum class Kind : std::uint8_t {
        touched, ///< `cable` began to touch `other` or `collider`.
        broke,   ///< `cable` parted at `along`. `other` is the part beyond, unless it was a ring.
        slept,
        woke,
        /// Part of `cable` passes freely through `collider` until it is clear of it again: the
        /// solid crushed it or could not be stopped by it, or one was put deep inside the other.
        let_go,
        ran_out, ///< An end of `cable` left `slider`, which is gone, with all that was on it.
    };

    Kind kind = Kind::touched;
    CableId cable{};
    double along = 0;
    Vec3 position{};
    CableId other{};
    ColliderId collider{};
    SliderId slider{};
};

/// Where a slider's wheel is, to draw it by.
struct Wheel {
    Vec3 centre{};
    Vec3 axis{}; ///< A unit vector. The cable goes anticlockwise about it from first end to last.
    double radius = 0; ///< With 0 there is no wheel, and the axis is zero.
};

struct Ray {
    Vec3 origin{};
    Vec3 direction{0, 0, -1};
    double max_distance = 1e9; ///< m.
    double padding = 0;        ///< m added to each cable's radius, to make thin ones easy to pick.
    std::uint32_t mask = ~0U;  ///< The layers to look in.
};

struct RayHit {
    CableId cable{};
    double along = 0;    ///< The place on the centre line that is nearest to `position`.
    double distance = 0; ///< m from the ray's origin.
    Vec3 position{};     ///< Where the ray meets the padded surface.
};

/// The place on a cable's centre line that is nearest to a point.
struct NearestPlace {
    CableId cable{};
    double along = 0;
    double distance = 0; ///< m from the point to the cable's surface; negative inside it.
    Vec3 position{};
};

/// A stretch where a taut cable is bent round `other` or `collider`.
struct Snag {
    double along = 0;
    Vec3 position{};
    double force = 0; ///< N pressing on it, summed over the stretch.
    CableId other{};
    ColliderId collider{};
};

/// What the cables did to a body in one step, in world axes.
struct Impulse {
    Vec3 linear{};  ///< N·s at the centre of mass.
    Vec3 angular{}; ///< N·m·s.
};

} // namespace bight
