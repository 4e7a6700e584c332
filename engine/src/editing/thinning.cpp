#include "editing/thinning.h"

#include "islands/membership.h"
#include "islands/touches.h"

namespace bight {

namespace {

/// A span keeps so many segments, with which its slowest swings are right to within 1%.
constexpr int fewest_span_segments = 16;

/// Thinning is not worth it unless a segment stands for so many.
constexpr int least_thinning = 4;

/// m: the longest segment, which must still feel the gusts.
constexpr double longest_thinned = 2;

/// In radii: how far a smooth curve may bulge from a segment when it is made, and at most.
constexpr double first_bulge = 0.25;
constexpr double most_bulge = 0.75;

/// s: a bend counts with what it may gain in so long.
constexpr double bend_foresight = 0.1;

/// A cable is tried before it has first moved, and then every so many steps.
constexpr std::uint64_t steps_between_thinnings = 64;

/// So many points stay on either side of one that is touched, and one beside a pin.
constexpr int points_beside_touch = 2;

/// Whether a cable hangs by both its ends, and has nothing on it but pins that stand still.
bool is_span(const State& state, const Cable& cable) {
    const Material& material = cable.material;
    if (cable.closed || material.planar || material.has_shape() || material.twist_stiffness > 0 ||
        cable.to_reel != std::array<double, 2>{}) {
        return false;
    }
    double first = cable.length();
    double last = 0;
    for (const Slot slot : cable.fixtures) {
        const Pin* pin = std::get_if<Pin>(&state.fixtures[slot]);
        if (pin == nullptr || pin->clamp || pin->anchor.position != pin->anchor.target ||
            !is_rigid(state.fixtures[slot], material)) {
            return false;
        }
        first = std::min(first, pin->place.along);
        last = std::max(last, pin->place.along);
    }
    return first < cable.spacing && last > cable.length() - cable.spacing;
}

bool has_only_spans(const State& state, const Layout& layout) {
    return layout.bodies.empty() &&
           std::all_of(layout.members.begin(), layout.members.end(), [&](const Member& member) {
               return is_span(state, state.cables[member.cable]);
           });
}

/// Whether a moving solid or a region may reach a cable.
bool is_exposed(const State& state, const Cable& cable) {
    const Bounds bounds = cable.bounds.widened(cable.material.radius + cable.spacing);
    bool exposed = false;
    state.mobile_index.search(bounds, [&](Slot slot) {
        const Collider& collider = state.colliders[slot];
        exposed |= collider.moving && collider.filter.meets(cable.material.filter());
    });
    for (const Slot slot : state.region_order) {
        exposed |= state.regions[slot].may_reach(bounds);
    }
    return exposed;
}

/// How position and velocity change along a segment, for each metre.
struct Slope {
    Vec3 position;
    Vec3 velocity;
};

[[gnu::always_inline]] inline Slope slope_of(const Cable& cable, int segment) {
    const Node& from = cable.nodes[segment];
    const Node& to = cable.nodes[segment + 1];
    const double inverse = 1 / cable.rest[segment];
    return {inverse * (to.position - from.position), inverse * (to.velocity - from.velocity)};
}

/// rad²: how much the cable bends between two segments, or is about to.
double squared_bend(const Slope& before, const Slope& after) {
    const Vec3 now = after.position - before.position;
    const Vec3 gain = bend_foresight * (after.velocity - before.velocity);
    return dot(now, now) + dot(gain, gain);
}

/// m: the longer of a point's segments that stand for several, or zero.
double thinned_beside(const Cable& cable, int point) {
    const std::vector<int>& kept = cable.thinning.kept;
    const auto length_of = [&](int segment) {
        const bool thinned = segment >= 0 && segment < cable.segment_count() &&
                             kept[segment + 1] > kept[segment] + 1;
        return thinned ? cable.rest[segment] : 0;
    };
    return std::max(length_of(point - 1), length_of(point));
}

/// Whether a thinned cable bends too much, or meets something, where it has lost points.
bool needs_its_points(const State& state, Slot slot) {
    const Cable& cable = state.cables[slot];
    bool needs = false;
    Slope before = slope_of(cable, 0);
    for (int point = 1; point < cable.segment_count(); ++point) {
        const Slope after = slope_of(cable, point);
        needs |= squared_bend(before, after) * square(thinned_beside(cable, point) / 8) >
                 square(most_bulge * cable.material.radius);
        before = after;
    }
    for_each_touch_on(state, slot,
                      [&](const Touch& touch) { needs |= thinned_beside(cable, touch.index) > 0; });
    for (const Freed& freed : cable.freed) {
        needs |= thinned_beside(cable, freed.point) > 0;
    }
    return needs;
}

/// Chords are shorter than their arcs. This moves the points out by what gives that length back.
void restore_length(Cable& cable) {
    Vec3 move;
    for (int point = 1; point <= cable.segment_count(); ++point) {
        const Vec3 next =
            point < cable.segment_count()
                ? (-thinned_beside(cable, point) / 24) *
                      (slope_of(cable, point).position - slope_of(cable, point - 1).position)
                : Vec3{};
        cable.nodes[point - 1].position += move;
        cable.nodes[point - 1].resting += move;
        move = next;
    }
}

void fill_in_with(Refiner& refiner, State& state, Slot slot) {
    Cable& cable = state.cables[slot];
    Thinning thinning = std::exchange(cable.thinning, {});
    std::vector<Spot> spots;
    spots.reserve(thinning.rest.size() + 1);
    for (int segment = 0; segment < cable.segment_count(); ++segment) {
        double along = 0;
        for (int own = thinning.kept[segment]; own < thinning.kept[segment + 1]; ++own) {
            spots.push_back({segment, along / cable.rest[segment]});
            along += thinning.rest[own];
        }
    }
    spots.push_back({cable.segment_count(), 0});
    refiner.respace(state, slot, spots);

    cable.origins.clear();
    cable.rest = std::move(thinning.rest);
    cable.publish();
}

} // namespace

void Thinner::adapt(State& state, Refiner& refiner) {
    fill_in_crowded(state, refiner);
    to_thin_.clear();
    to_fill_.clear();
    for (const Slot home : state.awake_islands) {
        const Layout& layout = state.islands[home].layout;
        if (layout.extent < least_thinning * fewest_span_segments && !layout.thinned) {
            continue;
        }
        const bool may_thin =
            (state.steps + layout.members[0].cable) % steps_between_thinnings == 0 &&
            has_only_spans(state, layout);
        for (const Member& member : layout.members) {
            review(state, member.cable, may_thin);
        }
    }
    for (const Slot slot : state.loose_cables) {
        const std::vector<Node>& nodes = state.cables[slot].nodes;
        review(state, slot, nodes[nodes.size() / 2].last_move == Vec3{});
    }

    for (const Slot slot : to_fill_) {
        fill_in_with(refiner, state, slot);
    }
    for (const Slot slot : to_thin_) {
        thin_out(state, slot, refiner);
    }
}

bool Thinner::fill_in_crowded(State& state, Refiner& refiner) {
    to_fill_.clear();
    for (const Slot home : state.awake_islands) {
        const Layout& layout = state.islands[home].layout;
        if (!layout.thinned || has_only_spans(state, layout)) {
            continue;
        }
        for (const Member& member : layout.members) {
            if (state.cables[member.cable].is_thinned()) {
                to_fill_.push_back(member.cable);
            }
        }
    }
    for (const Slot slot : to_fill_) {
        fill_in_with(refiner, state, slot);
    }
    return !to_fill_.empty();
}

void Thinner::review(const State& state, Slot slot, bool may_thin) {
    const Cable& cable = state.cables[slot];
    const auto is_left_alone = [&] { return is_span(state, cable) && !is_exposed(state, cable); };
    if (cable.asleep) {
        return;
    }
    if (cable.is_thinned()) {
        if (!is_left_alone() || needs_its_points(state, slot)) {
            to_fill_.push_back(slot);
        }
    } else if (may_thin && cable.segment_count() >= least_thinning * fewest_span_segments &&
               !cable.is_refined() && is_left_alone()) {
        to_thin_.push_back(slot);
    }
}

void Thinner::mark_held(const State& state, Slot slot) {
    const Cable& cable = state.cables[slot];
    const int last = cable.segment_count();
    held_.assign(last + 1, 0);
    const auto hold = [&](int point, int beside) {
        std::fill(held_.begin() + std::max(point - beside, 0),
                  held_.begin() + std::min(point + 1 + beside, last) + 1, 1);
    };
    held_.front() = 1;
    held_.back() = 1;
    state.for_anchors_of<Place>(slot, [&](const Place& place) {
        if (const Spot spot = cable.spot(place.along); spot.share > 0 || spot.point % last != 0) {
            hold(spot.point, 1);
        }
    });
    for_each_touch_on(state, slot,
                      [&](const Touch& touch) { hold(touch.index, points_beside_touch); });
    for (const Freed& freed : cable.freed) {
        hold(freed.point, points_beside_touch);
    }
}

// A curve whose curvature is κ bulges from a chord of length l by κ l² / 8.
void Thinner::keep_some_between(const Cable& cable, int first, int last) {
    const int count = last - first;
    int pieces = count;
    if (count >= least_thinning * fewest_span_segments) {
        double curvature = 0;
        for (int point = std::max(first, 1); point <= std::min(last, cable.segment_count() - 1);
             ++point) {
            const double around = (cable.rest[point - 1] + cable.rest[point]) / 2;
            const double bend = squared_bend(slope_of(cable, point - 1), slope_of(cable, point));
            curvature = std::max(curvature, bend / square(around));
        }
        const double bulge = first_bulge * cable.material.radius;
        const double chord =
            std::min(std::sqrt(8 * bulge / (std::sqrt(curvature) + coincident)), longest_thinned);
        const double most = std::floor(chord / cable.longest);
        if (most >= least_thinning) {
            pieces = std::max(static_cast<int>(std::ceil(count / most)), fewest_span_segments);
        }
    }
    for (int piece = 0; piece < pieces; ++piece) {
        kept_.push_back({first + static_cast<int>(std::int64_t{count} * piece / pieces), 0});
    }
}

void Thinner::thin_out(State& state, Slot slot, Refiner& refiner) {
    Cable& cable = state.cables[slot];
    const int last = cable.segment_count();

    // A cable that is pushed has to crumple, and a stiff one is a beam.
    const double bearing = square(cable.length() / fewest_span_segments) * cable.length();
    bool fit = cable.material.bend_stiffness < cable.material.mass_per_metre * bearing;
    for (int segment = 0; segment < last; ++segment) {
        const Vec3 span = cable.segment(segment).span();
        fit &= dot(span, span) > square(0.999 * cable.rest[segment]);
    }
    if (!fit) {
        return;
    }

    mark_held(state, slot);
    kept_.clear();
    for (int first = 0, point = 1; point <= last; ++point) {
        if (held_[point] != 0) {
            keep_some_between(cable, std::exchange(first, point), point);
        }
    }
    kept_.push_back({last, 0});
    if (2 * count_of(kept_) > last) {
        return;
    }

    Thinning thinning{.rest = cable.rest};
    thinning.kept.reserve(kept_.size());
    for (const Spot spot : kept_) {
        thinning.kept.push_back(spot.point);
    }
    refiner.respace(state, slot, kept_);
    cable.thinning = std::move(thinning);
    restore_length(cable);
    cable.publish();
}

void fill_in(State& state, Slot slot) {
    if (state.cables[slot].is_thinned()) {
        wake(state, state.cables[slot].island);
        Refiner refiner;
        fill_in_with(refiner, state, slot);
    }
}

} // namespace bight
