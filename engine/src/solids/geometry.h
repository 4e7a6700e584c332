// A solid, in its own axes, as the features that cables meet. A convex one keeps a list of them.
#pragma once

#include <optional>
#include <vector>

#include "base/table.h"
#include "solids/height_surface.h"
#include "solids/mesh_surface.h"

namespace bight {

class Geometry {
public:
    /// Throws `Error` for a shape that is not sound.
    explicit Geometry(Shape shape);
    explicit Geometry(HeightSurface heights);

    /// Null unless it is a height field, whose `shape` is then empty.
    [[nodiscard]] const HeightSurface* heights() const { return heights_ ? &*heights_ : nullptr; }
    [[nodiscard]] const Shape& shape() const { return shape_; }
    [[nodiscard]] const Bounds& bounds() const { return bounds_; }
    [[nodiscard]] double radius() const { return radius_; } ///< Of its rods.
    [[nodiscard]] double extent() const { return extent_; } ///< From its origin.
    [[nodiscard]] bool convex() const { return convex_; }
    [[nodiscard]] bool one_sided() const { return one_sided_; }
    [[nodiscard]] bool endless() const { return extent_ == far_away; }

    /// Empty for a mesh or a height field, whose features are made when they are asked for.
    [[nodiscard]] const std::vector<Feature>& features() const { return features_; }

    [[nodiscard]] bool has_feature(int index) const;
    [[nodiscard]] Feature feature(int index) const {
        std::optional<Feature> made;
        return feature(index, made);
    }

    /// The same without a copy. One that has to be made is kept in `made`.
    const Feature& feature(int index, std::optional<Feature>& made) const {
        if (!features_.empty()) {
            return features_[index];
        }
        return made.emplace(mesh_ ? mesh_->feature(index) : heights_->feature(index));
    }

    /// Whether a feature is an edge of a mesh or a height field, without making it.
    [[nodiscard]] bool is_surface_edge(int index) const {
        return !convex_ && (mesh_ ? MeshSurface::is_edge(index) : HeightSurface::is_edge(index));
    }

    /// The ends of such an edge.
    [[nodiscard]] Segment surface_edge(int index) const {
        if (mesh_) {
            return mesh_->edge(index);
        }
        const Feature rod = heights_->feature(index);
        return {rod.origin, rod.origin + rod.u};
    }

    /// Of the bend that a cable makes round a rod.
    [[nodiscard]] double radius_of(int rod) const {
        const bool barrel = !features_.empty() && features_[rod].kind == Feature::Kind::drum;
        return barrel ? features_[rod].radius : radius_;
    }

    /// Calls `found(index, feature)` for each feature that may reach into `bounds`.
    template <class Found> void search(const Bounds& bounds, const Found& found) const {
        if (!convex_) {
            search_surface(bounds, found);
        } else if (!endless()) {
            tree_.search(bounds, [&](std::uint32_t index) {
                found(static_cast<int>(index), features_[index]);
            });
        } else if (features_[0].height(bounds.centre()) <=
                   dot(magnitudes(features_[0].normal), bounds.half_size())) {
            found(0, features_[0]);
        }
    }

    /// The boxes of the features that `search` looks through, if it is convex and not endless.
    [[nodiscard]] const BoxTree& tree() const { return tree_; }

    /// As `search`, for one that is not convex.
    template <class Found> void search_surface(const Bounds& bounds, const Found& found) const {
        mesh_ ? mesh_->search(bounds, found) : heights_->search(bounds, found);
    }

    /// Whether `search` would find anything.
    [[nodiscard]] bool reaches(const Bounds& bounds) const;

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
    void build(HeightField& field);

    void add_rod(Vec3 from, Vec3 to);
    void add_face(Feature::Kind kind, Vec3 origin, Vec3 u, Vec3 v);
    void add_surface(const Mesh& mesh);
    void index_features();
    void measure();

    Shape shape_;
    std::vector<Feature> features_;
    BoxTree tree_;
    std::optional<MeshSurface> mesh_;
    std::optional<HeightSurface> heights_;
    Bounds bounds_;
    double radius_ = 0;
    double extent_ = 0;
    bool convex_ = true;
    bool one_sided_ = false;
};

/// The hull's triangles, anticlockwise from outside. Throws `Error` if the points enclose nothing.
Mesh convex_hull(const std::vector<Vec3>& points);

} // namespace bight
