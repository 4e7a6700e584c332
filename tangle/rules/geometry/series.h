// Functions that libm rounds differently from one platform to the next.
#pragma once

#include <cmath>

#include "rules/point.h"

namespace tangle {

/// The unit vector so many whole turns from +x towards +y, which is clockwise on the board.
inline Point direction(double turns) {
    const double angle = 6.283185307179586 * (turns - std::floor(turns + 0.5));
    Point sum{1, 0};
    Point term{1, 0};
    for (int power = 1; power < 28; ++power) {
        term = (angle / power) * Point{-term.y, term.x};
        sum = sum + term;
    }
    return sum;
}

/// e to the `x`, to about eight digits for `x` from -20 to 20.
inline double exponential(double x) {
    const double small = x / 256;
    double result =
        1 + small * (1 + small * (1.0 / 2 + small * (1.0 / 6 + small * (1.0 / 24 + small / 120))));
    for (int doubling = 0; doubling < 8; ++doubling) {
        result *= result;
    }
    return result;
}

} // namespace tangle
