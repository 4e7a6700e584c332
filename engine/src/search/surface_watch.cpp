#include "search/surface_watch.h"

#include "model/tuning.h"

namespace bight {

namespace {

/// Adds a triangle unless a point's whole ball, which is centred on `place`, is out of its reach.
void watch_face(const Feature& face, const Frame& frame, Vec3 place, double size, double radius,
                Contacts::Key key, SolidWatch& watch) {
    // The shares of the three corners fall to zero at the sides. `Feature::covers` allows a hair.
    const double a = dot(place - face.origin, face.dual_u);
    const double b = dot(place - face.origin, face.dual_v);
    const std::array<double, lane_count> offsets{-a - 2e-9, -b - 2e-9, a + b - 1 - 2e-9,
                                                 face.height(place)};
    const std::array<Vec3, lane_count> normals{-face.dual_u, -face.dual_v,
                                               face.dual_u + face.dual_v, face.normal};

    bool near = std::abs(offsets[3]) < size + 1.001 * take_over_reach * radius;
    for (int side = 0; side < 3; ++side) {
        near &= offsets[side] * std::abs(offsets[side]) <
                square(size + 1.2 * guard_floor * radius) * dot(normals[side], normals[side]);
    }
    if (!near) {
        return;
    }

    WatchedFace& watched = watch.faces.emplace_back();
    watched.key = key;
    for (int plane = 0; plane < lane_count; ++plane) {
        const double scale = 1 / length(normals[plane]);
        const Vec3 out = frame.direction_out(scale * normals[plane]);
        watched.planes[0][plane] = static_cast<float>(out.x);
        watched.planes[1][plane] = static_cast<float>(out.y);
        watched.planes[2][plane] = static_cast<float>(out.z);
        watched.planes[3][plane] = static_cast<float>(scale * offsets[plane]);
    }
}

} // namespace

[[gnu::flatten, gnu::noinline]] void list_surface(const SearchInput& input, Slot slot, int point,
                                                  int next, SolidWatch& watch) {
    const Collider& collider = input.scenery.colliders[slot];
    const Frame& frame = collider.frame;
    const VecView centres = watch.balls.vectors(BallRow::centre);
    const double* sizes = watch.balls[BallRow::size];
    const double radius = input.layout.properties[PropertyRow::radius][point];

    const Segment own{frame.point_in(centres[point]), frame.point_in(centres[next])};
    const Bounds near_point =
        bounds_of(own.from, own.from).widened(sizes[point] + 1.001 * take_over_reach * radius);
    const Bounds near_segment =
        next == point ? Bounds{}
                      : bounds_of(own.from, own.to)
                            .widened(std::max(sizes[point], sizes[next]) + 1.001 * radius);

    const int first_edge = count_of(watch.edges);
    Bounds near = near_point;
    near.grow(near_segment);
    collider.geometry->search_surface(near, [&](int index, const Feature& feature) {
        const Contacts::Key key{point, static_cast<int>(slot), index};
        if (!feature.is_rod()) {
            if (feature.corner_bounds().meets(near_point)) {
                watch_face(feature, frame, own.from, sizes[point], radius, key, watch);
            }
        } else if (next != point) {
            const Vec3 end = feature.origin + feature.u;
            watch.edges.push_back({{frame.point_out(feature.origin), frame.point_out(end)}, key});
        }
    });
    input.kernels.sift_edges(input.layout, watch, first_edge);
}

} // namespace bight
