// A concave shape as a surface, whose parts are its triangles.
#include <numeric>

#include "surface.h"

namespace bight::addon {
namespace {

class Faces final : public Surface {
public:
    Faces(godot::PackedVectors corners, const godot::Transform3D& placing, bool one_sided)
        : array_(std::move(corners)), corners_(array_.items()), runs_((size() + run - 1) / run),
          axes_(axes_of(placing)), origin_(to_vec(placing.origin)), one_sided_(one_sided) {
        if (!std::isnormal(volume()) || !is_finite(origin_)) {
            throw Error("it is scaled to nothing, or its transform is not finite");
        }
        for (std::size_t corner = 0; corner < 3 * size(); ++corner) {
            runs_[corner / (3 * run)].add(to_vec(corners_[corner]));
        }
    }

    [[nodiscard]] std::size_t size() const override { return corners_.size() / 3; }
    [[nodiscard]] bool is_small() const override { return size() <= most_whole; }

    [[nodiscard]] Parts find(const Bounds& bounds) const override {
        const Bounds own = bounds.mapped([this](Vec3 corner) {
            const auto& [x, y, z] = axes_;
            const Vec3 p = (corner - origin_) / volume();
            return Vec3{dot(p, cross(y, z)), dot(p, cross(z, x)), dot(p, cross(x, y))};
        });

        Parts found;
        for (std::size_t first = 0; first < size(); first += run) {
            const std::size_t end = runs_[first / run].meets(own) ? first + run : first;
            for (std::size_t triangle = first; triangle < std::min(end, size()); ++triangle) {
                Bounds box;
                for (const Vec3 corner : corners(triangle)) {
                    box.add(corner);
                }
                if (box.meets(own)) {
                    found.push_back(triangle);
                }
            }
        }
        return found;
    }

    [[nodiscard]] std::vector<Cutting> cut(const Parts& parts) const override {
        Mesh shape = mesh(parts);
        Bounds bounds;
        for (const Vec3 vertex : shape.vertices) {
            bounds.add(vertex);
        }
        return {{parts, std::move(shape), {}, bounds}};
    }

    [[nodiscard]] Shape whole() const override {
        Parts all(size());
        std::iota(all.begin(), all.end(), 0);
        return mesh(all);
    }

private:
    static constexpr std::size_t most_whole = 512;

    /// Triangles that follow each other in a mesh lie near each other, so this many share a box.
    static constexpr std::size_t run = 64;

    /// Of the placing's axes. It is negative if the shape is mirrored.
    [[nodiscard]] double volume() const { return dot(axes_[0], cross(axes_[1], axes_[2])); }

    /// In the shape's own axes.
    [[nodiscard]] std::array<Vec3, 3> corners(std::size_t triangle) const {
        const auto three = corners_.subspan(3 * triangle, 3);
        return {to_vec(three[0]), to_vec(three[1]), to_vec(three[2])};
    }

    /// Each triangle that has an area, with its own three vertices: the engine joins those that lie
    /// in one place.
    [[nodiscard]] Mesh mesh(const Parts& triangles) const {
        // Godot's corners run clockwise from the front, unless the shape is mirrored.
        const std::uint32_t second = volume() > 0 ? 2 : 1;
        Mesh made{.one_sided = one_sided_};
        for (const std::size_t triangle : triangles) {
            auto three = corners(triangle);
            for (Vec3& p : three) {
                p = origin_ + p.x * axes_[0] + p.y * axes_[1] + p.z * axes_[2];
            }
            const Vec3 area = cross(three[1] - three[0], three[2] - three[0]);
            if (is_finite(area) && area != Vec3{}) {
                const auto first = static_cast<std::uint32_t>(made.vertices.size());
                made.vertices.insert(made.vertices.end(), three.begin(), three.end());
                made.triangles.push_back({first, first + second, first + 3 - second});
            }
        }
        return made;
    }

    godot::PackedVectors array_;
    std::span<const godot::Vector3> corners_;
    std::vector<Bounds> runs_;
    std::array<Vec3, 3> axes_;
    Vec3 origin_;
    bool one_sided_;
};

} // namespace

std::unique_ptr<Surface> Surface::of_faces(godot::PackedVectors corners,
                                           const godot::Transform3D& placing, bool one_sided) {
    return std::make_unique<Faces>(std::move(corners), placing, one_sided);
}

} // namespace bight::addon
