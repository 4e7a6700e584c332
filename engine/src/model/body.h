// A host's rigid body, as the cables see it.
//
// The host integrates by symplectic Euler: v += a dt, then x += v dt. The engine splits the body's
// motion in a step into a course, which is what the host would do if the cables kept up their
// steady pull, and a deflection, which the solver finds together with the cables. The impulse is
// the one that makes the host's step land on course plus deflection. `reaction.h` foresees what
// else the host will do to the body.
#pragma once

#include <array>
#include <vector>

#include "model/cable.h"
#include "model/reaction.h"

namespace bight {

/// A body's travel, or its turning as a rotation vector.
struct Freedom {
    /// Starts each step at position zero. Between steps it is that of the body without added mass,
    /// so that its momentum is kept when the added mass changes.
    Node deflection{};

    Vec3 expected_velocity{}; ///< The host's next velocity, under gravity and cables alone.
    Vec3 surprise{};          ///< The last acceleration that those did not explain.
    Vec3 load{};              ///< The cables' mean force or torque in the last step.
    Vec3 steady_load{};       ///< As much of that as the step before had too.

    /// The part of the gap to the host's pose that a long step left, and that shorter ones close
    /// gently. For turning it is in the body's own axes.
    Vec3 deferred_gap{};

    Vec3 kept_velocity{}; ///< What it will go on with, if it waits for lagging cables.
    Vec3 withheld{};      ///< An impulse that the host is owed, beyond the deflection's.

    // The course for the step in hand, after a share s of it: s drift + s² curve.
    Vec3 drift{};
    Vec3 curve{};
    Node next_deflection{};
    Vec3 arrears{}; ///< A load that the cables owe it from the last step, and give in this one.
};

/// What the host would do with a body in a step, if the cables kept up their steady pull.
struct Course {
    /// After a share s of the step it has gone s drift + s² curve.
    struct Parabola {
        Vec3 drift{};
        Vec3 curve{};

        [[nodiscard]] Vec3 at(double share) const { return share * (drift + share * curve); }
    };

    Pose start{};
    Parabola travel{};
    Parabola turning{};

    /// Where the body is after a share of the step, if the cables have deflected it so far.
    [[nodiscard]] Pose pose_at(double share, Vec3 travelled, Vec3 turned) const {
        return {start.position + travel.at(share) + travelled,
                rotation_by(turning.at(share) + turned) * start.rotation};
    }
};

/// What resists a deflection, as the blocks of a 6×6 matrix in world axes.
struct MassMatrix {
    Sym3 travel{};
    Sym3 turning{};
    Mat3 coupling{}; ///< Torque for each unit of linear acceleration.
};

struct Body {
    double mass = 1;
    Vec3 inertia{};
    double gravity_scale = 1;
    Vec3 thrust{};    ///< m/s² that the host has said it adds to gravity.
    BodyState host{}; ///< As last reported, or else as foreseen.
    Pose pose{};      ///< Where the cables last saw it.
    Pose resting{};   ///< Where it was when its island last stirred.
    Freedom travel{};
    Freedom turning{};
    double last_step = 0; ///< s; zero before the first.
    bool waited = false;  ///< It stood still in the last step, because its cables lagged.
    Reaction reaction{};

    /// m/s, in the units of `mobility.h`: how fast the deflection that the last step left over was,
    /// with the added mass of that step.
    double deflection_speed = 0;

    // Worked out from the above.
    std::vector<Slot> colliders;
    Sym3 world_inertia{};
    MassMatrix apparent_mass{}; ///< Its own, and the reaction's added mass.
    Mat3 leverage{};            ///< The sum over its tethers of arm × forceᵀ, in world axes.
    Slot island = no_slot;
    int proxy = -1; ///< Its box in the `Gatherer`.
    Bounds swept{}; ///< By its colliders, in the step in hand.

    [[nodiscard]] Course course() const {
        return {pose, {travel.drift, travel.curve}, {turning.drift, turning.curve}};
    }

    /// Works out the course for a step.
    void set_course(Vec3 gravity, double seconds);

    /// Ends a step in which the solver found `next_deflection`.
    void take_deflection(double seconds, double last_substep);

    /// Ends a step in which its island slept, and so went on pulling as it did.
    void hold_load(double seconds);

    /// The force and the torque of its cables in the last step, which it slept through if `asleep`.
    [[nodiscard]] std::array<Vec3, 2> loads(bool asleep) const;

    /// Ends a step in which no cable was near.
    void coast(double seconds);

    /// Brings it to rest, as its island falls asleep.
    void halt();

    /// Forgets all that it has learnt of the host's motion.
    void restart(const BodyState& state);

    /// Whether `now` is far enough from `resting` to keep cables awake.
    [[nodiscard]] bool has_stirred(const Pose& now) const;

    /// Whether it is not yet where the host has it, or else the cables bear much of it, and it
    /// moves or their pull is no longer `last_load`.
    [[nodiscard]] bool strains_cables(Vec3 last_load) const;

    /// Whether it hangs asleep, and the host's last report asks for more than a steadying hand.
    [[nodiscard]] bool outweighs_load() const;

private:
    [[nodiscard]] Sym3 inertia_in_world() const;
    [[nodiscard]] bool hangs() const;
    [[nodiscard]] Pose pose_with_deferred_gap() const;

    /// The travel and the turn that take it towards the host's pose in this step.
    std::array<Vec3, 2> gap_to_close(Vec3 fall, double seconds);

    void withhold_surplus();
    void foresee_host(double seconds);
};

} // namespace bight
