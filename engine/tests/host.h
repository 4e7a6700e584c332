// A game's own rigid-body physics, as much of it as the tests need.
#pragma once

#include <deque>

#include "rigging.h"

namespace bight::trials {

/// A body that is equally hard to turn about every axis.
struct Crate {
    BodyState state{};
    double mass = 10;
    double inertia = unlimited;
    double gravity_scale = 1;
    double damping = 0;        ///< 1/s.
    double floor = -unlimited; ///< The least height of its centre.
    double floor_friction = 0;
    Vec3 force{};            ///< N, from the game. The engine is not told of it.
    bool frozen = false;     ///< The host ignores all forces on it.
    Vec3 free_axes{1, 1, 1}; ///< 0 for each axis along which the host does not let it move.
    BodyId id{};
    Vec3 floor_impulse{}; ///< N·s, in the last tick.
};

/// Integrates as Godot's engines do: impulses, then damping, then forces, then contacts and
/// joints by sequential impulses, and then motion.
class Host {
public:
    explicit Host(const WorldDef& def = {}) : world_(def), gravity_(def.gravity) {}

    World& world() { return world_; }

    /// The reference stays valid.
    Crate& add(Crate crate);

    /// Ties a crate to a cable's last point, wherever that now is.
    TetherId tie(CableId cable, const Crate& crate);

    /// A ball joint between two crates, at a place in the world. The engine is not told of it.
    void join(Crate& one, Crate& other, Vec3 place);

    /// Stands `upper` on `lower`, on four feet that are `reach` from `middle` along x and z. The
    /// feet can lift and slide, and the top of `lower` has no edge.
    void stack(Crate& upper, Crate& lower, Vec3 middle, double reach, double friction = 0.8);

    /// Takes away every joint and foot.
    void part_all() { bonds_.clear(); }

    /// J: that of all the crates, by their motion and their height.
    [[nodiscard]] double energy() const;

    StepReport tick(double seconds = frame_seconds);

    template <class After> void play(double seconds, After after) {
        for (int frame = 1; frame <= frame_at(seconds) && !::testing::Test::HasFatalFailure();
             ++frame) {
            tick();
            after(frame * frame_seconds);
        }
    }

    void play(double seconds) {
        play(seconds, [](double /*time*/) {});
    }

private:
    /// A joint, or a foot of `one` that stands on `other`.
    struct Bond {
        Crate* one;
        Crate* other;
        Vec3 on_one; ///< In its own axes.
        Vec3 on_other;
        double friction; ///< Unlimited for a joint.
        Vec3 impulse{};  ///< On `one`, in the last tick.
    };

    void accelerate(Crate& crate, double seconds) const;
    void constrain(double seconds);

    /// Corrects a bond's impulse. Returns by how much, in m/s.
    static double relax(Bond& bond, double seconds, bool first);

    World world_;
    Vec3 gravity_;
    std::deque<Crate> crates_;
    std::vector<Bond> bonds_;
};

} // namespace bight::trials
