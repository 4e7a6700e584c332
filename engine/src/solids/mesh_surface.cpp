#include "solids/mesh_surface.h"

#include <numeric>

#include "base/checks.h"

namespace bight {

namespace {

constexpr std::size_t most_triangles = 2'000'000;
constexpr std::size_t triangles_in_patch = 24; ///< A search has a bit of one word for each.

/// A code has ten bits for each axis, and is sorted ten bits at a time.
constexpr int digit_bits = 10;
constexpr std::uint32_t digits = 1U << digit_bits;

/// Puts two zeros between each two of ten bits.
std::uint32_t spread_bits(double place) {
    auto bits = static_cast<std::uint32_t>(place);
    bits = (bits | bits << 16) & 0x0300'00FF;
    bits = (bits | bits << 8) & 0x0300'F00F;
    bits = (bits | bits << 4) & 0x030C'30C3;
    return (bits | bits << 2) & 0x0924'9249;
}

void check_mesh(const Mesh& mesh) {
    check_count("mesh triangles", mesh.triangles.size(), 1, most_triangles);
    check_count("mesh vertices", mesh.vertices.size(), 3, 3 * most_triangles);
    for (const Vec3 vertex : mesh.vertices) {
        check_place("mesh vertices", vertex);
    }
    for (const auto& [a, b, c] : mesh.triangles) {
        if (std::max({a, b, c}) >= mesh.vertices.size()) {
            refuse("mesh triangles", "name a vertex that the mesh does not have");
        }
    }
}

} // namespace

MeshSurface::MeshSurface(const Mesh& mesh)
    : vertices_(mesh.vertices), triangles_(mesh.triangles), rods_(mesh.triangles.size()),
      neighbours_(mesh.one_sided ? 3 * mesh.triangles.size() : 0) {
    check_mesh(mesh);
    std::vector<Coded> triangles;
    triangles.reserve(mesh.triangles.size());
    for (std::uint32_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        if (has_feature(static_cast<int>(4 * triangle))) {
            triangles.push_back({0, triangle});
        }
    }
    if (triangles.empty()) {
        refuse("mesh triangles", "all have no area");
    }

    sorted_.reserve(triangles.size());
    patch_start_.push_back(0);
    cut_into_patches(triangles);
    patches_.build();
}

bool MeshSurface::has_feature(int index) const {
    if (index < 0 || static_cast<std::size_t>(index / 4) >= triangles_.size()) {
        return false;
    }
    const Corners corners = corners_of(index / 4);
    return has_area(corners[1] - corners[0], corners[2] - corners[0]);
}

Feature MeshSurface::feature(int index) const {
    const Corners corners = corners_of(index / 4);
    if (index % 4 == 0) {
        return face_between(corners);
    }
    const Segment edge = side_of(corners, index % 4 - 1);
    Feature rod = rod_between(edge.from, edge.to);
    if (!neighbours_.empty()) {
        const auto own = static_cast<std::uint32_t>(index / 4);
        const std::uint32_t other = neighbour_of(own, index % 4 - 1);
        rod.normal = face_between(corners).normal +
                     (other == own ? Vec3{} : face_between(corners_of(other)).normal);
    }
    return rod;
}

std::uint32_t MeshSurface::neighbour_of(std::uint32_t triangle, int side) const {
    std::atomic<std::uint32_t>& cached = neighbours_[3 * triangle + side];
    if (const std::uint32_t known = cached.load(std::memory_order_relaxed); known != 0) {
        return known - 1;
    }
    const Segment edge = side_of(corners_of(triangle), side);
    std::uint32_t first = triangle;
    search_triangles(bounds_of(edge.from, edge.from),
                     [&](std::uint32_t other, const Corners& corners) {
                         const auto has = [&](Vec3 end) {
                             return std::count(corners.begin(), corners.end(), end) > 0;
                         };
                         if (other != triangle && has(edge.from) && has(edge.to) &&
                             (first == triangle || other < first)) {
                             first = other;
                         }
                     });
    cached.store(first + 1, std::memory_order_relaxed);
    return first;
}

// Triangles share an edge if its ends lie in the same places, whatever their vertices' numbers.
unsigned MeshSurface::find_rods(std::uint32_t triangle) const {
    const Corners own = corners_of(triangle);
    const Corners middles{0.5 * (own[0] + own[1]), 0.5 * (own[1] + own[2]),
                          0.5 * (own[2] + own[0])};
    std::array<int, 3> sharers{};
    std::array<bool, 3> flat{};
    std::array<bool, 3> taken{};

    search_triangles(bounds_round(middles), [&](std::uint32_t other, const Corners& corners) {
        const auto corner_at = [&](Vec3 place) {
            return std::find(corners.begin(), corners.end(), place) - corners.begin();
        };
        const std::array shared{corner_at(own[0]), corner_at(own[1]), corner_at(own[2])};
        for (int side = 0; side < 3 && other != triangle; ++side) {
            const auto from = shared[side];
            const auto to = shared[(side + 1) % 3];
            if (from < 3 && to < 3) {
                ++sharers[side];
                taken[side] |= other < triangle;
                flat[side] = !taken[side] && lie_flat(side_of(own, side), own[(side + 2) % 3],
                                                      corners[3 - from - to]);
            }
        }
    });

    constexpr unsigned known = 1U << 3;
    unsigned rods = known;
    for (int side = 0; side < 3; ++side) {
        rods |= taken[side] || (sharers[side] == 1 && flat[side]) ? 0 : 1U << side;
    }
    rods_[triangle].store(static_cast<std::uint8_t>(rods), std::memory_order_relaxed);
    return rods;
}

void MeshSurface::sort_along_curve(std::span<Coded> triangles) const {
    const auto centre_of = [&](Coded coded) {
        const Corners corners = corners_of(coded.triangle);
        return corners[0] + corners[1] + corners[2];
    };
    Bounds all;
    for (const Coded coded : triangles) {
        all.grow(centre_of(coded));
    }
    const Vec3 size = all.high - all.low;
    const double scale = (digits - 1) / std::max({size.x, size.y, size.z, coincident});
    for (Coded& coded : triangles) {
        const Vec3 place = scale * (centre_of(coded) - all.low);
        coded.code = spread_bits(place.x) | spread_bits(place.z) << 1 | spread_bits(place.y) << 2;
    }

    // A radix sort, whose time is linear.
    std::vector<Coded> unsorted;
    for (int shift = 0; shift < 3 * digit_bits; shift += digit_bits) {
        std::array<std::uint32_t, digits + 1> starts{};
        unsorted.assign(triangles.begin(), triangles.end());
        for (const Coded coded : unsorted) {
            ++starts[(coded.code >> shift) % digits + 1];
        }
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        for (const Coded coded : unsorted) {
            triangles[starts[(coded.code >> shift) % digits]++] = coded;
        }
    }
}

// Triangles whose codes are all the same get finer ones. Each cut is at the highest bit in which
// the codes differ, and so along a plane.
void MeshSurface::cut_into_patches(std::span<Coded> triangles) {
    if (triangles.size() <= triangles_in_patch) {
        Bounds patch;
        for (const Coded coded : triangles) {
            patch.grow(bounds_round(corners_of(coded.triangle)));
            sorted_.push_back(coded.triangle);
        }
        patches_.add(static_cast<std::uint32_t>(patches_.size()), patch);
        patch_start_.push_back(static_cast<std::uint32_t>(sorted_.size()));
        bounds_.grow(patch);
        return;
    }

    if (triangles.front().code == triangles.back().code) {
        sort_along_curve(triangles);
    }
    const std::uint32_t bit = std::bit_floor(triangles.front().code ^ triangles.back().code);
    const auto is_before = [bit](Coded coded) { return (coded.code & bit) == 0; };
    const std::size_t cut =
        bit == 0 ? triangles.size() / 2
                 : std::partition_point(triangles.begin(), triangles.end(), is_before) -
                       triangles.begin();
    cut_into_patches(triangles.first(cut));
    cut_into_patches(triangles.subspan(cut));
}

} // namespace bight
