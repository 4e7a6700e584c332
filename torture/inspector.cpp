#include "torture/inspector.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "torture/sweep.h"
#include "trials/scene.h"
#include "trials/topology.h"

namespace bight::torture {
namespace {

using namespace trials;

/// Over its rest length. The hardest pull of the torture accounts for a fifth of the excess.
constexpr double exploded_length = 3;

/// m/s, of any part of the ball: a hundred times the fastest hand.
constexpr double exploded_speed = 2e4;

/// N. A generous bound on how hard an unstoppable solid or winch works on the cables.
constexpr double unstoppable_force = 1e6;

/// In a step of several substeps, a point is taken to stray from its straight path by no more than
/// this many times the farthest that any point travels.
constexpr double straying = 3;

/// In radii: parts of one cable with no more than this between them do not collide.
constexpr double limp_length = pi;

/// Stands for the rack's ball among the indices of its obstacles.
constexpr std::size_t the_ball = SIZE_MAX;

std::string name_of(std::size_t victim) { return "cable " + std::to_string(victim); }

bool is_finite(Vec3 point) { return std::isfinite(point.x + point.y + point.z); }

/// The farthest that any point goes, apart from the motion of all together.
double farthest_travel(std::span<const Sweep> sweeps) {
    Curve travels{};
    for (const Sweep& sweep : sweeps) {
        for (std::size_t i = 0; i < sweep.before.size(); ++i) {
            travels.push_back(sweep.after[i] - sweep.before[i]);
        }
    }
    const Vec3 mean = centroid(travels);
    double farthest = 0;
    for (const Vec3 travel : travels) {
        farthest = std::max(farthest, distance(travel, mean));
    }
    return farthest;
}

double spacing_of(const CableDef& def) { return distance(def.points[0], def.points[1]); }

/// m of cable between two segments of one cable.
double length_between(const CableDef& def, std::size_t a, std::size_t b) {
    std::size_t apart = std::max(a, b) - std::min(a, b);
    apart = def.closed ? std::min(apart, def.points.size() - apart) : apart;
    return static_cast<double>(apart - 1) * spacing_of(def);
}

/// A break leaves a segment that may have no length to speak of.
double length_to_end(const Victim& victim, const Sweep& sweep, std::size_t segment) {
    const auto beyond = static_cast<double>(std::min(segment, sweep.after.size() - 2 - segment));
    return victim.def.closed ? unlimited
                             : (beyond - (victim.broken ? 1 : 0)) * spacing_of(victim.def);
}

/// Whether its points stay the same bits of cable from step to step.
bool keeps_points(const Victim& victim) { return victim.winch_stroke == 0 && !victim.threaded; }

/// Planar cables lie across each other. Cables start in one place at a joint, and at a break.
bool may_cross(const Victim& a, const Victim& b) {
    return (a.def.planar && b.def.planar) || a.joined_to == b.origin || b.joined_to == a.origin ||
           (a.origin == b.origin && a.broken);
}

/// Whether another cable might fit under one of its ends. A pin's force is limited.
bool is_off_the_floor(const Victim& victim, std::span<const Vec3> points) {
    const double highest = std::max(points.front().y, points.back().y);
    return victim.ends == Victim::Ends::on_floor && highest > 1.5 * victim.def.radius;
}

/// Only as many points as leave `limp_length` between them, and the last.
Curve coarsened(std::span<const Vec3> points, double radius) {
    Curve kept{points.front()};
    double passed = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        passed += distance(points[i - 1], points[i]);
        if (passed >= limp_length * radius || i + 1 == points.size()) {
            kept.push_back(points[i]);
            passed = 0;
        }
    }
    return kept;
}

} // namespace

Inspector::Inspector(const Rack& rack) : rack_(&rack) {
    for (std::size_t victim = 0; victim < rack.victims.size(); ++victim) {
        before_.push_back(rack.victims[victim].def.points);
        if (rack.victims[victim].ends == Victim::Ends::loose) {
            continue;
        }
        const bool planar = rack.victims[victim].def.planar;
        if (!planar) {
            invariants_.push_back({.victim = victim});
        }
        for (std::size_t other = 0; other < victim && !planar; ++other) {
            if (rack.victims[other].ends != Victim::Ends::loose) {
                invariants_.push_back({.victim = victim, .other = other});
            }
        }
        for (std::size_t hoop = 0; hoop < rack.obstacles.size(); ++hoop) {
            if (rack.obstacles[hoop].kind == Obstacle::Kind::hoop) {
                invariants_.push_back({.victim = victim, .hoop = hoop});
            }
        }
    }
    for (Invariant& invariant : invariants_) {
        invariant.value = measure(invariant, 0);
    }
}

