// Cables that press on each other turn together freely, and still hold by friction.
#include "sweeps.h"

namespace bight::trials {
namespace {

Vec3 round_x(double angle) { return {0, cosine(angle), sine(angle)}; }

/// Three sticks along x, 40 radii long, with two elastic bands round them.
std::vector<CableId> lash_sticks(World& world, const Pose& pose, double radius, double tension) {
    const double out = 2 * radius / std::sqrt(3.0);
    std::vector<CableId> cables;
    Curve band;
    for (int stick = 0; stick < 3; ++stick) {
        const Vec3 middle = out * round_x(stick * 2 * pi / 3);
        const Vec3 half = 20 * radius * x_axis;
        cables.push_back(world.add_cable(
            {.points = transformed(pose, line(middle - half, middle + half, 4 * radius)),
             .radius = radius,
             .mass_per_metre = 2000 * radius * radius,
             .damping = 0,
             .bend_stiffness = 1e8 * std::pow(radius, 4)}));
        for (int step = 0; step <= 20; ++step) {
            band.push_back(middle +
                           1.5 * radius * round_x((stick + step / 20.0 - 0.5) * 2 * pi / 3));
        }
    }

    band = resample(band, 0.75 * radius, true);
    for (const double x : {-12 * radius, 12 * radius}) {
        CableDef def{.points = transformed(pose, transformed({x * x_axis}, band)),
                     .radius = radius / 2,
                     .mass_per_metre = 500 * radius * radius,
                     .damping = 0};
        def.closed = true;
        def.give = 0.1 / tension;
        for (std::size_t point = 0; point < band.size(); ++point) {
            def.rest_lengths.push_back(distance(band[point], band[(point + 1) % band.size()]) /
                                       1.1);
        }
        cables.push_back(world.add_cable(def));
    }
    return cables;
}

/// Calls `visit(cable, along, place, mass)` for each end of each segment.
template <class Visit>
void for_each_mass(const World& world, std::span<const CableId> cables, const Visit& visit) {
    for (const CableId cable : cables) {
        const std::span<const double> lengths = world.centre_line_lengths(cable);
        double along = 0;
        for (const double rest : std::vector(lengths.begin(), lengths.end())) {
            const double mass = world.material(cable).mass_per_metre * rest / 2;
            for (const double end : {along, std::min(along + rest, world.length(cable))}) {
                visit(cable, end, world.position(cable, end), mass);
            }
            along += rest;
        }
    }
}

Vec3 angular_momentum(const World& world, std::span<const CableId> cables) {
    Vec3 sum;
    for_each_mass(world, cables, [&](CableId cable, double along, Vec3 place, double mass) {
        sum += mass * cross(place, world.velocity(cable, along));
    });
    return sum;
}

TEST(Bundle, ThatIsLashedKeepsItsAngularMomentum) {
    sweep(6, [](Setting& setting) {
        Dice& dice = setting.dice;
        const Pose pose{{}, turn(dice.direction(), dice.between(0, pi))};
        const double radius = dice.scale_between(0.01, 0.05);
        const double tension = dice.scale_between(1e5, 1e6) * radius * radius;
        const double rate = dice.between(2, 6);
        for (const Vec3 axis : {rotate(pose.rotation, x_axis), dice.direction()}) {
            World world({.gravity = {}, .sleep = false});
            const std::vector<CableId> cables = lash_sticks(world, pose, radius, tension);
            run(world, setting, 0.5);
            for_each_mass(world, cables, [&](CableId cable, double along, Vec3 place, double mass) {
                world.apply_impulse(cable, along, mass * cross(rate * axis, place));
            });
            run(world, setting, 0.1);
            const Vec3 start = angular_momentum(world, cables);
            run(world, setting, 1.5);
            EXPECT_TRUE(close(angular_momentum(world, cables), start, 0.05 * length(start)));
        }
    });
}

// The turns are a bundle with the line, but the line does not roll with them.
TEST(Bundle, OfTurnsRoundATautLineHoldsByTheCapstanLaw) {
    constexpr double friction = 0.15;
    constexpr double radius = 0.01;
    constexpr double load = 2;
    for (const double turns : {0.5, 1.5, 2.5}) {
        for (const double thickness : {2 * radius, 4 * radius}) {
            World world(sleepless);
            const CableId taut = world.add_cable({.points = line(-0.5 * z_axis, 0.5 * z_axis, 0.04),
                                                  .radius = thickness - radius,
                                                  .mass_per_metre = 1,
                                                  .friction = friction});
            world.add_pin({taut, 0});
            pull(world, taut, 1, 2e4 * z_axis);

            const Curve coil = arc({}, -thickness * x_axis, thickness * y_axis, 2 * pi * turns,
                                   2.1 * radius * z_axis);
            const Vec3 hand = coil.back() - 3 * y_axis;
            const Setting setting{Dice(0), frame_seconds, radius, 0.05, 0.01};
            const CableId rope = world.add_cable(setting.cable(
                round_a_bend(setting, coil.front() - 3 * y_axis, coil, hand), friction));
            world.add_weight({rope, 0, load});
            const GripId grip = world.add_grip({rope, world.length(rope), 1e4});
            play(world, 0.5);

            double mean = 0;
            play(world, 2, [&](double time) {
                world.move(grip, hand - 0.2 * time * y_axis);
                mean += time > 1 ? length(world.force(grip)) * frame_seconds : 0;
            });

            // A line gives a little under the rope, and so holds less than a post.
            const double share = std::log(mean / (load * g)) / (friction * 2 * pi * turns);
            EXPECT_NEAR(share, 0.95, 0.12) << turns << " turns, " << thickness << " m apart";
        }
    }
}

} // namespace
} // namespace bight::trials
