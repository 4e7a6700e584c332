#include "torture/aftermath.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace bight::torture {
namespace {

using namespace trials;

constexpr double longest_lag = 0.5; ///< s.

/// m/s². A ball that is still flying, and that its tether stops as hard as this, attacks anew.
constexpr double snatch = 50 * standard_gravity;

// Friction and fixtures hold energy that cannot be seen from outside, and a velocity overshoots for
// a step after a jolt. So the energy may rise by a share of what has been in motion and strain, by
// what lifts everything a little way, and by a little more.
constexpr double unseen_share = 0.1;
constexpr double unseen_lift = 0.01;   ///< m.
constexpr double unseen_energy = 0.05; ///< J.

/// In segments. A weight on a slider is on a point, and rounding must not make it miss both sides.
constexpr double on_point = 1e-6;

void add_mass(Energy& energy, double mass, Vec3 position, Vec3 velocity, Vec3 gravity) {
    energy.lively += mass * dot(velocity, velocity) / 2;
    energy.height -= mass * dot(gravity, position);
    energy.mass += mass;
}

/// A segment's mass, and that of the weights on it, is shared between its two points.
void add_cable(Energy& energy, const Rack& rack, const Victim& victim) {
    const World& world = rack.world;
    const std::span<const Vec3> points = world.centre_line(victim.id);
    const std::span<const double> rests = world.centre_line_lengths(victim.id);
    const double whole = world.length(victim.id);
    const auto span_of = [&](std::size_t segment) {
        return points[(segment + 1) % points.size()] - points[segment];
    };

    // A ring's first point may have made way for a slider.
    const double first = victim.def.closed ? world.nearest(victim.id, points[0]).along : 0;
    const auto named = [&](double along) {
        return victim.def.closed ? std::fmod(first + along, whole) : std::min(along, whole);
    };

    energy.owed += Diagnostics::fold_energy(world, victim.id) +
                   Diagnostics::drawn_out_energy(world, victim.id);
    double along = 0;
    for (std::size_t segment = 0; segment < rests.size(); along += rests[segment++]) {
        const double rest = rests[segment];
        std::array masses{victim.def.mass_per_metre * rest / 2,
                          victim.def.mass_per_metre * rest / 2};
        for (const auto& [weight, mass] : rack.hung) {
            const double from_first = world.along(weight) - first;
            const double share =
                (from_first + (from_first < -on_point * rest ? whole : 0) - along) / rest;
            if (world.cable(weight) == victim.id && share >= -on_point && share < 1 - on_point) {
                masses = {masses[0] + (1 - share) * mass, masses[1] + share * mass};
            }
        }
        add_mass(energy, masses[0], points[segment], world.velocity(victim.id, named(along)),
                 rack.gravity);
        add_mass(energy, masses[1], points[segment] + span_of(segment),
                 world.velocity(victim.id, named(along + rest)), rack.gravity);

        // A taut segment may seem too short, where it cuts an eyelet's corner. That holds nothing.
        const double stretch = length(span_of(segment)) - rest;
        const double held =
            std::max(world.tension(victim.id, named(along + rest / 2)) * stretch, 0.0) / 2;
        energy.lively += held;
        energy.stretch += held;
        if (segment + 1 < points.size() - 1 || victim.def.closed) {
            const std::size_t next = (segment + 1) % rests.size();
            const Vec3 bend = unit(span_of(next)) - unit(span_of(segment));
            energy.lively += victim.def.bend_stiffness * dot(bend, bend) / (rest + rests[next]);
        }
    }
}

/// A ball with a cargo runs on past where the cables have it, as on a spring, and is drawn back.
void add_ball(Energy& energy, const Rack& rack, const Ball& ball) {
    const World& world = rack.world;
    const auto& [pose, velocity, spin] = ball.state;
    add_mass(energy, ball.mass, pose.position, {}, rack.gravity);
    energy.ball = (ball.mass * dot(velocity, velocity) + ball.inertia * dot(spin, spin)) / 2;
    energy.velocity = velocity;
    energy.spin = spin;

    const Vec3 end = world.position(world.cable(ball.tether), world.along(ball.tether));
    const double pull = length(world.impulse(ball.id).linear) / rack.usual_step;
    energy.owed +=
        std::max(pull, ball.mass * length(rack.gravity)) * distance(end, transform(pose, ball.lug));
}

/// A pin that a snatch has torn away from its place pulls its cable back there.
void add_pins(Energy& energy, const Rack& rack) {
    const World& world = rack.world;
    for (const auto& [pin, place] : rack.pins) {
        const CableId cable = world.cable(pin);
        const double along = world.along(pin);
        const double pull =
            std::max(std::abs(world.tension(cable, along)), length(world.force(pin)));
        energy.openings.push_back({distance(world.position(cable, along), place), pull});
    }
}

Energy energy_of(const Rack& rack) {
    Energy energy{.owed = Diagnostics::contact_energy(rack.world),
                  .openings = Diagnostics::openings(rack.world)};
    for (const Victim& victim : rack.victims) {
        add_cable(energy, rack, victim);
    }
    add_pins(energy, rack);
    for (const auto [gap, pull] : energy.openings) {
        energy.owed += gap * pull;
    }
    if (rack.ball) {
        add_ball(energy, rack, *rack.ball);
    }
    return energy;
}

/// J by which joints, eyelets and pins have stretched the cables in closing. A winch that ran on
/// while lag had them open would have done that work. They may turn none of it into motion.
double drawn_taut(const Energy& before, const Energy& after) {
    if (before.openings.size() != after.openings.size()) {
        return 0;
    }
    double work = 0;
    for (std::size_t index = 0; index < after.openings.size(); ++index) {
        const Diagnostics::Opening& was = before.openings[index];
        const Diagnostics::Opening& is = after.openings[index];
        work += std::max(was.pull, is.pull) * (was.gap - is.gap);
    }
    return std::max(std::min(work, after.stretch - before.stretch), 0.0);
}

/// The least and the most energy of motion that the ball can have had between two steps. Its
/// velocities are their means. Half of gravity's change between those came before that moment, and
/// any share of the cables'.
std::pair<double, double> ball_between(const Rack& rack, const Energy& before,
                                       const Energy& after) {
    if (!rack.ball) {
        return {};
    }
    const Ball& ball = *rack.ball;
    const Vec3 fall = rack.usual_step * rack.gravity;
    const Vec3 velocity = before.velocity + fall / 2;
    const Vec3 kick = after.velocity - before.velocity - fall;
    const Vec3 twirl = after.spin - before.spin;

    const double start =
        ball.mass * dot(velocity, velocity) + ball.inertia * dot(before.spin, before.spin);
    const double slope = ball.mass * dot(velocity, kick) + ball.inertia * dot(before.spin, twirl);
    const double curve = ball.mass * dot(kick, kick) + ball.inertia * dot(twirl, twirl);
    const auto at = [&](double share) { return start / 2 + share * (slope + share * curve / 2); };
    return {at(curve > 0 ? std::clamp(-slope / curve, 0.0, 1.0) : 0), std::max(at(0), at(1))};
}

} // namespace

