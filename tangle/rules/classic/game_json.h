// A Classic puzzle, with any moves made in it, as text. The format is in docs/classic.md.
#pragma once

#include <string>
#include <string_view>

#include "rules/classic/game.h"

namespace tangle::classic {

/// Whether JSON text says that it is in this format, sound or not.
bool is_classic_file(std::string_view text);

/// Throws `formats::InputError`, naming `source`, the field and the cause. A puzzle that starts
/// solved is refused, and so is one whose solution has a crossing.
Game read_game(std::string_view bytes, std::string_view source);

/// Points that are being held count as dropped where they are.
std::string write_game(Game game);

} // namespace tangle::classic
