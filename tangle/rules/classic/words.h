// Small steps that the readers of graphs share. They work on UTF-8 and ignore the locale.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/text.h"

namespace tangle::classic {

using bight::formats::quote;
using bight::formats::trim;

/// A save of Untangle of this size holds 35,000 moves.
constexpr std::size_t max_pasted_bytes = bight::formats::mebibyte;

constexpr std::size_t nowhere = std::string_view::npos;

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char lower_case(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c | ' ') : c; }
constexpr bool is_letter(char c) { return lower_case(c) >= 'a' && lower_case(c) <= 'z'; }

/// As `formats::clean_text`, and without the fence of backticks that a chat puts round a paste.
std::string pasted_text(std::string_view bytes, std::string_view source);

/// Whether a trimmed line is a comment. A spreadsheet's `#REF!` or `#N/A` is not, nor is a heading
/// that starts with a column named `#`.
bool is_comment(std::string_view line);

/// Throws `Error`, which says that the format of this name is not read, and what is.
[[noreturn]] void refuse_format(std::string_view name);

/// Whether the text is meant for one of Tangle's JSON files, even if comments stand before it.
bool is_json(std::string_view text);

/// The trimmed pieces between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The whole number that all of `text` spells, if it does.
std::optional<std::int64_t> whole_number(std::string_view text);

/// Turns each `%2C` into its character, and leaves any other `%` alone.
std::string percent_decoded(std::string_view text);

} // namespace tangle::classic
