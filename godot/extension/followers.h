// Keeps cables and what is fixed to them in step with their nodes.
#pragma once

#include <map>

#include "bight/world.h"
#include "convert.h"
#include "tubes.h"

namespace bight::addon {

class Followers {
public:
    /// A pin or a grip goes where its node goes, a weight takes its node along, and the nodes of
    /// cables and tethers are watched for jumps. A weight's node points along `span` m of cable.
    void follow(Int handle, Int node, double span);

    /// Says that a followed tether holds a wheel's axle, and not the cable itself.
    void set_wheel(Int handle, SliderId slider) { followers_.at(handle).wheel = slider; }

    /// Has a followed pin, which is clamped, turn with its node from now on.
    void follow_turns(Int pin);

    void forget(Int handle) { followers_.erase(handle); }

    /// Reads the nodes. Gives the `node` of each that went further than `jump` m, with the
    /// transforms that it went `from` and `to`.
    godot::Array sense(double jump);

    /// Sends pins and grips after their nodes.
    void lead(World& world);

    /// A body's node is a tick behind the engine, which has already moved the cable to where the
    /// body is about to be. These put the drawn cable back on the node.
    [[nodiscard]] Ties ties(const World& world) const;

    /// Puts the weights' nodes on their cables, or one weight's.
    void carry(const World& world, Tubes& tubes);
    void carry(const World& world, Tubes& tubes, Int handle);

private:
    struct Follower {
        Int node = 0;
        double span = 0;
        godot::Transform3D seen{};
        bool moved = true;
        SliderId wheel{};
        std::optional<Quat> facing{}; ///< How the node was turned when its clamp last followed it.
    };

    std::map<Int, Follower> followers_;
};

} // namespace bight::addon
