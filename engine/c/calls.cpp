#include "calls.h"

using namespace bight;
using namespace bight::c;

namespace {

// A fixture goes on a cable or on a slider, and the handle's kind says which.

SliderId slider_in(bight_id id) {
    return id.kind == kind_of<SliderId>() ? handle<SliderId>(id) : SliderId{};
}

CableId cable_in(bight_id id) { return slider_in(id) ? CableId{} : handle<CableId>(id); }

} // namespace

const char* bight_version() { return BIGHT_VERSION; }

const char* bight_last_error() { return last_error.data(); }

bight_world* bight_create_world_sized(const bight_world_def* def, size_t def_size) {
    bight_world* made = nullptr;
    attempt([&] {
        made = new bight_world{
            World(def != nullptr ? from_c(read_sized(def, def_size, "def")) : WorldDef{})};
    });
    return made;
}

bight_world* bight_copy_world(const bight_world* world) {
    bight_world* copy = nullptr;
    attempt([&] {
        copy = new bight_world{of(world), world->executor};
        copy->world.set_executor(copy->executor.host.run != nullptr ? &copy->executor : nullptr);
    });
    return copy;
}

bool bight_assign_world(bight_world* world, const bight_world* from) {
    return attempt([&] { of(world) = required(from, "from").world; });
}

void bight_destroy_world(bight_world* world) { delete world; }

bool bight_step_sized(bight_world* world, double seconds, bight_step_report* report,
                      size_t report_size) {
    return attempt([&] {
        const SizedOut out(report, report_size, "report");
        out.put(to_c(of(world).step(seconds)));
    });
}

bool bight_set_gravity(bight_world* world, bight_vec3 gravity) {
    return attempt([&] { of(world).set_gravity(from_c(gravity)); });
}

bool bight_set_budget(bight_world* world, double budget_ms) {
    return attempt([&] { of(world).set_budget(budget_ms); });
}

bool bight_set_executor(bight_world* world, const bight_executor* executor) {
    return attempt([&] {
        if (executor != nullptr && (executor->run == nullptr || executor->threads < 1)) {
            throw Error("executor: needs a run function and at least one thread");
        }
        required(world, "world").executor.host = executor != nullptr ? *executor : bight_executor{};
        world->world.set_executor(executor != nullptr ? &world->executor : nullptr);
    });
}

bool bight_hash(const bight_world* world, uint64_t* hash) {
    return attempt([&] { put(hash, of(world).hash()); });
}

bool bight_restore(bight_world* world, const void* snapshot, size_t size) {
    return attempt([&] {
        of(world).restore({&required(static_cast<const std::byte*>(snapshot), "snapshot"), size});
    });
}

bool bight_add_cable_sized(bight_world* world, const bight_cable_def* def, size_t def_size,
                           bight_id* cable) {
    return attempt(
        [&] { put(cable, to_c(of(world).add_cable(from_c(read_sized(def, def_size, "def"))))); });
}

bool bight_add_pin(bight_world* world, bight_id cable, double along, double max_force,
                   const bight_vec3* position, bight_id* pin) {
    return attempt([&] {
        PinDef def{cable_in(cable), along, max_force, {}, slider_in(cable)};
        if (position != nullptr) {
            def.position = from_c(*position);
        }
        put(pin, to_c(of(world).add_pin(def)));
    });
}

bool bight_add_grip(bight_world* world, bight_id cable, double along, double max_force,
                    bight_id* grip) {
    return attempt([&] {
        put(grip, to_c(of(world).add_grip({cable_in(cable), along, max_force, slider_in(cable)})));
    });
}

bool bight_add_weight(bight_world* world, bight_id cable, double along, double mass,
                      bight_id* weight) {
    return attempt([&] {
        put(weight, to_c(of(world).add_weight({cable_in(cable), along, mass, slider_in(cable)})));
    });
}

bool bight_add_joint(bight_world* world, bight_id cable, double along, bight_id other,
                     double other_along, bight_id* joint) {
    return attempt([&] {
        const JointDef def{cable_in(cable),  along,           cable_in(other), other_along,
                           slider_in(cable), slider_in(other)};
        put(joint, to_c(of(world).add_joint(def)));
    });
}

bool bight_add_eyelet(bight_world* world, bight_id cable, double along, double friction,
                      bight_id* eyelet) {
    return attempt([&] {
        put(eyelet, to_c(of(world).add_eyelet({handle<CableId>(cable), along, friction})));
    });
}

bool bight_add_tether(bight_world* world, bight_id cable, double along, bight_id body,
                      bight_vec3 offset, bight_id* tether) {
    return attempt([&] {
        const TetherDef def{cable_in(cable), along, handle<BodyId>(body), from_c(offset),
                            slider_in(cable)};
        put(tether, to_c(of(world).add_tether(def)));
    });
}

