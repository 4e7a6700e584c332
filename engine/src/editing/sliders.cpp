#include "editing/sliders.h"

#include <numbers>

#include "editing/remesh.h"
#include "editing/removal.h"
#include "editing/trains.h"
#include "islands/membership.h"

namespace bight {

namespace {

/// On a wheel, on each side of the slider's own point.
constexpr int chords_a_side = 3;

/// Each brings the length of a wheel's chords some thirty times nearer to that of its arc.
constexpr int bulge_rounds = 3;

/// In radii of the cable: the least of it that lies on each half of a wheel.
constexpr double least_on_wheel = 0.3;

/// rad: the most that the cable wraps to each side.
constexpr double widest_wrap = 0.65 * std::numbers::pi;

/// In radii of the cable. Points on a wheel are moved only if they are out by the first, and in a
/// step by no more than the second, which is less than the guard keeps clear.
constexpr double least_wheel_move = 0.005;
constexpr double most_wheel_move = 0.25;

/// In radii: the most cable that a wheel takes up in a step by kinking a leg as it swivels. The leg
/// pulls straight at once, and its tension dips.
constexpr double most_kink = 3e-4;

/// In radii: the least cable that a cut leaves beside a slider.
constexpr double shortest_stub = 4;

/// A leg curls where it recedes from its slider by less than this share of its length.
constexpr double least_receding = 0.3;

/// In radii: how much of a tight knot lies before the place where it first curls.
constexpr double knot_length = 12;

Vec3 position_along(const Cable& cable, double along) {
    if (cable.closed) {
        along -= cable.length() * std::floor(along / cable.length());
    }
    return cable.node_at(cable.spot(std::clamp(along, 0.0, cable.length()))).position;
}

/// The part of a vector across a unit axis, as a unit vector; or `fallback` if there is none.
Vec3 unit_across(Vec3 vector, Vec3 axis, Vec3 fallback) {
    const Vec3 across = vector - dot(vector, axis) * axis;
    return length(across) > 1e-6 * length(vector) + coincident ? unit(across) : fallback;
}

/// Where the cable should lie on a wheel. Angles are about `axis`, from `outward`.
struct Wrap {
    Vec3 axis{};
    Vec3 outward{};
    double middle = 0;
    double half = 0;
    double bulge = 1; ///< In radii of the wheel: from its axle to the points between the two ends.

