// The constants that shape the physics, or that several stages share; docs/solver.md explains the
// method. A constant of one stage alone, such as a tolerance, stands at the top of that stage's
// file. R is a contact's thickness: the sum of two cables' radii, or one cable's radius against a
// solid.
#pragma once

#include <algorithm>

namespace bight {

/// N: EA of an everyday cable without give. A kilonewton stretches it by 0.05%.
inline constexpr double everyday_stiffness = 2e6;

/// N for each kg/m. A heavier cable has the first, about that of steel rope or chain. A very light
/// one has the second, which is stiffer than any real fibre; more would drown its inertia in
/// rounding.
inline constexpr double least_specific_stiffness = 2e7;
inline constexpr double most_specific_stiffness = 2e8;

/// m. Below this radius, the lengths here that are given in metres shrink with the cable.
inline constexpr double everyday_radius = 0.002;

/// s: the relaxation time of stretch (Kelvin-Voigt). Without it a hung load bounces for a minute.
inline constexpr double stretch_relaxation = 0.008;

/// In substeps: the most that `stretch_relaxation` may be, or short substeps would make a cable
/// rigid.
inline constexpr double most_stretch_viscosity = 6;

/// m/s². A straight cable bears a push of this times the mass of a metre of it, and what its
/// stiffness adds, before it is helped to buckle.
inline constexpr double buckling_acceleration = 300;

/// s: how far ahead a grip looks. Without it a load that it cannot stop at once bobs for ever.
inline constexpr double grip_relaxation = 0.05;

/// How often a substep may be halved.
inline constexpr int most_halvings = 7;

/// In radii. Parts of one cable with less than a tight half turn between them do not collide.
inline constexpr double self_contact_gap = 3.14;

/// In R. Contact force grows e-fold for each such overlap: soft under a pile, stiff under a tonne.
inline constexpr double contact_softness = 0.02;

/// rad/s at which the lighter point would bounce on a contact that has only just closed.
inline constexpr double contact_frequency = 500;

/// s. The integrator alone deadens a contact in substeps this long. Where a game's steps make them
/// shorter, a fifth of the difference is the contact's relaxation time, or it would chatter for
/// good.
inline constexpr double deadening_substep = 1.0 / 125;
inline constexpr double most_contact_viscosity = 16; ///< In substeps.

/// In R: an overlap with next to no force.
inline constexpr double harmless_overlap = 0.05;

/// In R: how far a contact gives elastically before it slides.
inline constexpr double elastic_slip = 0.01;

/// s: the relaxation time of that give. Without it a pile buzzes.
inline constexpr double slip_relaxation = 0.016;

/// In R: the guard keeps centre lines this far apart.
inline constexpr double guard_floor = 0.55;

/// In R: a pair that starts a substep nearer than the floor may lose a tenth of its distance, but
/// none below this.
inline constexpr double guard_bedrock = 0.25;

/// In R. A pair first met nearer than this was placed so, and is eased apart instead of thrown.
inline constexpr double placed_overlapping = 0.7;

/// In R: the same, in the step after a cable or a solid has been placed. No load has pressed them
/// together yet, and an overlap of this much could wedge a cable in a groove with kilonewtons.
inline constexpr double just_placed_overlapping = 0.85;

/// In R: the most overlap that such a pair is shown, and so how far it parts in a substep.
inline constexpr double easing_overlap = 0.03;

/// In R a second: the fastest that it parts, however short the substeps are.
inline constexpr double easing_speed = 3.6;

/// In R. A contact's softness and easing shrink with its reach, but no further than for this reach.
inline constexpr double least_scaled_reach = 0.2;

/// In radii: how deep a cable may be put into a solid and still be eased out.
inline constexpr double deepest_eased = 4;

/// In R. A pair placed nearer than this has no right side for the guard to keep it on.
inline constexpr double least_guarded = 0.1;

/// In EA. A moving solid that presses harder is let go of: it would stretch a cable by a tenth.
inline constexpr double crushing_strain = 0.1;

/// In EA: the most that a pin, joint or tether pulls, so that one moved out of reach cannot tear a
/// cable through a solid.
inline constexpr double strongest_pin_strain = 0.2;

/// m/s: the fastest that a pin, grip or tether pulls a cable along.
inline constexpr double fastest_pull = 500;

/// rad in a step: the most that a clamp turns. Half a turn could not be told from less the other
/// way.
inline constexpr double fastest_turn = 3;

/// m/s at which a joint or tether that was made across a gap closes it.
inline constexpr double closing_speed = 2;

/// m/s². A body that is pulled harder than this closes a gap that a hitch has left more
/// slowly, since that would be work against the whole pull of a snatch.
inline constexpr double snatching_acceleration = 20;

/// m. An island sleeps once no point has strayed this far for `time_to_sleep` seconds.
inline constexpr double stirring_distance = 1e-3;
inline constexpr double time_to_sleep = 0.5;

/// m: `stirring_distance` for cables of this radius.
constexpr double stirring_distance_for(double radius) {
    return stirring_distance * std::min(radius / everyday_radius, 1.0);
}

/// A body hangs on its cables once they accelerate it by more than this, in m/s². They then stay
/// awake while it moves faster than `stirring_speed`, in m/s, or their pull changes by more than a
/// share `stirring_load` in a step: a taut cable that woke a millimetre late would jerk.
inline constexpr double hanging_acceleration = 0.5;
inline constexpr double stirring_speed = 1e-3;
inline constexpr double stirring_load = 1e-3;

/// rad/s of the spring that steadies a hanging body while it sleeps. It wakes when that spring
/// bears over a share `most_steadying` of its load.
inline constexpr double steadying_rate = 15;
inline constexpr double most_steadying = 0.015;

/// The strain beyond its tension's at which a segment has been drawn out. No solution has so much.
inline constexpr double drawn_out_strain = 0.05;

/// In radii. Where a slider's two legs leave it nearer than this, they pass through each other.
inline constexpr double touching_legs = 3;

/// In radii: how short reeling or an eyelet makes a segment before it is merged with the next.
inline constexpr double shortest_segment = 0.4;

/// m: the same for a winch, which must also get most of the way through short segments.
constexpr double shortest_wound(double radius, double spacing) {
    return std::min(shortest_segment * radius, spacing / 8);
}

/// rad/s. A cable whose segments would bend back faster than this is a rod.
inline constexpr double least_rod_pitch = 100;

} // namespace bight
