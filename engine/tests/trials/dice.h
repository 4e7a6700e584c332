// Seeded chance that falls the same way on every platform.
#pragma once

#include <cstdint>

#include "bight/math.h"

namespace bight::trials {

/// Three unit vectors at right angles.
struct Axes {
    Vec3 x{1, 0, 0};
    Vec3 y{0, 1, 0};
    Vec3 z{0, 0, 1};
};

/// Roll once a statement, or inside braces: the order of a call's arguments is up to the compiler.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : state_(seed), standard_(seed == 0) {}

    double between(double least, double most);

    /// Each factor of ten is as likely as the next.
    double scale_between(double least, double most);

    /// From 0 to `count` - 1.
    int below(int count);

    bool chance(double probability);
    Vec3 direction();
    Quat rotation();

    /// Seed 0 gives a trial its standard scene: these two vary it only for other seeds.
    double near(double value, double spread = 0.25);
    Axes axes();

private:
    std::uint64_t state_;
    bool standard_;
};

} // namespace bight::trials
