// The layout of a snapshot, written once for both directions: `io(a, b, ...)` writes or reads each
// value in turn. Numbers are little-endian, and a list starts with its length. Any change here
// needs a new version, and a way to read the old one.
#pragma once

#include "model/state.h"

namespace bight {

/// An island as it is stored.
struct StoredIsland {
    bool asleep = false;
    std::vector<Slot> cables;
    std::vector<Slot> bodies;
    std::vector<Touch> touches;
};

template <class Io> void fields(Io& io, Vec3& v) { io(v.x, v.y, v.z); }
template <class Io> void fields(Io& io, Quat& q) { io(q.x, q.y, q.z, q.w); }
template <class Io> void fields(Io& io, Pose& pose) { io(pose.position, pose.rotation); }
template <class Io> void fields(Io& io, Filter& filter) { io(filter.layer, filter.mask); }
template <class Io> void fields(Io& io, Freed& freed) { io(freed.collider, freed.point); }

template <class Io> void fields(Io& io, WorldDef& settings) {
    io(settings.gravity, settings.sleep, settings.max_substep, settings.work_budget);
}

template <class Io> void fields(Io& io, Material& material) {
    io(material.radius, material.mass_per_metre, material.friction, material.damping,
       material.bend_stiffness, material.give, material.planar, material.crossing_drag.stick,
       material.crossing_drag.slip, material.crossing_drag.slip_speed, material.filter);
    io.limit(material.break_tension);
}

template <class Io> void fields(Io& io, Node& node) {
    io(node.position, node.velocity, node.last_move, node.last_kick, node.resting, node.tension);
}

template <class Io> void fields(Io& io, Pace& pace) {
    io(pace.last_substep, pace.halvings, pace.easy_substeps, pace.quiet);
}

template <class Io> void fields(Io& io, Acquaintance& known) {
    io(known.slot, known.solid, known.absent);
}

template <class Io> void fields(Io& io, Cable& cable) {
    io(cable.material, cable.closed, cable.spacing, cable.nodes, cable.rest, cable.freed,
       cable.acquaintances, cable.to_reel, cable.pace, cable.just_woke, cable.misplaced);
}

template <class Io> void fields(Io& io, Attachment& attachment) {
    io(attachment.kind, attachment.cable, attachment.along, attachment.other,
       attachment.other_along, attachment.point, attachment.running, attachment.position,
       attachment.target, attachment.gap, attachment.error, attachment.force);
    io.limit(attachment.amount);
}

template <class Io> void fields(Io& io, Plane& plane) { io(plane.normal); }
template <class Io> void fields(Io& io, Sphere& sphere) { io(sphere.radius); }
template <class Io> void fields(Io& io, Capsule& capsule) {
    io(capsule.a, capsule.b, capsule.radius);
}
template <class Io> void fields(Io& io, Box& box) { io(box.half_size); }
template <class Io> void fields(Io& io, Cylinder& cylinder) {
    io(cylinder.radius, cylinder.half_height);
}
template <class Io> void fields(Io& io, Hull& hull) { io(hull.points); }
template <class Io> void fields(Io& io, Mesh& mesh) { io(mesh.vertices, mesh.triangles); }

template <class Io> void fields(Io& io, Collider& collider) {
    io.shape(collider.geometry);
    io(collider.pose, collider.target, collider.friction, collider.filter, collider.body);
}

template <class Io> void fields(Io& io, Freedom& freedom) {
    io(freedom.deflection, freedom.expected_velocity, freedom.surprise, freedom.load);
}

template <class Io> void fields(Io& io, Body& body) {
    io(body.mass, body.gravity_scale, body.host.pose, body.host.velocity,
       body.host.angular_velocity, body.pose, body.resting, body.travel, body.turning,
       body.last_step);
    io.limit(body.inertia.x);
    io.limit(body.inertia.y);
    io.limit(body.inertia.z);
}

template <class Io> void fields(Io& io, Touch& touch) {
    io(touch.kind, touch.cable, touch.index, touch.other, touch.other_index, touch.force,
       touch.reach, touch.slip);
}

template <class Io> void fields(Io& io, StoredIsland& island) {
    io(island.asleep, island.cables, island.bodies, island.touches);
}

template <class Io, class T> void fields(Io& io, Slots<T>& slots) {
    io(slots.generations, slots.vacant);
    io.make_room(slots.items, slots.generations.size());
    for (Slot slot = 0; slot < slots.size(); ++slot) {
        if (slots.used(slot)) {
            io(slots[slot]);
        }
    }
}

template <class Io> void fields(Io& io, State& state) {
    io(state.settings, state.steps, state.cables, state.attachments, state.colliders, state.bodies,
       state.misplaced_solids, state.loose_touches);
}

} // namespace bight
