#include "rules/classic/words.h"

#include <algorithm>
#include <charconv>

#include "rules/error.h"

namespace tangle::classic {

std::string pasted_text(std::string_view bytes, std::string_view source) {
    constexpr std::string_view fence = "```";
    std::string text = bight::formats::clean_text(bytes, source, max_pasted_bytes);
    const std::size_t start = text.find(fence);
    const std::size_t body = text.find('\n', start);
    const std::size_t end = text.find(fence, body);
    if (end == nowhere) {
        return text;
    }

    // The lines before it stay, empty, so that line numbers hold.
    const auto skipped = std::count(text.data(), text.data() + body, '\n');
    return std::string(skipped, '\n') + text.substr(body, end - body);
}

bool is_comment(std::string_view line) {
    if (!line.starts_with('#')) {
        return line.starts_with('%') || line.starts_with("//");
    }
    const std::string_view cell = line.substr(0, line.find_first_of(",;\t\n"));
    const bool is_error =
        cell.find(' ') == nowhere && (cell == "#N/A" || cell.ends_with('!') || cell.ends_with('?'));
    return !is_error && !line.starts_with("#,") && !line.starts_with("#;");
}

void refuse_format(std::string_view name) {
    throw Error("this is " + std::string(name) +
                ", which Tangle does not read; give one edge a line, as in a CSV file with the "
                "columns \"from\" and \"to\"");
}

bool is_json(std::string_view text) {
    text = trim(text);
    while ((text.starts_with("//") || text.starts_with('#')) && text.find('\n') != nowhere) {
        text = trim(text.substr(text.find('\n')));
    }
    const bool is_foreign = text.ends_with('}') && text.find("tangle-") == nowhere &&
                            text.find("\"ropes\"") == nowhere &&
                            text.find("\"solution\"") == nowhere;
    return text.starts_with('{') && !is_foreign;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t from = 0; from <= text.size();) {
        const std::size_t to = std::min(text.find(separator, from), text.size());
        pieces.push_back(trim(text.substr(from, to - from)));
        from = to + 1;
    }
    return pieces;
}

std::optional<std::int64_t> whole_number(std::string_view text) {
    std::int64_t value = 0;
    const char* end = text.data() + text.size();
    const std::from_chars_result result = std::from_chars(text.data(), end, value);
    if (result.ec != std::errc{} || result.ptr != end) {
        return std::nullopt;
    }
    return value;
}

std::string percent_decoded(std::string_view text) {
    std::string decoded;
    for (std::size_t i = 0; i < text.size(); ++i) {
        unsigned code = 0;
        const char* hex = text.data() + i + 1;
        if (text[i] == '%' && i + 2 < text.size() &&
            std::from_chars(hex, hex + 2, code, 16).ptr == hex + 2) {
            decoded += static_cast<char>(code);
            i += 2;
        } else {
            decoded += text[i];
        }
    }
    return decoded;
}

} // namespace tangle::classic
