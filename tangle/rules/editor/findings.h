// What is amiss with a draft, where it is, and what would mend it.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/level/level.h"

namespace tangle::editor {

/// `mend` makes those up to `drop_claims`. The others are work for the bots.
enum class Remedy : std::uint8_t {
    none,
    erase,
    tie,
    add_pins,
    refit,
    loosen,
    reset,
    drop_claims,
    scramble,
    scramble_easier,
    scramble_harder,
};

inline constexpr std::array<std::string_view, 11> remedy_names{
    "",      "erase",      "tie",      "addPins",        "refit",         "loosen",
    "reset", "dropClaims", "scramble", "scrambleEasier", "scrambleHarder"};

struct Finding {
    std::string words{}; ///< Fit to show.
    Remedy remedy = Remedy::none;
    Polyline places{};        ///< In the picture.
    std::vector<int> spans{}; ///< The spans that it is about.
    bool good = false;
};

/// Why the level cannot be played yet.
std::optional<Finding> obstacle(const Level& level);

/// Strokes that cross and are not tied. A level may have them, but they often keep it from being
/// won.
std::optional<Finding> untied(const Level& level);

/// Makes the finding's remedy.
void mend(Level& level, const Finding& finding);

} // namespace tangle::editor
