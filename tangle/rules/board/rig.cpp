#include "rules/board/rig.h"

#include <algorithm>

#include "rules/board/feel.h"
#include "rules/geometry/polyline.h"

namespace tangle {
namespace {

using feel::kilograms;
using feel::metres;
using feel::newtons;

constexpr int fewest_segments = 3;
constexpr double loose_drag = 0.5;  ///< Less than the weight of any rope that could hang on it.
constexpr double link_weight = 0.1; ///< As a share of that of as much rope.

bight::Vec3 in_world(Point point, double z = 0) { return {point.x * metres, point.y * metres, z}; }
Point on_board(bight::Vec3 point) { return {point.x / metres, point.y / metres}; }

bight::CableDef rope_def() {
    return {.radius = rope_width / 2 * metres,
            .mass_per_metre = kilograms / metres,
            .friction = feel::peg_friction,
            .damping = feel::air_damping,
            .bend_stiffness = feel::bend_stiffness * newtons * square(metres),
            .planar = true,
            .crossing_drag = {.stick = feel::crossing_stick * newtons,
                              .slip = feel::crossing_slip * newtons,
                              .slip_speed = feel::crossing_slip_speed * metres}};
}

} // namespace

Rig::Rig(const Level& level, const std::vector<DrawnSpan>& spans, const Pose& pose)
    : world_({.gravity = {0, feel::gravity, 0},
              .max_substep = 1.0 / ticks_per_second,
              .budget_ms = bight::unlimited}) {
    add_bounds();

    for (std::size_t node = 0; node < level.nodes.size(); ++node) {
        const NodeKind kind = level.nodes[node].kind;
        const Point at = pose.nodes[node];
        ties_.push_back({.kind = kind, .start = at});
        if (kind == NodeKind::peg) {
            const bight::Capsule post{in_world(at, -1), in_world(at, 1), radius_of(kind) * metres};
            world_.add_collider({.shape = post, .friction = feel::peg_friction});
            segment_ = feel::segment_near_pegs;
        }
    }

    for (std::size_t first = 0, last = 0; last < spans.size(); ++last) {
        if (!spans[last].runs_on) {
            add_cable(std::span(spans).subspan(first, last + 1 - first), pose);
            first = last + 1;
        }
    }
    for (const LiveCoil& coil : pose.coils) {
        if (is_holding(coil) && (!coil.clasped || coil.span < coil.held.span)) {
            link(foot_of(coil), coil.held);
        }
    }
}

int Rig::segments_in(double rope, bool whole_cable) const {
    return std::max(whole_cable ? fewest_segments : 1,
                    static_cast<int>(std::lround(rope / segment_)));
}

void Rig::add_bounds() {
    const Point far{board_width, board_height};
    const auto add_wall = [&](Point at, bight::Vec3 normal) {
        world_.add_collider({.shape = bight::Plane{normal}, .pose = {in_world(at)}, .friction = 0});
    };
    add_wall({}, {1, 0, 0});
    add_wall({}, {0, 1, 0});
    add_wall(far, {-1, 0, 0});
    add_wall(far, {0, -1, 0});
}

void Rig::add_cable(std::span<const DrawnSpan> spans, const Pose& pose) {
    bight::CableDef def = rope_def();
    std::vector<double> ends;
    for (std::size_t index = stretches_.size(); ends.size() < spans.size(); ++index) {
        const double rope =
            hanging_length(pose, static_cast<int>(index), spans[ends.size()].length);
        const int segments = segments_in(rope, spans.size() == 1);
        Polyline points = pose.spans[index];
        points.front() = pose.nodes[spans[ends.size()].from];
        points.back() = pose.nodes[spans[ends.size()].to];
        if (static_cast<int>(points.size()) != segments + 1) {
            points = resampled(points, segments);
        }

        for (const Point point : std::span(points).subspan(ends.empty() ? 0 : 1)) {
            // A rope folded flat can put two points in one place, which the engine refuses.
            const bool doubled = !def.points.empty() &&
                                 distance(on_board(def.points.back()), point) < rope_width / 4;
            def.points.push_back(in_world(doubled ? point + Point{rope_width / 2, 0} : point));
        }
        def.rest_lengths.insert(def.rest_lengths.end(), segments, rope * metres / segments);
        ends.push_back((ends.empty() ? 0 : ends.back()) + rope * metres);
    }

    const bight::CableId cable = world_.add_cable(def);
    bight::EyeletId first{};
    for (std::size_t i = 0; i < spans.size(); ++i) {
        bight::EyeletId last{};
        if (spans[i].runs_on) {
            last = world_.add_eyelet(
                {.cable = cable, .along = ends[i], .friction = feel::ring_friction * newtons});
        }
        stretches_.push_back({cable, first, last});
        first = last;
    }
    tie(spans.front().from, {cable, 0});
    tie(spans.back().to, {cable, world_.length(cable)});
}

void Rig::tie(int node, const Place& end) {
    Tie& tie = ties_[node];
    if (tie.end.cable) {
        world_.add_joint({tie.end.cable, tie.end.along, end.cable, end.along});
        return;
    }

    tie.end = end;
    if (!is_fixed(tie.kind)) {
        const double mass = tie.kind == NodeKind::pin ? feel::pin_mass : feel::bead_mass;
        world_.add_weight({end.cable, end.along, mass * kilograms});
    }
    fasten(node);
}

void Rig::fasten(int node) {
    Tie& tie = ties_[node];
    if (tie.kind != NodeKind::bead) {
        const double hold = is_fixed(tie.kind) ? bight::unlimited : feel::pin_hold * newtons;
        const double along = place_of({.node = node}).along;
        tie.pin = world_.add_pin({.cable = tie.end.cable, .along = along, .max_force = hold});
    }
}

void Rig::step() { world_.step(1.0 / ticks_per_second); }

void Rig::grip(int finger, const Hold& hold) {
    const bool on_pin = hold.node >= 0 && ties_[hold.node].kind == NodeKind::pin;
    if (on_pin) {
        world_.remove(ties_[hold.node].pin);
    }
    const Place held = place_of(hold);
    const double force = on_pin ? feel::finger_on_pin : feel::finger_on_rope;
    fingers_[finger] = {world_.add_grip({held.cable, held.along, force * newtons}), hold.node};
}

void Rig::pull(int finger, Point to) { world_.move(fingers_[finger].grip, in_world(to)); }

void Rig::let_go(int finger) {
    world_.remove(fingers_[finger].grip);
    if (fingers_[finger].node >= 0) {
        fasten(fingers_[finger].node);
    }
    fingers_[finger] = {};
}

void Rig::shift(int node, Point to) { world_.move(ties_[node].pin, in_world(to)); }

void Rig::pay_out(int span, bool at_last_end, double units) {
    world_.reel(stretches_[span].cable, at_last_end ? bight::End::last : bight::End::first,
                units * metres);
    for (LinkEnd& end : link_ends_) {
        if (end.span == span && !at_last_end) {
            end.along += units * metres;
        }
    }
}

void Rig::flick(const Hold& place, double force) {
    const auto beside = [&](double share) {
        return this->place(
            {.span = place.span, .share = std::clamp(place.share + share, 0.0, 1.0)});
    };
    const Point way = beside(0.05) - beside(-0.05);
    const Point push = (force * newtons / std::max(tangle::length(way), 1e-9)) * way;
    const Place pushed = place_of(place);
    world_.apply_force(pushed.cable, pushed.along, {-push.y, push.x, 0});
}

void Rig::set_sticking(int span, bool sticks) {
    bight::CableDef def = rope_def();
    if (!sticks) {
        def.crossing_drag.stick = def.crossing_drag.slip = loose_drag * newtons;
    }
    world_.set_material(stretches_[span].cable, def);
}

void Rig::link(const Hold& a, const Hold& b) {
    bight::CableDef def = rope_def();
    def.points = {in_world(place(a)), in_world(outside(place(b), place(a), rope_width))};
    def.mass_per_metre *= link_weight;
    def.crossing_drag = {};
    const bight::CableId link = world_.add_cable(def);

    const auto fasten_end = [&](const Hold& hold, int other, double along) {
        const Place held = place_of(hold);
        world_.add_joint({held.cable, held.along, link, along});
        link_ends_.push_back({hold.span, other, link, held.along});
    };
    fasten_end(a, b.span, 0);
    fasten_end(b, a.span, world_.length(link));
}

void Rig::unlink(int span, int other) {
    const bight::CableId link = link_end(span, other).link;
    world_.remove(link);
    std::erase_if(link_ends_, [&](const LinkEnd& end) { return end.link == link; });
}

double Rig::linked_at(int span, int other) const {
    return std::clamp(link_end(span, other).along / world_.length(stretches_[span].cable), 0.0,
                      1.0);
}

const Rig::LinkEnd& Rig::link_end(int span, int other) const {
    return *std::find_if(link_ends_.begin(), link_ends_.end(), [&](const LinkEnd& end) {
        return end.span == span && end.other == other;
    });
}

Point Rig::gripped(int finger) const {
    const bight::GripId grip = fingers_[finger].grip;
    const bight::CableId cable = world_.cable(grip);
    return on_board(world_.position(cable, std::min(world_.along(grip), world_.length(cable))));
}

Point Rig::node(int index) const {
    const Tie& tie = ties_[index];
    if (is_fixed(tie.kind)) {
        return tie.start;
    }
    const auto points = world_.points(tie.end.cable);
    return on_board(tie.end.along > 0 ? points.back() : points.front());
}

Point Rig::place(const Hold& hold) const {
    const Place held = place_of(hold);
    return on_board(world_.position(held.cable, held.along));
}

double Rig::length(int span) const {
    const auto [first, last] = extent(span);
    return (last - first) / metres;
}

double Rig::tension(int span) const {
    const auto at = [&](double share) {
        const Place place = place_of({.span = span, .share = share});
        return world_.tension(place.cable, place.along) / newtons;
    };
    return std::max(at(0.1), at(0.9));
}

void Rig::trace(int span, Polyline& points) const {
    const Stretch& stretch = stretches_[span];
    const auto all = world_.points(stretch.cable);
    points.clear();
    if (!stretch.first && !stretch.last) {
        std::transform(all.begin(), all.end(), std::back_inserter(points), on_board);
        return;
    }

    // A point just beside a ring would put a kink in the smooth curve.
    const double margin = rope_width * metres;
    const auto [first, last] = extent(span);
    const auto rests = world_.rest_lengths(stretch.cable);
    points.push_back(on_board(world_.position(stretch.cable, first)));
    double along = 0;
    for (std::size_t i = 0; i < rests.size(); along += rests[i++]) {
        if (along > first + margin && along < last - margin) {
            points.push_back(on_board(all[i]));
        }
    }
    points.push_back(on_board(world_.position(stretch.cable, last)));
}

std::pair<double, double> Rig::extent(int span) const {
    const Stretch& stretch = stretches_[span];
    return {stretch.first ? world_.along(stretch.first) : 0,
            stretch.last ? world_.along(stretch.last) : world_.length(stretch.cable)};
}

Rig::Place Rig::place_of(const Hold& hold) const {
    if (hold.node >= 0) {
        const Place& end = ties_[hold.node].end;
        return {end.cable, end.along > 0 ? world_.length(end.cable) : 0};
    }
    const auto [first, last] = extent(hold.span);
    return {stretches_[hold.span].cable, std::min(first + hold.share * (last - first), last)};
}

} // namespace tangle
