// A scene in MuJoCo's XML. Each cable is a one-dimensional flex with edge equalities, which is
// several times faster than a chain of ball joints. A hand is a small weightless body, joined to
// its point while it holds.
#pragma once

#include <string>

#include "trials/scene.h"

namespace bight::bench::mujoco {

inline constexpr int substeps = 16;
inline constexpr double substep_seconds = trials::frame_seconds / substeps;
inline constexpr double hand_mass = 0.25; ///< kg.

/// Of a point's body and its site.
std::string name_of(trials::Place place);

/// Of a hand's body, its site and its equality.
std::string hand_name(std::size_t hand);

std::string model_of(const trials::Scene& scene);

} // namespace bight::bench::mujoco
