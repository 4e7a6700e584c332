#include "rules/classic/gist.h"

#include <utf8cpp/utf8.h>

#include "rules/classic/words.h"

namespace tangle::classic {
namespace {

/// Stands for any Latin letter with an accent.
constexpr char accented = '?';

/// Bytes. Looking further for a tag's end would make a long run of "<" take quadratic time.
constexpr std::size_t longest_markup = 100;

/// The bytes of an HTML tag or a terminal's colour code at the start of `text`, or 0.
std::size_t leading_markup(std::string_view text) {
    text = text.substr(0, longest_markup);
    const char last = text[0] == '<' ? '>' : 'm';
    const std::size_t end = text[0] == '<' || text[0] == '\x1b' ? text.find(last) : nowhere;
    return end == nowhere ? 0 : end + 1;
}

} // namespace

std::string gist(std::string_view name) {
    std::string kept;
    while (!name.empty()) {
        if (const std::size_t markup = leading_markup(name)) {
            name.remove_prefix(markup);
            continue;
        }

        const std::string_view before = name;
        const char* next = name.data();
        char32_t character = utf8::next(next, name.data() + name.size());
        name.remove_prefix(next - name.data());
        if (character >= U'！' && character <= U'～') {
            character -= U'！' - U'!';
        }

        if (character < 0x80) {
            const auto letter = static_cast<char>(character);
            kept.append(is_letter(letter) || is_digit(letter) ? 1 : 0, lower_case(letter));
        } else if (character >= U'À' && character <= U'ž') {
            kept += accented;
        } else if (character >= U'\u0300' && character <= U'\u036F' && !kept.empty()) {
            kept.back() = accented;
        } else {
            kept += before.substr(0, before.size() - name.size());
        }
    }
    return kept;
}

} // namespace tangle::classic
