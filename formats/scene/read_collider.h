#pragma once

#include "formats/field.h"
#include "formats/scene/scene.h"

namespace bight::formats {

Scene::Collider read_collider(Field field);

} // namespace bight::formats
