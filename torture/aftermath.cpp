#include "torture/aftermath.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace bight::torture {
namespace {

using namespace trials;

constexpr double longest_lag = 0.5; ///< s.

// Contacts and fixtures hold energy that cannot be seen from outside, and a velocity overshoots for
// a step after a jolt. So the energy may rise by a share of what has been in motion and strain, by
// what lifts everything a little way, and by a little more.
constexpr double unseen_share = 0.1;
constexpr double unseen_lift = 0.01;   ///< m.
constexpr double unseen_energy = 0.05; ///< J.

/// In segments. A weight on a slider is on a point, and rounding must not make it miss both sides.
constexpr double on_point = 1e-6;

struct Energy {
    double lively = 0; ///< J of motion, stretch and bending.
    double height = 0; ///< J.
    double mass = 0;   ///< kg.

    void add(double added, Vec3 position, Vec3 velocity, Vec3 gravity) {
        lively += added * dot(velocity, velocity) / 2;
        height -= added * dot(gravity, position);
        mass += added;
    }
};

/// A segment's mass, and that of the weights on it, is shared between its two points.
void add_cable(Energy& energy, const Rack& rack, const Victim& victim) {
    const World& world = rack.world;
    const std::span<const Vec3> points = world.centre_line(victim.id);
    const std::span<const double> rests = world.centre_line_lengths(victim.id);
    const double whole = world.length(victim.id);
    const auto span_of = [&](std::size_t segment) {
        return points[(segment + 1) % points.size()] - points[segment];
    };

    double along = 0;
    for (std::size_t segment = 0; segment < rests.size(); along += rests[segment++]) {
        const double rest = rests[segment];
        std::array masses{victim.def.mass_per_metre * rest / 2,
                          victim.def.mass_per_metre * rest / 2};
        for (const auto& [weight, mass] : rack.hung) {
            const double share = (world.along(weight) - along) / rest;
            if (world.cable(weight) == victim.id && share >= -on_point && share < 1 - on_point) {
                masses = {masses[0] + (1 - share) * mass, masses[1] + share * mass};
            }
        }
        energy.add(masses[0], points[segment], world.velocity(victim.id, along), rack.gravity);
        energy.add(masses[1], points[segment] + span_of(segment),
                   world.velocity(victim.id, std::min(along + rest, whole)), rack.gravity);

        const double stretch = length(span_of(segment)) - rest;
        energy.lively += std::abs(world.tension(victim.id, along + rest / 2) * stretch) / 2;
        if (segment + 1 < points.size() - 1 || victim.def.closed) {
            const std::size_t next = (segment + 1) % rests.size();
            const Vec3 bend = unit(span_of(next)) - unit(span_of(segment));
            energy.lively += victim.def.bend_stiffness * dot(bend, bend) / (rest + rests[next]);
        }
    }
}

Energy energy_of(const Rack& rack) {
    Energy energy;
    for (const Victim& victim : rack.victims) {
        add_cable(energy, rack, victim);
    }
    if (rack.ball) {
        const auto& [pose, velocity, spin] = rack.ball->state;
        energy.add(rack.ball->mass, pose.position, velocity, rack.gravity);
        energy.lively += rack.ball->inertia * dot(spin, spin) / 2;
    }
    return energy;
}

} // namespace

std::optional<Fault> Aftermath::inspect(double seconds, const StepReport& report) {
    const Rack& rack = *rack_;
    if (report.lagged && rack.ordeal != Ordeal::starved && rack.time - start_ > longest_lag) {
        return Fault{Fault::Kind::lasting_lag, "it still lags half a second after the attack"};
    }

    const Energy energy = energy_of(rack);
    const double total = energy.lively + energy.height;

    // A body that waits with its lagging cables shows only a part of its velocity.
    if (!(report.lagged && rack.ball)) {
        least_ = std::min(least_, total);
    }
    liveliest_ = std::max(liveliest_, energy.lively);

    // A body's velocity is its mean over the step, and so is half a step older than its height.
    const double gravity = length(rack.gravity);
    const double stagger =
        rack.ball ? rack.ball->mass * gravity * seconds * length(rack.ball->state.velocity) : 0;
    const double allowed =
        unseen_share * liveliest_ + unseen_lift * energy.mass * gravity + unseen_energy + stagger;
    if (total - least_ > allowed) {
        return Fault{Fault::Kind::gained_energy,
                     "it gained " + std::to_string(total - least_) + " J from nothing, where " +
                         std::to_string(allowed) + " J might be hidden"};
    }
    return std::nullopt;
}

} // namespace bight::torture
