#include "editing/trains.h"

#include "editing/remesh.h"
#include "editing/sliders.h"
#include "model/tuning.h"

namespace bight {

namespace {

Slider& slider_in(State& state, Slot slot) { return std::get<Slider>(state.fixtures[slot]); }

void sort_along_cables(State& state, std::span<Slot> sliders) {
    const auto order = [&](Slot slot) {
        const SlidingPlace& place = slider_in(state, slot).place;
        return std::pair(place.cable, place.point);
    };
    std::sort(sliders.begin(), sliders.end(), [&](Slot a, Slot b) { return order(a) < order(b); });
}

/// The slider after the one with an index, if the two share a leg. Otherwise null.
const Slider* sharer_of(State& state, std::span<const Slot> sliders, int index) {
    const Slider& slider = slider_in(state, sliders[index]);
    if (!slider.shares_leg || index + 1 == count_of(sliders)) {
        return nullptr;
    }
    const Slider& next = slider_in(state, sliders[index + 1]);
    const bool beside =
        next.place.cable == slider.place.cable && next.entry.point == slider.exit.point + 2;
    return beside ? &next : nullptr;
}

/// Makes the point after a slider move along the cable with the points on its two sides, less a
/// speed.
void carry_middle(Cable& cable, const Slider& slider, double speed) {
    const int point = slider.exit.point + 1;
    const Node& before = cable.nodes[point - 1];
    const Node& after = cable.nodes[point + 1];
    Node& middle = cable.nodes[point];
    const Vec3 span = after.position - before.position;
    const Vec3 tangent = span / (length(span) + coincident);
    const double share = cable.rest[point - 1] / (cable.rest[point - 1] + cable.rest[point]);
    for (const auto motion : {&Node::velocity, &Node::last_move, &Node::last_kick}) {
        middle.*motion +=
            dot(mix(before.*motion, after.*motion, share) - middle.*motion, tangent) * tangent;
    }
    middle.velocity -= speed * tangent;
    middle.last_move -= speed * cable.pace.last_substep * tangent;
}

/// m/s that a slider may gain by itself in a step.
double own_headroom(const Slider& slider) {
    return sudden_speed + (slider.drive.motor_force > 0 ? std::abs(slider.drive.motor_speed) : 0);
}

/// Whether the legs between two sliders would have to overlap, to be so long, and may.
bool are_near(const State& state, const Slider& first, const Slider& second, double leg) {
    const Slot slot = first.place.cable;
    const double radius = state.cables[slot].material.radius;
    const double from = first.exit.along;
    const double to = second.entry.along;
    if (second.place.cable != slot || to - from > 2 * (leg + shortest_segment * radius)) {
        return false;
    }
    bool stop = false;
    for_each_stop(state, slot, [&](double along) {
        stop |= along > from + stop_tolerance * radius && along < to - stop_tolerance * radius;
    });
    return !stop;
}

/// Goes along the cables in a direction. A slider may be pushed as fast as any before it in its
/// train.
void pass_speed_on(State& state, double seconds, std::span<const Slot> sliders, int way) {
    const int count = count_of(sliders);
    double fastest = 0;
    for (int step = 0; step + 1 < count; ++step) {
        const int index = way > 0 ? step : count - 1 - step;
        Slider& own = slider_in(state, sliders[index]);
        Slider& next = slider_in(state, sliders[index + way]);
        Slider& first = way > 0 ? own : next;
        Slider& second = way > 0 ? next : own;
        fastest = std::max(fastest, 2 * std::abs(own.speed) + own_headroom(own));
        if (!first.shares_leg && !are_near(state, first, second, seconds * fastest)) {
            fastest = 0;
            continue;
        }

        first.shares_leg = true;
        double& beyond = (way > 0 ? next.exit : next.entry).headroom;
        beyond = std::max(beyond, fastest - 2 * std::abs(next.speed));
        const double whole_gap = (second.entry.along - first.exit.along) / seconds;
        first.exit.headroom = std::max(first.exit.headroom, whole_gap);
        second.entry.headroom = std::max(second.entry.headroom, whole_gap);
    }
}

} // namespace

void plan_trains(State& state, double seconds, std::span<Slot> sliders) {
    sort_along_cables(state, sliders);
    for (int index = 0; index < count_of(sliders); ++index) {
        Slider& slider = slider_in(state, sliders[index]);
        if (const Slider* next = sharer_of(state, sliders, index)) {
            carry_middle(state.cables[slider.place.cable], slider,
                         (slider.speed + next->speed) / 2);
        }
        slider.shares_leg = false;
        slider.entry.headroom = own_headroom(slider);
        slider.exit.headroom = own_headroom(slider);
    }
    pass_speed_on(state, seconds, sliders, 1);
    pass_speed_on(state, seconds, sliders, -1);
}

void couple_trains(State& state, std::span<Slot> sliders) {
    sort_along_cables(state, sliders);
    for (int index = 0; index < count_of(sliders); ++index) {
        Slider& slider = slider_in(state, sliders[index]);
        slider.shares_leg = sharer_of(state, sliders, index) != nullptr;
        if (slider.shares_leg) {
            carry_middle(state.cables[slider.place.cable], slider, 0);
        }
    }
}

} // namespace bight
