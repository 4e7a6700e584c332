#include "terms/writhe.h"

#include <numbers>

namespace bight {

namespace {

/// A move is cut into halves at most so often to follow a fold.
constexpr int sweeping_halvings = 14;

/// The moment at which two segments pass is found by so many halvings. They are then nearer than
/// this share of a segment.
constexpr int passing_halvings = 30;
constexpr double passing_gap = 1e-6;

Vec3 direction_in(const SegmentMove& move, double share) {
    const Vec3 span = move.at(share).span();
    return span / (length(span) + 1e-30);
}

/// The pieces of a move are halved until their directions lie on one half of the sphere, where
/// `swept_area` is right.
double area_in_pieces(const SegmentMove& before, const SegmentMove& after, int halvings) {
    const int ticks = 1 << halvings;
    double area = 0;
    for (int tick = 0, piece = ticks; tick < ticks;) {
        const double from = static_cast<double>(tick) / ticks;
        const double to = static_cast<double>(tick + piece) / ticks;
        const Vec3 a = direction_in(before, from);
        const Vec3 b = direction_in(after, from);
        const Vec3 c = direction_in(before, to);
        const Vec3 d = direction_in(after, to);
        const Vec3 pole = a + b + c + d;
        if (piece > 1 && std::min({dot(a, pole), dot(b, pole), dot(c, pole), dot(d, pole)}) <= 0) {
            piece /= 2;
            continue;
        }
        area += swept_area(a, b, c, d);
        tick += piece;
        piece *= tick % (2 * piece) == 0 ? 2 : 1;
    }
    return area;
}

} // namespace

int spheres_swept(const SegmentMove& before, const SegmentMove& after) {
    const double missed =
        area_in_pieces(before, after, sweeping_halvings) - area_in_pieces(before, after, 0);
    return std::isfinite(missed) ? static_cast<int>(std::lround(missed / (4 * std::numbers::pi)))
                                 : 0;
}

double whole_area(const SegmentMove& before, const SegmentMove& after) {
    return area_in_pieces(before, after, sweeping_halvings);
}

int sign_of_passing(const SegmentMove& own, const SegmentMove& other) {
    const auto is_right_handed = [&](double share) {
        const Segment a = own.at(share);
        const Segment b = other.at(share);
        return dot(cross(a.span(), b.span()), a.from - b.from) > 0;
    };
    const bool ends_right_handed = is_right_handed(1);
    if (is_right_handed(0) == ends_right_handed) {
        return 0;
    }

    // They meet, if at all, at the moment when they lie in one plane.
    double early = 0;
    double late = 1;
    for (int halving = 0; halving < passing_halvings; ++halving) {
        const double middle = (early + late) / 2;
        (is_right_handed(middle) == ends_right_handed ? late : early) = middle;
    }
    const Nearest meeting = nearest(own.at(late), other.at(late));
    const bool meet = meeting.distance < passing_gap * length(own.start.span());
    return meet ? (ends_right_handed ? 1 : -1) : 0;
}

} // namespace bight
