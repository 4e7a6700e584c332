// Taking things out of a world. Whatever they held or touched wakes.
#pragma once

#include <functional>

#include "islands/state.h"

namespace bight {

void remove_cable(State& state, Slot slot);
void remove_fixture(State& state, Slot slot);
void remove_collider(State& state, Slot slot);
void remove_body(State& state, Slot slot);

void forget_contacts_of_cable(State& state, Slot slot);
void forget_contacts_of_solid(State& state, Slot slot);

/// Drops the contacts with some of a solid's features, and wakes their cables.
void forget_contacts_of_features(State& state, Slot slot, const std::function<bool(int)>& is_meant);

} // namespace bight
