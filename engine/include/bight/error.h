#pragma once

#include <stdexcept>

namespace bight {

/// A call was refused. The message names the field and the cause, and the world is as it was.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace bight
