#include "host.h"

namespace bight::addon {
namespace {

using godot::calls;
using godot::calls_2d;

godot::Object* server() {
    static godot::Object* const object = godot::singleton("PhysicsServer3D");
    return object;
}

godot::Object* server_2d() {
    static godot::Object* const object = godot::singleton("PhysicsServer2D");
    return object;
}

Vec3 upright(godot::Vector2 v) { return {v.x, -v.y, 0}; }

} // namespace

godot::Object* Host::state_of(godot::Rid body) const {
    return is_flat() ? calls_2d().body_state(server_2d(), body)
                     : calls().body_state(server(), body);
}

// A 2D node is turned as its y axis is, so that mirroring a sprite's x turns nothing.
godot::Transform3D Host::transform(godot::Object* node) const {
    if (!is_flat()) {
        return calls().global_transform(node);
    }
    const godot::Transform2D flat = calls_2d().global_transform(node);
    const Vec3 up = -upright(flat.y);
    return to_godot({up.y, -up.x, 0}, up, {0, 0, 1}, upright(flat.origin) / pixels_);
}

Host::Heft Host::weigh(godot::Rid body) const {
    godot::Object* state = state_of(body);
    if (is_flat()) {
        const Int mode = calls_2d().body_mode(server_2d(), body);
        return state == nullptr
                   ? Heft{mode}
                   : Heft{mode,
                          calls_2d().inverse_mass(state),
                          {0, 0, calls_2d().inverse_inertia(state) * pixels_ * pixels_}};
    }
    const Int mode = calls().body_mode(server(), body);
    return state == nullptr
               ? Heft{mode}
               : Heft{mode, calls().inverse_mass(state), to_vec(calls().inverse_inertia(state))};
}

BodyState Host::motion(godot::Rid body) const {
    godot::Object* state = state_of(body);
    if (state == nullptr) {
        return {};
    }
    if (is_flat()) {
        return {.velocity = upright(calls_2d().linear_velocity(state)) / pixels_,
                .angular_velocity = {0, 0, -calls_2d().angular_velocity(state)}};
    }
    return {.velocity = to_vec(calls().linear_velocity(state)),
            .angular_velocity = to_vec(calls().angular_velocity(state))};
}

void Host::push(godot::Rid body, Vec3 force, Vec3 torque) const {
    godot::Object* state = state_of(body);
    if (state != nullptr && is_flat()) {
        const godot::Vector3 scaled = to_godot(pixels_ * force);
        calls_2d().apply_central_force(state, {scaled.x, -scaled.y});
        calls_2d().apply_torque(state, -torque.z * pixels_ * pixels_);
    } else if (state != nullptr) {
        calls().apply_central_force(state, to_godot(force));
        calls().apply_torque(state, to_godot(torque));
    }
}

void Host::wake(godot::Rid body) const {
    if (godot::Object* state = state_of(body)) {
        (is_flat() ? calls_2d().set_sleep_state : calls().set_sleep_state)(state, false);
    }
}

} // namespace bight::addon