bool bight_add_body_sized(bight_world* world, const bight_body_def* def, size_t def_size,
                          bight_id* body) {
    return attempt(
        [&] { put(body, to_c(of(world).add_body(from_c(read_sized(def, def_size, "def"))))); });
}

bool bight_add_collider_sized(bight_world* world, const bight_collider_def* def, size_t def_size,
                              bight_id* collider) {
    return attempt([&] {
        put(collider, to_c(of(world).add_collider(from_c(read_sized(def, def_size, "def")))));
    });
}

bool bight_remove(bight_world* world, bight_id id) {
    return attempt([&] { with_any_handle(id, [&](auto typed) { of(world).remove(typed); }); });
}

bool bight_contains(const bight_world* world, bight_id id, bool* contained) {
    return attempt([&] {
        bool found = false;
        if (id.kind != 0) {
            with_any_handle(id, [&](auto typed) { found = of(world).contains(typed); });
        }
        put(contained, found);
    });
}

bool bight_move(bight_world* world, bight_id grip_or_pin, bight_vec3 target) {
    const auto move = [&](auto id) { of(world).move(id, from_c(target)); };
    return attempt([&] { with_handle<GripId, PinId>(grip_or_pin, move); });
}

bool bight_move_collider(bight_world* world, bight_id collider, bight_pose pose) {
    return attempt([&] { of(world).move(handle<ColliderId>(collider), from_c(pose)); });
}

bool bight_set_heights(bight_world* world, bight_id collider, int32_t column, int32_t row,
                       int32_t columns, int32_t rows, const float* heights) {
    return attempt([&] {
        of(world).set_heights(handle<ColliderId>(collider),
                              {column, row, columns, rows, from_c(heights, columns, rows)});
    });
}

bool bight_teleport(bight_world* world, bight_id cable_or_collider, bight_pose pose) {
    const auto teleport = [&](auto id) { of(world).teleport(id, from_c(pose)); };
    return attempt([&] { with_handle<CableId, ColliderId>(cable_or_collider, teleport); });
}

bool bight_teleport_body(bight_world* world, bight_id body, bight_body_state state) {
    return attempt([&] { of(world).teleport(handle<BodyId>(body), from_c(state)); });
}

bool bight_update_body(bight_world* world, bight_id body, bight_body_state state) {
    return attempt([&] { of(world).update(handle<BodyId>(body), from_c(state)); });
}

bool bight_set_thrust(bight_world* world, bight_id body, bight_vec3 acceleration) {
    return attempt([&] { of(world).set_thrust(handle<BodyId>(body), from_c(acceleration)); });
}

bool bight_set_max_force(bight_world* world, bight_id grip_or_pin, double max_force) {
    const auto set = [&](auto id) { of(world).set_max_force(id, max_force); };
    return attempt([&] { with_handle<GripId, PinId>(grip_or_pin, set); });
}

bool bight_reel(bight_world* world, bight_id cable, int32_t end, double metres) {
    return attempt([&] {
        if (end != BIGHT_FIRST_END && end != BIGHT_LAST_END) {
            throw Error("end: " + std::to_string(end) + " is no bight_end");
        }
        of(world).reel(handle<CableId>(cable), end == BIGHT_FIRST_END ? End::first : End::last,
                       metres);
    });
}

bool bight_cut(bight_world* world, bight_id cable, double along, bight_id* beyond) {
    return attempt([&] { put(beyond, to_c(of(world).cut(handle<CableId>(cable), along))); });
}

bool bight_describe_sized(const bight_world* world, bight_id cable, bight_cable_info* info,
                          size_t info_size) {
    return attempt([&] {
        const auto id = handle<CableId>(cable);
        SizedOut(info, info_size, "info")
            .put({of(world).length(id), of(world).closed(id), of(world).asleep(id)});
    });
}

bool bight_sample_at_sized(const bight_world* world, bight_id cable, double along,
                           bight_sample* sample, size_t sample_size) {
    return attempt([&] {
        const auto id = handle<CableId>(cable);
        SizedOut(sample, sample_size, "sample")
            .put({to_c(of(world).position(id, along)), to_c(of(world).velocity(id, along)),
                  of(world).tension(id, along)});
    });
}

bool bight_place(const bight_world* world, bight_id fixture, bight_id* cable, double* along) {
    const auto read = [&](auto id) {
        put(cable, to_c(of(world).cable(id)));
        put(along, of(world).along(id));
    };
    return attempt(
        [&] { with_handle<PinId, GripId, WeightId, EyeletId, SliderId, TetherId>(fixture, read); });
}

bool bight_force(const bight_world* world, bight_id fixture, bight_vec3* force) {
    const auto read = [&](auto id) { put(force, to_c(of(world).force(id))); };
    return attempt([&] { with_handle<PinId, GripId, JointId, EyeletId, TetherId>(fixture, read); });
}

