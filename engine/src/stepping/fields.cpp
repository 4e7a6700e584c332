#include "stepping/fields.h"

#include "editing/removal.h"
#include "islands/membership.h"
#include "model/wind.h"

namespace bight {

namespace {

template <class Affected> void stir_cables(State& state, const Affected& affected) {
    for (Slot slot = 0; slot < state.cables.size(); ++slot) {
        if (state.cables.used(slot) && affected(state.cables[slot])) {
            stir(state, slot);
        }
    }
}

bool feels_flow(const Cable& cable) { return cable.material.drag_coefficient > 0; }

bool may_lie_in(const Cable& cable, const Region& region) {
    return (cable.material.layer & region.def.mask) != 0 &&
           region.may_reach(cable.bounds.widened(cable.material.radius + cable.spacing));
}

} // namespace

void stir_in_air(State& state) { stir_cables(state, feels_flow); }

void stir_in_region(State& state, const Region& region) {
    const bool moves_all = region.def.gravity || region.def.density > 0;
    stir_cables(state, [&](const Cable& cable) {
        return (moves_all || (region.def.wind && feels_flow(cable))) && may_lie_in(cable, region);
    });
}

void stir_in_gusts(State& state) {
    if (is_gusty(state.settings.wind)) {
        stir_in_air(state);
    }
    state.regions.for_each([&](const Region& region) {
        if (region.def.wind && is_gusty(*region.def.wind)) {
            stir_cables(state, [&](const Cable& cable) {
                return feels_flow(cable) && may_lie_in(cable, region);
            });
        }
    });
}

void drift_gusts(State& state, double seconds) {
    state.air_drift += seconds * state.settings.wind.velocity;
    state.regions.for_each([&](Region& region) {
        region.drift += seconds * region.def.wind.value_or(Wind{}).velocity;
    });
}

void drop_spent_pushes(State& state, Slot slot) {
    Cable& cable = state.cables[slot];
    for (int at = count_of(cable.fixtures) - 1; at >= 0; --at) {
        const Push* push = std::get_if<Push>(&state.fixtures[cable.fixtures[at]]);
        if (push != nullptr && push->spent) {
            remove_fixture(state, cable.fixtures[at]);
            cable.pace.last_substep = 0;
        }
    }
}

} // namespace bight
