// The library of scenes that the tests and the benchmark share, each with what it must show.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "trials/dice.h"
#include "trials/recording.h"

namespace bight::trials {

struct Trial {
    Scene scene{};
    std::function<Checks(const Recording&)> judge{};
};

std::vector<std::string_view> trial_names();

/// Seed 0 is the standard scene, which is symmetric and forgiving. Throws for an unknown name.
Trial make_trial(std::string_view name, std::uint64_t seed = 0);

/// The trials' usual cable: 4 cm thick and 0.5 kg/m.
CableDef hawser(Curve points);

/// A ring of hawser, 1 m across, that starts in the direction `u` from its centre.
CableDef hawser_ring(Vec3 centre, Vec3 u, Vec3 v, int count = 64);

/// `ropes` of 32 points, pinned at one end, that swing down from the horizontal.
Scene curtain_scene(int ropes, Dice& dice);

/// A cable with 20 kg on its end hangs `drop` metres from a bar, and is hauled 10 m over it.
Scene haul_scene(double drop, Dice& dice);

// Nothing passes through anything, and not because motion was stopped.
Trial yank(Dice& dice);
Trial overhand(Dice& dice);
Trial strike(Dice& dice);
Trial thin_post(Dice& dice);
Trial fall_together(Dice& dice);
Trial nudge(Dice& dice);

// Weight matters.
Trial catenary(Dice& dice);
Trial swing(Dice& dice);
Trial heavy(Dice& dice);
Trial cantilever(Dice& dice);
Trial haul(Dice& dice);
Trial sling(Dice& dice);
Trial tow(Dice& dice);
Trial crown(Dice& dice);

// Friction holds what it should, and no more.
Trial capstan_holds(Dice& dice);
Trial capstan_slips(Dice& dice);
Trial ledge_holds(Dice& dice);
Trial ledge_slips(Dice& dice);
Trial skid(Dice& dice);
Trial coast(Dice& dice);

// Rest is free, and scale is cheap.
Trial pile(Dice& dice);
Trial curtain(Dice& dice);

/// The mean time of a full swing, from the zero crossings of evenly timed samples. 0 if too few.
double period_of(std::span<const double> samples, double interval);

} // namespace bight::trials
