#include "torture/gear.h"

#include <algorithm>

#include "bight/curves.h"

namespace bight::torture {
namespace {

using namespace trials;

constexpr double leash_length = 0.7; ///< m. With its body, it fits between any layout and a cage.
constexpr int leash_segments = 20;
constexpr double ball_radius = 0.1; ///< m.

/// The victim that reaches highest, and the index of its highest point.
std::pair<std::size_t, std::size_t> summit_of(const std::vector<Victim>& victims) {
    std::pair<std::size_t, std::size_t> summit{};
    for (std::size_t victim = 0; victim < victims.size(); ++victim) {
        const Curve& points = victims[victim].def.points;
        for (std::size_t point = 0; point < points.size(); ++point) {
            if (points[point].y > victims[summit.first].def.points[summit.second].y) {
                summit = {victim, point};
            }
        }
    }
    return summit;
}

void add_ball(Rack& rack, const Victim& leash, double most_mass) {
    Dice& dice = rack.dice;
    World& world = rack.world;
    const Vec3 offset = -(ball_radius + 2 * leash.def.radius) * y_axis;
    Ball ball{.state = {{leash.def.points.back() - offset}}, .radius = ball_radius};
    ball.mass = dice.scale_between(0.1, most_mass);
    ball.inertia = 0.4 * ball.mass * ball_radius * ball_radius;
    ball.heft = dice.chance(0.4) ? dice.scale_between(2, 100) : 1;

    const double inertia = ball.inertia / ball.heft;
    ball.id = world.add_body({ball.state, ball.mass / ball.heft, {inertia, inertia, inertia}});
    ball.collider = world.add_collider({.shape = Sphere{ball_radius}, .body = ball.id});
    ball.tether = world.add_tether({leash.id, world.length(leash.id), ball.id, offset});
    ball.lug = offset;
    rack.weights += ball.mass;
    rack.ball = ball;
}

void move_ball(Ball& ball, const Impulse& impulse, Vec3 gravity, double seconds) {
    auto& [pose, velocity, spin] = ball.state;
    velocity += impulse.linear / ball.mass + seconds * gravity;
    spin += impulse.angular / ball.inertia;
    pose.position += seconds * velocity;
    if (length(spin) > 0) {
        pose.rotation = compose(turn(unit(spin), seconds * length(spin)), pose.rotation);
    }
}

void note_break(Rack& rack, const Event& event) {
    Victim& victim = rack.victims[rack.index_of(event.cable)];
    victim.ends = Victim::Ends::loose;
    victim.def.closed = false;
    victim.broken = true;
    if (event.other) {
        Victim piece = victim;
        piece.id = event.other;
        piece.winch_stroke = 0;
        piece.winch_speed = 0;
        rack.victims.push_back(piece);
    }
}

} // namespace

Layout make_board(Dice& dice) {
    const int cables = 3 + dice.below(4);
    const double stick = dice.scale_between(0.1, 20);
    Layout layout{.name = "board", .hole = Vec3{}, .planar = true};
    for (int cable = 0; cable < cables; ++cable) {
        const double size = dice.between(0.3, 0.5);
        const Vec3 centre = cable == 0 ? Vec3{} : Vec3{size + 0.1, dice.between(-0.3, 0.3), 0};
        const bool ring = cable == 0 || dice.chance(0.4);
        const Curve path = ring ? circle(centre, size * x_axis, size * y_axis, 200)
                                : arc(centre, size * x_axis, size * y_axis, 1.7 * pi);
        Victim victim =
            make_victim(dice, path, ring ? Victim::Ends::joined : Victim::Ends::loose, cables);
        victim.def.planar = true;
        victim.def.crossing_drag = {stick, stick / 2, 0.5};
        layout.victims.push_back(victim);
    }
    return layout;
}

void weaken(Dice& dice, Layout& layout, double hardest_pull) {
    for (Victim& victim : layout.victims) {
        if (dice.chance(0.5)) {
            victim.def.break_tension = dice.scale_between(0.05, 2) * hardest_pull;
        }
    }
}

void add_leash(Rack& rack, double most_mass, bool may_anchor) {
    Dice& dice = rack.dice;
    World& world = rack.world;
    const auto [holder, point] = summit_of(rack.victims);
    const std::span<const Vec3> held = rack.victims[holder].def.points;

    Victim leash{.def = {.points = straight(held[point], held[point] + leash_length * y_axis,
                                            leash_segments + 1),
                         .radius = dice.scale_between(0.003, 0.015),
                         .mass_per_metre = dice.scale_between(0.02, 2),
                         .friction = dice.between(0, 1)},
                 .ends = Victim::Ends::loose,
                 .origin = rack.victims.size(),
                 .joined_to = holder};
    leash.id = world.add_cable(leash.def);
    world.add_joint({leash.id, 0, rack.victims[holder].id, curve_length(held.first(point + 1))});

    leash.threaded = may_anchor && dice.chance(0.5);
    if (leash.threaded) {
        world.add_eyelet({leash.id, leash_length / 2, dice.chance(0.5) ? dice.between(0, 50) : 0});
    }
    if (dice.chance(0.7)) {
        add_ball(rack, leash, most_mass);
    }
    rack.victims.push_back(leash);
}

StepReport step(Rack& rack, double seconds) {
    if (rack.ball) {
        rack.world.update(rack.ball->id, rack.ball->state);
    }
    const StepReport report = rack.world.step(seconds);
    if (rack.ball) {
        move_ball(*rack.ball, rack.world.impulse(rack.ball->id), rack.gravity, seconds);
    }
    for (const Event& event : rack.world.events()) {
        if (event.kind == Event::Kind::broke) {
            note_break(rack, event);
        }
    }
    return report;
}

} // namespace bight::torture
