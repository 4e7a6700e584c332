#include "torture/layouts.h"

#include <algorithm>
#include <array>

#include "bight/curves.h"
#include "trials/topology.h"

namespace bight::torture {
namespace {

using namespace trials;

constexpr int least_points = 200;

Curve scaled(double scale, Curve curve) {
    for (Vec3& point : curve) {
        point = scale * point;
    }
    return curve;
}

Layout chain(Dice& dice) {
    const int rings = 2 + dice.below(5);
    const double size = dice.between(0.3, 0.5);
    const double pitch = 1.3 * size;
    const Vec3 first = -pitch * (rings - 1) / 2 * x_axis;
    Layout layout{.name = "chain", .hole = first - 0.3 * size * x_axis};
    for (int ring = 0; ring < rings; ++ring) {
        const Vec3 across = ring % 2 == 0 ? y_axis : z_axis;
        const Curve path = circle(first + ring * pitch * x_axis, size * x_axis, size * across, 200);
        layout.victims.push_back(make_victim(dice, path, Victim::Ends::joined, rings));
    }
    return layout;
}

/// A torus knot, sometimes wound round a ring.
Layout knot(Dice& dice) {
    constexpr std::array<std::array<int, 2>, 4> windings{{{2, 3}, {2, 5}, {3, 4}, {3, 2}}};
    const auto [p, q] = windings.at(dice.below(4));
    const double size = dice.between(0.15, 0.25);
    Layout layout{.name = "knot", .hole = Vec3{}};
    layout.victims.push_back(
        make_victim(dice, scaled(size, torus_knot(p, q)), Victim::Ends::joined, 1));
    if (dice.chance(0.4)) {
        const Curve core = circle({}, 2 * size * x_axis, 2 * size * y_axis, 200);
        layout.victims.push_back(make_victim(dice, core, Victim::Ends::joined, 5));
    }
    return layout;
}

/// Two or three rings laid up together like the strands of a rope.
Layout link(Dice& dice) {
    const int strands = 2 + dice.below(2);
    const int twists = 1 + dice.below(3);
    const double size = dice.between(0.15, 0.25);
    Layout layout{.name = "link", .hole = Vec3{}};
    for (int strand = 0; strand < strands; ++strand) {
        const Pose phase{{}, turn(z_axis, 2 * pi * strand / (strands * twists))};
        const Curve path = transformed(phase, scaled(size, torus_knot(1, twists)));
        layout.victims.push_back(make_victim(dice, path, Victim::Ends::joined, strands));
    }
    return layout;
}

/// Open cables twisted together into an arch. Their radii differ by less than two to one, so that
/// none fits under another's pinned end.
Layout arch(Dice& dice) {
    const int strands = 2 + dice.below(3);
    const double twist = dice.between(1, 3) * 2 * pi;
    Layout layout{.name = "arch", .hole = Vec3{0, 0.4, 0}, .on_floor = true};
    for (int strand = 0; strand < strands; ++strand) {
        Curve path;
        for (int i = 0; i <= 200; ++i) {
            const double angle = pi * i / 200;
            const double phase = 2 * pi * strand / strands + twist * (1 - cosine(angle)) / 2;
            const double reach = 1 + 0.15 * cosine(phase);
            path.push_back({reach * cosine(angle), reach * sine(angle), 0.15 * sine(phase)});
        }
        Victim victim = make_victim(dice, path, Victim::Ends::on_floor, strands, 0.013);
        victim.def.points = transformed({victim.def.radius * y_axis}, victim.def.points);
        layout.victims.push_back(victim);
    }
    return layout;
}

/// Coils and rings, one above another.
Layout pile(Dice& dice) {
    const int layers = 2 + dice.below(4);
    Layout layout{.name = "pile", .on_floor = true};
    for (int layer = 0; layer < layers; ++layer) {
        const Vec3 centre{dice.between(-0.3, 0.3), 0.1 + 0.25 * layer, dice.between(-0.3, 0.3)};
        const Pose pose{centre, turn(y_axis, dice.between(0, 2 * pi))};
        const double size = dice.between(0.25, 0.5);
        const bool ring = layer > 0 && dice.chance(0.3);
        const Curve path =
            ring ? circle({}, size * x_axis, size * z_axis, 200)
                 : arc({}, size * x_axis, size * z_axis, dice.between(2, 4) * pi, 0.08 * y_axis);
        layout.victims.push_back(make_victim(dice, transformed(pose, path),
                                             ring ? Victim::Ends::joined : Victim::Ends::loose,
                                             layers));
    }
    return layout;
}

} // namespace

Victim make_victim(Dice& dice, const Curve& path, Victim::Ends ends, int cables, double thinnest) {
    const bool closed = ends == Victim::Ends::joined;
    const int segments = least_points / cables + 1 + dice.below(10);
    const double spacing = curve_length(path, closed) / segments;
    return {.def = {.points = resample(path, spacing, closed),
                    .radius = std::min(dice.scale_between(thinnest, 0.025), spacing),
                    .mass_per_metre = dice.scale_between(0.02, 2),
                    .friction = dice.between(0, 1),
                    .damping = dice.between(0, 0.5),
                    .bend_stiffness = dice.chance(0.2) ? dice.scale_between(1e-4, 0.1) : 0,
                    .give = dice.chance(0.15) ? dice.scale_between(1e-7, 3e-6) : 0,
                    .closed = closed},
            .ends = ends};
}

Layout make_layout(Dice& dice) {
    constexpr std::array layouts{chain, knot, link, arch, pile};
    return layouts.at(dice.below(layouts.size()))(dice);
}

} // namespace bight::torture
