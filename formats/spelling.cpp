#include "formats/spelling.h"

#include <algorithm>
#include <vector>

#include "formats/text.h"

namespace bight::formats {
namespace {

/// No name is this long, and the cost of comparing grows with the length.
constexpr std::size_t longest_word = 64;

/// Lower case without separators, so that "massPerMetre" is "mass_per_metre".
std::string fold(std::string_view word) {
    std::string folded;
    for (const char letter : word.substr(0, longest_word)) {
        if (letter >= 'A' && letter <= 'Z') {
            folded += static_cast<char>(letter - 'A' + 'a');
        } else if (letter != '_' && letter != '-' && letter != ' ') {
            folded += letter;
        }
    }
    return folded;
}

/// Insertions, deletions, changes and swaps of neighbours (optimal string alignment).
std::size_t edits_between(std::string_view word, std::string_view name) {
    const std::string a = fold(word);
    const std::string b = fold(name);
    std::vector edits(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                edits[i][j] = i + j;
                continue;
            }
            const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
            edits[i][j] =
                std::min({edits[i - 1][j] + 1, edits[i][j - 1] + 1, edits[i - 1][j - 1] + change});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                edits[i][j] = std::min(edits[i][j], edits[i - 2][j - 2] + 1);
            }
        }
    }
    return edits.back().back();
}

/// Whether `word` is a good part of `name`, as "stiffness" is of "bend_stiffness".
bool abbreviates(std::string_view word, std::string_view name) {
    const std::string part = fold(word);
    return part.size() >= 4 && fold(name).find(part) != std::string::npos;
}

} // namespace

bool resembles(std::string_view word, std::string_view name) {
    return edits_between(word, name) <= (name.size() + 1) / 3;
}

std::string suggest(std::string_view word, std::span<const std::string_view> names) {
    std::string_view nearest;
    std::string all;
    for (const std::string_view name : names) {
        all += (all.empty() ? "" : ", ") + std::string(name);
        if ((resembles(word, name) || abbreviates(word, name)) &&
            (nearest.empty() || edits_between(word, name) < edits_between(word, nearest))) {
            nearest = name;
        }
    }
    return nearest.empty() ? "expected one of: " + all : "did you mean " + quote(nearest) + "?";
}

} // namespace bight::formats
