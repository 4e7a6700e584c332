#include "editing/hollows.h"

namespace bight {

namespace {

/// Whether a mesh lies on all six sides of a point.
bool encloses(const Geometry& mesh, Vec3 point) {
    const Bounds& bounds = mesh.bounds();
    const auto is_walled = [&](Vec3 axis) {
        const Vec3 way = 2 * length(bounds.half_size()) * axis;
        return mesh.buries({point, point + way}, 0) && mesh.buries({point, point - way}, 0);
    };
    return bounds.holds(bounds_of(point, point)) && is_walled({0, 1, 0}) && is_walled({1, 0, 0}) &&
           is_walled({0, 0, 1});
}

} // namespace

bool is_stranded_in_hollow(const State& state, const Cable& cable, Freed freed) {
    const Collider& collider = state.colliders[freed.collider];
    const Frame frame(state.world_pose(collider));
    const auto is_inside = [&](int point) {
        return encloses(*collider.geometry, frame.point_in(cable.nodes[point].position));
    };
    if (collider.geometry->convex() || !is_inside(freed.point)) {
        return false;
    }

    for (const int way : {-1, 1}) {
        int point = freed.point;
        while (std::binary_search(cable.freed.begin(), cable.freed.end(),
                                  Freed{freed.collider, point})) {
            point += way;
        }
        if (point >= 0 && point < count_of(cable.nodes) && is_inside(point)) {
            return false;
        }
    }
    return true;
}

} // namespace bight
