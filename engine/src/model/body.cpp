#include "model/body.h"

#include "model/tuning.h"

namespace bight {

namespace {

/// m: the radius of gyration that stands in for a locked axis.
constexpr double locked_gyration = 1e4;

double agreed(double a, double b) {
    if (a * b <= 0) {
        return 0;
    }
    return std::abs(a) < std::abs(b) ? a : b;
}

// A floor, a motor or drag shows as acceleration that gravity and the cables do not explain. As
// much of it as two steps in a row agree on is taken to go on; a single knock is not.
void plan(Freedom& freedom, Vec3 velocity, Vec3 gravity, Vec3 mismatch, double last_step,
          double seconds) {
    const Vec3 surprise =
        last_step > 0 ? (velocity - freedom.expected_velocity) / last_step : Vec3{};
    const Vec3 lasting{agreed(surprise.x, freedom.surprise.x),
                       agreed(surprise.y, freedom.surprise.y),
                       agreed(surprise.z, freedom.surprise.z)};
    freedom.surprise = surprise;
    freedom.expected_velocity = velocity + seconds * gravity;

    // The host's velocity is its mean over a step, so the parabola through its positions starts
    // half a step's acceleration faster. The mismatch brings the cables' view back to the host's.
    freedom.curve = (seconds * seconds / 2) * (gravity + lasting);
    freedom.drift = mismatch + seconds * velocity + freedom.curve;
}

/// Hands the deflection's mean velocity to the host, and keeps the rest for the next step.
Vec3 hand_over(Freedom& freedom, double seconds, double last_substep) {
    const Vec3 mean = freedom.next_deflection.position / seconds;
    freedom.deflection = freedom.next_deflection;
    freedom.deflection.position = {};
    freedom.deflection.velocity -= mean;
    freedom.deflection.last_move -= last_substep * mean;
    freedom.expected_velocity += mean;
    return mean / seconds;
}

} // namespace

Sym3 Body::inertia_in_world() const {
    const double locked = mass * square(locked_gyration);
    const Mat3 axes = Frame(pose).axes;
    return axial(axes.x, std::min(inertia.x, locked), 0) +
           axial(axes.y, std::min(inertia.y, locked), 0) +
           axial(axes.z, std::min(inertia.z, locked), 0);
}

void Body::set_course(Vec3 gravity, double seconds) {
    world_inertia = inertia_in_world();
    plan(travel, host.velocity, gravity_scale * gravity + thrust,
         host.pose.position - pose.position, last_step, seconds);
    plan(turning, host.angular_velocity, {}, turn_between(pose.rotation, host.pose.rotation),
         last_step, seconds);
}

void Body::take_deflection(double seconds, double last_substep) {
    pose = course().pose_at(1, travel.next_deflection.position, turning.next_deflection.position);
    pose.rotation = normalised(pose.rotation);
    travel.load = mass * hand_over(travel, seconds, last_substep);
    turning.load = world_inertia * hand_over(turning, seconds, last_substep);
    foresee_host(seconds);
    host.pose = pose;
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
    travel.next_deflection = {};
    turning.next_deflection = {};
    take_deflection(seconds, 0);
}

void Body::restart(const BodyState& state) {
    host = state;
    pose = state.pose;
    resting = state.pose;
    travel = {};
    turning = {};
    last_step = 0;
}

bool Body::has_stirred(const Pose& now) const {
    const double gyration = std::min(std::sqrt(length(inertia) / mass), 1.0);
    const double turned = length(turn_between(resting.rotation, now.rotation));
    return length(now.position - resting.position) + gyration * turned >= stirring_distance;
}

bool Body::strains_cables(Vec3 last_load) const {
    const double load = length(travel.load);
    return hangs() && (std::abs(dot(host.velocity, travel.load)) > stirring_speed * load ||
                       length(travel.load - last_load) > stirring_load * load);
}

void Body::foresee_host(double seconds) {
    host.velocity = travel.expected_velocity;
    host.angular_velocity = turning.expected_velocity;
    last_step = seconds;
}

} // namespace bight
