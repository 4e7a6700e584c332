#include "model/body.h"

#include <utility>

#include "model/tuning.h"

namespace bight {

namespace {

/// m: the radius of gyration that stands in for a locked axis.
constexpr double locked_gyration = 1e4;

/// In m and m/s². A hanging body that fell asleep with a wider gap, or farther out of balance,
/// would be too much for the spring that steadies it, and would wake again at once.
constexpr double settled_gap = stirring_distance / 4;
constexpr double settled_imbalance = settled_gap * square(steadying_rate);

/// (ω step)² for the rocking of a body on its tethers. Beyond this, a torque that is worked out
/// ahead of the step would overshoot, and so it fades out.
constexpr double stiffest_lever = 4;

/// m/s². A deferred gap is closed so that the body slows by this much on the way. That is slow
/// beside a bounce or a swing, so that the work done is only that of lifting it back.
constexpr double closing_deceleration = 0.5;

/// The most by which a fall in a body's added mass may multiply the speed of its deflection.
constexpr double most_quickening = 1.5;

/// Converts to and from the body units of `mobility.h`, which leave out a locked axis.
class BodyUnits {
public:
    explicit BodyUnits(const Body& body) : mass_(body.mass) {
        const Mat3 axes = Frame(body.pose).axes;
        add_axis(axes.x, body.inertia.x);
        add_axis(axes.y, body.inertia.y);
        add_axis(axes.z, body.inertia.z);
    }

    [[nodiscard]] Vec6 motion(Vec3 travel, Vec3 turn) const {
        return stacked(travel, gyration_ * turn);
    }

    [[nodiscard]] Vec6 pull(Vec3 force, Vec3 torque) const {
        return stacked(force / mass_, inverse_gyration_ * torque / mass_);
    }

    [[nodiscard]] Vec3 turn(const Vec6& motion) const {
        return inverse_gyration_ * motion.angular();
    }

    [[nodiscard]] Vec3 torque(const Vec6& pull) const {
        return mass_ * (gyration_ * pull.angular());
    }

private:
    void add_axis(Vec3 axis, double inertia) {
        const double gyration = std::sqrt(inertia / mass_);
        if (gyration < locked_gyration) {
            gyration_ = gyration_ + axial(axis, gyration, 0);
            inverse_gyration_ = inverse_gyration_ + axial(axis, 1 / gyration, 0);
        }
    }

