#include "editing/remesh.h"

#include "editing/clearance.h"
#include "editing/pinches.h"
#include "editing/seam.h"
#include "islands/membership.h"
#include "model/tuning.h"

namespace bight {

namespace {

/// In radii: how far removing a point may move the centre line. The guard's floor is farther.
constexpr double tolerated_shortcut = 0.2;
constexpr double forced_shortcut = 0.5;

/// Why a leg is to be longer.
enum class Need : std::uint8_t {
    tidiness,
    foreseen, ///< It might run out in the next step.
    found,    ///< It has run out, and the step is taken again.
};

/// For each need: no corner is cut that would leave a leg spanning less than this share of its
/// length, unless it has all but run out. The shape of the cable there would be lost.
constexpr std::array slackest_leg{0.9, 0.75, 0.3};

/// A leg that has run out in a step is made so many times as long for the next try.
constexpr double leg_growth = 4;

/// rad: a sharper turn at a point is a corner, and no part of a curve.
constexpr double sharpest_curve = 0.8;

/// Adds `change` to every number of a point or segment of the cable from `first` on.
void renumber(State& state, Slot slot, int first, int change) {
    const auto shift = [&](int& index) { index += index >= first ? change : 0; };
    move_touches(state, slot, [&](Slot /*cable*/, int& index) { shift(index); });
    Cable& cable = state.cables[slot];
    for (Freed& freed : cable.freed) {
        shift(freed.point);
    }
    cable.freed.erase(std::unique(cable.freed.begin(), cable.freed.end()), cable.freed.end());
    state.for_anchors_of<SlidingPlace>(slot, [&](SlidingPlace& place) { shift(place.point); });
}

/// Moves the touches on a point, or the segment after it, to the end. Returns where they start.
int set_aside_touches(std::vector<Touch>& touches, Slot slot, int point) {
    const auto is_there = [&](const Touch& touch) {
        return (touch.cable == slot && touch.index == point) ||
               (touch.kind != Touch::Kind::solid && touch.other == slot &&
                touch.other_index == point);
    };
    const int count = count_of(touches);
    for (int at = 0; at < count; ++at) {
        if (const Touch touch = touches[at]; is_there(touch)) {
            touches.push_back(touch);
        }
    }
    const auto others_end = std::remove_if(touches.begin(), touches.begin() + count, is_there);
    const auto first = touches.erase(others_end, touches.begin() + count);
    return static_cast<int>(first - touches.begin());
}

void remove_point(State& state, Slot slot, int point) {
    Cable& cable = state.cables[slot];
    dissolve(state, cable.island);
    const double deepest = deepest_beside(state, slot, point);
    const int first_orphan = set_aside_touches(state.loose_touches, slot, point);
    renumber(state, slot, point, -1);

    cable.rest[point - 1] += cable.rest[point];
    cable.rest.erase(cable.rest.begin() + point);
    cable.nodes.erase(cable.nodes.begin() + point);
    if (cable.is_refined()) {
        cable.origins.erase(cable.origins.begin() + point);
    }
    cable.publish();
    ease_touches_of(state, slot, point - 1, deepest);
    keep_only_pinches(state, first_orphan);
}

/// The segments on one side of an end or an eyelet, where cable appears and disappears.
class Side {
public:
    /// A slider's side stops at knots and at what is fixed to the cable, and at nothing else.
    Side(State& state, Slot slot, int anchor, int way, bool of_slider = false)
        : state_(state), slot_(slot), cable_(state.cables[slot]), anchor_(anchor), way_(way),
          of_slider_(of_slider) {}

    void tidy(double ahead) {
        const double least = std::max(cable_.spacing / 2, shortest() + ahead);
        while (rest(0) < least &&
               merge(rest(0) < shortest() + ahead ? Need::foreseen : Need::tidiness)) {
        }
        while (rest(0) > least + 1.1 * cable_.spacing) {
            if (cable_.has_slack(segment(0)) && is_eyelet(state_, cable_, anchor_)) {
                return;
            }
            const Vec3 curvature = is_rod() ? curvature_of_leg() : Vec3{};
            split(0, 1 - cable_.spacing / rest(0));
            if (curvature != Vec3{}) {
                bow_out(curvature);
            }
        }
    }

