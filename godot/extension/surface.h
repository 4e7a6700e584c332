// A height map or a concave shape, read in place from Godot's own array. It is made of numbered
// parts, so that the engine can be given just those that are near cables.
#pragma once

#include <memory>
#include <vector>

#include "convert.h"

namespace bight::addon {

class Surface {
public:
    using Parts = std::vector<std::size_t>;

    /// Some parts as one shape. All is in the axes of the whole surface.
    struct Cutting {
        Parts parts{};
        Shape shape{};
        Vec3 origin{};
        Bounds bounds{};
    };

    /// `corners` has three for each triangle, and `placing` takes them into the collider's axes.
    static std::unique_ptr<Surface> of_faces(godot::PackedVectors corners,
                                             const godot::Transform3D& placing, bool one_sided);

    /// A grid about the origin, whose squares and heights are multiplied by `scale`. A height that
    /// is not finite is a hole.
    static std::unique_ptr<Surface> of_heights(godot::PackedFloats heights, Int width, Vec3 scale);

    Surface() = default;
    Surface(const Surface&) = delete;
    Surface(Surface&&) = delete;
    Surface& operator=(const Surface&) = delete;
    Surface& operator=(Surface&&) = delete;
    virtual ~Surface() = default;

    [[nodiscard]] virtual std::size_t size() const = 0;

    /// Whether it is no dearer to copy whole than in parts.
    [[nodiscard]] virtual bool is_small() const = 0;

    /// The parts that may reach into `bounds`.
    [[nodiscard]] virtual Parts find(const Bounds& bounds) const = 0;

    [[nodiscard]] virtual std::vector<Cutting> cut(const Parts& parts) const = 0;
    [[nodiscard]] virtual Shape whole() const = 0;
};

} // namespace bight::addon
