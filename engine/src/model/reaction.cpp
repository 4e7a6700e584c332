#include "model/reaction.h"

#include <utility>

namespace bight {

namespace {

/// The share of its estimated mass that a body is given. The coupling is unstable from about 1.7
/// times the true mass, so this leaves room for a poor estimate.
constexpr double trusted_mass = 0.5;

/// A step that is over this many times as long as the last is a hitch.
constexpr double least_hitch = 2;

/// The least mobility that is believed. A locked axis has none.
constexpr double least_mobility = 1e-3;

/// m/s². A body is given no more mass than the steady pull could hold up against this. So one that
/// has only rested on a floor is not taken for heavy when a cable snatches it.
constexpr double holding_acceleration = 9.81;

/// The share of the added mass's force that goes into the bias in each step. With `trusted_mass`
/// it gives a damping ratio of 0.7.
constexpr double added_bias_gain = 0.25;

/// The share of the gap that added mass closes in a step. It does so through the bias alone, so
/// that the pull does not jump when the estimate does.
constexpr double added_closing = 0.06;

/// m/s². A wide gap is closed more slowly, so that the body slows by no more than this on the way.
/// A cable cannot push, and would toss a load that had to slow faster than it falls.
constexpr double most_closing_deceleration = 4;

/// The share of the gap that goes into the bias in each step, for a body that seems free, and for
/// any other. The second is stable with up to 200 times the body's mass on it.
constexpr double free_bias_gain = 0.05;
constexpr double least_bias_gain = 0.005;

/// The bias is cut back to this many times the reaction that was last seen.
constexpr double most_bias = 1.5;

/// A load is calm while the pull changes by less than this share in a step, and the body
/// accelerates by less than `calm_acceleration`, in m/s².
constexpr double calm_unrest = 0.02;
constexpr double calm_acceleration = 3;

/// A body is still in a direction if a step moves it by less than this share of the gap there.
constexpr double still_share = 0.1;

/// Cables that pull on a body with this share of the other forces on it take it through uneven
/// steps.
constexpr double least_borne = 0.05;

double minmod(double a, double b) {
    if (a * b <= 0) {
        return 0;
    }
    return std::abs(a) < std::abs(b) ? a : b;
}

Vec6 minmod(const Vec6& a, const Vec6& b) {
    return stacked(bight::minmod(a.linear(), b.linear()), bight::minmod(a.angular(), b.angular()));
}

/// The bias, less any that `reaction` shows to have ended: a cargo gone, or a floor left behind.
Vec6 confirmed(const Vec6& bias, const Vec6& reaction) {
    const double size = dot(bias, bias);
    return size > 0 ? clamp_unit(most_bias * dot(bias, reaction) / size) * bias : bias;
}

/// The gap along the pull, and across it only if the body is still that way. A bias that followed a
/// swinging body would lag behind it, and so drive the swing.
Vec6 steady_gap(const Sighting& seen, double seconds) {
    constexpr double tiny = 1e-300;
    const Vec6 along = (dot(seen.gap, seen.pull) / (dot(seen.pull, seen.pull) + tiny)) * seen.pull;
    const Vec6 across = seen.gap - along;
    const double still = square(still_share * dot(across, across));
    return along + (still / (still + square(seconds * dot(seen.velocity, across)) + tiny)) * across;
}

/// As much of `force` as `bias` has in it, from none to all.
Vec6 part_in(const Vec6& bias, const Vec6& force) {
    const double size = dot(force, force);
    return (size > 0 ? clamp_unit(dot(bias, force) / size) : 0) * force;
}

/// The part of the bias that may soon be over, and so is dropped in a hitch: a cargo's
/// answer to being accelerated. Its weight lasts, and so do a floor and the game's own forces.
Vec6 fleeting_bias(const Reaction& reaction, const Spectrum& mobility, const Vec6& gravity) {
    const Vec6 cargo_weight = (1 / trusted_mass) * (reaction.added_mass * gravity);
    const Vec6 rest =
        reaction.bias - part_in(reaction.bias, cargo_weight) - part_in(reaction.bias, -1 * gravity);
    Vec6 fleeting{};
    for (int index = 0; index < 6; ++index) {
        const Vec6& direction = mobility.vectors[index];
        const double hindered = 1 - clamp_unit(mobility.values[index]);
        fleeting = fleeting + (hindered * dot(direction, rest)) * direction;
    }
    return fleeting;
}

/// The host's velocity is the mean of a step, so its next change spans half of the last step and
/// half of this one. When those differ, this is the pull that keeps the true velocity from jumping.
/// A body that the cables hardly pull on is left to the host's own way of stepping.
Vec6 pull_for_uneven_step(const Vec6& pull, const Vec6& others, double last_step, double seconds) {
    const double borne = std::min(length(pull) / (least_borne * length(others) + 1e-300), 1.0);
    return (last_step > 0 ? borne * (last_step - seconds) / (2 * seconds) : 0) * (pull + others);
}

/// What a body's mobility says of what it carries.
struct Cargo {
    Mat6 added_mass{};
    Mat6 resistance{};
    Vec6 learnt{}; ///< The part of the steady gap that goes into the bias.
};

Cargo weigh(const std::optional<Spectrum>& mobility, const Vec6& steady_pull, const Vec6& gap) {
    Cargo cargo{.learnt = free_bias_gain * gap};
    for (int index = 0; mobility && index < 6; ++index) {
        const Vec6& direction = mobility->vectors[index];
        const double value = std::clamp(mobility->values[index], least_mobility, 1.0);
        const double mass =
            std::min(trusted_mass / value, length(steady_pull) / holding_acceleration);
        if (mass > 1) {
            add_outer(cargo.added_mass, mass - 1, direction);
            add_outer(cargo.resistance, 1 - 1 / mass, direction);
        }
        const double gain = std::max(free_bias_gain * value, least_bias_gain);
        cargo.learnt = cargo.learnt + ((gain - free_bias_gain) * dot(direction, gap)) * direction;
    }
    return cargo;
}

} // namespace

Forecast Reaction::forecast(const Sighting& seen, double seconds) {
    const Vec6 pull_change = seen.pull - std::exchange(last_pull, seen.pull);
    mobility.observe(pull_change, pull_change + seen.reaction - seen.last_reaction);

    const Vec6 steady = steady_gap(seen, seconds);
    const std::optional<Spectrum> spectrum = mobility.spectrum();
    const Cargo cargo = weigh(spectrum, seen.steady_pull, steady);
    added_mass = cargo.added_mass;
    resistance = cargo.resistance;

    // `calm` is 1 for a load at rest, and near 0 for one that bounces or whirls.
    const double acceleration = length(seen.gravity + seen.pull + seen.reaction);
    const double load = length(seen.pull) + holding_acceleration;
    const double calm = 1 / (1 + square(acceleration / calm_acceleration) +
                             square(mobility.unrest() / (calm_unrest * load)));
    imbalance = acceleration * length(seen.pull) / holding_acceleration;

    const Vec6 held_gap = resistance * seen.gap;
    const double deceleration = square(added_closing / seconds) * length(held_gap);
    const double closing =
        calm * added_closing / std::max(deceleration / most_closing_deceleration, 1.0);
    const Vec6 widening = seen.gap - std::exchange(last_gap, seen.gap);
    bias = confirmed(bias, seen.reaction) +
           (added_bias_gain / square(seconds)) * (added_mass * (widening + closing * steady));
    bias_change = (calm / square(seconds)) * cargo.learnt;

    const auto acceleration_with = [&](const Vec6& reaction) {
        const Vec6 force = seen.gravity + seen.steady_pull + reaction;
        return force - resistance * force;
    };

    // The bias is the force of a spring that is softer in a longer step, and would hold more
    // energy.
    const bool longer = seen.last_step < seconds;
    const double share = seen.last_step / seconds;
    if (spectrum && least_hitch * share < 1) {
        bias = bias - ((1 - calm) * (1 - square(least_hitch * share))) *
                          fleeting_bias(*this, *spectrum, seen.gravity);
    }

    // A steady reaction that the bias still lacks bends the path, and so does not kink it.
    Vec6 bending = minmod(seen.reaction, seen.last_reaction);
    if (longer) {
        bending = bias + share * (bending - bias);
    }
    Forecast forecast;
    forecast.arrears =
        seen.arrears + pull_for_uneven_step(seen.steady_pull,
                                            seen.gravity + (longer ? bending : last_bending),
                                            seen.last_step, seconds);
    last_bending = bending;
    forecast.move = square(seconds) * acceleration_with(bias + forecast.arrears) - held_gap;
    forecast.acceleration = acceleration_with(bending);
    return forecast;
}

Vec3 minmod(Vec3 a, Vec3 b) { return {minmod(a.x, b.x), minmod(a.y, b.y), minmod(a.z, b.z)}; }

} // namespace bight
