#pragma once

#include <stdexcept>

namespace tangle {

/// Input was refused. The message names the field and the cause, in words fit to show a player.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace tangle
