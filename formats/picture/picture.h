#pragma once

#include <string>

#include "formats/picture/camera.h"
#include "formats/scene/player.h"

namespace bight::formats {

/// A scene as it stands, as SVG. What is behind a solid shows faintly through it.
std::string draw_picture(const Scene& scene, const Playback& playback, View view);

} // namespace bight::formats
