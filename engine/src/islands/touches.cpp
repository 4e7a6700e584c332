#include "islands/touches.h"

namespace bight {

namespace {

Feature feature_of(const State& state, const Touch& touch) {
    return state.colliders[touch.other].geometry->feature(touch.other_index);
}

} // namespace

bool is_on_point(const State& state, const Touch& touch) {
    return touch.kind == Touch::Kind::solid && !feature_of(state, touch).is_rod();
}

Nearest nearest_of(const State& state, const Touch& touch) {
    const Cable& cable = state.cables[touch.cable];
    if (touch.kind != Touch::Kind::solid) {
        return nearest(cable.segment(touch.index),
                       state.cables[touch.other].segment(touch.other_index));
    }
    const Collider& collider = state.colliders[touch.other];
    const Frame frame(state.world_pose(collider));
    const int next = is_on_point(state, touch) ? touch.index : cable.after(touch.index);
    Nearest found = feature_of(state, touch)
                        .nearest_to({frame.point_in(cable.nodes[touch.index].position),
                                     frame.point_in(cable.nodes[next].position)});
    found.distance -= collider.geometry->radius();
    return found;
}

double along_of(const State& state, const Touch& touch) {
    const double share = is_on_point(state, touch) ? 0 : nearest_of(state, touch).share;
    return state.cables[touch.cable].along({touch.index, share});
}

} // namespace bight
