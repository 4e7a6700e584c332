// Weight matters.
#include <algorithm>
#include <cmath>

#include "bight/curves.h"
#include "trials/trials.h"

namespace bight::trials {
namespace {

/// The first zero of the Bessel function J0.
constexpr double bessel_root = 2.404826;

double bessel_j0(double x) {
    constexpr int count = 200;
    double sum = 0;
    for (int i = 0; i < count; ++i) {
        sum += cosine(x * sine(pi * (i + 0.5) / count));
    }
    return sum / count;
}

CableDef light_cord(Curve points) {
    return {.points = std::move(points), .friction = 0.3, .damping = 0};
}

/// How high a load on a 3 m pendulum rose on the far side of its pivot, as a share of its fall.
Check height_regained(const Curve& path, double pivot_x) {
    double highest = -3;
    for (const Vec3 load : path) {
        highest = load.x < pivot_x ? std::max(highest, load.y) : highest;
    }
    return {"height regained", 1 + highest / 3, 0.85, 1.02};
}

} // namespace

/// A cable released from a V between two pins settles into the curve a cosh(x / a).
Trial catenary(Dice& dice) {
    const double a = dice.near(1.5);
    const double half_length = a * std::sinh(2 / a);
    const Vec3 dip = -std::sqrt(half_length * half_length - 4) * y_axis;
    CableDef rope = hawser(straight(-2 * x_axis, dip, 41));
    const Curve right = straight(dip, 2 * x_axis, 41);
    rope.points.insert(rope.points.end(), right.begin() + 1, right.end());
    rope.damping = 2;

    const auto judge = [a](const Recording& run) {
        const double sag = -run.frames.back()[0][40].y;
        return with_soundness({error_percent("sag", sag, a * (std::cosh(2 / a) - 1), 0.5)}, run,
                              0.5);
    };
    return {{.seconds = 10, .cables = {rope}, .pins = {{0, 0}, {0, 80}}}, judge};
}

/// A hanging chain in its first mode keeps the Bessel period, and its swing, for ten seconds.
Trial swing(Dice& dice) {
    const double height = dice.near(2);
    CableDef chain = hawser(straight(height * y_axis, {}, 41));
    chain.radius = 0.015;
    chain.damping = 0;
    for (Vec3& point : chain.points) {
        point.x = 0.05 * height * bessel_j0(bessel_root * std::sqrt(point.y / height));
    }

    const auto judge = [](const Recording& run) {
        std::vector<double> tip;
        for (const Frame& frame : run.frames) {
            tip.push_back(frame[0].back().x);
        }
        const auto [left, right] = std::minmax_element(tip.begin() + frame_at(8), tip.end());
        const double exact =
            4 * pi / bessel_root * std::sqrt(curve_length(run.frames[0][0]) / standard_gravity);
        return with_soundness({error_percent("period", period_of(tip, frame_seconds), exact, 1),
                               {"swing kept", std::max(-*left, *right) / tip[0], 0.85, 1.05}},
                              run, 0.5);
    };
    return {{.seconds = 10, .cables = {chain}, .pins = {{0, 0}}}, judge};
}

/// 100 kg swing down from the horizontal on a 3 m cable that weighs 0.3 kg.
Trial heavy(Dice& dice) {
    const Scene scene{.seconds = 3,
                      .cables = {light_cord(straight({}, 3 * x_axis, 61))},
                      .pins = {{0, 0}},
                      .weights = {{{0, 60}, dice.near(100)}}};

    const auto judge = [](const Recording& run) {
        Curve path;
        for (const Frame& frame : run.frames) {
            path.push_back(frame[0].back());
        }
        return with_soundness({height_regained(path, 0)}, run);
    };
    return {scene, judge};
}

/// A stiff cable droops by q L^4 / 8 EI. Two pins clamp it, at the place midway between them.
Trial cantilever(Dice& dice) {
    CableDef rod = hawser(straight({}, x_axis, 21));
    rod.damping = 8;
    rod.bend_stiffness = dice.near(10);
    const double exact =
        rod.mass_per_metre * standard_gravity * std::pow(0.975, 4) / (8 * rod.bend_stiffness);

    const auto judge = [exact](const Recording& run) {
        return with_soundness({error_percent("droop", -run.frames.back()[0].back().y, exact, 5)},
                              run);
    };
    return {{.seconds = 3, .cables = {rod}, .pins = {{0, 0}, {0, 1}}}, judge};
}

Scene haul_scene(double drop, Dice& dice) {
    constexpr double bar = 0.15;
    constexpr double over = bar + 0.023;
    const Curve bend = arc({}, -over * x_axis, over * y_axis, pi / 2);
    const Curve path = with_ends(bend.front() - drop * y_axis, bend, bend.back() + 0.73 * x_axis);
    Scene scene{.seconds = 8,
                .cables = {hawser(resample(path, 0.05))},
                .colliders = {{.shape = Capsule{-5 * z_axis, 5 * z_axis, bar}, .friction = 0.3}},
                .weights = {{{0, 0}, dice.near(20)}}};

    const Vec3 start = path.back();
    const Vec3 end = start + 10 * x_axis;
    scene.hands = {{{0, point_count(scene) - 1},
                    3000,
                    {{0, start}, {0.5, start}, {0.5 + dice.near(5, 0.15), end}, {8, end}}}};
    return scene;
}

/// A 32 m cable is hauled 10 m over a bar. Its load rises by as much.
Trial haul(Dice& dice) {
    const auto judge = [](const Recording& run) {
        const double rise = run.frames.back()[0][0].y - run.frames.front()[0][0].y;
        return with_soundness({error_percent("rise", rise, 10, 2)}, run, 0.5);
    };
    return {haul_scene(31, dice), judge};
}

/// 100 kg swing on two light cables, each folded through the other: one contact bears it all.
Trial sling(Dice& dice) {
    const Curve fold = arc({}, -0.03 * y_axis, 0.03 * x_axis, pi);
    const Curve upper =
        resample(with_ends(fold.front() - 1.5 * x_axis, fold, fold.back() - 1.5 * x_axis), 0.025);
    Curve lower;
    for (const Vec3 point : upper) {
        lower.push_back({0.035 - point.x, -point.z, -point.y});
    }
    const int last = static_cast<int>(upper.size()) - 1;
    const double half = dice.near(50);
    const Scene scene{.seconds = 3,
                      .cables = {light_cord(upper), light_cord(lower)},
                      .pins = {{0, 0}, {0, last}},
                      .weights = {{{1, 0}, half}, {{1, last}, half}}};

    const auto judge = [](const Recording& run) {
        Curve path;
        double farthest = 0;
        for (const Frame& frame : run.frames) {
            path.push_back(mix(frame[1].front(), frame[1].back(), 0.5));
            farthest = std::max(farthest, distance(path.back(), -1.5 * x_axis));
        }
        return with_soundness({height_regained(path, -1.5), {"farthest m", farthest, 0, 3.15}},
                              run);
    };
    return {scene, judge};
}

/// A hand that cannot keep up pulls 20 kg with exactly its force.
Trial tow(Dice& dice) {
    const double force = dice.near(200);
    const double mass = dice.near(20);
    CableDef rope = hawser(straight({}, x_axis, 21));
    rope.damping = 0;
    const Scene scene{
        .gravity = {},
        .cables = {rope},
        .weights = {{{0, 0}, mass}},
        .hands = {{{0, 20}, force, {{0, x_axis}, {0.01, 100 * x_axis}, {1, 100 * x_axis}}}}};

    const auto judge = [force, mass](const Recording& run) {
        return Checks{
            error_percent("distance", run.frames.back()[0][0].x, force / (mass + 0.5) / 2, 3)};
    };
    return {scene, judge};
}

/// A ring dropped on a ball comes to rest where it fits.
Trial crown(Dice& dice) {
    const double ball = dice.near(0.7, 0.15);
    CableDef ring = hawser_ring((ball + 0.1) * y_axis, x_axis, z_axis);
    ring.damping = 1;
    const double exact = std::sqrt((ball + ring.radius) * (ball + ring.radius) - 0.25);

    const auto judge = [exact](const Recording& run) {
        return with_soundness({error_percent("height", middle(run.frames.back()).y, exact, 3)},
                              run);
    };
    return {
        {.seconds = 3, .cables = {ring}, .colliders = {{.shape = Sphere{ball}, .friction = 0.3}}},
        judge};
}

} // namespace bight::trials