std::optional<Fault> Inspector::inspect(double seconds, const StepReport& report) {
    const double budget = rack_->work_budget * std::ceil(seconds / WorldDef{}.max_substep);
    if (report.iterations > budget + most_iterations_over_budget) {
        return Fault{Fault::Kind::hang,
                     std::to_string(report.iterations) + " iterations are over the budget"};
    }

    note_events();
    std::optional<Fault> fault = find_explosion(seconds);
    fault = fault ? fault : find_changed_invariant();
    fault = fault ? fault : find_trespass();
    fault = fault ? fault : find_stray();

    // Cables that lag still get out of the way of solids, which is one more straight move.
    const int moves = report.substeps + (report.lagged ? 1 : 0);
    fault = fault ? fault : find_swept_crossing(seconds, moves <= 1);

    for (std::size_t victim = 0; victim < before_.size(); ++victim) {
        const auto points = rack_->world.points(rack_->victims[victim].id);
        before_[victim].assign(points.begin(), points.end());
    }
    return fault;
}

void Inspector::note_events() {
    before_.resize(rack_->victims.size());
    for (const Event& event : rack_->world.events()) {
        const std::size_t victim = rack_->index_of(event.cable);
        const std::size_t origin = rack_->victims[victim].origin;
        if (event.kind == Event::Kind::broke) {
            before_[victim].clear();
        }
        if (event.kind == Event::Kind::let_go && rack_->ball &&
            event.collider == rack_->ball->collider) {
            let_go_.emplace(origin, the_ball);
        }
        for (std::size_t k = 0; event.kind == Event::Kind::let_go && k < rack_->obstacles.size();
             ++k) {
            const std::vector<ColliderId>& ids = rack_->obstacles[k].ids;
            if (std::find(ids.begin(), ids.end(), event.collider) != ids.end()) {
                let_go_.emplace(origin, k);
            }
        }
    }
}

/// Whether a solid is still there, and has not let go of a victim.
bool Inspector::is_bound(std::size_t victim, std::size_t obstacle) const {
    return (obstacle == the_ball || !rack_->obstacles[obstacle].ids.empty()) &&
           let_go_.count({rack_->victims[victim].origin, obstacle}) == 0;
}

/// A cable pinned to the floor is closed far below it, each at a depth of its own. Those paths may
/// lie very near each other, so they do not move with the ends.
Curve Inspector::loop_of(std::size_t victim, bool coarse) const {
    const auto points = rack_->world.centre_line(rack_->victims[victim].id);
    Curve loop = coarse ? coarsened(points, rack_->victims[victim].def.radius)
                        : Curve(points.begin(), points.end());
    if (rack_->victims[victim].ends == Victim::Ends::on_floor) {
        const Vec3 down = -(10.0 + static_cast<double>(victim)) * y_axis;
        const Vec3 first = rack_->victims[victim].def.points.front();
        const Vec3 last = rack_->victims[victim].def.points.back();
        loop.insert(loop.end(), {last - y_axis, last + down, first + down, first - y_axis});
    }
    return loop;
}

std::int64_t Inspector::measure(const Invariant& invariant, int view) const {
    const Curve loop = loop_of(invariant.victim);
    if (invariant.hoop) {
        const Obstacle& hoop = rack_->obstacles[*invariant.hoop];
        return linking_number(loop, transformed(pose_at(hoop, rack_->time), hoop.outline), view);
    }
    return invariant.other ? linking_number(loop, loop_of(*invariant.other), view)
                           : knot_determinant(loop, view);
}

bool Inspector::still_binds(const Invariant& invariant) const {
    constexpr std::size_t floor = 0;
    const std::size_t other = invariant.other.value_or(invariant.victim);
    if (rack_->victims[invariant.victim].broken || rack_->victims[other].broken) {
        return false;
    }
    const bool closed_below = rack_->victims[invariant.victim].ends == Victim::Ends::on_floor;
    if (closed_below && !(is_bound(invariant.victim, floor) && is_bound(other, floor))) {
        return false;
    }
    if (!invariant.hoop) {
        return true;
    }
    // A swinging hoop may dip under the floor, where the loop is only imagined.
    const bool may_dip = closed_below && rack_->obstacles[*invariant.hoop].speed > 0;
    return !may_dip && is_bound(invariant.victim, *invariant.hoop);
}