    double mass_;
    Sym3 gyration_{};
    Sym3 inverse_gyration_{};
};

MassMatrix apparent_mass_of(const Body& body, const BodyUnits& units) {
    const auto row = [&](Vec3 travel, Vec3 turn) {
        return body.reaction.added_mass * units.motion(travel, turn);
    };
    const auto block = [](const auto& row_for) {
        return Mat3{row_for(Vec3{1, 0, 0}), row_for(Vec3{0, 1, 0}), row_for(Vec3{0, 0, 1})};
    };
    const Mat3 travel = block([&](Vec3 axis) { return body.mass * row(axis, {}).linear(); });
    const Mat3 turning = block([&](Vec3 axis) { return units.torque(row({}, axis)); });
    return {isotropic(body.mass) + 0.5 * symmetrised(travel),
            body.world_inertia + 0.5 * symmetrised(turning),
            block([&](Vec3 axis) { return body.mass * row({}, axis).linear(); })};
}

/// The tethers pulled on their arms as the cables saw them, and the host had those turned by `gap`,
/// and by `last_gap` a step earlier. This is the torque that they missed. Without it their torque
/// lags, which drives the rocking of a hook between its cable and a joint.
Vec3 missed_torque(const Body& body, Vec3 gap, Vec3 last_gap, double seconds) {
    // An impulse weighs the steps on either side of it like a hat, which gives the two gaps 2/3 and
    // 1/6. The other third is for the cables' own sideways pull, which lags in the same way.
    const Vec3 turn = gap + last_gap / 6;
    const Mat3& leverage = body.leverage;
    const Vec3 torque = leverage * turn - (leverage.x.x + leverage.y.y + leverage.z.z) * turn;

    const Vec3 answer = square(seconds) * (inverse(body.world_inertia) * torque);
    const double fading = dot(answer, answer) / (square(stiffest_lever) * dot(turn, turn) + 1e-300);

    // It must not speed the body up. With a gap that lasts, it would be a motor for one that
    // whirls.
    const Vec3 spin = body.host.angular_velocity;
    const Vec3 driving = (std::max(dot(torque, spin), 0.0) / (dot(spin, spin) + 1e-300)) * spin;
    return (torque - driving) / (1 + fading);
}

/// Multiplies each vector of a body's deflection by 1 + `sign` `matrix`.
void rescale(Node& travel, Node& turning, const BodyUnits& units, double sign, const Mat6& matrix) {
    for (const auto field :
         {&Node::position, &Node::velocity, &Node::last_move, &Node::last_kick}) {
        const Vec6 change = sign * (matrix * units.motion(travel.*field, turning.*field));
        travel.*field += change.linear();
        turning.*field += units.turn(change);
    }
}

/// Takes from the deflection, and returns, what would make the body faster than it was before it
/// waited. One that is heavier than it seems has been slowed by less than was meant, and all the
/// momentum that was taken from it would fling its apparent mass, and the cables with it.
Vec3 take_surplus(Freedom& freedom, Vec3 host_velocity) {
    Vec3& velocity = freedom.deflection.velocity;
    const double lacking =
        dot(freedom.kept_velocity - host_velocity, velocity) / (dot(velocity, velocity) + 1e-300);
    const Vec3 surplus = (1 - clamp_unit(lacking)) * velocity;
    velocity -= surplus;
    return surplus;
}

/// Slows the deflection to a share of its speed, and returns the velocity that it has lost.
Vec3 slow_to(double share, Node& deflection) {
    const Vec3 lost = (1 - share) * deflection.velocity;
    deflection.velocity -= lost;
    deflection.last_move = share * deflection.last_move;
    deflection.last_kick = share * deflection.last_kick;
    return lost;
}

/// Adds to the step's load what was withheld.
void give_back(Freedom& freedom, const Sym3& mass, double seconds) {
    const Vec3 impulse = std::exchange(freedom.withheld, {});
    freedom.load += impulse / seconds;
    freedom.expected_velocity += inverse(mass) * impulse;
}

/// Notes the acceleration that gravity and the cables do not explain.
void sense(Freedom& freedom, Vec3 velocity, Vec3 gravity, double last_step, double seconds) {
    freedom.surprise = last_step > 0 ? (velocity - freedom.expected_velocity) / last_step : Vec3{};
    freedom.expected_velocity = velocity + seconds * gravity;
}

/// Hands the deflection's mean velocity to the host, and keeps the rest for the next step.
void hand_over(Freedom& freedom, const Sym3& mass, double seconds, double last_substep) {
    const Sym3 lightness = inverse(mass);
    const Vec3 mean = freedom.next_deflection.position / seconds;
    const Vec3 foreseen = freedom.steady_load + freedom.arrears;
    const Vec3 load = foreseen + mass * mean / seconds;
    const Vec3 steady_load = minmod(load, freedom.load);
    freedom.expected_velocity += mean + seconds * (lightness * foreseen);

    // The deflection is measured from a course that has the steady load in it, and that changes.
    const Vec3 shift = lightness * (steady_load - freedom.steady_load);
    Node& deflection = freedom.deflection;
    deflection = freedom.next_deflection;
    deflection.position = {};
    deflection.velocity -= mean + (seconds / 2) * shift;
    deflection.last_move -= last_substep * (mean + ((seconds - last_substep) / 2) * shift);
    deflection.last_kick -= last_substep * shift;
    freedom.load = load;
    freedom.steady_load = steady_load;
}

} // namespace

Sym3 Body::inertia_in_world() const {
    const double locked = mass * square(locked_gyration);
    const Mat3 axes = Frame(pose).axes;
    return axial(axes.x, std::min(inertia.x, locked), 0) +
           axial(axes.y, std::min(inertia.y, locked), 0) +
           axial(axes.z, std::min(inertia.z, locked), 0);
}

Pose Body::pose_with_deferred_gap() const {
    return {pose.position + travel.deferred_gap, pose.rotation * rotation_by(turning.deferred_gap)};
}

// Closing a gap in one step takes a force of mass × gap / step². So a short step after a long one
// takes on only the share of the gap that needs the same force, or it would fling the body.
std::array<Vec3, 2> Body::gap_to_close(Vec3 fall, double seconds) {
    const Pose expected = pose_with_deferred_gap();
    const Vec3 gap = host.pose.position - expected.position;
    const Vec3 turned = turn_between(expected.rotation, host.pose.rotation);
    const double later = seconds < last_step ? 1 - square(seconds / last_step) : 0;
    const Vec3 owed = travel.deferred_gap + later * gap;
    const Vec3 owed_turn = rotate(pose.rotation, turning.deferred_gap) + later * turned;

    const double size = length(BodyUnits(*this).motion(owed, owed_turn));
    const double acceleration = length(fall + travel.load / mass + travel.surprise);
    const double stride = seconds * std::sqrt(2 * closing_deceleration * size) /
                          (1 + square(acceleration / snatching_acceleration));
    const double left = size > stride ? 1 - stride / size : 0;
    travel.deferred_gap = left * owed;
    turning.deferred_gap = rotate(conjugate(pose.rotation), left * owed_turn);
    return {(1 - later) * gap + (1 - left) * owed, (1 - later) * turned + (1 - left) * owed_turn};
}

void Body::set_course(Vec3 gravity, double seconds) {
    const BodyUnits units(*this);
    const Vec3 fall = gravity_scale * gravity + thrust;
    const auto [gap, turned] = gap_to_close(fall, seconds);
    const Vec6 last_reaction = units.motion(travel.surprise, turning.surprise);
    sense(travel, host.velocity, fall, last_step, seconds);
    sense(turning, host.angular_velocity, {}, last_step, seconds);

    world_inertia = inertia_in_world();
    const Vec3 missed = missed_torque(*this, turned, units.turn(reaction.last_gap), seconds);

    // Arrears of travel only make up for uneven steps, and are no sign of a restless load.
    const Forecast forecast =
        reaction.forecast({.gravity = stacked(fall, {}),
                           .pull = units.pull(travel.load - travel.arrears, turning.load),
                           .steady_pull = units.pull(travel.steady_load, turning.steady_load),
                           .arrears = units.pull({}, missed),
                           .reaction = units.motion(travel.surprise, turning.surprise),
                           .last_reaction = last_reaction,
                           .gap = units.motion(gap, turned),
                           .velocity = units.motion(host.velocity, host.angular_velocity),
                           .last_step = last_step},
                          seconds);
    travel.arrears = mass * forecast.arrears.linear();
    turning.arrears = units.torque(forecast.arrears);
    const Vec6 curve = (square(seconds) / 2) * forecast.acceleration;
    travel.curve = curve.linear();
    travel.drift = gap + seconds * host.velocity + (forecast.move - curve).linear();
    turning.curve = units.turn(curve);
    turning.drift = turned + seconds * host.angular_velocity + units.turn(forecast.move - curve);

    apparent_mass = apparent_mass_of(*this, units);
    rescale(travel.deflection, turning.deflection, units, -1, reaction.resistance);
    withhold_surplus();
}

// The deflection keeps its momentum from step to step. If the body then seems much lighter, that
// would fling the cables, so the surplus goes straight to the host.
void Body::withhold_surplus() {
    const BodyUnits units(*this);
    const double speed =
        length(units.motion(travel.deflection.velocity, turning.deflection.velocity));
    Vec6 surplus{};
    if (waited) {
        surplus = units.motion(take_surplus(travel, host.velocity),
                               take_surplus(turning, host.angular_velocity));
    } else if (speed > most_quickening * deflection_speed) {
        const double share = most_quickening * deflection_speed / speed;
        surplus =
            units.motion(slow_to(share, travel.deflection), slow_to(share, turning.deflection));
    }
    const Vec6 momentum = surplus + reaction.added_mass * surplus;
    travel.withheld += mass * momentum.linear();
    turning.withheld += units.torque(momentum);
}

void Body::take_deflection(double seconds, double last_substep) {
    const BodyUnits units(*this);
    Node& turn = turning.next_deflection;
    pose = course().pose_at(1, travel.next_deflection.position, turn.position);
    pose.rotation = normalised(pose.rotation);
    reaction.commit();

    // The next step's rotation vector starts from zero, where its rate is the angular velocity.
    const Vec3 rate = (turning.drift + 2 * turning.curve) / seconds + turn.velocity;
    const Vec3 spin = spin_at(turning.drift + turning.curve + turn.position, rate);
    const Vec3 change = units.turn(units.motion({}, spin - rate));
    turn.velocity += change;
    turn.last_move += last_substep * change;

    const Vec6 moved = units.motion(travel.drift + travel.curve + travel.next_deflection.position,
                                    turning.drift + turning.curve + turn.position);
    rescale(travel.next_deflection, turning.next_deflection, units, 1, reaction.added_mass);
    hand_over(travel, isotropic(mass), seconds, last_substep);
    hand_over(turning, world_inertia, seconds, last_substep);
    const Vec6 left = units.motion(travel.deflection.velocity, turning.deflection.velocity);
    deflection_speed = length(left - reaction.resistance * left);
    if (waited) {
        // What the next step would start with, if the host answered as the apparent mass does.
        const Vec6 own = left - (1 / seconds) * reaction.last_gap;
        const Vec6 kept = (1 / seconds) * moved + own - reaction.resistance * own;
        travel.kept_velocity = kept.linear();
        turning.kept_velocity = units.turn(kept);
    } else {
        give_back(travel, isotropic(mass), seconds);
        give_back(turning, world_inertia, seconds);
    }
    foresee_host(seconds);
    host.pose = pose_with_deferred_gap();
}

void Body::hold_load(double seconds) {
    last_step = seconds;
    const auto [force, torque] = loads(true);
    travel.expected_velocity += (seconds / mass) * force;
    turning.expected_velocity += seconds * (inverse(world_inertia) * torque);
}

// The load that a body falls asleep with has the noise of the host's rounding in it, which would
// soon carry it off. So a weak, critically damped spring steadies it.
std::array<Vec3, 2> Body::loads(bool asleep) const {
    if (!asleep || !hangs()) {
        return {travel.load, turning.load};
    }
    const double rate = std::min(steadying_rate, 0.3 / last_step);
    const auto steadying = [&](Vec3 offset, Vec3 velocity) {
        return -rate * (rate * offset + 2 * velocity);
    };
    return {travel.load + mass * steadying(host.pose.position - pose.position, host.velocity),
            turning.load +
                inertia_in_world() * steadying(turn_between(pose.rotation, host.pose.rotation),
                                               host.angular_velocity)};
}

bool Body::hangs() const { return length(travel.load) > hanging_acceleration * mass; }

bool Body::outweighs_load() const {
    return length(loads(true)[0] - travel.load) > most_steadying * length(travel.load);
}

void Body::coast(double seconds) {
    pose = course().pose_at(1, {}, {});
    pose.rotation = normalised(pose.rotation);
    reaction.commit();
    for (Freedom* freedom : {&travel, &turning}) {
        freedom->deflection = {};
        freedom->load = {};
        freedom->steady_load = {};
        freedom->deferred_gap = {};
        freedom->withheld = {};
    }
    waited = false;
    foresee_host(seconds);
    host.pose = pose;
}

void Body::halt() {
    travel.deflection = {};
    turning.deflection = {};
    host = {host.pose};
}

void Body::restart(const BodyState& state) {
    host = state;
    pose = state.pose;
    resting = state.pose;
    travel = {};
    turning = {};
    last_step = 0;
    waited = false;
    reaction = {};
}

bool Body::has_stirred(const Pose& now) const {
    const double gyration = std::min(std::sqrt(length(inertia) / mass), 1.0);
    const double turned = length(turn_between(resting.rotation, now.rotation));
    return length(now.position - resting.position) + gyration * turned >= stirring_distance;
}

bool Body::strains_cables(Vec3 last_load) const {
    const double load = length(travel.load);
    const Vec3 velocity = host.velocity + last_step * travel.surprise;
    return length(reaction.last_gap) > settled_gap || travel.deferred_gap != Vec3{} ||
           (hangs() && (reaction.imbalance > settled_imbalance ||
                        std::abs(dot(velocity, travel.load)) > stirring_speed * load ||
                        length(travel.load - last_load) > stirring_load * load));
}

void Body::foresee_host(double seconds) {
    host.velocity = travel.expected_velocity;
    host.angular_velocity = turning.expected_velocity;
    last_step = seconds;
}

} // namespace bight
