#include "formats/text.h"

#include <algorithm>
#include <array>
#include <iterator>

#include <utf8cpp/utf8.h>

namespace bight::formats {
namespace {

using namespace std::string_view_literals;

constexpr std::array spaces{
    " "sv,      "\t"sv,     "\n"sv,     "\r"sv,     "\v"sv,     "\f"sv,     "\u00A0"sv,
    "\u2002"sv, "\u2003"sv, "\u2007"sv, "\u2009"sv, "\u200B"sv, "\u200E"sv, "\u200F"sv,
    "\u2028"sv, "\u2029"sv, "\u202F"sv, "\u2060"sv, "\u3000"sv, "\uFEFF"sv,
};

bool is_control(unsigned char byte) { return byte < ' ' || byte == 0x7F; }

void unify_line_ends(std::string& text) {
    std::size_t kept = 0;
    char previous = 0;
    for (const char letter : text) {
        if (letter != '\n' || previous != '\r') {
            text[kept++] = letter == '\r' ? '\n' : letter;
        }
        previous = letter;
    }
    text.resize(kept);
}

std::size_t trailing_space(std::string_view text) {
    for (const std::string_view space : spaces) {
        if (text.ends_with(space)) {
            return space.size();
        }
    }
    return 0;
}

/// Drops white space, and the NUL and Ctrl-Z with which some programs end a file.
void trim_end(std::string& text) {
    while (!text.empty()) {
        const bool end_mark = text.back() == '\0' || text.back() == '\x1A';
        const std::size_t size = end_mark ? 1 : trailing_space(text);
        if (size == 0) {
            return;
        }
        text.resize(text.size() - size);
    }
}

} // namespace

void check_size(std::size_t bytes, std::string_view source, std::size_t max_bytes) {
    if (bytes > max_bytes) {
        const std::string limit = max_bytes % mebibyte == 0
                                      ? std::to_string(max_bytes / mebibyte) + " MiB"
                                      : std::to_string(max_bytes) + " bytes";
        throw InputError(source, "is larger than the limit of " + limit);
    }
}

std::string clean_text(std::string_view bytes, std::string_view source, std::size_t max_bytes) {
    check_size(bytes.size(), source, max_bytes);

    constexpr std::string_view byte_order_mark = "\uFEFF";
    while (bytes.starts_with(byte_order_mark)) {
        bytes.remove_prefix(byte_order_mark.size());
    }
    std::string text(bytes);
    unify_line_ends(text);
    trim_end(text);

    // NUL is well-formed UTF-8, but no text holds it.
    const auto fault = std::find(text.begin(), utf8::find_invalid(text.begin(), text.end()), '\0');
    if (fault != text.end()) {
        const auto line = std::count(text.begin(), fault, '\n') + 1;
        throw InputError(source, "line " + std::to_string(line) +
                                     " is not UTF-8 text; save the file as UTF-8");
    }
    return text;
}

std::size_t leading_space(std::string_view text) {
    if (text.empty() || (text[0] > ' ' && text[0] <= '~')) {
        return 0;
    }
    for (const std::string_view space : spaces) {
        if (text.starts_with(space)) {
            return space.size();
        }
    }
    return 0;
}

std::string_view trim(std::string_view text) {
    while (const std::size_t size = leading_space(text)) {
        text.remove_prefix(size);
    }
    while (const std::size_t size = trailing_space(text)) {
        text.remove_suffix(size);
    }
    return text;
}

std::string quote(std::string_view text) {
    constexpr int longest = 40;
    std::string shown;
    const std::string_view start = text.substr(0, longest + 8); // With room for a last character.
    utf8::unchecked::replace_invalid(start.begin(), start.end(), std::back_inserter(shown), '?');
    std::replace_if(shown.begin(), shown.end(), is_control, '?');

    auto end = shown.begin();
    while (end != shown.end() && end - shown.begin() < longest) {
        utf8::unchecked::next(end);
    }
    return '"' + std::string(shown.begin(), end) + (end == shown.end() ? "\"" : "...\"");
}

} // namespace bight::formats