    bool lengthen(double factor) {
        const double had = rest(0);
        while (rest(0) < factor * had && merge(Need::found)) {
        }
        return rest(0) > had;
    }

    /// Merges all the segments that a winch has wound down, however many of them there are.
    void drop_wound() {
        const double wound = 1.01 * shortest_wound(cable_.material.radius, cable_.spacing);
        while (cable_.segment_count() > 1 && rest(1) < wound && merge()) {
        }
    }

    void drop_sliver() {
        if (rest(0) < std::min(shortest(), cable_.spacing / 4)) {
            merge();
        }
    }

    /// m/s at which cable comes towards the anchor.
    [[nodiscard]] double approach() const {
        const Vec3 towards = node(0).position - node(1).position;
        const Vec3 velocity = node(1).velocity - node(0).velocity;
        return std::max(dot(velocity, towards) / (length(towards) + coincident), 0.0);
    }

private:
    [[nodiscard]] int point(int steps) const { return anchor_ + way_ * steps; }
    [[nodiscard]] int segment(int steps) const { return std::min(point(steps), point(steps + 1)); }
    [[nodiscard]] double rest(int steps) const { return cable_.rest[segment(steps)]; }
    [[nodiscard]] Node& node(int steps) const { return cable_.nodes[point(steps)]; }
    [[nodiscard]] double shortest() const {
        return 1.05 * shortest_segment * cable_.material.radius;
    }

    /// Whether it is a rod that runs through a slider or an eyelet.
    [[nodiscard]] bool is_rod() const {
        return is_eyelet(state_, cable_, anchor_) && cable_.material.is_rod(cable_.spacing);
    }

    /// 1/m, towards the inside of the bend at a point that is no end. It is zero at a corner.
    [[nodiscard]] Vec3 curvature_at(int index) const {
        const Vec3 turn = cable_.direction(index) - cable_.direction(index - 1);
        const double metres = (cable_.rest[index - 1] + cable_.rest[index]) / 2;
        return length(turn) < sharpest_curve ? turn / metres : Vec3{};
    }

    /// It leans to the straighter of the leg's two ends, since a taut cable bends only at its
    /// slider. A wheel has a curve of its own, which says nothing of the leg's.
    [[nodiscard]] Vec3 curvature_of_leg() const {
        if (point(1) == 0 || point(1) == cable_.segment_count()) {
            return {};
        }
        const Vec3 far = curvature_at(point(1));
        const Vec3 near = is_eyelet(state_, cable_, point(-1)) ? far : curvature_at(anchor_);
        const double total = dot(far, far) + dot(near, near);
        return total > 0 ? (dot(near, near) * far + dot(far, far) * near) / total : Vec3{};
    }

    /// Moves a new point from the straight leg to the rod's curve. It would otherwise snap there,
    /// and knock the slider back.
    void bow_out(Vec3 curvature) {
        const Vec3 leg = -way_ * cable_.direction(segment(0));
        for (const auto motion : {&Node::velocity, &Node::last_move}) {
            const double running = dot(node(0).*motion - node(2).*motion, leg);
            node(1).*motion -= running * rest(1) / 2 * curvature;
        }

        const Vec3 offset = -rest(0) * rest(1) / 2 * curvature;
        if (length(offset) < room_at(state_, slot_, point(1)) &&
            (length(offset) < tolerated_shortcut * cable_.material.radius ||
             is_in_the_open(node(1).position + offset))) {
            node(1).position += offset;
            node(1).resting += offset;
        }
        cable_.publish();
    }

    // The new point is cable that moves along with the next one, not a blend of that and the
    // anchor.
    void split(int steps, double share) {
        insert_point(state_, slot_, {segment(steps), way_ > 0 ? share : 1 - share});
        anchor_ += way_ > 0 ? 0 : 1;
        const Node& material = node(steps == 0 ? 2 : 1);
        Node& added = node(steps + 1);
        const Vec3 span = material.position - added.position;
        for (const auto motion : {&Node::velocity, &Node::last_move, &Node::last_kick}) {
            added.*motion +=
                dot(material.*motion - added.*motion, span) / (dot(span, span) + 1e-30) * span;
        }
    }

