#pragma once

#include <string>
#include <string_view>

namespace tangle::classic {

/// A name in UTF-8 without what copying and typing change: case, spaces, punctuation, markup, the
/// width of letters, and the way that accents are stored. Names with one gist may be one name.
std::string gist(std::string_view name);

} // namespace tangle::classic
