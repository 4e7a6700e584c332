#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "bight/math.h"

namespace bight::formats {

/// The start of a NumPy file that holds float32 in the shape (rows, points, 3).
std::string trace_header(std::size_t rows, std::size_t points);

/// One row of such a file.
std::string trace_row(std::span<const Vec3> points);

} // namespace bight::formats
