#include "torture/writhe.h"

#include "trials/geometry.h"

namespace bight::torture {
namespace {

/// The signed solid angle between three unit vectors.
double solid_angle(Vec3 a, Vec3 b, Vec3 c) {
    return 2 * std::atan2(dot(a, cross(b, c)), 1 + dot(a, b) + dot(b, c) + dot(c, a));
}

} // namespace

double writhe(std::span<const Vec3> loop) {
    const std::size_t count = loop.size();
    const auto way = [&](std::size_t from, std::size_t to) {
        return trials::unit(loop[to % count] - loop[from % count]);
    };
    double sum = 0;
    for (std::size_t one = 0; one + 2 < count; ++one) {
        Vec3 from_start = way(one, one + 2);
        Vec3 from_end = way(one + 1, one + 2);
        for (std::size_t other = one + 2; other < (one == 0 ? count - 1 : count); ++other) {
            const Vec3 next_from_start = way(one, other + 1);
            const Vec3 next_from_end = way(one + 1, other + 1);
            sum += solid_angle(from_start, from_end, next_from_end) +
                   solid_angle(from_start, next_from_end, next_from_start);
            from_start = next_from_start;
            from_end = next_from_end;
        }
    }
    return sum / (2 * trials::pi);
}

} // namespace bight::torture
