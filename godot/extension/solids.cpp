#include "solids.h"

namespace bight::addon {
namespace {

/// A mass or an inertia has changed once it is off by this share, which rounding never makes it.
constexpr double heft_tolerance = 1e-3;

} // namespace

void Solids::follow(Int node, godot::Rid rigid) {
    godot::Object* object = godot::find_object(node);
    if (object == nullptr) {
        throw Error("the solid's node is gone");
    }
    solids_[node] = {rigid, rigid.id == 0 ? Host::Heft{} : host_.weigh(rigid),
                     host_.transform(object)};
}

void Solids::add_collider(Int node, ColliderId collider, const Pose& local) {
    solids_.at(node).parts.push_back({collider, local});
}

void Solids::set_body(Int node, BodyId body, const Pose& local) {
    solids_.at(node).body = body;
    solids_.at(node).mass_frame = local;
}

godot::Array Solids::changed() const {
    godot::Array nodes;
    for (const auto& [node, solid] : solids_) {
        if (solid.rigid.id == 0) {
            continue;
        }

        const Host::Heft& was = solid.heft;
        const Host::Heft now = host_.weigh(solid.rigid);
        if (now.mode != was.mode ||
            std::abs(now.inverse_mass - was.inverse_mass) > heft_tolerance * was.inverse_mass ||
            length(now.inverse_inertia - was.inverse_inertia) >
                heft_tolerance * length(was.inverse_inertia)) {
            nodes.append(godot::Variant(node));
        }
    }
    return nodes;
}

BodyState Solids::state(Int node, const Pose& local) const {
    return state(solids_.at(node), local);
}

// The pose is the node's: the server hears of a script's teleport only after the tick's scripts.
BodyState Solids::state(const Solid& solid, const Pose& local) const {
    BodyState state = host_.motion(solid.rigid);
    state.pose = compose(to_pose(solid.seen), local);
    // One body that Godot has lost to a NaN must not stop every cable.
    return is_finite(state.velocity + state.angular_velocity) ? state : BodyState{state.pose};
}

void Solids::teleport(World& world, Int node) { teleport(world, solids_.at(node)); }

void Solids::teleport(World& world, const Solid& solid) const {
    if (solid.body) {
        world.teleport(solid.body, state(solid, solid.mass_frame));
    }
    for (const Part& part : solid.parts) {
        world.teleport(part.collider, compose(to_pose(solid.seen), part.local));
    }
}

void Solids::lead(World& world, double jump) {
    for (auto& [node, solid] : solids_) {
        godot::Object* object = godot::find_object(node);
        const godot::Transform3D now = object == nullptr ? solid.seen : host_.transform(object);
        if ((now == solid.seen && !solid.body) || !is_finite(to_vec(now.origin))) {
            continue;
        }

        const bool jumped = length(to_vec(now.origin) - to_vec(solid.seen.origin)) > jump;
        solid.seen = now;
        if (jumped) {
            teleport(world, solid);
        } else if (solid.body) {
            world.update(solid.body, state(solid, solid.mass_frame));
        } else {
            for (const Part& part : solid.parts) {
                world.move(part.collider, compose(to_pose(now), part.local));
            }
        }
    }
}

// As forces, because both of Godot's engines would damp an impulse, and the load would sink.
void Solids::pull(const World& world, double seconds) {
    for (auto& [node, solid] : solids_) {
        const Impulse impulse = solid.body ? world.impulse(solid.body) : Impulse{};
        const bool pulled = impulse.linear != Vec3{} || impulse.angular != Vec3{};
        if (pulled) {
            host_.push(solid.rigid, impulse.linear / seconds, impulse.angular / seconds);
        } else if (solid.pulled) {
            // A body that dozed off on its cable must fall when the cable goes.
            host_.wake(solid.rigid);
        }
        solid.pulled = pulled;
    }
}

} // namespace bight::addon
