// Giving a cable a rest shape, and keeping that through edits. It is in the cable's `OwnShape`,
// which a cable has just if its material `has_shape`.
#pragma once

#include "islands/state.h"

namespace bight {

/// A cable's rest shape, or null.
template <class AnyState> auto* shape_of(AnyState& state, const Cable& cable) {
    decltype(&std::get<OwnShape>(state.fixtures[0]).shape) shape = nullptr;
    for (std::size_t at = 0; cable.material.has_shape() && at < cable.fixtures.size(); ++at) {
        if (auto* own = std::get_if<OwnShape>(&state.fixtures[cable.fixtures[at]])) {
            shape = &own->shape;
        }
    }
    return shape;
}

/// Gives a cable another material, and the rest shape that goes with it. If it starts to keep its
/// shape, that is the shape that it has now. If it stops, it is straight at rest.
void change_material(State& state, Slot slot, const Material& material);

/// Twists a new cable that has a rest shape.
void wind_shape(State& state, Slot slot, double radians);

/// Makes a clamp hold a cable with a rest shape as it lies.
void fit_clamp_to_shape(const State& state, const Place& place, Quat carrier, Clamp& clamp);

/// rad of twist in a cable with a rest shape, beyond what that shape has.
double twist_in_shape(const State& state, Slot slot);

/// After a step in which `metres` were paid out at the first end, and any amount at the last.
void reel_shape(State& state, Slot slot, double metres);

/// After a cut, gives the cable `beyond` its part. `slot` is still the whole shape's owner.
void share_shape(State& state, Slot slot, Slot beyond);

} // namespace bight
