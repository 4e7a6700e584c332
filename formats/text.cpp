#include "formats/text.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace bight::formats {
namespace {

using namespace std::string_view_literals;

constexpr std::array spaces{
    " "sv,      "\t"sv,     "\n"sv,     "\r"sv,     "\v"sv,     "\f"sv,     "\u00A0"sv,
    "\u2002"sv, "\u2003"sv, "\u2007"sv, "\u2009"sv, "\u200B"sv, "\u200E"sv, "\u200F"sv,
    "\u2028"sv, "\u2029"sv, "\u202F"sv, "\u2060"sv, "\u3000"sv, "\uFEFF"sv,
};

/// What the bytes 0x80 to 0x9F stand for in Windows-1252. The rest are their own code points.
constexpr std::array<char16_t, 32> windows_1252{
    0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178,
};

struct Encoding {
    std::size_t unit_bytes = 1;
    bool big_endian = false;
};

std::uint32_t byte_at(std::string_view bytes, std::size_t at) {
    return static_cast<unsigned char>(bytes[at]);
}

bool is_continuation(std::uint32_t byte) { return (byte & 0xC0U) == 0x80U; }
bool is_scalar(std::uint32_t code) { return code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF); }

/// By the byte-order mark, or else by the zero bytes of a first character in ASCII.
Encoding detect_encoding(std::string_view bytes) {
    if (bytes.size() >= 4 && bytes.size() % 4 == 0) {
        if (bytes.starts_with("\0\0"sv)) {
            return {4, true};
        }
        if (bytes.substr(2, 2) == "\0\0"sv) {
            return {4, false};
        }
    }
    if (bytes.size() >= 2) {
        if (bytes.starts_with("\xFE\xFF") || bytes[0] == '\0') {
            return {2, true};
        }
        if (bytes.starts_with("\xFF\xFE") || bytes[1] == '\0') {
            return {2, false};
        }
    }
    return {};
}

void append_utf8(std::string& text, std::uint32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const unsigned tail = 1U + (code >= 0x800 ? 1U : 0U) + (code >= 0x10000 ? 1U : 0U);
    text += static_cast<char>((0xFF80U >> tail) | (code >> (6 * tail)));
    for (unsigned left = tail; left-- > 0;) {
        text += static_cast<char>(0x80U | ((code >> (6 * left)) & 0x3FU));
    }
}

/// The bytes of the well-formed UTF-8 character that `text` starts with, or 0.
std::size_t utf8_length(std::string_view text) {
    const std::uint32_t lead = byte_at(text, 0);
    if (lead < 0x80) {
        return 1;
    }
    const std::size_t size = 2U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
    if (lead < 0xC0 || lead >= 0xF8 || text.size() < size) {
        return 0;
    }
    std::uint32_t code = lead & (0x7FU >> size);
    for (std::size_t at = 1; at < size; ++at) {
        if (!is_continuation(byte_at(text, at))) {
            return 0;
        }
        code = code << 6U | (byte_at(text, at) & 0x3FU);
    }
    constexpr std::array<std::uint32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
    return code >= least[size] && is_scalar(code) ? size : 0;
}

/// Bytes that are no UTF-8 are taken as Windows-1252, which is what Notepad calls ANSI.
std::string decode_narrow(std::string_view bytes) {
    std::string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        const std::size_t size = utf8_length(bytes);
        const std::uint32_t byte = byte_at(bytes, 0);
        if (byte < 0x80) {
            text += bytes[0];
        } else if (size > 0) {
            text += bytes.substr(0, size);
        } else {
            append_utf8(text, byte < 0xA0 ? windows_1252[byte - 0x80] : byte);
        }
        bytes.remove_prefix(std::max<std::size_t>(size, 1));
    }
    return text;
}

std::string decode_wide(std::string_view bytes, Encoding encoding, std::string_view source) {
    const std::size_t unit = encoding.unit_bytes;
    const auto take_unit = [&] {
        if (bytes.size() < unit) {
            throw InputError(source, "is not text, or is cut off in the middle of a character");
        }
        std::uint32_t code = 0;
        for (std::size_t at = 0; at < unit; ++at) {
            code = code << 8U | byte_at(bytes, encoding.big_endian ? at : unit - 1 - at);
        }
        bytes.remove_prefix(unit);
        return code;
    };

    std::string text;
    while (!bytes.empty()) {
        std::uint32_t code = take_unit();
        if (unit == 2 && (code & 0xFC00U) == 0xD800U) {
            const std::uint32_t low = take_unit();
            if ((low & 0xFC00U) == 0xDC00U) {
                code = 0x10000 + ((code & 0x3FFU) << 10U) + (low & 0x3FFU);
            }
        }
        if (!is_scalar(code)) {
            throw InputError(source, "is not text");
        }
        append_utf8(text, code);
    }
    return text;
}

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

    const Encoding encoding = detect_encoding(bytes);
    std::string text =
        encoding.unit_bytes == 1 ? decode_narrow(bytes) : decode_wide(bytes, encoding, source);

    constexpr std::string_view byte_order_mark = "\uFEFF";
    std::string_view body = text;
    while (body.starts_with(byte_order_mark)) {
        body.remove_prefix(byte_order_mark.size());
    }
    text.erase(0, text.size() - body.size());

    unify_line_ends(text);
    trim_end(text);
    if (text.find('\0') != std::string::npos) {
        throw InputError(source, "is not text");
    }
    return text;
}

std::size_t leading_space(std::string_view text) {
    if (text.empty() || (byte_at(text, 0) > ' ' && byte_at(text, 0) < 0x80)) {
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
    constexpr std::size_t longest = 40;
    std::string shown = "\"";
    while (!text.empty() && shown.size() <= longest) {
        const std::size_t size = utf8_length(text);
        const bool printable = size > 0 && byte_at(text, 0) >= ' ' && text[0] != '\x7F';
        shown += printable ? text.substr(0, size) : "?"sv;
        text.remove_prefix(std::max<std::size_t>(size, 1));
    }
    return shown + (text.empty() ? "\"" : "...\"");
}

} // namespace bight::formats
