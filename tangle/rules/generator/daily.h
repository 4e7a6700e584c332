// The knots of the day and of Zen. They are made from geometry alone, so a date's knot is the same
// on every platform, however the physics is tuned.
#pragma once

#include <string_view>

#include "rules/level/level.h"

namespace tangle {

inline constexpr int last_zen_number = 1'000'000'000;

/// Days from 1970-01-01 to a date written YYYY-MM-DD. Throws `Error` if it is none.
int day_number(std::string_view date);

/// The knot of a date, with a home but no solution.
Level daily(std::string_view date);

/// Zen's knot with this number, likewise. Its ropes cross about so many times, and it has a coil
/// for every two of those. Throws `Error` for numbers out of range.
Level zen(int number, int crossings);

/// One of these knots, with a solution that the solver finds.
Level with_found_solution(Level level);

} // namespace tangle
