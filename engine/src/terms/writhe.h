// How a cable's writhe changes as its segments move in straight lines: smoothly, by the area that
// their directions sweep on the unit sphere, and by two turns where two pass through each other.
#pragma once

#include "base/rotation.h"
#include "base/segments.h"
#include "system/layout.h"

namespace bight {

struct SegmentMove {
    Segment start{};
    Segment end{};

    [[nodiscard]] Segment at(double share) const {
        return {mix(start.from, end.from, share), mix(start.to, end.to, share)};
    }
};

/// The signed area that the arc between two directions sweeps on the unit sphere, as they go from
/// `a` and `b` to `c` and `d`. It is two triangles, by Van Oosterom and Strackee's formula.
[[gnu::always_inline]] inline double swept_area(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    const Vec3 normal = cross(d, a);
    const double shared = 1 + dot(a, d);
    const Vec2 first{shared + dot(b, a + d), dot(normal, b)};
    const Vec2 second{shared + dot(c, a + d), -dot(normal, c)};
    const double cosine = first.x * second.x - first.y * second.y;
    const double sine = first.x * second.y + first.y * second.x;

    // The area is twice the angle of that point. It is nearly always small enough for a series.
    if (std::abs(sine) < 0.03 * cosine) {
        const double tangent = sine / cosine;
        return tangent * (2 - square(tangent) * (2.0 / 3 - 0.4 * square(tangent)));
    }
    const Vec3 point{cosine, sine, 0};
    return (sine < 0 ? -2 : 2) * (point == Vec3{} ? 0 : angle_between({1, 0, 0}, unit(point)));
}

/// `swept_area` is less than half of the sphere. Returns how many whole spheres two neighbours
/// sweep besides, with their sign.
int spheres_swept(const SegmentMove& before, const SegmentMove& after);

/// The area that two neighbours sweep, with those spheres.
double whole_area(const SegmentMove& before, const SegmentMove& after);

/// 1 if two segments pass through each other so that their writhe rises, -1 if it falls, and
/// otherwise 0.
int sign_of_passing(const SegmentMove& own, const SegmentMove& other);

/// The sum of that over the pairs that are too near to collide, among `count` segments in a row or
/// in a `ring`. `segment_at(index)` gives each one's number in the layout, and `move_of(number)`
/// its move.
template <class Segments, class Moves>
int count_passings(const Layout& layout, int count, bool ring, const Segments& segment_at,
                   const Moves& move_of) {
    int passings = 0;
    for (int index = 0; index < count; ++index) {
        const int own = segment_at(index);
        const int end = ring ? index + count / 2 : count;
        for (int later = index + 2; later < end; ++later) {
            const int other = segment_at(later % count);
            const Exemption& exemption = layout.exemptions[std::min(own, other)];
            if (std::max(own, other) >= exemption.until &&
                std::max(own, other) < exemption.from_seam) {
                break;
            }
            passings += sign_of_passing(move_of(own), move_of(other));
        }
    }
    return passings;
}

} // namespace bight
