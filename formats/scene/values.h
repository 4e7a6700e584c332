// The small values that the parts of a scene file share.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "formats/field.h"
#include "formats/scene/scene.h"

namespace bight::formats {

/// m. No coordinate or size is larger, so that a trace's floats stay meaningful.
inline constexpr double max_extent = 1e6;

/// s. No time is further from the start.
inline constexpr double max_time = 1e6;

Vec3 read_vector(Field field);
Vec3 read_vector_or(Field object, std::string_view name, Vec3 fallback);
std::vector<Vec3> read_vectors(Field field, std::size_t least, std::size_t most);

/// `[x, y, z, w]`, normalised.
Quat read_rotation(Field field);

/// A layer or a mask.
std::uint32_t read_bits_or(Field object, std::string_view name, std::uint32_t fallback);

/// Rows of `[t, x, y, z]`, which keep `rotation`. If `may_turn`, a row may add its own.
Path read_path(Field field, Quat rotation, bool may_turn);

} // namespace bight::formats