bool bight_add_clamp(bight_world* world, bight_id cable, double along, bight_id body,
                     bight_vec3 offset, bight_id* pin_or_tether) {
    return attempt([&] {
        const auto on = handle<CableId>(cable);
        if (body.kind == 0) {
            put(pin_or_tether,
                to_c(of(world).add_pin({.cable = on, .along = along, .clamped = true})));
        } else {
            const TetherDef def{on, along, handle<BodyId>(body), from_c(offset), {}, true};
            put(pin_or_tether, to_c(of(world).add_tether(def)));
        }
    });
}

bool bight_turn(bight_world* world, bight_id pin, bight_vec3 rotation) {
    return attempt([&] { of(world).turn(handle<PinId>(pin), from_c(rotation)); });
}

bool bight_torque(const bight_world* world, bight_id pin_or_tether, bight_vec3* torque) {
    const auto read = [&](auto id) { put(torque, to_c(of(world).torque(id))); };
    return attempt([&] { with_handle<PinId, TetherId>(pin_or_tether, read); });
}

bool bight_twist(const bight_world* world, bight_id cable, double* twist) {
    return attempt([&] { put(twist, of(world).twist(handle<CableId>(cable))); });
}

bool bight_frame(const bight_world* world, bight_id cable, double along, bight_quat* frame) {
    return attempt([&] { put(frame, to_c(of(world).frame(handle<CableId>(cable), along))); });
}

bool bight_frames(const bight_world* world, bight_id cable, bight_quat* out, size_t capacity,
                  size_t* count) {
    return attempt(
        [&] { put_list(of(world).frames(handle<CableId>(cable)), out, capacity, count); });
}

bool bight_impulse(const bight_world* world, bight_id body, bight_vec3* linear,
                   bight_vec3* angular) {
    return attempt([&] {
        const Impulse impulse = of(world).impulse(handle<BodyId>(body));
        put(linear, to_c(impulse.linear));
        put(angular, to_c(impulse.angular));
    });
}

bool bight_pick_sized(const bight_world* world, const bight_ray* ray, size_t ray_size,
                      bight_ray_hit* hit, size_t hit_size) {
    return attempt([&] {
        const auto found = of(world).pick(from_c(read_sized(ray, ray_size, "ray")));
        SizedOut(hit, hit_size, "hit").put(to_c(found.value_or(RayHit{})));
    });
}

bool bight_points(const bight_world* world, bight_id cable, bight_vec3* out, size_t capacity,
                  size_t* count) {
    return attempt(
        [&] { put_list(of(world).points(handle<CableId>(cable)), out, capacity, count); });
}

bool bight_rest_lengths(const bight_world* world, bight_id cable, double* out, size_t capacity,
                        size_t* count) {
    return attempt(
        [&] { put_list(of(world).rest_lengths(handle<CableId>(cable)), out, capacity, count); });
}

bool bight_centre_line(const bight_world* world, bight_id cable, bight_vec3* out, size_t capacity,
                       size_t* count) {
    return attempt(
        [&] { put_list(of(world).centre_line(handle<CableId>(cable)), out, capacity, count); });
}

bool bight_centre_line_lengths(const bight_world* world, bight_id cable, double* out,
                               size_t capacity, size_t* count) {
    return attempt([&] {
        put_list(of(world).centre_line_lengths(handle<CableId>(cable)), out, capacity, count);
    });
}

bool bight_events_sized(const bight_world* world, bight_event* out, size_t item_size,
                        size_t capacity, size_t* count) {
    return attempt([&] { put_list(of(world).events(), out, capacity, count, item_size); });
}

bool bight_snags_sized(const bight_world* world, bight_id cable, bight_snag* out, size_t item_size,
                       size_t capacity, size_t* count) {
    return attempt([&] {
        put_list(of(world).snags(handle<CableId>(cable)), out, capacity, count, item_size);
    });
}

bool bight_snapshot(const bight_world* world, uint8_t* out, size_t capacity, size_t* count) {
    return attempt([&] { put_list(of(world).snapshot(), out, capacity, count); });
}

bool bight_resample(const bight_vec3* points, size_t point_count, double spacing, bool closed,
                    bight_vec3* out, size_t capacity, size_t* count) {
    return attempt([&] {
        put_list(resample(from_c(points, point_count), spacing, closed), out, capacity, count);
    });
}

bool bight_smooth(const bight_vec3* points, size_t point_count, int32_t pieces, bool closed,
                  bight_vec3* out, size_t capacity, size_t* count) {
    return attempt([&] {
        std::vector<Vec3> curve;
        smooth(from_c(points, point_count), pieces, closed, curve);
        put_list(curve, out, capacity, count);
    });
}
