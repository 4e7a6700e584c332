// Keeps the engine's colliders and bodies in step with Godot's, and hands the cables' pull back.
#pragma once

#include <map>
#include <vector>

#include "bight/world.h"
#include "host.h"

namespace bight::addon {

class Solids {
public:
    explicit Solids(Host host = {}) : host_(host) {}

    /// Starts on a node, with no colliders yet. `rigid` is its body if it is a rigid one.
    void follow(Int node, godot::Rid rigid);
    void forget(Int node) { solids_.erase(node); }

    /// Gives the node a collider to move, at `local` in its axes.
    void add_collider(Int node, ColliderId collider, const Pose& local);

    /// Gives the node a body, whose centre of mass and axes of inertia are at `local` in its axes.
    void set_body(Int node, BodyId body, const Pose& local);

    /// Where the body of a followed node is, and how it moves, given the same `local`.
    [[nodiscard]] BodyState state(Int node, const Pose& local) const;

    /// Puts the node's colliders where it is now, meeting nothing on the way.
    void teleport(World& world, Int node);

    /// The nodes of the rigid bodies that have frozen, thawed or changed mass.
    [[nodiscard]] godot::Array changed() const;

    /// Tells the engine where the nodes are. One that went further than `jump` m was teleported.
    void lead(World& world, double jump);

    /// Applies what the cables did to the bodies in a step of `seconds`.
    void pull(const World& world, double seconds);

private:
    struct Part {
        ColliderId collider{};
        Pose local{};
    };

    struct Solid {
        godot::Rid rigid{};
        Host::Heft heft{};
        godot::Transform3D seen{};
        std::vector<Part> parts{};
        BodyId body{};
        Pose mass_frame{};
        bool pulled = false;
    };

    [[nodiscard]] BodyState state(const Solid& solid, const Pose& local) const;
    void teleport(World& world, const Solid& solid) const;

    Host host_;
    std::map<Int, Solid> solids_;
};

} // namespace bight::addon
