// The triangles of a height map or a concave shape, read in place from Godot's own array.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "convert.h"

namespace bight::addon {

class Surface {
public:
    /// `corners` has three for each triangle, and `placing` takes them into the collider's axes.
    static std::unique_ptr<Surface> of_faces(godot::PackedVectors corners,
                                             const godot::Transform3D& placing, bool one_sided);

    /// A grid of unit squares about the origin. A height that is not a number is a hole.
    static std::unique_ptr<Surface> of_heights(godot::PackedFloats heights, Int width,
                                               const godot::Transform3D& placing);

    Surface(const godot::Transform3D& placing, bool one_sided);
    Surface(const Surface&) = delete;
    Surface(Surface&&) = delete;
    Surface& operator=(const Surface&) = delete;
    Surface& operator=(Surface&&) = delete;
    virtual ~Surface() = default;

    [[nodiscard]] virtual std::size_t size() const = 0;

    /// The triangles that reach into `bounds`, which is in the collider's axes.
    [[nodiscard]] std::vector<std::size_t> find(const Bounds& bounds) const;

    /// Some triangles, or all, in the collider's axes. Those with no area are left out.
    [[nodiscard]] Mesh mesh(const std::vector<std::size_t>& triangles) const;
    [[nodiscard]] Mesh whole() const;

private:
    // These two are in the shape's own axes.
    [[nodiscard]] virtual std::array<Vec3, 3> corners(std::size_t triangle) const = 0;
    [[nodiscard]] virtual std::vector<std::size_t> candidates(const Bounds& bounds) const = 0;

    std::array<Vec3, 3> axes_;
    Vec3 origin_;
    bool one_sided_;
};

} // namespace bight::addon
