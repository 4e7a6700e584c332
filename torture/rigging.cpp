#include "torture/rigging.h"

#include <algorithm>
#include <cmath>

#include "torture/layouts.h"
#include "torture/writhe.h"

namespace bight::torture {
namespace {

using namespace trials;

/// In turns. A ring that passes through itself changes its link by two.
constexpr double link_tolerance = 0.5;

/// s. Writhe costs more than a step does.
constexpr double between_link_checks = 0.2;

constexpr double blasts_a_second = 0.5;
constexpr double changes_a_second = 2;

/// m/s: more than any part of a cable moves for long, to bound the work of a force by.
constexpr double fastest_cable = 200;

double link_of(const World& world, CableId ring) {
    return world.twist(ring) / (2 * pi) + writhe(world.centre_line(ring));
}

bool is_rod(const CableDef& def) { return def.twist_stiffness > 0; }

/// m²: of all the cables, seen from the side.
double outline_of(const Rack& rack) {
    double area = 0;
    for (const Victim& victim : rack.victims) {
        area += 2 * victim.def.radius * rack.world.length(victim.id);
    }
    return area;
}

} // namespace

void Rigging::stiffen(Rack& rack, Layout& layout) {
    Dice& dice = rack.dice;
    active_ = true;
    for (std::size_t index = 0; index < layout.victims.size(); ++index) {
        CableDef& def = layout.victims[index].def;
        def.drag_coefficient = dice.chance(0.7) ? 1.2 : 0;
        def.internal_damping = dice.chance(0.2) ? 0 : def.internal_damping;
        if (!dice.chance(0.7)) {
            continue;
        }
        def.bend_stiffness = dice.scale_between(0.01, 3) * def.mass_per_metre;
        def.twist_stiffness = dice.between(0.3, 1.2) * def.bend_stiffness;
        def.twist = 2 * pi * dice.between(-3, 3);
        def.keeps_shape = dice.chance(0.35);
        def.yield_radius = dice.chance(0.25) ? dice.scale_between(0.05, 2) : 0;
        note("cable " + std::to_string(index) + " is a rod with twist" +
             (def.keeps_shape ? ", keeps its shape" : "") +
             (def.yield_radius > 0 ? ", yields" : ""));

        // Any shape that a layout has bends by less than 10 rad/m.
        const double metres = curve_length(def.points, def.closed);
        energy_supplied_ += def.twist_stiffness * def.twist * def.twist / metres +
                            100 * def.bend_stiffness * metres;
    }
}

void Rigging::add_crank(Rack& rack, std::size_t index) {
    const Victim& victim = rack.victims[index];
    const Curve& points = victim.def.points;
    const double speed = rack.dice.scale_between(1, rack.gentle() ? 10 : 50);
    const Vec3 axis = victim.def.planar ? z_axis : unit(points.back() - points[points.size() - 2]);

    // These pins hold nothing in place, so that they only clamp.
    rack.world.add_pin({.cable = victim.id, .max_force = 0, .clamped = true});
    cranks_.push_back({rack.world.add_pin({.cable = victim.id,
                                           .along = rack.world.length(victim.id),
                                           .max_force = 0,
                                           .clamped = true}),
                       speed * axis});
    power_ += speed * 10 * victim.def.bend_stiffness / distance(points[0], points[1]);
    note("a clamp turns the end of cable " + std::to_string(index));
}

void Rigging::add_slider(Rack& rack, std::size_t index, Dice& dice) {
    Victim& victim = rack.victims[index];
    SliderDef def{.cable = victim.id,
                  .along = dice.between(0.2, 0.8) * rack.world.length(victim.id)};
    def.radius = dice.chance(0.4) ? dice.between(1, 3) * victim.def.radius : 0;
    def.drive.friction = dice.between(0, 0.3);
    if (dice.chance(0.4)) {
        def.drive.motor_speed = dice.between(-3, 3);
        def.drive.motor_force = dice.scale_between(5, 200);
    }
    sliders_.push_back(rack.world.add_slider(def));
    victim.threaded = true;
    power_ += def.drive.motor_force * std::abs(def.drive.motor_speed);

    const double mass = dice.scale_between(0.05, 10);
    rack.hung.emplace_back(rack.world.add_weight({.mass = mass, .slider = sliders_.back()}), mass);
    rack.weights += mass;
    note(std::string(def.radius > 0 ? "a pulley" : "a slider") + " rides on cable " +
         std::to_string(index));
}

void Rigging::add_weather(Rack& rack) {
    Dice& dice = rack.dice;
    if (dice.chance(0.5)) {
        const double speed = dice.scale_between(2, rack.gentle() ? 20 : 80);
        rack.world.set_wind({speed * dice.direction(), dice.between(0, 0.5), 1});
        power_ += 10 * outline_of(rack) * speed * speed * speed;
        note("wind of " + std::to_string(std::lround(speed)) + " m/s");
    }
    if (dice.chance(0.3)) {
        water_ = rack.world.add_region({.volumes = {{Plane{}}},
                                        .pose = {rack.centre},
                                        .wind = Wind{dice.direction()},
                                        .density = 1000});
        power_ += 1000 * outline_of(rack) * fastest_cable;
        note("water with a current");
    }
}

void Rigging::rig(Rack& rack) {
    for (std::size_t index = 0; index < rack.victims.size(); ++index) {
        const Victim& victim = rack.victims[index];
        if (victim.def.closed) {
            // Yield changes the twist at rest, and so the link as it can be read from outside.
            if (is_rod(victim.def) && !victim.def.planar && victim.def.yield_radius == 0) {
                rings_.push_back({index, link_of(rack.world, victim.id)});
            }
            continue;
        }
        if (is_rod(victim.def) && rack.dice.chance(0.5)) {
            add_crank(rack, index);
        }
        if (!victim.threaded && rack.dice.chance(0.4)) {
            add_slider(rack, index, rack.dice);
        }
    }
    add_weather(rack);

    // Rings roll for their sliders apart, so that all else in a scene is the same without them.
    // A slider's legs may pass through each other, so a ring whose link is checked gets none.
    Dice dice = rack.dice;
    for (std::size_t index = 0; index < rack.victims.size(); ++index) {
        const auto is_it = [&](const Ring& ring) { return ring.victim == index; };
        if (rack.victims[index].def.closed && std::none_of(rings_.begin(), rings_.end(), is_it) &&
            dice.chance(0.4)) {
            add_slider(rack, index, dice);
        }
    }
}

void Rigging::attack(Rack& rack, double seconds) {
    if (!active_) {
        return;
    }
    Dice& dice = rack.dice;
    energy_supplied_ += power_ * seconds;
    for (const Crank& crank : cranks_) {
        rack.world.turn(crank.pin, std::min(seconds, 2.5 / length(crank.spin)) * crank.spin);
    }
    if (dice.chance(blasts_a_second * seconds)) {
        const double impulse = dice.scale_between(5, rack.gentle() ? 20 : 200);
        rack.world.blast(
            {.centre = rack.centre + dice.direction(), .radius = 3, .impulse = impulse});
        energy_supplied_ += impulse * outline_of(rack) * fastest_cable;
    }
    if (dice.chance(changes_a_second * seconds)) {
        const CableId cable = rack.victims[dice.below(static_cast<int>(rack.victims.size()))].id;
        CableDef material = rack.world.material(cable);
        material.friction = dice.between(0, 1);
        material.damping = dice.between(0, 0.5);
        rack.world.set_material(cable, material);
    }
}

void Rigging::call_off(Rack& rack) {
    if (!std::exchange(active_, false)) {
        return;
    }
    World& world = rack.world;
    world.set_wind({});
    if (water_) {
        world.remove(water_);
    }
    for (const Crank& crank : cranks_) {
        world.remove(crank.pin);
    }
    for (const SliderId slider : sliders_) {
        world.set_drive(slider, {.friction = 0.1});
    }
    for (Victim& victim : rack.victims) {
        if (is_rod(victim.def)) {
            CableDef material = world.material(victim.id);
            material.bend_stiffness = 0;
            material.twist_stiffness = 0;
            material.keeps_shape = false;
            material.yield_radius = 0;
            world.set_material(victim.id, material);
            victim.def.bend_stiffness = 0;
        }
    }
}

std::optional<Fault> Rigging::inspect(const Rack& rack) {
    if (!active_ || rack.time < next_link_check_) {
        return std::nullopt;
    }
    next_link_check_ = rack.time + between_link_checks;
    for (const Ring& ring : rings_) {
        const Victim& victim = rack.victims[ring.victim];
        const double link = victim.broken ? ring.link : link_of(rack.world, victim.id);
        if (!(std::abs(link - ring.link) < link_tolerance)) {
            return Fault{Fault::Kind::passed_through,
                         "cable " + std::to_string(ring.victim) + "'s twist and writhe went from " +
                             std::to_string(ring.link) + " turns to " + std::to_string(link)};
        }
    }
    return std::nullopt;
}

} // namespace bight::torture
