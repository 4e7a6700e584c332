// Questions about a solid's geometry.
#include "solids/geometry.h"

namespace bight {

bool Feature::covers(Vec3 point) const {
    if (kind == Kind::plane) {
        return true;
    }
    // Faces overlap by a hair, so that no point falls between two that lie flat side by side.
    constexpr double overlap = 1e-9;
    const double a = dot(point - origin, dual_u);
    const double b = dot(point - origin, dual_v);
    return std::min(a, b) >= -overlap &&
           (kind == Kind::triangle ? a + b : std::max(a, b)) <= 1 + overlap;
}

double Feature::support(Vec3 direction) const {
    const double a = std::max(dot(direction, u), 0.0);
    const double b = std::max(dot(direction, v), 0.0);
    return dot(direction, origin) + (kind == Kind::triangle ? std::max(a, b) : a + b);
}

Nearest Feature::nearest_to(const Segment& segment) const {
    if (is_rod()) {
        return nearest(segment, {origin, origin + u});
    }

    const Vec3 point = segment.from;
    if (covers(point)) {
        const double above = height(point);
        return above >= 0 || kind == Kind::plane ? Nearest{normal, above}
                                                 : Nearest{-normal, -above};
    }

    const Vec3 far_corner = kind == Kind::triangle ? origin + v : origin + u + v;
    const std::array<Vec3, 4> corners{origin, origin + u, far_corner, origin + v};
    Nearest best{normal, far_away};
    for (std::size_t side = 0; side < corners.size(); ++side) {
        const Nearest rim = nearest({point, point}, {corners[side], corners[(side + 1) % 4]});
        if (rim.distance < best.distance) {
            best = {rim.normal, rim.distance};
        }
    }
    return best;
}

bool Geometry::leaves_by(const Feature& face, Vec3 point) const {
    const double height = face.height(point) + coincident;
    return std::none_of(features_.begin(), features_.end(), [&](const Feature& other) {
        return !other.is_rod() && other.height(point) > height;
    });
}

bool Geometry::buries(const Segment& segment, double depth) const {
    if (radius_ > 0) {
        return features_[0].nearest_to(segment).distance < std::max(radius_ - depth, radius_ / 2);
    }

    if (!convex_) {
        bool pierced = false;
        search(bounds_of(segment.from, segment.to), [&](std::uint32_t index) {
            const Feature& face = features_[index];
            const double from = face.height(segment.from);
            const double to = face.height(segment.to);
            pierced |= (from < 0) != (to < 0) && std::max(std::abs(from), std::abs(to)) > depth &&
                       face.covers(segment.at(from / (from - to)));
        });
        return pierced;
    }

    // Clip the segment by every face, each moved inwards by the depth.
    double enters = 0;
    double leaves = 1;
    for (const Feature& face : features_) {
        if (face.is_rod()) {
            continue;
        }
        const double from = face.height(segment.from) + depth;
        const double to = face.height(segment.to) + depth;
        if (from >= 0 && to >= 0) {
            return false;
        }
        if (from >= 0) {
            enters = std::max(enters, from / (from - to));
        } else if (to >= 0) {
            leaves = std::min(leaves, from / (from - to));
        }
    }
    return enters < leaves;
}

bool Geometry::clears(const Segment& segment, double gap) const {
    double least = far_away;
    search(bounds_of(segment.from, segment.to).widened(gap), [&](std::uint32_t index) {
        const Feature& feature = features_[index];
        least = std::min({least, feature.nearest_to(segment).distance,
                          feature.nearest_to({segment.to, segment.from}).distance});
    });
    return least - radius_ >= gap && !buries(segment, 0);
}

} // namespace bight
