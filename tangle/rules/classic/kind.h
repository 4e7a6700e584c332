// Decides, once, what kind of text a user has brought. Each kind then has one reader.
#pragma once

#include <cstdint>
#include <string_view>

namespace tangle::classic {

enum class Kind : std::uint8_t {
    classic_file,
    untangle_save,
    game_id,
    graphviz,
    bracketed_edges, ///< `[[0, 1], [1, 2]]` or `('a', 'b'), ('b', 'c')`.
    edge_lines,      ///< A table, or lines such as `A -> B`.
};

/// Throws `Error` for a format that is known and not read, such as GML, and names it.
Kind kind_of(std::string_view text);

} // namespace tangle::classic
