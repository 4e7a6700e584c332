#include "surface.h"

#include <numeric>

namespace bight::addon {
namespace {

class Faces final : public Surface {
public:
    Faces(godot::PackedVectors corners, const godot::Transform3D& placing, bool one_sided)
        : Surface(placing, one_sided), array_(std::move(corners)), corners_(array_.items()),
          runs_((size() + run - 1) / run) {
        for (std::size_t corner = 0; corner < 3 * size(); ++corner) {
            runs_[corner / (3 * run)].add(to_vec(corners_[corner]));
        }
    }

    [[nodiscard]] std::size_t size() const override { return corners_.size() / 3; }

private:
    /// Triangles that follow each other in a mesh lie near each other, so this many share a box.
    static constexpr std::size_t run = 64;

    [[nodiscard]] std::array<Vec3, 3> corners(std::size_t triangle) const override {
        const auto three = corners_.subspan(3 * triangle, 3);
        return {to_vec(three[0]), to_vec(three[1]), to_vec(three[2])};
    }

    [[nodiscard]] std::vector<std::size_t> candidates(const Bounds& bounds) const override {
        std::vector<std::size_t> found;
        for (std::size_t index = 0; index < runs_.size(); ++index) {
            if (runs_[index].meets(bounds)) {
                for (std::size_t i = index * run; i < std::min((index + 1) * run, size()); ++i) {
                    found.push_back(i);
                }
            }
        }
        return found;
    }

    godot::PackedVectors array_;
    std::span<const godot::Vector3> corners_;
    std::vector<Bounds> runs_;
};

class Heights final : public Surface {
public:
    Heights(godot::PackedFloats heights, std::size_t width, const godot::Transform3D& placing)
        : Surface(placing, false), array_(std::move(heights)), heights_(array_.items()),
          columns_(width - 1), rows_(std::max<std::size_t>(heights_.size() / width, 1) - 1) {}

    [[nodiscard]] std::size_t size() const override { return 2 * columns_ * rows_; }

private:
    [[nodiscard]] Vec3 vertex(std::size_t x, std::size_t z) const {
        return {static_cast<double>(x) - static_cast<double>(columns_) / 2,
                heights_[z * (columns_ + 1) + x],
                static_cast<double>(z) - static_cast<double>(rows_) / 2};
    }

    [[nodiscard]] std::array<Vec3, 3> corners(std::size_t triangle) const override {
        const std::size_t x = triangle / 2 % columns_;
        const std::size_t z = triangle / 2 / columns_;
        if (triangle % 2 == 0) {
            return {vertex(x, z), vertex(x + 1, z), vertex(x, z + 1)};
        }
        return {vertex(x + 1, z), vertex(x + 1, z + 1), vertex(x, z + 1)};
    }

    [[nodiscard]] std::vector<std::size_t> candidates(const Bounds& bounds) const override {
        const auto line = [](double place, std::size_t squares) {
            const auto most = static_cast<double>(squares);
            return static_cast<std::size_t>(std::clamp(place + most / 2, 0.0, most));
        };
        std::vector<std::size_t> found;
        for (auto z = line(bounds.low.z, rows_); z < line(bounds.high.z + 1, rows_); ++z) {
            for (auto x = line(bounds.low.x, columns_); x < line(bounds.high.x + 1, columns_);
                 ++x) {
                found.insert(found.end(), {2 * (z * columns_ + x), 2 * (z * columns_ + x) + 1});
            }
        }
        return found;
    }

    godot::PackedFloats array_;
    std::span<const float> heights_;
    std::size_t columns_;
    std::size_t rows_;
};

} // namespace

std::unique_ptr<Surface> Surface::of_faces(godot::PackedVectors corners,
                                           const godot::Transform3D& placing, bool one_sided) {
    return std::make_unique<Faces>(std::move(corners), placing, one_sided);
}

std::unique_ptr<Surface> Surface::of_heights(godot::PackedFloats heights, Int width,
                                             const godot::Transform3D& placing) {
    return std::make_unique<Heights>(std::move(heights), std::max<Int>(width, 1), placing);
}

Surface::Surface(const godot::Transform3D& placing, bool one_sided)
    : axes_(axes_of(placing)), origin_(to_vec(placing.origin)), one_sided_(one_sided) {
    if (!std::isnormal(dot(axes_[0], cross(axes_[1], axes_[2]))) || !is_finite(origin_)) {
        throw Error("it is scaled to nothing, or its transform is not finite");
    }
}

std::vector<std::size_t> Surface::find(const Bounds& bounds) const {
    const Bounds own = bounds.mapped([this](Vec3 corner) {
        const auto& [x, y, z] = axes_;
        const Vec3 p = (corner - origin_) / dot(x, cross(y, z));
        return Vec3{dot(p, cross(y, z)), dot(p, cross(z, x)), dot(p, cross(x, y))};
    });

    std::vector<std::size_t> found = candidates(own);
    std::erase_if(found, [&](std::size_t triangle) {
        Bounds box;
        for (const Vec3 corner : corners(triangle)) {
            box.add(corner);
        }
        return !box.meets(own);
    });
    return found;
}

// Each triangle has its own three vertices: the engine joins those that lie in one place.
Mesh Surface::mesh(const std::vector<std::size_t>& triangles) const {
    // Godot's corners run clockwise from the front, unless the shape is mirrored.
    const std::uint32_t second = dot(axes_[0], cross(axes_[1], axes_[2])) > 0 ? 2 : 1;
    Mesh mesh{.one_sided = one_sided_};
    for (const std::size_t triangle : triangles) {
        auto three = corners(triangle);
        for (Vec3& p : three) {
            p = origin_ + p.x * axes_[0] + p.y * axes_[1] + p.z * axes_[2];
        }
        const Vec3 area = cross(three[1] - three[0], three[2] - three[0]);
        if (is_finite(area) && area != Vec3{}) {
            const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
            mesh.vertices.insert(mesh.vertices.end(), three.begin(), three.end());
            mesh.triangles.push_back({first, first + second, first + 3 - second});
        }
    }
    return mesh;
}

Mesh Surface::whole() const {
    std::vector<std::size_t> all(size());
    std::iota(all.begin(), all.end(), 0);
    return mesh(all);
}

} // namespace bight::addon
