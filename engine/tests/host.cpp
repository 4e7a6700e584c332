#include "host.h"

namespace bight::trials {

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

void Host::tick(double seconds) {
    for (const Crate& crate : crates_) {
        if (world_.contains(crate.id)) {
            world_.update(crate.id, crate.state);
        }
    }
    world_.step(seconds);
    for (Crate& crate : crates_) {
        if (world_.contains(crate.id) && !crate.frozen) {
            integrate(crate, seconds);
        }
    }
}

void Host::integrate(Crate& crate, double seconds) const {
    Vec3& velocity = crate.state.velocity;
    Vec3& spin = crate.state.angular_velocity;
    Pose& pose = crate.state.pose;

    const Impulse impulse = world_.impulse(crate.id);
    const double kept = std::max(0.0, 1 - crate.damping * seconds);
    velocity = kept * (velocity + impulse.linear / crate.mass);
    spin = kept * (spin + impulse.angular / crate.inertia);
    velocity += seconds * (crate.gravity_scale * gravity_ + crate.force / crate.mass);

    const double stopped = (crate.floor - pose.position.y) / seconds - velocity.y;
    if (stopped > 0) {
        const Vec3 sliding{velocity.x, 0, velocity.z};
        velocity.y += stopped;
        velocity -=
            std::min(1.0, crate.floor_friction * stopped / (length(sliding) + 1e-30)) * sliding;
    }

    pose.position += seconds * velocity;
    if (length(spin) > 0) {
        pose.rotation = compose(turn(unit(spin), seconds * length(spin)), pose.rotation);
    }
}

} // namespace bight::trials
