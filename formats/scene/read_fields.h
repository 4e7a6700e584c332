#pragma once

#include "formats/field.h"
#include "formats/scene/scene.h"

namespace bight::formats {

/// Reads a scene's air, water, regions and blasts.
void read_fields(Field root, Scene& scene);

} // namespace bight::formats
