// What sliders need between steps.
//
// A slider owns one of its cable's points. A pulley owns several, from where the cable meets its
// wheel to where it leaves. They are moved round the wheel, a little before each step, so that both
// legs stay tangent to it.
#pragma once

#include "islands/state.h"

namespace bight {

/// m/s that a slider may gain in a step and still find cable enough in its leg.
inline constexpr double sudden_speed = 0.5;

/// Gives a new slider the points on its wheel. `side` is as in `SliderDef`.
void lay_on_wheel(State& state, Slot slot, Vec3 side);

/// Readies the sliders of all awake cables for a step. `slots` is scratch memory.
void tend_sliders(State& state, double seconds, std::vector<Slot>& slots);

/// Turns the wheels on a cable that has been turned as a whole.
void turn_wheels(State& state, Slot cable, Quat rotation);

/// The place itself, or if it is on a wheel the place where the cable leaves that.
double off_wheels(const State& state, const Cable& cable, double along);

/// The place itself, or one a little farther from a slider: a new end must have room to move.
double place_to_cut(const State& state, const Cable& cable, double along);

} // namespace bight
