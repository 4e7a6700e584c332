#include "model/soundness.h"

namespace bight {

namespace {

/// m/s, rad/s or m/s².
constexpr double fastest = 1e6;

/// The share of a cable's length by which `along` may be out, as it is after a trip through floats.
constexpr double along_rounding = 1e-5;

void check_own(const Pin& pin) {
    if (pin.max_force != unlimited) {
        check_amount("max_force", pin.max_force);
    }
}

void check_own(const Grip& grip) { check_amount("max_force", grip.max_force); }
void check_own(const Weight& weight) { check_amount("mass", weight.mass); }
void check_own(const OwnTwist& own) { check_factor("twist", own.twist.radians); }

void check_own(const OwnShape& own) {
    const RestShape& shape = own.shape;
    check_count("a rest shape's frames", shape.grains.size(), 1, 4 * most_cable_points);
    for (const Grain& grain : shape.grains) {
        check_range("a rest shape's frame", norm_squared(grain.frame), 0.999, 1.001);
    }
    double mark = -far_away;
    for (const Crook& crook : shape.crooks) {
        check_range("a rest shape's order", crook.mark, mark - smallest_size, far_away);
        check_factor("a rest shape's turn", length(crook.turn));
        mark = crook.mark;
    }
}

void check_own(const Joint& /*joint*/) {}
void check_own(const Tether& /*tether*/) {}

void check_own(const Push& push) {
    check_range("force", length(push.force), 0, largest_amount);
    check_range("impulse", length(push.impulse), 0, largest_amount);
}

void check_own(const Slider& slider) {
    check_range("radius", slider.radius, 0, farthest_place);
    check_amount("friction", slider.drive.friction);
    check_amount("brake", slider.drive.brake);
    check_range("motor_speed", slider.drive.motor_speed, -fastest_pull, fastest_pull);
    check_amount("motor_force", slider.drive.motor_force);
    check_range("a slider's speed", slider.speed, -fastest_pull, fastest_pull);
}

void check_own(const Eyelet& eyelet) {
    check_amount("friction", eyelet.friction);
    check_range("an eyelet's direction", eyelet.running, -1, 1);
}

} // namespace

void check_speed(std::string_view field, Vec3 velocity) {
    for (const double component : {velocity.x, velocity.y, velocity.z}) {
        check_range(field, component, -fastest, fastest);
    }
}

void check_gravity(Vec3 gravity) { check_speed("gravity", gravity); }

void check_wind(const Wind& wind) {
    check_speed("wind velocity", wind.velocity);
    check_range("wind gustiness", wind.gustiness, 0, 10);
    check_size("wind gust_size", wind.gust_size);
}

void check_budget(double budget_ms) {
    if (budget_ms != unlimited) {
        check_amount("budget_ms", budget_ms);
    }
}

void check_settings(const WorldDef& settings) {
    check_gravity(settings.gravity);
    check_wind(settings.wind);
    check_amount("air_density", settings.air_density);
    check_range("max_substep", settings.max_substep, 1e-5, 1);
    check_range("work_budget", settings.work_budget, 1, 100'000);
    check_budget(settings.budget_ms);
}

void check_material(const Material& material) {
    for_each_material_field(
        [](const MaterialField& field, auto value) {
            if (field.check != nullptr) {
                field.check(field.name, static_cast<double>(value));
            }
        },
        material);
    if (material.twist_stiffness > 0 && material.bend_stiffness == 0) {
        refuse("twist_stiffness", "needs a bend_stiffness too, or any twist would crumple it");
    }
    if (material.has_shape() && material.bend_stiffness == 0) {
        refuse(material.keeps_shape ? "keeps_shape" : "yield_radius",
               "needs a bend_stiffness too, since a chain has no shape of its own");
    }
}

void check_fixture(const Fixture& fixture) {
    if (const Clamp* clamp = clamp_of(fixture)) {
        check_range("a clamp's frame", norm_squared(clamp->frame), 0.999, 1.001);
        check_range("a clamp's frame", norm_squared(clamp->grain), 0.999, 1.001);
        check_factor("a clamp's bend", length(clamp->rest[0]) + length(clamp->rest[1]));
        check_factor("rotation", length(clamp->to_turn));
    }
    std::visit([](const auto& kind) { check_own(kind); }, fixture);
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
