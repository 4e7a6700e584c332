#pragma once

#include <cmath>
#include <cstdlib>
#include <string>

namespace tangle {

/// A number to two decimals at most, written the same on every platform and in every locale.
inline std::string decimal(double value) {
    const long long hundredths = std::llround(value * 100);
    const long long size = std::llabs(hundredths);
    std::string text = (hundredths < 0 ? "-" : "") + std::to_string(size / 100);
    if (size % 100 != 0) {
        text += "." + std::to_string(size / 10 % 10);
    }
    if (size % 10 != 0) {
        text += std::to_string(size % 10);
    }
    return text;
}

} // namespace tangle
