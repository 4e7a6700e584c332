// The engine's definitions, read from the dictionaries that the addon's scripts write.
#pragma once

#include "bight/definitions.h"
#include "binder/values.h"

namespace bight::addon {

CableDef read_cable(const godot::Dictionary& from);
Shape read_shape(const godot::Dictionary& from);

} // namespace bight::addon