/// The cables may not have more energy of motion than all that could have been put into them.
std::optional<Fault> Inspector::find_explosion(double seconds) {
    if (const std::optional<Ball>& ball = rack_->ball;
        ball &&
        !(length(ball->state.velocity) + ball->radius * length(ball->state.angular_velocity) <
          exploded_speed)) {
        return Fault{Fault::Kind::explosion, "the ball has run away"};
    }

    double energy = 0;
    double mass = rack_->weights;
    double fastest = 0;
    for (std::size_t k = 0; k < before_.size(); ++k) {
        const Victim& victim = rack_->victims[k];
        const auto points = rack_->world.points(victim.id);
        if (!std::all_of(points.begin(), points.end(), is_finite)) {
            return Fault{Fault::Kind::not_a_number, name_of(k) + " has a point that is not finite"};
        }
        const double rest = rack_->world.length(victim.id);
        if (curve_length(points, victim.def.closed) > exploded_length * rest) {
            return Fault{Fault::Kind::explosion,
                         name_of(k) + " is stretched to three times its length"};
        }

        const double point_mass =
            victim.def.mass_per_metre * rest / static_cast<double>(points.size());
        for (std::size_t i = 0; keeps_points(victim) && i < before_[k].size(); ++i) {
            const double speed = distance(points[i], before_[k][i]) / seconds;
            energy += point_mass * speed * speed / 2;
            fastest = std::max(fastest, speed);
        }
        mass += victim.def.mass_per_metre * rest;
        energy_supplied_ += unstoppable_force * victim.winch_speed * seconds;
    }

    double force = mass * length(rack_->gravity);
    for (const Attacker& attacker : rack_->attackers) {
        force += attacker.force;
    }
    energy_supplied_ += force * fastest * seconds;
    for (const Obstacle& obstacle : rack_->obstacles) {
        energy_supplied_ += unstoppable_force * obstacle.speed * seconds;
    }
    if (energy > 2 * (energy_supplied_ + rack_->rigging.energy_supplied()) + 1) {
        return Fault{Fault::Kind::explosion, "the cables have " + std::to_string(energy) +
                                                 " J, and were given " +
                                                 std::to_string(energy_supplied_) + " J at most"};
    }
    return std::nullopt;
}

/// A second view rules out a drawing in which a point happened to fall on a line. A knot that the
/// coarse loop lacks is smaller than the cable is thick, and is a fault as soon as it grows.
bool Inspector::has_changed(const Invariant& invariant) const {
    if (measure(invariant, 0) == invariant.value || measure(invariant, 1) == invariant.value) {
        return false;
    }
    return invariant.other || invariant.hoop ||
           knot_determinant(loop_of(invariant.victim, true)) != invariant.value;
}

bool Inspector::was_open(std::size_t victim) const {
    const Victim& cable = rack_->victims[victim];
    return is_off_the_floor(cable, before_[victim]) ||
           is_off_the_floor(cable, rack_->world.points(cable.id));
}

std::optional<Fault> Inspector::find_changed_invariant() {
    for (Invariant& invariant : invariants_) {
        if (!still_binds(invariant) || !has_changed(invariant)) {
            continue;
        }
        if (was_open(invariant.victim) || was_open(invariant.other.value_or(invariant.victim))) {
            invariant.value = measure(invariant, 0);
            ++slips_;
            continue;
        }
        const std::string with = invariant.other ? name_of(*invariant.other) : "the hoop";
        const std::string what =
            invariant.other || invariant.hoop ? "linking number with " + with : "knot determinant";
        return Fault{Fault::Kind::passed_through, name_of(invariant.victim) + "'s " + what +
                                                      " went from " +
                                                      std::to_string(invariant.value) + " to " +
                                                      std::to_string(measure(invariant, 1))};
    }
    return std::nullopt;
}

