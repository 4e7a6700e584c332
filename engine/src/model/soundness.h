// What the things in a world must be like. Each check throws `Error`.
#pragma once

#include "base/checks.h"
#include "model/body.h"
#include "model/fixtures.h"

namespace bight {

/// Of each kind of thing in a world.
inline constexpr std::size_t most_things = 1'000'000;

void check_gravity(Vec3 gravity);
void check_wind(const Wind& wind);
void check_budget(double budget_ms);
void check_settings(const WorldDef& settings);
void check_material(const Material& material);

/// Checks a fixture's own numbers, and not its anchors.
void check_fixture(const Fixture& fixture);

void check_mass(const Body& body);
void check_speed(std::string_view field, Vec3 velocity);

/// The state with its rotation normalised.
BodyState checked_state(const BodyState& state);

/// `along`, put exactly on an end if it misses that by no more than rounding.
double checked_along(std::string_view field, const Cable& cable, double along);

template <class T> void check_room(std::string_view field, const Slots<T>& slots) {
    if (slots.vacant.empty()) {
        check_count(field, slots.size() + 1, 0, most_things);
    }
}

} // namespace bight