    /// Whether anything is fixed to the two nearest segments, other than at their outer ends.
    [[nodiscard]] bool has_stop() const {
        const double margin = stop_tolerance * cable_.material.radius;
        const double from = cable_.arc[point(1) - 1] + margin;
        const double to = cable_.arc[point(1) + 1] - margin;
        bool found = false;
        for_each_stop(state_, slot_, [&](double along) { found |= along > from && along < to; });
        return found;
    }

    /// Whether the second segment presses on another part of the same leg. The cable must be loose.
    [[nodiscard]] bool is_knotted() const {
        const std::vector<Touch>& touches = state_.loose_touches;
        return std::any_of(touches.begin(), touches.end(), [&](const Touch& touch) {
            const int other = touch.index == segment(1) ? touch.other_index : touch.index;
            return touch.kind == Touch::Kind::pair && touch.cable == slot_ &&
                   touch.other == slot_ && touch.force > 0 &&
                   (touch.index == segment(1) || touch.other_index == segment(1)) &&
                   way_ * (other - segment(1)) > 0;
        });
    }

    /// Whether nothing lies between a corner and the chord of the two nearest segments.
    [[nodiscard]] bool is_in_the_open(Vec3 corner) const {
        // The other leg may lie along this one. It is not looked at either, for twice as far.
        const double behind = cable_.arc[anchor_] - way_ * 2 * (rest(0) + rest(1));
        const int other = cable_.spot(std::clamp(behind, 0.0, cable_.length())).point;
        return has_clearance(state_, slot_, {node(0).position, node(2).position}, corner,
                             {std::min(other, point(2) - 1), std::max(other, point(2))});
    }

    /// kg at a point that is no anchor, with all of any weight on its two segments.
    [[nodiscard]] double mass_at(int index) const {
        const double from = cable_.arc[std::max(index - 1, 0)];
        const double to = cable_.arc[std::min(index + 1, cable_.segment_count())];
        double mass = cable_.material.mass_per_metre * (to - from) / 2;
        for (const Slot slot : cable_.fixtures) {
            const auto* weight = std::get_if<Weight>(&state_.fixtures[slot]);
            if (weight != nullptr && weight->place.along >= from && weight->place.along <= to) {
                mass += weight->mass;
            }
        }
        return mass;
    }

    /// The point beyond a merge takes on half of the leg. Where a cable is hard to solve, that
    /// light point may be darting about, and all the leg would get its speed for nothing.
    void share_momentum() {
        const Node& merged = node(1);
        Node& beyond = node(2);
        if (cable_.pace.wary <= 0 || !is_eyelet(state_, cable_, anchor_) ||
            length(beyond.velocity) <= length(merged.velocity)) {
            return;
        }
        const double added = cable_.material.mass_per_metre * rest(0) / 2;
        const double share = added / (added + mass_at(point(2)));
        for (const auto motion : {&Node::velocity, &Node::last_move, &Node::last_kick}) {
            beyond.*motion += share * (merged.*motion - beyond.*motion);
        }
    }

    bool merge(Need need = Need::tidiness) {
        const int last = point(cable_.closed ? 2 : 1);
        if (last == 0 || last == cable_.segment_count() || is_eyelet(state_, cable_, point(1)) ||
            (of_slider_ && has_stop())) {
            return false;
        }
        const Vec3 corner = node(1).position;
        const double shortcut =
            nearest({corner, corner}, {node(0).position, node(2).position}).distance;
        const double tolerated = rest(0) < shortest() ? forced_shortcut : tolerated_shortcut;
        const bool cuts = shortcut > tolerated * cable_.material.radius;
        if (cuts &&
            !((need != Need::tidiness || of_slider_ || is_rod()) && is_in_the_open(corner))) {
            return false;
        }

        // Many small shortcuts, one after another, can sweep as far as a large one.
        if (!cuts && swept_ > 0 && swept_ + shortcut > forced_shortcut * cable_.material.radius &&
            !is_in_the_open(corner)) {
            return false;
        }

        const double chord = length(node(2).position - node(0).position);
        if ((cuts || of_slider_) && rest(0) > 2 * shortest() &&
            chord < slackest_leg.at(static_cast<std::size_t>(need)) * (rest(0) + rest(1))) {
            return false;
        }

        // Two eyelets keep a point between them.
        const bool between_eyelets =
            is_eyelet(state_, cable_, anchor_) && is_eyelet(state_, cable_, point(2));
        if (between_eyelets && rest(1) < 2 * rest(0)) {
            return false;
        }
        dissolve(state_, cable_.island);
        if (shortcut > room_at(state_, slot_, point(1)) || (of_slider_ && is_knotted())) {
            return false;
        }
        if (between_eyelets) {
            split(1, (1 - rest(0) / rest(1)) / 2);
        }
        share_momentum();
        remove_point(state_, slot_, point(1));
        swept_ += shortcut;
        anchor_ -= way_ > 0 ? 0 : 1;
        return true;
    }

