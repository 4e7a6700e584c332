#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/classic/edge_table.h"
#include "rules/classic/puzzle.h"

namespace tangle::classic {

struct Import {
    Puzzle puzzle;

    /// What the user should know of how it was read, a sentence each.
    std::vector<std::string> notes;
};

/// What to do when a table can be read in two ways, and the choices do not say which.
enum class InDoubt : std::uint8_t {
    refuse,       ///< With a message that names the command's flags.
    take_likelier ///< For a user who is shown the preview.
};

/// Makes a puzzle of a game ID or save of Simon Tatham's Untangle, an edge list, or a Classic file.
/// Throws `formats::InputError`, naming `source` and the cause.
Import import_graph(std::string_view bytes, std::string_view source, const Choices& choices = {},
                    InDoubt in_doubt = InDoubt::refuse);

/// How an edge list is read, whether or not that makes a puzzle.
struct Preview {
    Choices reading; ///< Without the choices that the format does not leave.

    /// The first row's cell for each column.
    std::vector<std::string> first_row;
    std::vector<std::array<std::string, 2>> edges;

    /// What the text does not settle. Each follows "cannot tell".
    std::vector<std::string> doubts;
};

/// Nothing if the text is no edge list. Throws `formats::InputError` if it cannot be cut into rows.
std::optional<Preview> preview_edges(std::string_view bytes, std::string_view source,
                                     const Choices& choices);

} // namespace tangle::classic
