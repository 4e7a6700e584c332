// Predicts what the host will do to a body besides gravity: the reaction of its cargo, its joints
// and the floor, and the game's own forces. All of it is in the body units of `mobility.h`.
//
// The reaction is seen only a step late, and part of it is an answer to the cables' own pull. Taken
// for an outside force that will go on, that part feeds back and throws the cargo about. So the
// prediction has three parts, which together are a PID controller on the gap between where the
// cables saw the body and where the host then had it:
//
// - The body's own mass closes the whole gap in each step. That alone is passive for any mobility,
//   but soft: it is a spring of mass / step², and a damper of mass / step.
// - Added mass, from the estimated mobility, stiffens that spring in step with what the body
//   carries.
// - A bias takes over the steady part of the reaction, so that no gap is left at rest.
//
// Closing a gap under load does work on the body. So the last two close it only while the load is
// calm, when that work just lifts the body back to where it belongs.
#pragma once

#include "model/mobility.h"

namespace bight {

/// What is known of a body at the start of a step.
struct Sighting {
    Vec6 gravity{};
    Vec6 pull{};          ///< The cables', in the last step.
    Vec6 steady_pull{};   ///< As much of that as the step before had too.
    Vec6 arrears{};       ///< A further pull that is sure to come in this step.
    Vec6 reaction{};      ///< The last step's acceleration, less gravity and the pull.
    Vec6 last_reaction{}; ///< The same for the step before.
    Vec6 gap{};           ///< From where the cables saw it to where the host has it.
    Vec6 velocity{};      ///< The host's.
    double last_step = 0; ///< s.
};

/// How a body would move in a step under the steady pull, beyond closing its gap and coasting.
struct Forecast {
    Vec6 move{};
    Vec6 acceleration{}; ///< Shapes the path on the way there.
    Vec6 arrears{};      ///< Those of the sighting, and what a change in the step's length adds.
};

struct Reaction {
    MobilityEstimate mobility{};
    Vec6 last_pull{};
    Vec6 last_gap{};
    Vec6 bias{};
    Vec6 last_bending{}; ///< The reaction that shaped the last step's path.

    // The step in hand.
    Mat6 added_mass{};
    Mat6 resistance{}; ///< The share of a free body's motion that the added mass takes away.
    Vec6 bias_change{};
    double imbalance = 0; ///< m/s²: the most net force that the last step's acceleration can mean.

    Forecast forecast(const Sighting& seen, double seconds);

    /// Ends a step that the body did not sleep through.
    void commit() { bias = bias + bias_change; }
};

/// Each component of the smaller, where the two agree in sign, and otherwise zero.
Vec3 minmod(Vec3 a, Vec3 b);

} // namespace bight