    /// From -1 where the cable meets the wheel to 1 where it leaves.
    [[nodiscard]] Vec3 direction(double share) const {
        const Vec3 turned = direction_at(middle + share * half);
        return turned.x * outward + turned.y * cross(axis, outward);
    }
};

Vec3 wanted_spoke(const Slider& slider, const Wrap& wrap, int point) {
    const int own = slider.place.point;
    const int count = point < own ? own - slider.entry.point : slider.exit.point - own;
    const double bulge = std::abs(point - own) < count ? wrap.bulge : 1;
    return bulge * slider.radius * wrap.direction(static_cast<double>(point - own) / count);
}

/// Makes the chords together as long as the arc. The wheel then takes up just as much cable as its
/// legs give up when it turns, and their tension does not jump.
void fit_bulge(const Slider& slider, Wrap& wrap) {
    const double arc = 2 * wrap.half * slider.radius;
    const double chords = slider.exit.point - slider.entry.point;
    for (int round = 0; round < bulge_rounds; ++round) {
        double metres = 0;
        Vec3 spoke = wanted_spoke(slider, wrap, slider.entry.point);
        for (int point = slider.entry.point + 1; point <= slider.exit.point; ++point) {
            const Vec3 next = wanted_spoke(slider, wrap, point);
            metres += length(next - std::exchange(spoke, next));
        }
        wrap.bulge += (1 - metres / arc) * chords / (chords - 1);
    }
}

Wrap wanted_wrap(const Cable& cable, const Slider& slider) {
    const Vec3 axle = cable.nodes[slider.place.point].position - slider.standoff;
    const double look = slider.radius + cable.spacing;
    const Vec3 from = position_along(cable, slider.entry.along - look) - axle;
    const Vec3 to = position_along(cable, slider.exit.along + look) - axle;

    // The wheel swivels into the plane of its legs, but does not turn over.
    Wrap wrap{slider.axis};
    if (const Vec3 normal = cross(from, to); length(normal) > 0.1 * slider.radius * look) {
        wrap.axis = (dot(normal, slider.axis) < 0 ? -1 : 1) * unit(normal);
    }
    wrap.outward = unit_across(slider.standoff, wrap.axis, perpendicular(wrap.axis));

    const auto tangent_angle = [&](Vec3 leg, double way) {
        const Vec3 towards = unit_across(leg, wrap.axis, wrap.outward);
        const double cosine = slider.radius / std::max(dot(leg, towards), slider.radius);
        const Vec3 spoke =
            cosine * towards + way * std::sqrt(1 - square(cosine)) * cross(wrap.axis, towards);
        const double side = dot(cross(wrap.outward, spoke), wrap.axis) < 0 ? -1 : 1;
        return side * angle_between(wrap.outward, spoke);
    };
    const double meets = tangent_angle(from, 1);
    const double leaves = tangent_angle(to, -1);
    wrap.middle = (meets + leaves) / 2;
    const double narrowest = least_on_wheel * cable.material.radius / slider.radius;
    wrap.half = std::min(std::max((leaves - meets) / 2, narrowest), widest_wrap);
    fit_bulge(slider, wrap);
    return wrap;
}

/// m of cable from a place to the next end, slider or eyelet in a direction.
double free_length(const State& state, Slot slot, double along, int way) {
    double least = way < 0 ? along : state.cables[slot].length() - along;
    state.for_anchors_of<SlidingPlace>(slot, [&](const SlidingPlace& other) {
        if (const double metres = way * (other.along - along); metres > coincident) {
            least = std::min(least, metres);
        }
    });
    return least;
}

/// The point within a tolerance of a place, which is added if there is none.
int own_point_at(State& state, Slot slot, double along, double tolerance) {
    const Cable& cable = state.cables[slot];
    const auto beyond = std::upper_bound(cable.arc.begin(), cable.arc.end(), along);
    const int segment = static_cast<int>(beyond - cable.arc.begin()) - 1;
    for (const int near : {segment, segment + 1}) {
        if (std::abs(cable.arc[near] - along) < tolerance) {
            return near;
        }
    }
    return insert_point(state, slot, {segment, (along - cable.arc[segment]) / cable.rest[segment]});
}

/// Takes the wheel's shape from where its points are.
void measure_spokes(const Cable& cable, Slider& slider) {
    const Vec3 axle = cable.nodes[slider.place.point].position - slider.standoff;
    slider.spokes.clear();
    for (int point = slider.entry.point; point <= slider.exit.point; ++point) {
        slider.spokes.push_back(cable.nodes[point].position - axle);
    }
}

/// The share of the way to a wrap that the wheel's points may go in this step.
double allowed_turn(const Cable& cable, const Slider& slider, const Wrap& wrap) {
    const double radius = cable.material.radius;
    const auto move_of = [&](int point) {
        return wanted_spoke(slider, wrap, point) - slider.spokes[point - slider.entry.point];
    };
    double farthest = 0;
    for (int point = slider.entry.point; point <= slider.exit.point; ++point) {
        farthest = std::max(farthest, length(move_of(point)));
    }
    if (farthest < least_wheel_move * radius) {
        return 0;
    }

    // A leg that is used up cannot give the wheel more.
    const double leg = std::min(cable.rest[slider.entry.point - 1], cable.rest[slider.exit.point]);
    if (leg < 4 * shortest_segment * radius) {
        return 0;
    }
    double share = std::min(most_wheel_move * radius / farthest, 1.0);
    for (const auto& [point, segment] : {std::pair(slider.entry.point, slider.entry.point - 1),
                                         {slider.exit.point, slider.exit.point}}) {
        const double aside = length(cross(move_of(point), cable.direction(segment))) + coincident;
        share = std::min(share, std::sqrt(2 * most_kink * radius * cable.rest[segment]) / aside);
    }
    return share;
}

/// Moves the wheel's points. The legs keep their strain, as far as the cable's length allows.
void follow_legs(State& state, Cable& cable, Slider& slider) {
    const int first = slider.entry.point;
    const int last = slider.exit.point;
    if (count_of(slider.spokes) != last - first + 1) {
        measure_spokes(cable, slider);
    }
    const Wrap wrap = wanted_wrap(cable, slider);
    const double share = allowed_turn(cable, slider, wrap);
    if (share == 0) {
        return;
    }

    const std::array legs{first - 1, last};
    const auto leg_length = [&](int leg) { return length(cable.segment(legs[leg]).span()); };
    const std::array old_lengths{leg_length(0), leg_length(1)};
    for (int point = first; point <= last; ++point) {
        Vec3& spoke = slider.spokes[point - first];
        const Vec3 move = share * (wanted_spoke(slider, wrap, point) - spoke);
        spoke += move;
        cable.nodes[point].position += move;
    }
    slider.standoff = slider.spokes[slider.place.point - first];
    slider.axis = unit(mix(slider.axis, wrap.axis, share));

    double spare = cable.arc[last + 1] - cable.arc[first - 1];
    for (int segment = first; segment < last; ++segment) {
        const Vec3 chord = slider.spokes[segment + 1 - first] - slider.spokes[segment - first];
        cable.rest[segment] = std::max(length(chord), smallest_size);
        spare -= cable.rest[segment];
    }
    const auto wanted_rest = [&](int leg) {
        return cable.rest[legs[leg]] * (leg_length(leg) + coincident) /
               (old_lengths[leg] + coincident);
    };
    cable.rest[legs[0]] = spare * wanted_rest(0) / (wanted_rest(0) + wanted_rest(1));
    cable.rest[legs[1]] = spare - cable.rest[legs[0]];
    cable.publish();
    follow_sliding_points(state, slider.place.cable);
}

/// m of a leg, up to `most`, that are clear of any place where it curls, as it does in a knot.
double outbound_length(const Cable& cable, int first, int way, double most) {
    const auto distance_to = [&](int point) {
        return length(cable.nodes[point].position - cable.nodes[first].position);
    };
    for (int point = first; point + way >= 0 && point + way < count_of(cable.nodes); point += way) {
        const double clear =
            std::abs(cable.arc[point] - cable.arc[first]) - knot_length * cable.material.radius;
        const double rest = cable.rest[std::min(point, point + way)];
        if (clear >= most ||
            distance_to(point + way) - distance_to(point) < least_receding * rest) {
            return std::clamp(clear, smallest_size, most);
        }
    }
    return most;
}

/// m from a slider's point within which its cable does not collide with itself. Legs that leave it
/// side by side would have to overlap, and each leg may shrink to nothing in a step. A knot
/// that has been drawn up to the slider must not pass through the other leg, so it is left out.
double junction_reach(const Cable& cable, const Slider& slider) {
    const double longest = cable.closed
                               ? cable.length() / 2
                               : std::max(slider.entry.along, cable.length() - slider.exit.along);
    double beside = cable.spacing;
    while (beside < longest && length(position_along(cable, slider.entry.along - beside) -
                                      position_along(cable, slider.exit.along + beside)) <
                                   touching_legs * cable.material.radius) {
        beside += cable.spacing;
    }
    const double leg = std::max(cable.rest[slider.entry.point - 1], cable.rest[slider.exit.point]);
    double reach = std::max(beside, leg + 4 * cable.material.radius);
    reach = outbound_length(cable, slider.entry.point, -1, reach);
    reach = outbound_length(cable, slider.exit.point, 1, reach);
    return slider.exit.along - slider.entry.along + reach;
}

/// Whether an end of the cable would reach the slider in the step.
bool is_running_out(const Cable& cable, const Slider& slider, double seconds) {
    const auto arrives = [&](int end, int point) {
        const Vec3 leg = cable.nodes[point].position - cable.nodes[end].position;
        const Vec3 velocity = cable.nodes[end].velocity - cable.nodes[point].velocity;
        const double coming = std::max(dot(velocity, leg) / (length(leg) + coincident), 0.0);
        return std::abs(cable.arc[point] - cable.arc[end]) <
               1.5 * (seconds * coming + shortest_segment * cable.material.radius);
    };
    return arrives(0, slider.entry.point) || arrives(cable.segment_count(), slider.exit.point);
}

/// Gives all else that is fixed to the cable a point of its own, at which the slider will stop.
void mark_stops(State& state, Slot slot) {
    const Cable& cable = state.cables[slot];
    for_each_stop(state, slot, [&](double along) {
        const Spot spot = cable.spot(along);
        const double nearest = std::min(spot.share, 1 - spot.share);
        if (spot.share > 0 && off_wheels(state, cable, along) == along &&
            nearest * cable.rest[spot.point] >= stop_tolerance * cable.material.radius) {
            insert_point(state, slot, spot);
        }
    });
}

/// Returns whether the slider has gone.
bool let_run_out(State& state, Slot slot, double seconds) {
    const auto& slider = std::get<Slider>(state.fixtures[slot]);
    const Cable& cable = state.cables[slider.place.cable];
    if (!slider.runs_out || cable.closed || !is_running_out(cable, slider, seconds)) {
        return false;
    }
    state.events.push_back({.kind = Event::Kind::ran_out,
                            .cable = state.cables.handle<CableId>(slider.place.cable),
                            .along = slider.place.along,
                            .position = cable.nodes[slider.place.point].position,
                            .slider = state.fixtures.handle<SliderId>(slot)});
    remove_fixture(state, slot);
    return true;
}

void tend_slider(State& state, Slider& slider) {
    Cable& cable = state.cables[slider.place.cable];
    if (slider.radius > 0) {
        follow_legs(state, cable, slider);
    }
    slider.reach = junction_reach(cable, slider);
    if (cable.island != no_slot) {
        state.islands[cable.island].stale = true;
    }
}

} // namespace

void lay_on_wheel(State& state, Slot slot, Vec3 side) {
    auto& slider = std::get<Slider>(state.fixtures[slot]);
    const Slot on = slider.place.cable;
    const Cable& cable = state.cables[on];
    const double along = slider.place.along;
    const auto way_to = [&](double from, double to) {
        const Vec3 span = position_along(cable, along + to) - position_along(cable, along + from);
        return span / (length(span) + coincident);
    };
    const double quarter = std::numbers::pi / 2 * slider.radius;
    const Vec3 in = way_to(-quarter - cable.spacing, -quarter);
    const Vec3 out = way_to(quarter, quarter + cable.spacing);

    const Vec3 across = way_to(-quarter, quarter);
    const Vec3 tangent = length(across) > 0.5 ? across : perpendicular(in);
    const Vec3 bend = length(out - in) > 0.01 ? out - in : -state.settings.gravity;
    Vec3 hint = side != Vec3{} ? side : bend;
    hint.z = cable.material.keeps_to_plane() ? 0 : hint.z;
    const Vec3 inward = unit_across(hint, tangent, perpendicular(tangent));
    slider.standoff = -slider.radius * inward;
    slider.axis = cross(tangent, inward);

    // The points start where the cable lies, and so move through nothing.
    const double half = std::max(slider.radius * angle_between(in, out) / 2,
                                 least_on_wheel * cable.material.radius);
    for (const int way : {-1, 1}) {
        const double room = free_length(state, on, along, way);
        const double end = along + way * std::min(half, room / 3);
        SlidingPlace& outer = way < 0 ? slider.entry : slider.exit;
        outer.point = own_point_at(state, on, end, std::abs(end - along) / 8);
        outer.along = cable.arc[outer.point];
        while (std::abs(outer.point - slider.place.point) < chords_a_side) {
            const auto from = cable.rest.begin() + std::min(outer.point, slider.place.point);
            const auto longest =
                std::max_element(from, from + std::abs(outer.point - slider.place.point));
            insert_point(state, on, {static_cast<int>(longest - cable.rest.begin()), 0.5});
        }
        if (is_eyelet(state, cable, outer.point + way)) {
            insert_point(state, on, {std::min(outer.point, outer.point + way), 0.5});
        }
    }
    for (int point = slider.entry.point; point <= slider.exit.point; ++point) {
        state.cables[on].show(point);
    }
    measure_spokes(cable, slider);
}

void tend_sliders(State& state, double seconds, std::vector<Slot>& slots) {
    slots.clear();
    for_each_awake_cable(state, [&](Slot cable) {
        for (const Slot slot : state.cables[cable].fixtures) {
            if (std::holds_alternative<Slider>(state.fixtures[slot])) {
                slots.push_back(slot);
            }
        }
    });
    std::sort(slots.begin(), slots.end());
    std::erase_if(slots, [&](Slot slot) { return let_run_out(state, slot, seconds); });
    plan_trains(state, seconds, slots);

    Slot remeshed = no_slot;
    for (const Slot slot : slots) {
        auto& slider = std::get<Slider>(state.fixtures[slot]);
        if (std::exchange(remeshed, slider.place.cable) != slider.place.cable) {
            mark_stops(state, remeshed);
            remesh(state, remeshed, seconds);
        }
        tend_slider(state, slider);
    }
    couple_trains(state, slots);
}

void turn_wheels(State& state, Slot cable, Quat rotation) {
    for (const Slot slot : state.cables[cable].fixtures) {
        if (auto* slider = std::get_if<Slider>(&state.fixtures[slot])) {
            slider->axis = rotate(rotation, slider->axis);
            slider->standoff = rotate(rotation, slider->standoff);
            for (Vec3& spoke : slider->spokes) {
                spoke = rotate(rotation, spoke);
            }
        }
    }
}

double off_wheels(const State& state, const Cable& cable, double along) {
    for (const Slot slot : cable.fixtures) {
        const auto* slider = std::get_if<Slider>(&state.fixtures[slot]);
        if (slider != nullptr && slider->radius > 0 && along < slider->exit.along &&
            cable.spot(along).point >= slider->entry.point) {
            return slider->exit.along;
        }
    }
    return along;
}

double place_to_cut(const State& state, const Cable& cable, double along) {
    const double stub = shortest_stub * cable.material.radius;
    for (const Slot slot : cable.fixtures) {
        const auto* slider = std::get_if<Slider>(&state.fixtures[slot]);
        if (slider == nullptr) {
            continue;
        }
        const double before = std::max(slider->entry.along - stub, slider->entry.along / 2);
        const double after =
            std::min(slider->exit.along + stub, (slider->exit.along + cable.length()) / 2);
        if (along > before && along < after) {
            return off_wheels(state, cable, along < slider->entry.along ? before : after);
        }
    }
    return along;
}

} // namespace bight
