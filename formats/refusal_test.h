#pragma once

#include <string>

#include "formats/input_error.h"

namespace bight::formats {

/// The message with which `read` refuses its input.
template <class Read> std::string refusal(Read read) {
    try {
        static_cast<void>(read());
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

} // namespace bight::formats
