#include "trials/dice.h"

#include <cmath>

namespace bight::trials {

/// SplitMix64 (Steele, Lea and Flood, 2014).
double Dice::between(double least, double most) {
    state_ += 0x9e3779b97f4a7c15U;
    std::uint64_t bits = state_;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    bits ^= bits >> 31U;
    return least + (most - least) * (static_cast<double>(bits >> 11U) * 0x1p-53);
}

/// Raises the ratio to a random power one binary digit at a time, since `pow` differs by platform.
double Dice::scale_between(double least, double most) {
    double value = least;
    double factor = most / least;
    for (int digit = 0; digit < 12; ++digit) {
        factor = std::sqrt(factor);
        value *= chance(0.5) ? factor : 1;
    }
    return value;
}

int Dice::below(int count) { return static_cast<int>(between(0, count)); }

bool Dice::chance(double probability) { return between(0, 1) < probability; }

Vec3 Dice::direction() { return rotate(rotation(), {1, 0, 0}); }

Quat Dice::rotation() {
    for (;;) {
        const Quat q{between(-1, 1), between(-1, 1), between(-1, 1), between(-1, 1)};
        const double size = std::sqrt(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
        if (size > 0.1 && size <= 1) {
            return {q.x / size, q.y / size, q.z / size, q.w / size};
        }
    }
}

double Dice::near(double value, double spread) {
    return standard_ ? value : value * between(1 - spread, 1 + spread);
}

Axes Dice::axes() {
    const Quat turn = standard_ ? Quat{} : rotation();
    return {rotate(turn, {1, 0, 0}), rotate(turn, {0, 1, 0}), rotate(turn, {0, 0, 1})};
}

} // namespace bight::trials
