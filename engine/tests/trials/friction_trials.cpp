// Friction holds what it should, and no more.
#include <algorithm>
#include <cmath>

#include "bight/curves.h"
#include "trials/trials.h"

namespace bight::trials {
namespace {

/// One and a half turns round a post. The loads differ by `share` of the capstan law's exponent.
Scene capstan(Dice& dice, double share, double seconds) {
    constexpr double post = 0.25;
    constexpr double radius = 0.015;
    constexpr double wrap = 3 * pi;
    constexpr double coil_radius = post + radius + 0.001;
    const double friction = dice.near(0.25, 0.15);
    const Curve coil =
        arc({}, -coil_radius * x_axis, coil_radius * y_axis, wrap, 3 * radius * z_axis);
    const Curve points =
        resample(with_ends(coil.front() - 1.5 * y_axis, coil, coil.back() - 1.5 * y_axis), 0.04);
    const int last = static_cast<int>(points.size()) - 1;
    return {.seconds = seconds,
            .cables = {{.points = points, .radius = radius, .friction = friction, .damping = 0.5}},
            .colliders = {{.shape = Capsule{-3 * z_axis, 3 * z_axis, post}, .friction = friction}},
            .weights = {{{0, 0}, 5}, {{0, last}, 5 * std::exp(share * friction * wrap)}}};
}

double drop_since(const Recording& run, double seconds) {
    return run.frames[frame_at(seconds)][0].back().y - run.frames.back()[0].back().y;
}

/// A 4 m cable lies on a box, with a share of it over the edge.
Scene ledge(Dice& dice, double hanging) {
    const double radius = dice.near(0.02, 0.15);
    const Curve bend = arc({}, 1.7 * radius * y_axis, 1.7 * radius * x_axis, pi / 2);
    CableDef rope = hawser(resample(with_ends(bend.front() - 4 * (1 - hanging) * x_axis, bend,
                                              bend.back() - 4 * hanging * y_axis),
                                    0.05));
    rope.radius = radius;
    rope.friction = 0.4;
    return {.seconds = 3,
            .cables = {rope},
            .colliders = {{.shape = Box{{5, 0.5, 5}}, .pose = {{-5, -0.5, 0}}, .friction = 0.4}}};
}

} // namespace

Trial capstan_holds(Dice& dice) {
    const auto judge = [](const Recording& run) {
        return with_soundness({{.name = "drop m", .value = drop_since(run, 0), .most = 0.1},
                               {"creep mm/s", 1000 * drop_since(run, 2), -1, 1}},
                              run);
    };
    return {capstan(dice, 0.8, 3), judge};
}

Trial capstan_slips(Dice& dice) {
    const auto judge = [](const Recording& run) {
        return with_soundness({{"drop m", drop_since(run, 0), 0.5}}, run);
    };
    return {capstan(dice, 1.2, 1), judge};
}

Trial ledge_holds(Dice& dice) {
    const auto judge = [](const Recording& run) {
        const double slide = run.frames.back()[0][0].x - run.frames.front()[0][0].x;
        return with_soundness({{"slide m", slide, -0.05, 0.05}}, run);
    };
    return {ledge(dice, dice.near(0.2)), judge};
}

Trial ledge_slips(Dice& dice) {
    const auto judge = [](const Recording& run) {
        double highest = -unlimited;
        for (const Vec3 point : run.frames.back()[0]) {
            highest = std::max(highest, point.y);
        }
        return with_soundness({{.name = "highest point m", .value = highest, .most = -1}}, run);
    };
    return {ledge(dice, dice.near(0.75, 0.05)), judge};
}

/// A rod slides to a stop on two pinned cables. Friction is the geometric mean of 0.2 and 0.8.
Trial skid(Dice& dice) {
    const double speed = dice.near(3);
    Scene scene{.seconds = 2, .pins = {{0, 0}, {0, 1}, {1, 0}, {1, 1}}};
    for (const double z : {-0.2, 0.2}) {
        scene.cables.emplace_back(hawser({{-1, 0, z}, {3, 0, z}})).friction = 0.8;
    }
    CableDef& rod = scene.cables.emplace_back(hawser({{0, 0.04, -0.3}, {0, 0.04, 0.3}}));
    rod.friction = 0.2;
    rod.damping = 0;
    rod.velocity = speed * x_axis;

    const auto judge = [speed](const Recording& run) {
        const double exact = speed * speed / (2 * 0.4 * standard_gravity);
        return Checks{error_percent("distance", centroid(run.frames.back()[2]).x, exact, 5)};
    };
    return {scene, judge};
}

/// Air drag stops a ring as exp(-damping t).
Trial coast(Dice& dice) {
    CableDef ring = hawser_ring({}, x_axis, z_axis);
    ring.damping = dice.near(2);
    ring.velocity = 5 * y_axis;
    const double exact = 5 / ring.damping * (1 - std::exp(-ring.damping));

    const auto judge = [exact](const Recording& run) {
        return Checks{error_percent("distance", middle(run.frames.back()).y, exact, 2)};
    };
    return {{.gravity = {}, .cables = {ring}}, judge};
}

} // namespace bight::trials
