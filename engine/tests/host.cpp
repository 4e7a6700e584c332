#include "host.h"

namespace bight::trials {

namespace {

/// The host iterates until no velocity changes by more than `host_tolerance`, in m/s.
constexpr int host_iterations = 3000;
constexpr double host_tolerance = 1e-6;

/// The share of a joint's or a foot's error that the host takes back in a tick.
constexpr double host_correction = 0.2;

Vec3 allowed(const Crate& crate, Vec3 motion) {
    return {crate.free_axes.x * motion.x, crate.free_axes.y * motion.y,
            crate.free_axes.z * motion.z};
}

void push(Crate& crate, Vec3 arm, Vec3 impulse) {
    crate.state.velocity += allowed(crate, impulse) / crate.mass;
    crate.state.angular_velocity += cross(arm, impulse) / crate.inertia;
}

/// 1/kg, at the end of `arm` and along `way`.
double lightness(const Crate& crate, Vec3 arm, Vec3 way) {
    const Vec3 lever = cross(arm, way);
    return dot(way, allowed(crate, way)) / crate.mass + dot(lever, lever) / crate.inertia;
}

Vec3 velocity_at(const Crate& crate, Vec3 arm) {
    return crate.state.velocity + cross(crate.state.angular_velocity, arm);
}

/// Corrects the floor's impulse. Returns by how much, in m/s.
double meet_floor(Crate& crate, double seconds) {
    Vec3& impulse = crate.floor_impulse;
    const Vec3 velocity = crate.state.velocity;
    const double lift = (crate.floor - crate.state.pose.position.y) / seconds;
    Vec3 wanted = impulse - crate.mass * velocity;
    const double support = std::max(wanted.y + crate.mass * lift, 0.0);
    wanted.y = 0;
    wanted = std::min(1.0, crate.floor_friction * support / (length(wanted) + 1e-30)) * wanted +
             support * y_axis;

    push(crate, {}, wanted - impulse);
    impulse = wanted;
    return length(crate.state.velocity - velocity);
}

void move(BodyState& state, double seconds) {
    const Vec3 spin = state.angular_velocity;
    state.pose.position += seconds * state.velocity;
    if (length(spin) > 0) {
        state.pose.rotation =
            compose(turn(unit(spin), seconds * length(spin)), state.pose.rotation);
    }
}

} // namespace

Crate& Host::add(Crate crate) {
    crate.id = world_.add_body({.state = crate.state,
                                .mass = crate.mass,
                                .inertia = {crate.inertia, crate.inertia, crate.inertia},
                                .gravity_scale = crate.gravity_scale});
    return crates_.emplace_back(crate);
}

TetherId Host::tie(CableId cable, const Crate& crate) {
    return world_.add_tether({.cable = cable,
                              .along = world_.length(cable),
                              .body = crate.id,
                              .offset = to_local(crate.state.pose, last_point(world_, cable))});
}

void Host::join(Crate& one, Crate& other, Vec3 place) {
    bonds_.push_back({&one, &other, to_local(one.state.pose, place),
                      to_local(other.state.pose, place), unlimited});
}

void Host::stack(Crate& upper, Crate& lower, Vec3 middle, double reach, double friction) {
    for (const Vec3 corner : {Vec3{1, 0, 1}, Vec3{-1, 0, -1}, Vec3{1, 0, -1}, Vec3{-1, 0, 1}}) {
        join(upper, lower, middle + reach * corner);
        bonds_.back().friction = friction;
    }
}

double Host::energy() const {
    double total = 0;
    for (const Crate& crate : crates_) {
        const auto& [pose, velocity, spin] = crate.state;
        total += crate.mass *
                 (dot(velocity, velocity) / 2 - crate.gravity_scale * dot(gravity_, pose.position));
        total += crate.inertia == unlimited ? 0 : crate.inertia * dot(spin, spin) / 2;
    }
    return total;
}

StepReport Host::tick(double seconds) {
    for (const Crate& crate : crates_) {
        if (world_.contains(crate.id)) {
            world_.update(crate.id, crate.state);
        }
    }
    const StepReport report = world_.step(seconds);

    const auto moves = [&](const Crate& crate) {
        return world_.contains(crate.id) && !crate.frozen;
    };
    for (Crate& crate : crates_) {
        if (moves(crate)) {
            accelerate(crate, seconds);
        }
    }
    constrain(seconds);
    for (Crate& crate : crates_) {
        if (moves(crate)) {
            move(crate.state, seconds);
        }
    }
    return report;
}

void Host::accelerate(Crate& crate, double seconds) const {
    Vec3& velocity = crate.state.velocity;
    Vec3& spin = crate.state.angular_velocity;
    const Impulse impulse = world_.impulse(crate.id);
    const double kept = std::max(0.0, 1 - crate.damping * seconds);
    velocity = kept * (velocity + impulse.linear / crate.mass);
    spin = kept * (spin + impulse.angular / crate.inertia);
    velocity += seconds * (crate.gravity_scale * gravity_ + crate.force / crate.mass);
    velocity = allowed(crate, velocity);
}

// The first round only applies the last tick's impulses again, as a warm start.
void Host::constrain(double seconds) {
    for (Bond& bond : bonds_) {
        relax(bond, seconds, true);
    }
    for (Crate& crate : crates_) {
        push(crate, {}, crate.floor_impulse);
    }

    double change = unlimited;
    for (int round = 0; round < host_iterations && change > host_tolerance; ++round) {
        change = 0;
        for (Bond& bond : bonds_) {
            change = std::max(change, relax(bond, seconds, false));
        }
        for (Crate& crate : crates_) {
            change = std::max(change, meet_floor(crate, seconds));
        }
    }
}

double Host::relax(Bond& bond, double seconds, bool first) {
    Crate& one = *bond.one;
    Crate& other = *bond.other;
    const bool joint = bond.friction == unlimited;
    const Vec3 place = transform(one.state.pose, bond.on_one);
    const Vec3 error = place - transform(other.state.pose, bond.on_other);
    const Vec3 arm = place - one.state.pose.position;
    const Vec3 other_arm = (joint ? place - error : place) - other.state.pose.position;
    const auto exchange = [&](Vec3 impulse) {
        push(one, arm, impulse);
        push(other, other_arm, -impulse);
    };
    if (first) {
        exchange(bond.impulse);
        return 0;
    }

    const Vec3 impulse_before = bond.impulse;
    const Vec3 up = rotate(other.state.pose.rotation, y_axis);
    for (const Vec3 axis : {y_axis, x_axis, z_axis}) {
        const Vec3 way = rotate(other.state.pose.rotation, axis);
        const double apart = joint || axis == y_axis ? dot(error, way) : 0;
        const double wanted = -(joint || apart < 0 ? host_correction : 1) * apart / seconds;
        const double speed = dot(velocity_at(one, arm) - velocity_at(other, other_arm), way);
        const double before = dot(bond.impulse, way);
        double after = before + (wanted - speed) /
                                    (lightness(one, arm, way) + lightness(other, other_arm, way));
        if (!joint) {
            const double grip = bond.friction * std::max(dot(bond.impulse, up), 0.0);
            after = axis == y_axis ? std::max(after, 0.0) : std::clamp(after, -grip, grip);
        }
        exchange((after - before) * way);
        bond.impulse += (after - before) * way;
    }
    return length(bond.impulse - impulse_before) / std::min(one.mass, other.mass);
}

} // namespace bight::trials
