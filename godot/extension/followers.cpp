#include "followers.h"

#include <algorithm>
#include <utility>

#include "binder/calls.h"

namespace bight::addon {
namespace {

/// `transform`, moved to `origin` and turned as little as makes its -Z point `forward`.
godot::Transform3D aimed(const godot::Transform3D& transform, Vec3 origin, Vec3 forward) {
    const auto [old_x, old_y, old_z] = axes_of(transform);
    const Vec3 z = -forward / length(forward);
    const Vec3 by_x = cross(z, old_x);
    const Vec3 up = length(by_x) > 0.1 * length(old_x) ? by_x : old_y - dot(old_y, z) * z;
    const Vec3 y = up / length(up);
    if (!is_finite(y)) {
        return to_godot(old_x, old_y, old_z, origin);
    }
    return to_godot(length(old_x) * cross(y, z), length(old_y) * y, length(old_z) * z, origin);
}

/// rad: the most that the engine turns a clamp by in one step.
constexpr double most_turn = 3;

/// The axis times the angle.
Vec3 turn_between(Quat from, Quat to) {
    const Quat q = compose({{}, to}, inverted({{}, from})).rotation;
    const Vec3 axis = std::copysign(1.0, q.w) * Vec3{q.x, q.y, q.z};
    const double angle = std::min(2 * std::atan2(length(axis), std::abs(q.w)), most_turn);
    return angle == 0 ? Vec3{} : axis * (angle / length(axis));
}

/// The entries of a map by handle that are of one kind. A handle's kind is its highest bits.
template <class Id, class Map> auto of_kind(Map& map) {
    const auto first = [&](std::uint64_t kind) {
        return map.lower_bound(static_cast<Int>(kind << kind_shift));
    };
    return std::pair(first(kind_of<Id>()), first(kind_of<Id>() + 1));
}

} // namespace

void Followers::follow(Int handle, Int node, double span) {
    if (godot::Object* object = godot::find_object(node)) {
        followers_[handle] = {node, span, godot::calls().global_transform(object)};
    }
}

void Followers::follow_turns(Int pin) {
    Follower& follower = followers_.at(pin);
    follower.facing = to_pose(follower.seen).rotation;
}

godot::Array Followers::sense(double jump) {
    godot::Array jumps;
    for (auto& [handle, follower] : followers_) {
        godot::Object* node = is<WeightId>(handle) ? nullptr : godot::find_object(follower.node);
        if (node == nullptr) {
            continue;
        }

        const godot::Transform3D now = godot::calls().global_transform(node);
        const Vec3 travel = to_vec(now.origin) - to_vec(follower.seen.origin);
        if (!is_finite(to_vec(now.origin))) {
            continue;
        }
        if (length(travel) > jump && !is<GripId>(handle)) {
            godot::Dictionary report;
            report.set("node", follower.node);
            report.set("from", follower.seen);
            report.set("to", now);
            jumps.append(godot::Variant(report));
            if (follower.facing) {
                follower.facing = to_pose(now).rotation;
            }
        }
        follower.moved = follower.moved || travel != Vec3{};
        follower.seen = now;
    }
    return jumps;
}

void Followers::lead(World& world) {
    for (auto& [handle, follower] : followers_) {
        // A teleport takes a grip's target along with the cable, whether or not its node went.
        const Vec3 target = to_vec(follower.seen.origin);
        if ((follower.moved || is<GripId>(handle)) && is_finite(target)) {
            with_handle<PinId, GripId>(handle, [&](auto id) {
                if (world.contains(id)) {
                    world.move(id, target);
                }
            });
        }
        follower.moved = false;

        if (follower.facing && world.contains(unpack<PinId>(handle))) {
            const Quat now = to_pose(follower.seen).rotation;
            if (now != *follower.facing) {
                world.turn(unpack<PinId>(handle), turn_between(*follower.facing, now));
            }
            follower.facing = now;
        }
    }
}

Ties Followers::ties(const World& world) const {
    Ties ties;
    for (auto [entry, end] = of_kind<TetherId>(followers_); entry != end; ++entry) {
        const auto& [handle, follower] = *entry;
        if (world.contains(unpack<TetherId>(handle))) {
            const auto tether = unpack<TetherId>(handle);
            const CableId cable = world.cable(tether);
            const double along = world.along(tether);
            const Vec3 held = world.contains(follower.wheel) ? world.wheel(follower.wheel).centre
                                                             : world.position(cable, along);
            const Vec3 offset = to_vec(follower.seen.origin) - held;
            ties[cable].push_back({along, offset});
        }
    }
    if (ties.empty()) {
        return ties;
    }

    for (const auto& [handle, follower] : followers_) {
        if (is<PinId>(handle) && world.contains(unpack<PinId>(handle))) {
            const auto pin = unpack<PinId>(handle);
            if (const auto tied = ties.find(world.cable(pin)); tied != ties.end()) {
                tied->second.push_back({world.along(pin)});
            }
        }
    }
    for (auto& [cable, list] : ties) {
        std::sort(list.begin(), list.end(),
                  [](const Tie& a, const Tie& b) { return a.along < b.along; });
    }
    return ties;
}

void Followers::carry(const World& world, Tubes& tubes) {
    for (auto [entry, end] = of_kind<WeightId>(followers_); entry != end; ++entry) {
        carry(world, tubes, entry->first);
    }
}

void Followers::carry(const World& world, Tubes& tubes, Int handle) {
    Follower& follower = followers_.at(handle);
    const auto weight = unpack<WeightId>(handle);
    godot::Object* node = godot::find_object(follower.node);
    if (node == nullptr || !world.contains(weight)) {
        return;
    }

    const CableId cable = world.cable(weight);
    const godot::Transform3D now = godot::calls().global_transform(node);
    if (world.asleep(cable) && now == follower.seen && !follower.moved) {
        return;
    }

    const Tube& tube = tubes.of(cable);
    const double along = world.along(weight);
    const Vec3 onward =
        tube.position(along + follower.span, 1) - tube.position(along - follower.span, 1);
    const Vec3 forward = along == 0 && !world.closed(cable) ? -onward : onward;
    godot::calls().set_global_transform(node, aimed(now, tube.position(along, 1), forward));
    follower.seen = godot::calls().global_transform(node);
}

} // namespace bight::addon