std::optional<Fault> Aftermath::inspect(const StepReport& report) {
    const Rack& rack = *rack_;
    const bool lagged_before = std::exchange(lagged_, report.lagged);
    if (rack.ball && !lagged_before &&
        length(rack.world.force(rack.ball->tether)) > snatch * rack.ball->mass) {
        start_ = rack.time;
    }
    if (report.lagged && rack.ordeal != Ordeal::starved && rack.time - start_ > longest_lag) {
        return Fault{Fault::Kind::lasting_lag, "it still lags half a second after the attack"};
    }

    Energy next = energy_of(rack);
    next.waited = report.lagged && rack.ball;
    const std::optional<Energy> energy = std::exchange(last_, next);
    if (!energy) {
        return std::nullopt;
    }

    const auto [slower, faster] = ball_between(rack, *energy, next);
    const double seen = energy->lively + energy->height;
    if (!energy->waited && !next.waited) {
        least_ = std::min(least_, seen + faster + energy->owed);
    }
    liveliest_ = std::max(liveliest_, energy->lively + energy->ball);

    const double gained = seen + slower - least_;
    least_ += drawn_taut(*energy, next);
    const double allowed = unseen_share * liveliest_ +
                           unseen_lift * energy->mass * length(rack.gravity) + unseen_energy;
    if (gained > allowed) {
        return Fault{Fault::Kind::gained_energy,
                     "it gained " + std::to_string(gained) + " J from nothing, where " +
                         std::to_string(allowed) + " J might be hidden"};
    }
    return std::nullopt;
}

} // namespace bight::torture
