#include "torture/obstacles.h"

#include <algorithm>

namespace bight::torture {
namespace {

using namespace trials;

/// m. No part of an obstacle is farther than this from its own origin.
constexpr double longest_lever = 4.5;

/// A box, as any of the three shapes that can be one.
Shape make_slab(Dice& dice, Vec3 half_size) {
    const Box box{half_size};
    const std::array<Shape, 3> choices{box, hull_of(box), mesh_of(box)};
    return choices.at(dice.below(3));
}

/// Along y.
Shape make_bar(Dice& dice, double half_length, double radius) {
    const std::array<Shape, 4> choices{Capsule{-half_length * y_axis, half_length * y_axis, radius},
                                       Cylinder{radius, half_length + radius},
                                       make_slab(dice, {radius, half_length + radius, radius}),
                                       make_slab(dice, {radius, half_length + radius, radius / 4})};
    return choices.at(dice.below(4));
}

} // namespace

Obstacle make_floor(Dice& dice, double height) {
    return {.parts = {{.shape = Plane{}, .friction = dice.between(0, 1)}},
            .home = {height * y_axis}};
}

Obstacle make_hoop(Dice& dice, Vec3 hole) {
    constexpr double half = 0.8;
    const Shape bar = make_bar(dice, half, dice.scale_between(0.002, 0.03));
    const double friction = dice.between(0, 1);
    Obstacle hoop{
        .kind = Obstacle::Kind::hoop,
        .outline = {{0, 0, -half}, {0, 0, half}, {-2 * half, 0, half}, {-2 * half, 0, -half}},
        .home = {hole},
        .stroke = dice.between(0.2, 1.5) * dice.direction()};
    for (int side = 0; side < 4; ++side) {
        const Vec3 middle = mix(hoop.outline[side], hoop.outline[(side + 1) % 4], 0.5);
        const Quat laid = turn(side % 2 == 0 ? x_axis : z_axis, pi / 2);
        hoop.parts.push_back({.shape = bar, .pose = {middle, laid}, .friction = friction});
    }
    return hoop;
}

Obstacle make_cage(Dice& dice) {
    constexpr double half = 2.5;
    const double friction = dice.between(0, 1);
    Obstacle cage{.kind = Obstacle::Kind::cage,
                  .outline = {{half, half, half}},
                  .stroke = 2 * dice.direction()};
    if (dice.chance(0.5)) {
        cage.parts.push_back({.shape = mesh_of({{half, half, half}}), .friction = friction});
        return cage;
    }

    const Shape wall = make_slab(dice, {half, dice.scale_between(0.001, 0.02), half});
    for (const Quat facing : {Quat{}, turn(x_axis, pi / 2), turn(z_axis, pi / 2)}) {
        for (const double side : {-half, half}) {
            cage.parts.push_back({.shape = wall,
                                  .pose = {rotate(facing, side * y_axis), facing},
                                  .friction = friction});
        }
    }
    return cage;
}

Obstacle make_club(Dice& dice, Vec3 centre) {
    const double thickness = dice.scale_between(0.002, 0.05);
    const std::array<Shape, 3> choices{Sphere{dice.between(0.05, 0.4)},
                                       make_bar(dice, 0.5, thickness),
                                       make_slab(dice, {0.4, thickness, 0.4})};
    const Vec3 away{0, dice.between(0, 0.5), dice.chance(0.5) ? 1.7 : -1.7};
    return {.parts = {{.shape = choices.at(dice.below(3)), .friction = dice.between(0, 1)}},
            .home = {centre + away, dice.rotation()},
            .stroke = -2 * away};
}

void set_swinging(Obstacle& obstacle, Dice& dice, double speed) {
    obstacle.axis = dice.direction();
    obstacle.turning = dice.chance(0.5) ? dice.between(0, 2) : 0;
    obstacle.speed = speed;
    const double farthest_travel = length(obstacle.stroke) + obstacle.turning * longest_lever;
    obstacle.rate = 2 * speed / farthest_travel;
}

Pose pose_at(const Obstacle& obstacle, double time) {
    if (obstacle.speed == 0) {
        return obstacle.home;
    }
    const double share = (1 - cosine(obstacle.rate * time)) / 2;
    return {obstacle.home.position + share * obstacle.stroke,
            compose(turn(obstacle.axis, share * obstacle.turning), obstacle.home.rotation)};
}

Pose pose_of(const Pose& whole, const ColliderDef& part) {
    return {transform(whole, part.pose.position), compose(whole.rotation, part.pose.rotation)};
}

} // namespace bight::torture
