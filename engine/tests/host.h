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
    Vec3 force{};        ///< N, from the game. The engine is not told of it.
    bool frozen = false; ///< The host ignores all forces on it.
    BodyId id{};
};

/// Integrates as Godot's engines do: impulses, then damping, then forces, contacts, and motion.
class Host {
public:
    explicit Host(const WorldDef& def = {}) : world_(def), gravity_(def.gravity) {}

    World& world() { return world_; }

    /// The reference stays valid.
    Crate& add(Crate crate);

    /// Ties a crate to a cable's last point, wherever that now is.
    TetherId tie(CableId cable, const Crate& crate);

    void tick(double seconds = frame_seconds);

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
    void integrate(Crate& crate, double seconds) const;

    World world_;
    Vec3 gravity_;
    std::deque<Crate> crates_;
};

} // namespace bight::trials
