// The engine's definitions, read from the dictionaries that the addon's scripts write.
#pragma once

#include "bight/fields.h"
#include "binder/values.h"
#include "surface.h"

namespace bight::addon {

CableDef read_material(const godot::Dictionary& from);
CableDef read_cable(const godot::Dictionary& from);
Shape read_shape(const godot::Dictionary& from);

/// Null unless the shape is a mesh or a height map.
std::unique_ptr<Surface> read_surface(const godot::Dictionary& from);

/// All of a collider but its shape and its body.
ColliderDef read_collider(const godot::Dictionary& from);

SliderDrive read_drive(const godot::Dictionary& from);
Wind read_wind(const godot::Dictionary& from);

/// It has the number of its `volumes`, and each of them under its index.
RegionDef read_region(const godot::Dictionary& from);

} // namespace bight::addon
