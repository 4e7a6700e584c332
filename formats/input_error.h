#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace bight::formats {

/// Something that a user gave cannot be used. The message is one line: "source: cause".
class InputError : public std::runtime_error {
public:
    /// `source` is a file's name, or words such as "the pasted link". Control characters, which
    /// a user's names may hold, are shown as "?".
    InputError(std::string_view source, std::string_view cause);
};

} // namespace bight::formats
