#include "rigging.h"

namespace bight::trials {

CableDef cord(Vec3 from, Vec3 to) { return {.points = line(from, to, 0.05)}; }

CableDef calm_cord(Vec3 from, Vec3 to) { return {.points = line(from, to, 0.05), .damping = 6}; }

Hanging hang(World& world, const CableDef& def, double load) {
    const CableId cable = world.add_cable(def);
    if (load > 0) {
        world.add_weight({.cable = cable, .along = world.length(cable), .mass = load});
    }
    return {cable, world.add_pin({.cable = cable})};
}

CableId span(World& world, const CableDef& def) {
    const CableId cable = hang(world, def).cable;
    world.add_pin({.cable = cable, .along = world.length(cable)});
    return cable;
}

void add_plug(World& world, CableId lead, double mass, double damping) {
    const Vec3 tip = last_point(world, lead);
    const CableId plug = world.add_cable({.points = {tip, tip - 0.11 * x_axis},
                                          .radius = 0.04,
                                          .damping = damping,
                                          .bend_stiffness = 10});
    const double end = world.length(lead);
    world.add_weight({lead, end, mass});
    world.add_joint({plug, 0, lead, end});
    world.add_joint({plug, world.length(plug), lead, end - 0.11});
}

GripId pull(World& world, CableId cable, double along, Vec3 force) {
    const GripId grip =
        world.add_grip({.cable = cable, .along = along, .max_force = length(force)});
    world.move(grip, world.position(cable, along) + 1000 * unit(force));
    return grip;
}

std::vector<Event> play(World& world, double seconds) {
    return play(world, seconds, [](double /*time*/) {});
}

std::vector<Event> only(Event::Kind kind, std::span<const Event> events) {
    std::vector<Event> chosen;
    for (const Event& event : events) {
        if (event.kind == kind) {
            chosen.push_back(event);
        }
    }
    return chosen;
}

Curve shape_of(const World& world, CableId cable) {
    const auto points = world.points(cable);
    return {points.begin(), points.end()};
}

Vec3 first_point(const World& world, CableId cable) { return world.points(cable).front(); }

Vec3 last_point(const World& world, CableId cable) { return world.points(cable).back(); }

double stretch_of(const World& world, CableId cable) {
    return curve_length(world.centre_line(cable), world.closed(cable)) / world.length(cable) - 1;
}

double drift_from(const Curve& before, const World& world, CableId cable) {
    const auto now = world.points(cable);
    double farthest = now.size() == before.size() ? 0 : unlimited;
    for (std::size_t i = 0; i < std::min(now.size(), before.size()); ++i) {
        const double moved = distance(now[i], before[i]);
        farthest = std::isnan(moved) ? unlimited : std::max(farthest, moved);
    }
    return farthest;
}

double top_speed(const World& world, CableId cable) {
    double fastest = 0;
    for (int k = 0; k < 100; ++k) {
        const double speed = length(world.velocity(cable, k / 99.0 * world.length(cable)));
        fastest = std::isnan(speed) ? unlimited : std::max(fastest, speed);
    }
    return fastest;
}

double capstan_slip(double load, double settle, double seconds) {
    World world(sleepless);
    world.add_collider({.shape = Capsule{-z_axis, z_axis, 0.1}, .friction = 0.3});
    const Curve coil = arc({}, -0.113 * x_axis, 0.113 * y_axis, 4 * pi, 0.03 * z_axis);
    const Curve path = with_ends(coil.front() - y_axis, coil, coil.back() + y_axis);
    const CableId cable =
        world.add_cable({.points = resample(path, 0.05), .friction = 0.3, .damping = 0.5});
    world.add_weight({.cable = cable, .mass = 10});
    const GripId grip = pull(world, cable, world.length(cable), y_axis);
    world.add_weight({.cable = cable, .along = world.length(cable), .mass = 10});
    play(world, settle, [&](double time) {
        world.set_max_force(grip, (10 + load * std::min(1.0, 2 * time / settle)) * g);
    });
    const double before = last_point(world, cable).y;
    play(world, seconds);
    return last_point(world, cable).y - before;
}

::testing::AssertionResult close(Vec3 value, Vec3 expected, double tolerance) {
    if (distance(value, expected) <= tolerance) {
        return ::testing::AssertionSuccess();
    }
    return ::testing::AssertionFailure()
           << value << " is " << distance(value, expected) << " from " << expected;
}

void expect_passed(const Trial& trial, const Recording& run) {
    for (const Check& check : trial.judge(run)) {
        EXPECT_TRUE(holds(check)) << check;
    }
    const auto lagged = [](const StepReport& step) { return step.lagged; };
    EXPECT_EQ(std::count_if(run.steps.begin(), run.steps.end(), lagged), 0) << "steps lagged";
}

} // namespace bight::trials
