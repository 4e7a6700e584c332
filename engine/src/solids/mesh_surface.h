// A mesh's features, which are worked out only when a cable comes near them. All that is done
// beforehand is to sort the triangles into small patches, in a time that is linear in their number.
//
// Triangle t has the features from 4 t: its face, and then its three sides.
#pragma once

#include <atomic>
#include <bit>
#include <span>

#include "base/box_tree.h"
#include "bight/definitions.h"
#include "solids/feature.h"

namespace bight {

class MeshSurface {
public:
    /// The mesh's lists must outlive it. Throws `Error` for one that is not sound.
    explicit MeshSurface(const Mesh& mesh);

    [[nodiscard]] const Bounds& bounds() const { return bounds_; }
    [[nodiscard]] bool has_feature(int index) const;
    [[nodiscard]] Feature feature(int index) const;
    static bool is_edge(int index) { return index % 4 != 0; }

    [[nodiscard]] Segment edge(int index) const {
        const std::array<std::uint32_t, 3>& corners = triangles_[index / 4];
        const int side = index % 4 - 1;
        return {vertices_[corners[side]], vertices_[corners[(side + 1) % 3]]};
    }

    /// As `Geometry::search`.
    template <class Found> void search(const Bounds& bounds, const Found& found) const {
        search_triangles(bounds, [&](std::uint32_t triangle, const Corners& corners) {
            const int face = static_cast<int>(4 * triangle);
            found(face, face_between(corners));
            const unsigned rods = rods_of(triangle);
            for (int side = 0; side < 3; ++side) {
                const Segment edge = side_of(corners, side);
                if ((rods >> side & 1) != 0 && bounds_of(edge.from, edge.to).meets(bounds)) {
                    found(face + 1 + side, rod_between(edge.from, edge.to));
                }
            }
        });
    }

private:
    using Corners = std::array<Vec3, 3>;

    static Segment side_of(const Corners& corners, int side) {
        return {corners[side], corners[(side + 1) % 3]};
    }

    static Feature face_between(const Corners& c) {
        return face_of(Feature::Kind::triangle, c[0], c[1] - c[0], c[2] - c[0]);
    }

    static Bounds bounds_round(const Corners& c) {
        return {lowest(lowest(c[0], c[1]), c[2]), highest(highest(c[0], c[1]), c[2])};
    }

    [[nodiscard]] Corners corners_of(std::uint32_t triangle) const {
        const auto& [a, b, c] = triangles_[triangle];
        return {vertices_[a], vertices_[b], vertices_[c]};
    }

    template <class Found> void search_triangles(const Bounds& bounds, const Found& found) const {
        patches_.search(bounds, [&](std::uint32_t patch) {
            // Those that meet it are gathered as bits first, since no branch could foresee them.
            const std::uint32_t first = patch_start_[patch];
            std::uint32_t met = 0;
            for (std::uint32_t at = patch_start_[patch + 1]; at-- > first;) {
                const Bounds own = bounds_round(corners_of(sorted_[at]));
                const Vec3 gap = highest(own.low - bounds.high, bounds.low - own.high);
                met = 2 * met + (std::max(std::max(gap.x, gap.y), gap.z) <= 0 ? 1 : 0);
            }
            for (; met != 0; met &= met - 1) {
                const std::uint32_t triangle = sorted_[first + std::countr_zero(met)];
                found(triangle, corners_of(triangle));
            }
        });
    }

    /// A bit for each side that is a rod. An edge belongs to the first triangle that has it.
    [[nodiscard]] unsigned rods_of(std::uint32_t triangle) const {
        const unsigned known = rods_[triangle].load(std::memory_order_relaxed);
        return known != 0 ? known : find_rods(triangle);
    }
    [[nodiscard]] unsigned find_rods(std::uint32_t triangle) const;

    /// The first other triangle that has one of a triangle's sides, or else itself.
    [[nodiscard]] std::uint32_t neighbour_of(std::uint32_t triangle, int side) const;

    /// A triangle, and the place of its centre along a Z-order (Morton) curve.
    struct Coded {
        std::uint32_t code;
        std::uint32_t triangle;
    };
    void sort_along_curve(std::span<Coded> triangles) const;
    void cut_into_patches(std::span<Coded> triangles);

    std::span<const Vec3> vertices_;
    std::span<const std::array<std::uint32_t, 3>> triangles_;
    Bounds bounds_;
    std::vector<std::uint32_t> sorted_;      ///< The triangles that have an area, patch by patch.
    std::vector<std::uint32_t> patch_start_; ///< In `sorted_`, and then its end.
    BoxTree patches_;

    /// Zero until it is asked for. Threads that work one out at once write the same value.
    mutable std::vector<std::atomic<std::uint8_t>> rods_;

    /// In the same way, one more than `neighbour_of` for each side. Empty unless it is one-sided.
    mutable std::vector<std::atomic<std::uint32_t>> neighbours_;
};

} // namespace bight
