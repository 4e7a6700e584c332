// Text as people really save and paste it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "formats/input_error.h"

namespace bight::formats {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

/// The size limit of every format that states none of its own.
inline constexpr std::size_t default_max_bytes = 4 * mebibyte;

/// UTF-8 without its byte-order mark, and with lines that end in "\n". Drops white space at the
/// end; keeps it at the start, so that line numbers hold. Throws `InputError` past `max_bytes`, and
/// for bytes that are not UTF-8.
std::string clean_text(std::string_view bytes, std::string_view source,
                       std::size_t max_bytes = default_max_bytes);

/// Throws `InputError` if `bytes` is more than `max_bytes`.
void check_size(std::size_t bytes, std::string_view source, std::size_t max_bytes);

/// The bytes of the white space character that `text` starts with, or 0. No-break and zero-width
/// spaces, and stray byte-order marks, count as white space.
std::size_t leading_space(std::string_view text);

/// `text` without white space at either end.
std::string_view trim(std::string_view text);

/// A user's words in double quotes, cut short and on one line, to put in a message.
std::string quote(std::string_view text);

} // namespace bight::formats