    State& state_;
    Slot slot_;
    Cable& cable_;
    int anchor_;
    int way_;
    bool of_slider_;
    double swept_ = 0; ///< m: the sum of the shortcuts so far.
};

Side side_at(State& state, Slot slot, End end) {
    return end == End::first ? Side(state, slot, 0, 1)
                             : Side(state, slot, state.cables[slot].segment_count(), -1);
}

bool has_leg(const SlidingPlace& place, int way) {
    using Legs = SlidingPlace::Legs;
    return place.legs == Legs::both || place.legs == (way < 0 ? Legs::before : Legs::after);
}

Side leg_of(State& state, const SlidingPlace& place, int way) {
    return {state, place.cable, place.point, way, place.legs != SlidingPlace::Legs::both};
}

} // namespace

int insert_point(State& state, Slot slot, Spot spot) {
    Cable& cable = state.cables[slot];
    dissolve(state, cable.island);
    const int point = spot.point + 1;
    const Node node = cable.node_at(spot);
    const double rest = cable.rest[spot.point];
    renumber(state, slot, point, 1);

    cable.nodes.insert(cable.nodes.begin() + point, node);
    if (cable.is_refined()) {
        cable.origins.insert(cable.origins.begin() + point, Origin::user);
    }
    cable.rest[spot.point] = spot.share * rest;
    cable.rest.insert(cable.rest.begin() + point, rest - cable.rest[spot.point]);
    for (int at = count_of(cable.freed) - 1; at >= 0; --at) {
        const Freed freed = cable.freed[at];
        if (freed.point == spot.point || freed.point == cable.after(point)) {
            at += cable.free({freed.collider, point}) && point < freed.point ? 1 : 0;
        }
    }
    cable.publish();
    spread_pinches(state, slot, point);
    return point;
}

void drop_sliver(State& state, Slot slot, End end) { side_at(state, slot, end).drop_sliver(); }

bool lengthen_leg(State& state, Slot fixture, int way) {
    bool grew = false;
    for_each_anchor<SlidingPlace>(state.fixtures[fixture], [&](const SlidingPlace& place) {
        if (has_leg(place, way)) {
            grew |= leg_of(state, place, way).lengthen(leg_growth);
        }
    });
    return grew;
}

void remesh(State& state, Slot slot, double seconds) {
    Cable& cable = state.cables[slot];
    for (const End end : {End::first, End::last}) {
        if (std::vector<Feed>& feeds = cable.feeds[static_cast<int>(end)]; !feeds.empty()) {
            feeds.clear();
            Side side = side_at(state, slot, end);
            side.drop_wound();
            side.tidy(0);
        }
    }
    if (cable.closed) {
        tend_seam(state, slot, seconds);
    }
    state.for_anchors_of<SlidingPlace>(slot, [&](const SlidingPlace& place) {
        for (const int way : {1, -1}) {
            if (!has_leg(place, way)) {
                continue;
            }
            Side side = leg_of(state, place, way);
            side.tidy(std::min(seconds * (2 * side.approach() + place.headroom), cable.length()));
        }
    });
}

bool is_eyelet(const State& state, const Cable& cable, int point) {
    bool found = false;
    for (const Slot slot : cable.fixtures) {
        for_each_anchor<SlidingPlace>(state.fixtures[slot], [&](const SlidingPlace& place) {
            found |= place.point == point;
        });
    }
    return found;
}

void follow_sliding_points(State& state, Slot slot) {
    const Cable& cable = state.cables[slot];
    state.for_anchors_of<SlidingPlace>(
        slot, [&](SlidingPlace& place) { place.along = cable.arc[place.point]; });
    state.for_anchors_of<Place>(slot, [&](Place& place) {
        if (place.slider != no_slot) {
            place.along = place_of(state.fixtures[place.slider]).along;
        }
    });
}

} // namespace bight
