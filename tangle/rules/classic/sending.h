#pragma once

#include <string>

#include "rules/classic/puzzle.h"

namespace tangle::classic {

/// The puzzle as a game ID of Untangle, `N:a-b,c-d,…`. An ID puts its points round a circle in the
/// order of their numbers, so a puzzle that starts on that circle is numbered to start the same.
std::string game_id_of(const Puzzle& puzzle);

} // namespace tangle::classic
