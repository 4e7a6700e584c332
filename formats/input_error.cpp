#include "formats/input_error.h"

#include <algorithm>

namespace bight::formats {
namespace {

std::string on_one_line(std::string text) {
    const auto is_control = [](unsigned char byte) { return byte < ' ' || byte == 0x7F; };
    std::replace_if(text.begin(), text.end(), is_control, '?');
    return text;
}

} // namespace

InputError::InputError(std::string_view source, std::string_view cause)
    : std::runtime_error(on_one_line(std::string(source) + ": " + std::string(cause))) {}

} // namespace bight::formats
