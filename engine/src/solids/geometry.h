// A solid, in its own axes, as the features that cables meet. Rods meet a cable's segments and
// faces meet its points; together they cover every way in which a segment can touch a surface.
#pragma once

#include <vector>

#include "base/box_tree.h"
#include "base/segments.h"
#include "bight/definitions.h"

namespace bight {

struct Feature {
    enum class Kind : std::uint8_t { rod, triangle, parallelogram, plane };

    Kind kind = Kind::rod;
    Vec3 origin{};
    Vec3 u{}; ///< A rod's span, or a face's first side.
    Vec3 v{};
    Vec3 normal{}; ///< A rod of a mesh has the sum of its faces'.
    Vec3 dual_u{}; ///< A point's share of `u` is its offset from the origin, dotted with this.
    Vec3 dual_v{};

    [[nodiscard]] bool is_rod() const { return kind == Kind::rod; }
    [[nodiscard]] double height(Vec3 point) const { return dot(point - origin, normal); }

    /// Whether a point is straight above or below this face.
    [[nodiscard]] bool covers(Vec3 point) const;

    /// The farthest that the feature reaches in a direction.
    [[nodiscard]] double support(Vec3 direction) const;

    /// To a rod's axis from the segment, or to a face from the segment's first end.
    [[nodiscard]] Nearest nearest_to(const Segment& segment) const;
};

class Geometry {
public:
    /// Throws `Error` for a shape that is not sound.
    explicit Geometry(Shape shape);

    [[nodiscard]] const Shape& shape() const { return shape_; }
    [[nodiscard]] const std::vector<Feature>& features() const { return features_; }
    [[nodiscard]] const Bounds& bounds() const { return bounds_; }
    [[nodiscard]] double radius() const { return radius_; } ///< Of its rods.
    [[nodiscard]] double extent() const { return extent_; } ///< From its origin.
    [[nodiscard]] bool convex() const { return convex_; }
    [[nodiscard]] bool one_sided() const { return one_sided_; }
    [[nodiscard]] bool endless() const { return extent_ == far_away; }

    /// Calls `found(index)` for each feature that may reach into `bounds`.
    template <class Found> void search(const Bounds& bounds, const Found& found) const {
        if (!endless()) {
            tree_.search(bounds, found);
        } else if (features_[0].height(bounds.centre()) <=
                   dot(magnitudes(features_[0].normal), bounds.half_size())) {
            found(0U);
        }
    }

    /// Whether a point is inside a convex solid, and has no shorter way out than through `face`.
    [[nodiscard]] bool leaves_by(const Feature& face, Vec3 point) const;

    /// Whether a segment goes more than `depth` into the solid, or through a mesh with an
    /// end so far from it.
    [[nodiscard]] bool buries(const Segment& segment, double depth) const;

    /// Whether all of a segment is outside the solid by `gap` or more.
    [[nodiscard]] bool clears(const Segment& segment, double gap) const;

private:
    void build(const Plane& plane);
    void build(const Sphere& sphere);
    void build(const Capsule& capsule);
    void build(const Box& box);
    void build(const Cylinder& cylinder);
    void build(const Hull& hull);
    void build(const Mesh& mesh);

    void add_rod(Vec3 from, Vec3 to);
    void add_face(Feature::Kind kind, Vec3 origin, Vec3 u, Vec3 v);
    void add_surface(const Mesh& mesh);
    void index_features();

    Shape shape_;
    std::vector<Feature> features_;
    BoxTree tree_;
    Bounds bounds_;
    double radius_ = 0;
    double extent_ = 0;
    bool convex_ = true;
    bool one_sided_ = false;
};

/// The hull's triangles, anticlockwise from outside. Throws `Error` if the points enclose nothing.
Mesh convex_hull(const std::vector<Vec3>& points);

} // namespace bight
