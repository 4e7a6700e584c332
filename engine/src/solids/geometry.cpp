// Questions about a solid's geometry.
#include "solids/geometry.h"

namespace bight {

bool Geometry::has_feature(int index) const {
    if (mesh_) {
        return mesh_->has_feature(index);
    }
    return heights_ ? heights_->has_feature(index) : index >= 0 && index < count_of(features_);
}

bool Geometry::reaches(const Bounds& bounds) const {
    bool any = false;
    search(bounds, [&](int /*index*/, const Feature& /*feature*/) { any = true; });
    return any;
}

bool Geometry::leaves_by(const Feature& face, Vec3 point) const {
    const double height = face.height(point) + coincident;
    return std::none_of(features_.begin(), features_.end(), [&](const Feature& other) {
        if (other.kind == Feature::Kind::drum) {
            return other.nearest_to({point, point}).distance > height;
        }
        return !other.is_rod() && other.height(point) > height;
    });
}

bool Geometry::buries(const Segment& segment, double depth) const {
    if (radius_ > 0) {
        return features_[0].nearest_to(segment).distance < std::max(radius_ - depth, radius_ / 2);
    }

    if (!convex_) {
        bool pierced = false;
        search(bounds_of(segment.from, segment.to), [&](int /*index*/, const Feature& face) {
            const double from = face.height(segment.from);
            const double to = face.height(segment.to);
            pierced |= (from < 0) != (to < 0) && std::max(std::abs(from), std::abs(to)) > depth &&
                       face.covers(segment.at(from / (from - to)));
        });
        return pierced;
    }

    if (features_[0].kind == Feature::Kind::drum) {
        return features_[0].nearest_to(segment).distance < -depth;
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
    search(bounds_of(segment.from, segment.to).widened(gap),
           [&](int /*index*/, const Feature& feature) {
               least = std::min({least, feature.nearest_to(segment).distance,
                                 feature.nearest_to({segment.to, segment.from}).distance});
           });
    return least - radius_ >= gap && !buries(segment, 0);
}

} // namespace bight
