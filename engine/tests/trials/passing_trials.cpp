// Nothing passes through anything, and not because motion was stopped.
#include <algorithm>

#include "bight/curves.h"
#include "trials/topology.h"
#include "trials/trials.h"

namespace bight::trials {
namespace {

Check linking_kept(const Recording& run) {
    return unchanged(run, [](const Frame& frame) { return linking_number(frame[0], frame[1]); });
}

/// A ring at the origin, and another that flies at it from `distance` away along x, edge on.
Scene thrown_ring(const Axes& axes, double distance, double speed, int count) {
    Scene scene{.gravity = {},
                .cables = {hawser_ring({}, axes.x, axes.y, count),
                           hawser_ring(-distance * axes.x, axes.x, axes.z, count)}};
    scene.cables[0].damping = 0;
    scene.cables[1].damping = 0;
    scene.cables[1].velocity = speed * axes.x;
    return scene;
}

} // namespace

/// Linked rings are jerked apart at 20 m/s and held with 1 kN. They end up taut and still linked.
Trial yank(Dice& dice) {
    const Axes axes = dice.axes();
    Scene scene{.seconds = 2,
                .gravity = {},
                .cables = {hawser_ring(-0.3 * axes.x, -axes.x, axes.y),
                           hawser_ring(0.3 * axes.x, axes.x, axes.z)},
                .pins = {{0, 0}}};
    scene.cables[0].radius = scene.cables[1].radius = dice.near(0.02, 0.15);
    const Vec3 start = scene.cables[1].points[0];
    const Vec3 far = 10 * axes.x;
    scene.hands = {{{1, 0}, dice.near(1000), {{0, start}, {dice.near(0.5), far}, {2, far}}}};

    const auto judge = [](const Recording& run) {
        const double span = distance(run.frames.back()[0][0], run.frames.back()[1][0]);
        return with_soundness({linking_kept(run), {"span m", span, 2.85, 3.15}}, run, 2);
    };
    return {scene, judge};
}

/// An overhand knot is pulled tight with 500 N. An ideal tight one uses about 10 diameters.
Trial overhand(Dice& dice) {
    const Axes axes = dice.axes();
    const double radius = dice.near(0.02, 0.15);
    CableDef rope = hawser(resample(overhand_knot(), 2.2 * radius));
    rope.radius = radius;
    rope.friction = 0.1;
    for (Vec3& point : rope.points) {
        point = point.x * axes.x + point.y * axes.y + point.z * axes.z;
    }

    Scene scene{.seconds = 4, .gravity = {}, .cables = {rope}, .pins = {{0, 0}}};
    const Vec3 end = rope.points.back();
    const Vec3 far = end - 10 * axes.z;
    scene.hands = {
        {{0, point_count(scene) - 1}, dice.near(500), {{0, end}, {dice.near(2), far}, {4, far}}}};

    const auto judge = [radius](const Recording& run) {
        const Curve& tight = run.frames.back()[0];
        const double used = curve_length(run.frames[0][0]) - distance(tight.front(), tight.back());
        const Check knotted = unchanged(
            run, [](const Frame& frame) { return knot_determinant(closed_far_away(frame[0])); });
        return with_soundness({knotted, {"diameters in knot", used / (2 * radius), 7, 20}}, run, 2);
    };
    return {scene, judge};
}

/// A thin ring hits another at 40 m/s. They stay unlinked, and share the momentum.
Trial strike(Dice& dice) {
    const Axes axes = dice.axes();
    const double speed = dice.near(40);
    Scene scene = thrown_ring(axes, dice.near(2), speed, 96);
    scene.seconds = 0.5;
    scene.cables[0].radius = scene.cables[1].radius = 0.01;

    const auto judge = [axes, speed](const Recording& run) {
        const double moved = dot(middle(run.frames.back()) - middle(run.frames.front()), axes.x);
        return with_soundness(
            {linking_kept(run), error_percent("momentum", moved / 0.5, speed / 2, 5)}, run, 2);
    };
    return {scene, judge};
}

/// A ring round a 1 cm post is jerked to and fro at 30 m/s with 1 kN. It stays on the post.
Trial thin_post(Dice& dice) {
    const Axes axes = dice.axes();
    CableDef ring = hawser_ring({}, axes.x, axes.z);
    ring.radius = dice.near(0.02, 0.15);
    Hand hand{{0, 0}, dice.near(1000), {{0, ring.points[0]}}};
    const double angle = dice.near(2.6, 0.1);
    for (int k = 1; k <= 8; ++k) {
        hand.path.push_back({0.2 * k, 3 * (cosine(k * angle) * axes.x + sine(k * angle) * axes.z)});
    }
    hand.path.push_back({2.5, hand.path.back().position});
    const ColliderDef post{.shape = Capsule{-20 * axes.y, 20 * axes.y, 0.005}, .friction = 0.3};

    const auto judge = [axes](const Recording& run) {
        double reach = 0;
        for (const Frame& frame : std::span(run.frames).subspan(frame_at(2))) {
            reach = std::max(reach, length(cross(frame[0][0], axes.y)));
        }
        const Curve loop{-20 * axes.y, 20 * axes.y, 1000 * axes.x};
        const Check on_post =
            unchanged(run, [&](const Frame& frame) { return linking_number(frame[0], loop); });
        return with_soundness({on_post, {"reach m", reach, 1.4, 1.6}}, run, 2);
    };
    return {{.seconds = 2.5, .gravity = {}, .cables = {ring}, .colliders = {post}, .hands = {hand}},
            judge};
}

/// Two rings that touch all round fall 20 m as fast as a stone: contact is no brake.
Trial fall_together(Dice& dice) {
    const double radius = dice.near(0.02, 0.15);
    Scene scene{.seconds = 2};
    for (const double height : {0.0, 2.001 * radius}) {
        CableDef& ring = scene.cables.emplace_back(hawser_ring(height * y_axis, x_axis, z_axis));
        ring.radius = radius;
        ring.damping = 0;
    }

    const auto judge = [](const Recording& run) {
        const double drop = middle(run.frames.front()).y - middle(run.frames.back()).y;
        return with_soundness({error_percent("drop", drop, 2 * standard_gravity, 1)}, run);
    };
    return {scene, judge};
}

/// A ring that has had three seconds to fall asleep is hit, and takes its share of the momentum.
Trial nudge(Dice& dice) {
    const Axes axes = dice.axes();
    Scene scene = thrown_ring(axes, 7, 2, 64);
    scene.seconds = 5;

    const auto judge = [axes](const Recording& run) {
        const double speed =
            dot(middle(run.frames.back()) - middle(run.frames[frame_at(4)]), axes.x);
        return with_soundness({linking_kept(run), error_percent("momentum", speed, 1, 5)}, run);
    };
    return {scene, judge};
}

} // namespace bight::trials
