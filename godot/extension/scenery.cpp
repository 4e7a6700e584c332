#include "scenery.h"

#include "definitions.h"

namespace bight::addon {
namespace {

/// m. A patch reaches this far beyond the cover that called for it, so that there are few.
constexpr double patch_margin = 1;

/// m from every cover at which a patch is dropped.
constexpr double far_off = 8;

Bounds placed(const Bounds& bounds, const Pose& pose) {
    return bounds.mapped([&](Vec3 corner) { return transform(pose, corner); });
}

} // namespace

Int Scenery::add(World& world, const godot::Dictionary& def) {
    Piece piece{.def = read_collider(def),
                .owner = def.get<Int>("owner"),
                .leader = def.get<Int>("leader"),
                .surface = read_surface(def)};
    piece.target = piece.def.pose;
    piece.seen = pose_of(piece.leader).value_or(Pose{});
    piece.on_leader = compose(inverted(piece.seen), piece.target);

    if (!piece.surface || piece.surface->is_small()) {
        ColliderDef whole = piece.def;
        whole.shape = read_shape(def);
        piece.patches.push_back({world.add_collider(whole)});
        piece.surface = nullptr;
    }
    pieces_.emplace(++last_piece_, std::move(piece));
    return last_piece_;
}

void Scenery::remove(World& world, Int piece) {
    if (const auto entry = pieces_.extract(piece)) {
        for (const Patch& patch : entry.mapped().patches) {
            world.remove(patch.collider);
        }
    }
}

void Scenery::lead(World& world, const Covers& covers, double jump) {
    for (auto& [number, piece] : pieces_) {
        const Pose before = piece.def.pose;
        follow(world, piece, jump);
        if (!piece.surface) {
            continue;
        }

        const bool is_new = piece.is_in_patch.empty() || piece.def.pose != before;
        const std::size_t patches = piece.patches.size();
        piece.is_in_patch.resize(piece.surface->size());
        for (const auto& [cable, cover] : covers.all()) {
            if (is_new || cover.is_new) {
                add_patches(world, piece, cover);
            }
        }
        if (piece.patches.size() != patches) {
            drop_far_patches(world, piece, covers);
        }
    }
}

std::optional<Pose> Scenery::pose_of(Int node) const {
    godot::Object* object = godot::find_object(node);
    if (object == nullptr) {
        return {};
    }
    const Pose pose = to_pose(host_.transform(object));
    return is_finite(pose.position) ? std::optional(pose) : std::nullopt;
}

void Scenery::follow(World& world, Piece& piece, double jump) const {
    if (const auto leader = pose_of(piece.leader); leader && *leader != piece.seen) {
        piece.seen = *leader;
        piece.target = compose(*leader, piece.on_leader);
    }
    if (piece.target == piece.def.pose) {
        return;
    }

    const bool jumped = length(piece.target.position - piece.def.pose.position) > jump;
    piece.def.pose = piece.target;
    for (const Patch& patch : piece.patches) {
        const Pose pose = compose(piece.target, {patch.origin});
        if (jumped) {
            world.teleport(patch.collider, pose);
        } else {
            world.move(patch.collider, pose);
        }
    }
}

void Scenery::add_patches(World& world, Piece& piece, const Covers::Cover& cover) {
    const Pose inward = inverted(piece.def.pose);
    const auto is_missing = [&](std::size_t part) { return !piece.is_in_patch[part]; };

    Surface::Parts parts;
    for (const Bounds& box : cover.boxes) {
        const auto needed = piece.surface->find(placed(box, inward));
        if (std::none_of(needed.begin(), needed.end(), is_missing)) {
            continue;
        }
        for (const auto part : piece.surface->find(placed(box.grown(patch_margin), inward))) {
            if (is_missing(part)) {
                piece.is_in_patch[part] = true;
                parts.push_back(part);
            }
        }
    }
    if (parts.empty()) {
        return;
    }

    for (Surface::Cutting& cutting : piece.surface->cut(parts)) {
        ColliderDef def = piece.def;
        def.shape = std::move(cutting.shape);
        def.pose = compose(piece.def.pose, {cutting.origin});
        def.surface_velocity +=
            cross(def.surface_spin, def.pose.position - piece.def.pose.position);
        try {
            piece.patches.push_back({world.add_collider(def), cutting.origin, cutting.bounds,
                                     std::move(cutting.parts)});
        } catch (const Error&) {
            continue; // It is all slivers, or beyond the engine's reach: nothing to meet.
        }
    }
}

void Scenery::drop_far_patches(World& world, Piece& piece, const Covers& covers) {
    std::erase_if(piece.patches, [&](const Patch& patch) {
        const Bounds reach = placed(patch.bounds, piece.def.pose).grown(far_off);
        for (const auto& [cable, cover] : covers.all()) {
            for (const Bounds& box : cover.boxes) {
                if (box.meets(reach)) {
                    return false;
                }
            }
        }
        for (const std::size_t part : patch.parts) {
            piece.is_in_patch[part] = false;
        }
        world.remove(patch.collider);
        return true;
    });
}

Int Scenery::owner_of(Int collider) const {
    for (const auto& [number, piece] : pieces_) {
        for (const Patch& patch : piece.patches) {
            if (pack(patch.collider) == collider) {
                return piece.owner;
            }
        }
    }
    return 0;
}

godot::Array Scenery::colliders() const {
    godot::Array all;
    for (const auto& [number, piece] : pieces_) {
        for (const Patch& patch : piece.patches) {
            all.append(godot::Variant(pack(patch.collider)));
        }
    }
    return all;
}

} // namespace bight::addon
