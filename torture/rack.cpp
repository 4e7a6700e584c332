#include "torture/rack.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <sstream>

#include "bight/diagnostics.h"
#include "torture/gear.h"
#include "torture/layouts.h"
#include "torture/obstacles.h"

namespace bight::torture {
namespace {

using namespace trials;

struct Violence {
    double least_force; ///< N.
    double most_force;
    double least_speed; ///< m/s.
    double most_speed;
    double most_solid_speed; ///< m/s.
    double most_mass_ratio;  ///< Of a weight to one segment of its cable.
    double most_weight;      ///< kg.
    double most_winching;    ///< As a share of the cable's length.
};

constexpr Violence gentle{50, 1000, 1, 20, 10, 1e4, 20, 0.05};
constexpr Violence brutal{1000, 1e5, 10, 200, 50, 1e6, 1e4, 0.25};

constexpr double heaviest_ball = 200; ///< kg, in a brutal scene.

constexpr double shortest_step = 0.001; ///< s.
constexpr double longest_step = 0.25;   ///< s.
constexpr double hitches_a_second = 0.5;

/// rad. The engine takes a solid straight from one pose to the next, so in a long step the parts of
/// a turning hoop or cage would come apart. They turn no more than this in one.
constexpr double most_turn_in_a_step = 0.02;

/// A quarter of the time the very top of the range, which a smooth spread would never reach.
double up_to(Dice& dice, double least, double most) {
    return dice.chance(0.25) ? most : dice.scale_between(least, most);
}

void place_obstacles(Rack& rack, const Layout& layout, const Violence& violence) {
    Dice& dice = rack.dice;
    std::vector<Obstacle>& obstacles = rack.obstacles;
    if (layout.on_floor || dice.chance(0.3)) {
        obstacles.push_back(make_floor(dice, layout.on_floor ? 0 : -1));
    }
    const std::size_t floors = obstacles.size();
    if (layout.hole && dice.chance(0.6)) {
        obstacles.push_back(make_hoop(dice, *layout.hole));
    }
    if (dice.chance(0.25)) {
        obstacles.push_back(make_cage(dice));
    }
    if (!layout.planar && dice.chance(0.4)) {
        obstacles.push_back(make_club(dice, rack.centre));
    }

    // A solid that traps a cable against another presses with far more than a kilonewton.
    const bool may_move = !rack.gentle() || obstacles.size() == 1;
    for (std::size_t k = floors; k < obstacles.size(); ++k) {
        if (may_move && dice.chance(rack.gentle() ? 0.8 : 0.4)) {
            set_swinging(obstacles[k], dice, up_to(dice, 1, violence.most_solid_speed));
        }
        // A planar cable could not get out of the way of a solid that came at its plane.
        if (layout.planar) {
            obstacles[k].stroke.z = 0;
            obstacles[k].axis = z_axis;
        }
    }
    for (Obstacle& obstacle : obstacles) {
        for (ColliderDef part : obstacle.parts) {
            part.pose = pose_of(obstacle.home, part);
            obstacle.ids.push_back(rack.world.add_collider(part));
        }
    }
}

void add_pin(Rack& rack, CableId cable, double along) {
    rack.pins.emplace_back(rack.world.add_pin({.cable = cable, .along = along}),
                           rack.world.position(cable, along));
}

void place_victim(Rack& rack, Victim& victim, const Violence& violence) {
    Dice& dice = rack.dice;
    World& world = rack.world;
    victim.id = world.add_cable(victim.def);
    const double whole = world.length(victim.id);

    if (victim.ends == Victim::Ends::on_floor) {
        add_pin(rack, victim.id, 0);
        add_pin(rack, victim.id, whole);
        if (dice.chance(0.5)) {
            victim.winch_stroke = dice.between(0.2, 1) * violence.most_winching * whole;
            victim.winch_speed = dice.scale_between(0.2, rack.gentle() ? 2 : 10);
        }
    }
    if (dice.chance(0.25)) {
        const double segment = victim.def.mass_per_metre * world.rest_lengths(victim.id).front();
        const double mass =
            std::min(segment * up_to(dice, 10, violence.most_mass_ratio), violence.most_weight);
        rack.hung.emplace_back(world.add_weight({victim.id, dice.between(0, whole), mass}), mass);
        rack.weights += mass;
    }
}

void take_hold(Rack& rack, Attacker& attacker) {
    if (attacker.grip) {
        rack.world.remove(attacker.grip);
    }
    attacker.cable = rack.victims[rack.dice.below(static_cast<int>(rack.victims.size()))].id;
    const double along = rack.dice.between(0.2, 0.95) * rack.world.length(attacker.cable);
    attacker.grip = rack.world.add_grip({attacker.cable, along, attacker.force});
    attacker.target = rack.world.position(attacker.cable, along);
}

void move_hand(Rack& rack, Attacker& attacker, double seconds) {
    Dice& dice = rack.dice;
    if (rack.time >= attacker.leaves_at) {
        if (!attacker.grip || dice.chance(0.3)) {
            take_hold(rack, attacker);
        }
        const double reach = dice.between(1, 6);
        attacker.goal = rack.centre + reach * dice.direction();
        attacker.leaves_at = rack.time + dice.between(0.15, 0.8);
    }
    const double left = distance(attacker.target, attacker.goal);
    const double stride = attacker.speed * seconds;
    attacker.target =
        left <= stride ? attacker.goal : mix(attacker.target, attacker.goal, stride / left);
    rack.world.move(attacker.grip, attacker.target);
}

double wound_in(const Victim& victim, double time) {
    const double phase = 2 * victim.winch_speed / victim.winch_stroke * time;
    return victim.winch_stroke * (1 - cosine(phase)) / 2;
}

double choose_step(Rack& rack) {
    const bool hitch = rack.dice.chance(hitches_a_second * rack.usual_step);
    double seconds = hitch ? up_to(rack.dice, rack.usual_step, longest_step) : rack.usual_step;
    for (const Obstacle& obstacle : rack.obstacles) {
        const double spin = obstacle.turning * obstacle.rate / 2;
        if (obstacle.parts.size() > 1 && spin * seconds > most_turn_in_a_step) {
            seconds = std::max(most_turn_in_a_step / spin, shortest_step);
        }
    }
    return seconds;
}

Ordeal ordeal_of(std::uint64_t seed) {
    if (seed % 2 == 0) {
        return Ordeal::gentle;
    }
    return seed % 20 == 1 ? Ordeal::brutal : Ordeal::starved;
}

} // namespace

std::size_t Rack::index_of(CableId victim) const {
    const auto is_it = [&](const Victim& candidate) { return candidate.id == victim; };
    return std::find_if(victims.begin(), victims.end(), is_it) - victims.begin();
}

Rack make_rack(std::uint64_t seed, bool always_brutal) {
    Rack rack{.dice = Dice(seed), .ordeal = always_brutal ? Ordeal::brutal : ordeal_of(seed)};
    Dice& dice = rack.dice;
    if (rack.ordeal == Ordeal::starved) {
        rack.work_budget = static_cast<int>(dice.scale_between(4, 30));
    }
    const Violence& violence = rack.gentle() ? gentle : brutal;

    // Only geared seeds roll for their gear, so that the others keep their scenes.
    const bool geared = seed >= first_geared_seed;
    Layout layout = geared && dice.chance(0.15) ? make_board(dice) : make_layout(dice);
    if (geared && dice.chance(0.3)) {
        weaken(dice, layout, violence.most_force);
    }
    if (seed >= first_rigged_seed) {
        rack.rigging.stiffen(rack, layout);
    }
    rack.layout = layout.name;
    rack.victims = layout.victims;
    rack.centre = layout.on_floor ? 0.7 * y_axis : Vec3{};
    rack.gravity = layout.on_floor || dice.chance(0.5) ? -standard_gravity * y_axis : Vec3{};
    rack.world = World({.gravity = rack.gravity, .work_budget = rack.work_budget});

    place_obstacles(rack, layout, violence);
    for (std::size_t index = 0; index < rack.victims.size(); ++index) {
        rack.victims[index].origin = index;
        place_victim(rack, rack.victims[index], violence);
    }
    const auto swings = [](const Obstacle& obstacle) { return obstacle.speed > 0; };
    const bool swinging = std::any_of(rack.obstacles.begin(), rack.obstacles.end(), swings);
    const bool may_anchor = !(rack.gentle() && swinging);
    if (!layout.on_floor && may_anchor && dice.chance(0.5)) {
        add_pin(rack, rack.victims.back().id, 0);
    }
    if (geared && dice.chance(0.7)) {
        add_leash(rack, rack.gentle() ? gentle.most_weight : heaviest_ball, may_anchor);
    }
    if (seed >= first_rigged_seed) {
        rack.rigging.rig(rack);
    }

    for (int hands = 1 + dice.below(3); hands > 0; --hands) {
        const bool teleports = !rack.gentle() && dice.chance(0.25);
        rack.attackers.push_back(
            {.force = up_to(dice, violence.least_force, violence.most_force),
             .speed =
                 teleports ? unlimited : up_to(dice, violence.least_speed, violence.most_speed)});
    }

    const std::array steps{1.0 / 30,  1.0 / 60,  1.0 / 60,
                           1.0 / 120, 1.0 / 144, 1 / up_to(dice, 20, 1 / shortest_step)};
    rack.usual_step = steps.at(dice.below(steps.size()));
    if (rack.ordeal == Ordeal::starved) {
        // Each step has a budget of its own, so very short ones would not be starved.
        rack.usual_step = std::max(rack.usual_step, 1.0 / 144);
    }
    return rack;
}

double attack(Rack& rack) {
    const double seconds = choose_step(rack);
    const double end = rack.time + seconds;
    for (Attacker& attacker : rack.attackers) {
        move_hand(rack, attacker, seconds);
    }
    for (const Obstacle& obstacle : rack.obstacles) {
        for (std::size_t k = 0; obstacle.speed > 0 && k < obstacle.parts.size(); ++k) {
            rack.world.move(obstacle.ids[k], pose_of(pose_at(obstacle, end), obstacle.parts[k]));
        }
    }
    for (const Victim& victim : rack.victims) {
        if (victim.winch_stroke > 0) {
            rack.world.reel(victim.id, End::first,
                            wound_in(victim, rack.time) - wound_in(victim, end));
        }
    }
    rack.rigging.attack(rack, seconds);
    rack.time = end;
    return seconds;
}

void call_off(Rack& rack) {
    for (const Attacker& attacker : rack.attackers) {
        rack.world.remove(attacker.grip);
    }
    rack.attackers.clear();
    rack.rigging.call_off(rack);

    for (Obstacle& obstacle : rack.obstacles) {
        if (obstacle.speed > 0) {
            for (const ColliderId collider : std::exchange(obstacle.ids, {})) {
                rack.world.remove(collider);
            }
        }
    }
    for (Victim& victim : rack.victims) {
        victim.winch_speed = 0;
        Diagnostics::stop_winches(rack.world, victim.id);
    }
    if (!rack.gentle()) {
        for (const auto& weight : std::exchange(rack.hung, {})) {
            rack.world.remove(weight.first);
        }
    }
}

std::string describe(const Rack& rack) {
    constexpr std::array kinds{"lump", "hoop", "cage"};
    constexpr std::array shapes{"plane", "sphere", "capsule", "box", "cylinder", "hull", "mesh"};
    std::ostringstream out;
    out.precision(3);
    out << rack.layout << " in steps of " << 1000 * rack.usual_step << " ms, with " << rack.weights
        << " kg of weights and a work budget of " << rack.work_budget;
    for (const Victim& victim : rack.victims) {
        out << "\n  cable " << victim.id.index << ": " << victim.def.points.size()
            << " points, radius " << victim.def.radius << " m, " << victim.def.mass_per_metre
            << " kg/m, EI " << victim.def.bend_stiffness << ", winch " << victim.winch_speed
            << " m/s" << (victim.threaded ? ", through an eyelet" : "");
        if (victim.joined_to) {
            out << ", joined to cable " << *victim.joined_to;
        }
        if (victim.def.break_tension < unlimited) {
            out << ", breaks at " << victim.def.break_tension << " N";
        }
    }
    if (rack.ball) {
        out << "\n  ball of " << rack.ball->mass << " kg, which is " << rack.ball->heft
            << " times what the engine is told";
    }
    for (const Obstacle& obstacle : rack.obstacles) {
        out << "\n  " << kinds.at(static_cast<std::size_t>(obstacle.kind)) << " of "
            << shapes.at(obstacle.parts.front().shape.index()) << " at " << obstacle.speed
            << " m/s";
    }
    for (const Attacker& attacker : rack.attackers) {
        out << "\n  hand of " << attacker.force << " N at " << attacker.speed << " m/s";
    }
    return out.str() + rack.rigging.description();
}

} // namespace bight::torture
