#include "world/soundness.h"

namespace bight {

namespace {

/// m/s, rad/s or m/s².
constexpr double fastest = 1e6;

/// The share of a cable's length by which `along` may be out, as it is after a trip through floats.
constexpr double along_rounding = 1e-5;

} // namespace

void check_speed(std::string_view field, Vec3 velocity) {
    for (const double component : {velocity.x, velocity.y, velocity.z}) {
        check_range(field, component, -fastest, fastest);
    }
}

void check_gravity(Vec3 gravity) { check_speed("gravity", gravity); }

void check_settings(const WorldDef& settings) {
    check_gravity(settings.gravity);
    check_range("max_substep", settings.max_substep, 1e-5, 1);
    check_range("work_budget", settings.work_budget, 1, 100'000);
}

void check_material(const Material& material) {
    check_size("radius", material.radius);
    check_positive("mass_per_metre", material.mass_per_metre);
    check_amount("friction", material.friction);
    check_amount("damping", material.damping);
    check_amount("bend_stiffness", material.bend_stiffness);
    check_amount("give", material.give);
    check_limit("break_tension", material.break_tension);
    check_amount("crossing_drag stick", material.crossing_drag.stick);
    check_amount("crossing_drag slip", material.crossing_drag.slip);
    check_amount("crossing_drag slip_speed", material.crossing_drag.slip_speed);
}

void check_mass(const Body& body) {
    check_positive("mass", body.mass);
    for (const double moment : {body.inertia.x, body.inertia.y, body.inertia.z}) {
        check_limit("inertia", moment);
    }
    check_range("gravity_scale", body.gravity_scale, -fastest, fastest);
}

BodyState checked_state(const BodyState& state) {
    check_speed("velocity", state.velocity);
    check_speed("angular_velocity", state.angular_velocity);
    return {checked_pose("pose", state.pose), state.velocity, state.angular_velocity};
}

double checked_along(std::string_view field, const Cable& cable, double along) {
    const double rounding = along_rounding * cable.length();
    if (!(along >= -rounding && along <= cable.length() + rounding)) {
        check_range(field, along, 0, cable.length());
    }
    const Spot spot = cable.spot(along);
    const bool on_end = spot.share == 0 && (spot.point == 0 || spot.point == cable.segment_count());
    return on_end ? cable.arc[spot.point] : along;
}

} // namespace bight
