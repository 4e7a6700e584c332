// What can be said of JSON without the whole of nlohmann-json, which is slow to compile. Files
// that make or look into a `Json` include `json.h`.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "formats/text.h"

namespace bight::formats {

/// Keeps an object's fields in the order written.
using Json = nlohmann::ordered_json;

struct JsonLimits {
    std::size_t max_bytes = default_max_bytes;
    std::size_t max_values = 1'000'000; ///< Numbers, strings, lists and objects, all told.
    std::size_t max_depth = 32;
};

/// Reads text in any form that `clean_text` takes. Throws `InputError`, with line and column.
Json parse_json(std::string_view bytes, std::string_view source, const JsonLimits& limits = {});

/// On one line, unless `indent` is given. Numbers read back to the same bits. Unlike `Json::dump`,
/// it takes strings that are not UTF-8, as a file's name may be.
std::string json_text(const Json& json, int indent = -1);

/// `text` as a JSON string, with its quotes.
std::string json_string(std::string_view text);

/// The shortest text that reads back as `number`, with no ".0" after a whole one.
std::string number_text(double number);

} // namespace bight::formats
