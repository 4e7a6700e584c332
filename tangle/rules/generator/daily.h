// The knot of the day. It is made from geometry alone, so a date's knot is the same on every
// platform and in every release, however the physics is tuned.
#pragma once

#include <string_view>

#include "rules/level/level.h"

namespace tangle {

/// Days from 1970-01-01 to a date written YYYY-MM-DD. Throws `Error` if it is none.
int day_number(std::string_view date);

/// The knot of a date, with a home but no solution.
Level daily(std::string_view date);

/// The same, with a solution that the solver finds.
Level solved_daily(std::string_view date);

} // namespace tangle
