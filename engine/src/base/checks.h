// Refusing bad values. Each check throws `Error` with the field's name and the cause.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "bight/math.h"

namespace bight {

/// m. A double still resolves a nanometre this far from the origin.
inline constexpr double farthest_place = 1e7;

/// m. The thinnest cable, shortest segment and smallest solid.
inline constexpr double smallest_size = 1e-6;

/// The most that a mass, force, speed or other amount may be.
inline constexpr double largest_amount = 1e12;

inline constexpr std::size_t most_cable_points = 1'000'000;

[[noreturn]] void refuse(std::string_view field, std::string_view cause);

/// A number as it reads in a message.
std::string to_text(double value);

void check_range(std::string_view field, double value, double least, double most);
void check_count(std::string_view field, std::size_t count, std::size_t least, std::size_t most);

/// From zero to `largest_amount`.
void check_amount(std::string_view field, double value);

/// Of either sign, and at most a million.
void check_factor(std::string_view field, double value);

/// Above zero, and finite.
void check_positive(std::string_view field, double value);

/// Above zero, or `unlimited`.
void check_limit(std::string_view field, double value);

void check_size(std::string_view field, double value);
void check_place(std::string_view field, Vec3 place);
void check_direction(std::string_view field, Vec3 direction);

/// The pose with its rotation normalised.
Pose checked_pose(std::string_view field, const Pose& pose);

} // namespace bight
