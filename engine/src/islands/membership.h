// Islands forming, sleeping, waking and ending.
#pragma once

#include "islands/state.h"

namespace bight {

/// Set in an item of `State::sleepers` that is a body.
inline constexpr Slot body_bit = 1U << 31;

/// An island with no members yet.
Slot found_island(State& state);

/// Makes the members and bodies that an island has been given its own.
void populate(State& state, Slot island);

/// Makes a contact of a touch, unless its two sides are in different islands.
void adopt(State& state, const Touch& touch);

/// Ends an island, if there is one. Its cables and contacts become loose.
void dissolve(State& state, Slot island);

/// The same within a step, where a heap's sleepers need not wake for it.
void disband(State& state, Slot island);

/// Gives back the memory of islands that have long been spare.
void empty_spare_islands(State& state);

void put_to_sleep(State& state, Slot island);

/// Wakes an island, if there is one, with all its cables.
void wake(State& state, Slot island);

/// The same, but a heap's cables sleep on until they are disturbed; see islands/sleepers.h.
void rouse(State& state, Slot island);

/// Wakes a cable, and rouses its island.
void wake_cable(State& state, Slot slot);

/// Wakes a cable, and keeps it awake for a while.
void stir(State& state, Slot cable);

/// The same, after a change to what is fixed to it.
void disturb(State& state, Slot cable);

[[nodiscard]] bool is_asleep(const State& state, const Body& body);

/// Calls `visit(slot)` for each cable that is awake, or a sleeper in a heap that is.
template <class Visit> void for_each_awake_cable(const State& state, const Visit& visit) {
    for (const Slot island : state.awake_islands) {
        for (const Member& member : state.islands[island].layout.members) {
            visit(member.cable);
        }
    }
    for (const Slot slot : state.loose_cables) {
        visit(slot);
    }
}

/// Brings `State::sleepers` up to date.
void index_sleepers(State& state);

/// Puts the awake islands in an order that does not depend on their slots.
void sort_awake_islands(State& state);

} // namespace bight
