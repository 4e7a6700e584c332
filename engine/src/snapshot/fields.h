// The layout of a snapshot's physical state, which every later release must read. It is written
// once for both directions: `io(a, b, ...)` writes or reads each value in turn. Numbers are
// little-endian, and a list starts with its length.
//
// To add a field, raise `snapshot_version` if the present one has been released, and write
// `if (io.version() >= N) { io(field); }`. Older snapshots then leave it at its default.
#pragma once

#include "islands/state.h"

namespace bight {

inline constexpr std::uint32_t snapshot_version = 2;

template <class Io> void fields(Io& io, Vec3& v) { io(v.x, v.y, v.z); }
template <class Io> void fields(Io& io, Quat& q) { io(q.x, q.y, q.z, q.w); }
template <class Io> void fields(Io& io, Pose& pose) { io(pose.position, pose.rotation); }
template <class Io> void fields(Io& io, Filter& filter) { io(filter.layer, filter.mask); }
template <class Io> void fields(Io& io, Freed& freed) { io(freed.collider, freed.point); }

template <class Io> void fields(Io& io, Wind& wind) {
    io(wind.velocity, wind.gustiness, wind.gust_size);
}

template <class Io> void fields(Io& io, WorldDef& settings) {
    io(settings.gravity, settings.sleep, settings.max_substep, settings.work_budget);
    if (io.version() >= 2) {
        io(settings.wind, settings.air_density);
        io.limit(settings.budget_ms);
    }
}

template <class Io> void fields(Io& io, Material& material) {
    const auto store = [&]<class T>(const MaterialField& field, T& value) {
        if (io.version() < field.since) {
            return;
        }
        if constexpr (std::is_same_v<T, double>) {
            io.limit(value);
        } else {
            io(value);
        }
    };
    for_each_material_field(store, material);
}

template <class Io> void fields(Io& io, Node& node) { io(node.position, node.velocity); }

template <class Io> void fields(Io& io, RecentTouch& known) {
    io(known.slot, known.solid, known.absent);
}

template <class Io> void fields(Io& io, Cable& cable) {
    io(cable.material, cable.closed, cable.spacing, cable.nodes, cable.rest, cable.freed,
       cable.recent_touches, cable.to_reel, cable.just_woke, cable.misplaced, cable.origins,
       cable.side, cable.thinning.kept, cable.thinning.rest);
    if (cable.closed) {
        io(cable.seam);
    }
}

template <class Io> void fields(Io& io, Place& place) {
    io(place.cable, place.along);
    if (io.version() >= 2) {
        io(place.slider);
    }
}
template <class Io> void fields(Io& io, SlidingPlace& place) {
    io(place.cable, place.along, place.point, place.headroom);
}
template <class Io> void fields(Io& io, WorldPoint& point) { io(point.position, point.target); }
template <class Io> void fields(Io& io, BodyPoint& point) { io(point.body, point.offset); }
template <class Io> void fields(Io& io, Spring& spring) { io(spring.force, spring.opening); }

template <class Io> void fields(Io& io, Twist& twist) {
    io(twist.radians, twist.unwound, twist.quickening);
}
template <class Io> void fields(Io& io, Clamp& clamp) {
    io(clamp.frame, clamp.to_turn, clamp.torque, clamp.twist, clamp.grain, clamp.rest);
}
template <class Io> void fields(Io& io, OwnTwist& own) { io(own.place, own.twist); }

template <class Io> void fields(Io& io, Crook& crook) { io(crook.mark, crook.turn); }
template <class Io> void fields(Io& io, Grain& grain) { io(grain.along, grain.frame, grain.spin); }
template <class Io> void fields(Io& io, OwnShape& own) {
    io(own.place, own.shape.crooks, own.shape.grains, own.shape.first_mark);
}

template <class Io> void fields(Io& io, Pin& pin) {
    io(pin.place, pin.anchor, pin.spring, pin.clamp);
    io.limit(pin.max_force);
}

template <class Io> void fields(Io& io, Grip& grip) {
    io(grip.place, grip.anchor, grip.spring, grip.max_force);
}
template <class Io> void fields(Io& io, Weight& weight) { io(weight.place, weight.mass); }
template <class Io> void fields(Io& io, Joint& joint) {
    io(joint.place, joint.anchor, joint.spring, joint.gap);
}
template <class Io> void fields(Io& io, Eyelet& eyelet) {
    io(eyelet.place, eyelet.anchor, eyelet.spring, eyelet.friction, eyelet.running);
}
template <class Io> void fields(Io& io, Tether& tether) {
    io(tether.place, tether.anchor, tether.spring, tether.gap, tether.clamp);
}
template <class Io> void fields(Io& io, Slider& slider) {
    SliderDrive& drive = slider.drive;
    io(slider.place, slider.entry, slider.exit, slider.radius, drive.friction, drive.brake,
       drive.motor_speed, drive.motor_force, slider.runs_out, slider.state, slider.reach,
       slider.axis, slider.standoff, slider.spokes, slider.speed, slider.shares_leg);
}
template <class Io> void fields(Io& io, Push& push) {
    io(push.place, push.force, push.impulse, push.spent);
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
template <class Io> void fields(Io& io, Mesh& mesh) {
    io(mesh.vertices, mesh.triangles);
    if (io.version() >= 2) {
        io(mesh.one_sided);
    }
}

template <class Io> void fields(Io& io, HeightField& field) {
    io(field.columns, field.rows, field.spacing_x, field.spacing_z, field.heights);
}

template <class Io> void fields(Io& io, Collider& collider) {
    io(collider.geometry, collider.pose, collider.target, collider.friction, collider.filter,
       collider.body);
    if (io.version() >= 2) {
        io(collider.rough, collider.surface_velocity, collider.surface_spin);
    }
}

template <class Io> void fields(Io& io, Volume& volume) { io(volume.shape, volume.pose); }

template <class Io> void fields(Io& io, RegionGravity& gravity) {
    io(gravity.uniform, gravity.pull, gravity.centre, gravity.unit_distance, gravity.adds);
}

template <class Io> void fields(Io& io, Region& region) {
    RegionDef& def = region.def;
    io(def.volumes, def.pose, def.gravity, def.wind, def.density, def.damping, def.priority,
       def.mask, region.drift);
}

template <class Io> void fields(Io& io, BodyState& state) {
    io(state.pose, state.velocity, state.angular_velocity);
}

template <class Io> void fields(Io& io, Body& body) {
    io(body.mass, body.gravity_scale, body.host, body.pose);
    io.limit(body.inertia.x);
    io.limit(body.inertia.y);
    io.limit(body.inertia.z);
    if (io.version() >= 2) {
        io(body.thrust);
    }
}

/// Which handles of a kind are in use, and then `store(item)` for each of those.
template <class Io, class T, class Store>
void slot_fields(Io& io, Slots<T>& slots, const Store& store) {
    io(slots.generations, slots.vacant);
    io.make_room(slots.items, slots.generations.size());
    slots.for_each(store);
}

template <class Io, class T> void fields(Io& io, Slots<T>& slots) {
    slot_fields(io, slots, [&](T& item) { io(item); });
}

template <class Io> void fields(Io& io, State& state) {
    io(state.settings, state.steps, state.cables, state.fixtures, state.colliders, state.bodies,
       state.misplaced_solids, state.regions, state.air_drift);
}

} // namespace bight
