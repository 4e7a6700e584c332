// What the engine's tests set up and look for again and again.
#pragma once

#include <algorithm>
#include <cmath>
#include <ostream>
#include <vector>

#include <gtest/gtest.h>

#include "bight/bight.h"
#include "trials/topology.h"
#include "trials/trials.h"

namespace bight {

inline std::ostream& operator<<(std::ostream& out, Vec3 v) {
    return out << '(' << v.x << ", " << v.y << ", " << v.z << ')';
}

} // namespace bight

namespace bight::trials {

inline constexpr double g = standard_gravity;
inline constexpr WorldDef weightless{.gravity = {}};
inline constexpr WorldDef sleepless{.sleep = false};

/// The default cable, 1 cm in radius and 0.1 kg/m, in 5 cm segments.
CableDef cord(Vec3 from, Vec3 to);

/// A cord with so much air drag that it is still within two seconds.
CableDef calm_cord(Vec3 from, Vec3 to);

struct Hanging {
    CableId cable;
    PinId pin;
};

/// Pins the cable's first point, and puts `load` kg on its last.
Hanging hang(World& world, const CableDef& def, double load = 0);

/// A cable pinned at both ends.
CableId span(World& world, const CableDef& def);

/// Fixes a short, fat, stiff plug of `mass` kg to the last 11 cm of a cable that lies along x.
void add_plug(World& world, CableId lead, double mass, double damping);

/// A grip that pulls with all its force towards a place that it will never reach.
GripId pull(World& world, CableId cable, double along, Vec3 force);

/// Steps at 60 Hz, calling `before(time)` ahead of each step with the time at which that step will
/// end, until an assertion fails. Returns all the events.
template <class Before> std::vector<Event> play(World& world, double seconds, Before before) {
    std::vector<Event> events;
    for (int frame = 1; frame <= frame_at(seconds) && !::testing::Test::HasFatalFailure();
         ++frame) {
        before(frame * frame_seconds);
        world.step(frame_seconds);
        events.insert(events.end(), world.events().begin(), world.events().end());
    }
    return events;
}

std::vector<Event> play(World& world, double seconds);
std::vector<Event> only(Event::Kind kind, std::span<const Event> events);

Curve shape_of(const World& world, CableId cable);
Vec3 first_point(const World& world, CableId cable);
Vec3 last_point(const World& world, CableId cable);

/// The length of the centre line over the unstretched length, less 1.
double stretch_of(const World& world, CableId cable);

/// The farthest that any point of a cable is from its place in `before`.
double drift_from(const Curve& before, const World& world, CableId cable);

double top_speed(const World& world, CableId cable);

/// Two turns of cord round a post, at friction 0.3, hold a 10 kg tail against the weight of `load`
/// kg. Returns how far they slip in `seconds`, after `settle` seconds in which the load is taken
/// up.
double capstan_slip(double load, double settle, double seconds);

::testing::AssertionResult close(Vec3 value, Vec3 expected, double tolerance);

/// Expects every check of a trial to hold, with no step lagging.
void expect_passed(const Trial& trial, const Recording& run);

} // namespace bight::trials
