// Shapes that cables cannot move, and that are in the engine only while cables are near. Of a large
// surface, only the patches in the cables' covers are.
#pragma once

#include <map>
#include <memory>
#include <vector>

#include "covers.h"
#include "host.h"
#include "surface.h"

namespace bight::addon {

class Scenery {
public:
    explicit Scenery(Host host = {}) : host_(host) {}

    /// Gives a number for the piece. Besides a collider's fields, `def` has the instance ids of the
    /// piece's `owner`, and of the `leader`, a node that it moves with. Either may be 0.
    Int add(World& world, const godot::Dictionary& def);
    void remove(World& world, Int piece);

    /// Has a piece with no leader go somewhere in the next step.
    void move(Int piece, const Pose& pose) { pieces_.at(piece).target = pose; }

    /// Moves the pieces, and their patches with the covers. A move of over `jump` m is a teleport.
    void lead(World& world, const Covers& covers, double jump);

    [[nodiscard]] Int owner_of(Int collider) const;
    [[nodiscard]] godot::Array colliders() const;

private:
    struct Patch {
        ColliderId collider{};
        // In the piece's axes.
        Vec3 origin{};
        Bounds bounds{};
        Surface::Parts parts{};
    };

    struct Piece {
        ColliderDef def{};
        Pose target{};
        Int owner = 0;
        Int leader = 0;
        Pose seen{}; ///< The leader's.
        Pose on_leader{};
        std::vector<Patch> patches{};

        // Only for a large surface.
        std::shared_ptr<const Surface> surface{};
        std::vector<bool> is_in_patch{}; ///< For each part. Empty before the first patch.
    };

    [[nodiscard]] std::optional<Pose> pose_of(Int node) const;
    void follow(World& world, Piece& piece, double jump) const;
    static void add_patches(World& world, Piece& piece, const Covers::Cover& cover);
    static void drop_far_patches(World& world, Piece& piece, const Covers& covers);

    Host host_;
    std::map<Int, Piece> pieces_;
    Int last_piece_ = 0;
};

} // namespace bight::addon
