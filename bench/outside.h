// Programs that play scene files, as `bight simulate` does, can be measured too.
#pragma once

#include <memory>
#include <ostream>

#include "trials/scene.h"

namespace bight::bench {

void write_scene_file(std::ostream& out, const trials::Scene& scene);

/// Plays back what such a program did, read from standard input as doubles: for the start and then
/// each frame, the number of points awake and every point's x, y and z.
std::unique_ptr<trials::Simulator> make_replay(const trials::Scene& scene);

} // namespace bight::bench