std::optional<Fault> Inspector::find_trespass() const {
    for (std::size_t k = 0; k < rack_->obstacles.size(); ++k) {
        const Obstacle& obstacle = rack_->obstacles[k];
        const Pose pose = pose_at(obstacle, rack_->time);
        for (std::size_t victim = 0; victim < before_.size(); ++victim) {
            if (!is_bound(victim, k)) {
                continue;
            }
            const auto points = rack_->world.centre_line(rack_->victims[victim].id);
            const auto escaped = [&](Vec3 point) {
                return signed_distance(Box{obstacle.outline[0]}, pose, point) > 0;
            };
            if (obstacle.kind == Obstacle::Kind::cage &&
                std::any_of(points.begin(), points.end(), escaped)) {
                return Fault{Fault::Kind::passed_through, name_of(victim) + " is outside the cage"};
            }
            const ColliderDef& part = obstacle.parts.front();
            if (obstacle.kind == Obstacle::Kind::lump &&
                clearance(part.shape, pose_of(pose, part), points,
                          rack_->victims[victim].def.closed) < 0) {
                return Fault{Fault::Kind::passed_through, name_of(victim) +
                                                              "'s centre line is inside solid " +
                                                              std::to_string(k)};
            }
        }
    }
    return std::nullopt;
}

/// A planar cable off its plane, or a cable inside the ball. The engine sees a ball with a cargo a
/// little away from where it is.
std::optional<Fault> Inspector::find_stray() const {
    for (std::size_t k = 0; k < rack_->victims.size(); ++k) {
        const Victim& victim = rack_->victims[k];
        const auto points = rack_->world.centre_line(victim.id);
        const auto is_off_plane = [](Vec3 point) { return point.z != 0; };
        if (victim.def.planar && std::any_of(points.begin(), points.end(), is_off_plane)) {
            return Fault{Fault::Kind::passed_through, name_of(k) + " has left its plane"};
        }
        const std::optional<Ball>& ball = rack_->ball;
        if (ball && ball->heft == 1 && is_bound(k, the_ball) &&
            clearance(Sphere{ball->radius}, ball->state.pose, points, victim.def.closed) < 0) {
            return Fault{Fault::Kind::passed_through, name_of(k) + " is inside the ball"};
        }
    }
    return std::nullopt;
}

/// A step of one move is `straight`, and any meeting in it is a fault. In other steps the true
/// paths are unknown, and straight ones may cut a corner that they went round. That cancels out,
/// unless an end is within reach, or a cable meets itself: a doubled one that twists by half a
/// turn does so on straight paths, however far from its fold.
std::optional<Fault> Inspector::find_swept_crossing(double seconds, bool straight) {
    std::vector<Sweep> sweeps(before_.size());
    for (std::size_t k = 0; k < sweeps.size(); ++k) {
        const Victim& victim = rack_->victims[k];

        // The segments between its points are the whole of a cable only while it is not refined.
        const bool refined = rack_->world.centre_line(victim.id).size() > before_[k].size();
        if (keeps_points(victim) && !refined) {
            sweeps[k] = {before_[k], rack_->world.points(victim.id), victim.def.closed};
        }
    }
    const double travel = farthest_travel(sweeps);
    const double reach = straying * std::max(travel, last_speed_ * seconds);
    last_speed_ = travel / seconds;

    std::map<std::pair<std::size_t, std::size_t>, int> passes;
    std::set<std::pair<std::size_t, std::size_t>> doubtful;
    for (const Meeting& meeting : find_meetings(sweeps)) {
        const Victim& first = rack_->victims[meeting.first];
        const Victim& second = rack_->victims[meeting.second];
        const bool itself = meeting.first == meeting.second;
        if (may_cross(first, second)) {
            continue;
        }
        if (itself && length_between(first.def, meeting.first_segment, meeting.second_segment) <=
                          limp_length * first.def.radius) {
            continue;
        }
        const double leeway =
            std::min(length_to_end(first, sweeps[meeting.first], meeting.first_segment),
                     length_to_end(second, sweeps[meeting.second], meeting.second_segment));
        passes[{meeting.first, meeting.second}] += straight ? 1 : meeting.sign;
        if (!straight && (itself || leeway < reach)) {
            doubtful.emplace(meeting.first, meeting.second);
        }
    }

    bool unjudged = false;
    for (const auto& [pair, net] : passes) {
        if (net != 0 && doubtful.count(pair) == 0) {
            return Fault{Fault::Kind::passed_through,
                         name_of(pair.first) + " swept through " + name_of(pair.second)};
        }
        unjudged = unjudged || net != 0;
    }
    doubtful_steps_ += unjudged ? 1 : 0;
    return std::nullopt;
}

} // namespace bight::torture
