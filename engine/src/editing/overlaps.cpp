#include "editing/overlaps.h"

#include "editing/hollows.h"
#include "islands/membership.h"
#include "model/tuning.h"

namespace bight {

namespace {

/// In radii: a cable that has only sunk into its contact with a solid is this far from it.
constexpr double resting_gap = 0.9;

/// In radii. A taut cable is drawn into a solid if going on this far would bury it, which it does
/// at 15° or more. One that lies along the surface would otherwise sink in, point after point.
constexpr double drawn_in_reach = 8;

/// In radii: a point this far from a solid does not lie on it.
constexpr double lifted_gap = 2;

/// In radii. A taut cable would wedge a point against the surface this near to an anchor.
constexpr double wedging_length = 4;

enum class Mark : std::uint8_t { none, buried, anchored };

/// Where a fixture that `holds_inside_solids` takes its place, which may not be there yet.
Vec3 held_place(const State& state, const Fixture& fixture) {
    const auto* on_body = find_anchor<BodyPoint>(fixture);
    return on_body != nullptr ? state.position_of(*on_body)
                              : find_anchor<WorldPoint>(fixture)->target;
}

/// A cable and a collider, in the collider's frame.
class Overlap {
public:
    Overlap(State& state, Slot cable, Slot collider)
        : state_(state), slot_(cable), collider_(collider), cable_(state.cables[cable]),
          geometry_(*state.colliders[collider].geometry),
          frame_(state.world_pose(state.colliders[collider])) {}

    [[nodiscard]] bool touches() const {
        for (int index = 0; index < cable_.segment_count(); ++index) {
            if (!geometry_.clears(segment(index), cable_.material.radius)) {
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] bool is_clear_at(int point) const {
        const int segments = cable_.segment_count();
        const auto clear = [&](int index) {
            return geometry_.clears(segment(index), resting_gap * cable_.material.radius);
        };
        return (point == segments || clear(point)) &&
               ((point == 0 && !cable_.closed) || clear((point + segments - 1) % segments));
    }

    /// Whether a freed point can collide again. An anchor that was put in the solid may not have
    /// pulled its cable there yet.
    [[nodiscard]] bool may_release(int point, double seconds) const {
        return (is_clear_at(point) || is_paid_out(point, 1) || is_paid_out(point, -1)) &&
               !is_anchored(point) && !is_drawn_in(point, 1, seconds) &&
               !is_drawn_in(point, -1, seconds);
    }

    /// Frees the points beyond a freed one, going `way`, that may follow it into the solid, or
    /// have. A cylinder's barrel meets only segments, so it does not stop a point between two freed
    /// ones.
    void free_followers(int point, int way, double seconds) {
        for (point += way; exists(point) && !is_freed(point) &&
                           (is_drawn_in(point, -way, seconds) || is_buried(point));
             point += way) {
            cable_.free({collider_, point});
            disturb(state_, slot_);
        }
    }

    void free_points() {
        std::vector<Mark> marks(cable_.nodes.size() + 1, Mark::none);
        mark_buried([&](int point) { marks[point] = Mark::buried; });
        mark_anchors([&](int point) { marks[point] = Mark::anchored; });
        free_marked(marks);
    }

    /// Frees what goes through a mesh unfreed, however little, and what is wedged just beside that.
    void free_pierced() {
        std::vector<Mark> marks(cable_.nodes.size() + 1, Mark::none);
        const auto mark_from = [&](int end, int way) {
            const double reach = wedging_length * cable_.material.radius;
            marks[end] = Mark::buried;
            for (int point = end + way; exists(point) && !is_clear_at(point) &&
                                        std::abs(cable_.arc[point] - cable_.arc[end]) < reach;
                 point += way) {
                marks[point] = Mark::buried;
            }
        };
        for (int index = 0; index < cable_.segment_count(); ++index) {
            const int next = cable_.after(index);
            if (!is_freed(index) && !is_freed(next) && geometry_.buries(segment(index), 0)) {
                mark_from(index, -1);
                mark_from(next, 1);
            }
        }
        free_marked(marks);
    }

private:
    /// What leads to an anchor is in the solid on purpose, and is no event.
    void free_marked(const std::vector<Mark>& marks) {
        for (int point = 0; point < count_of(cable_.nodes); ++point) {
            const int first = point;
            bool is_new = false;
            bool meant = false;
            for (; marks[point] != Mark::none; ++point) {
                is_new |= cable_.free({collider_, point});
                meant |= marks[point] == Mark::anchored;
            }
            if (is_new) {
                disturb(state_, slot_);
            }
            if (is_new && !meant) {
                state_.events.push_back({Event::Kind::let_go, state_.cables.handle<CableId>(slot_),
                                         cable_.arc[first], cable_.nodes[first].position, CableId{},
                                         state_.colliders.handle<ColliderId>(collider_)});
            }
        }
    }

    [[nodiscard]] Segment segment(int index) const {
        const Segment world = cable_.segment(index);
        return {frame_.point_in(world.from), frame_.point_in(world.to)};
    }

    [[nodiscard]] Vec3 local(int point) const {
        return frame_.point_in(cable_.nodes[point].position);
    }

    [[nodiscard]] bool exists(int point) const {
        return point >= 0 && point < count_of(cable_.nodes);
    }

    [[nodiscard]] bool is_freed(int point) const {
        return std::binary_search(cable_.freed.begin(), cable_.freed.end(),
                                  Freed{collider_, point});
    }

    [[nodiscard]] bool is_buried(int point) const {
        return geometry_.buries({local(point), local(point)}, eased_depth());
    }

    [[nodiscard]] bool is_anchored(int point) const {
        bool anchored = false;
        mark_anchors([&](int marked) { anchored |= marked == point; });
        return anchored;
    }

    [[nodiscard]] bool has_eyelet() const {
        return std::any_of(cable_.fixtures.begin(), cable_.fixtures.end(), [&](Slot fixture) {
            return find_anchor<SlidingPlace>(state_.fixtures[fixture]) != nullptr;
        });
    }

    /// m: how deep a point may be and still be eased out on the right side.
    [[nodiscard]] double eased_depth() const {
        const Vec3 half = geometry_.bounds().half_size();
        const double radius = cable_.material.radius;
        return geometry_.convex()
                   ? std::min({deepest_eased * radius, half.x / 2, half.y / 2, half.z / 2})
                   : radius / 2;
    }

    /// Where the freed stretch next to a point ends, going `way`: at an anchor in the solid, or
    /// else at the first point that is not freed, or at the cable's end.
    [[nodiscard]] int far_end(int point, int way) const {
        int far = point + way;
        while (is_freed(far) && !is_anchored(far) && exists(far + way)) {
            far += way;
        }
        return far;
    }

    /// Whether the coming step may pull a point into the solid, along the freed stretch that lies
    /// `way` from it. A slack stretch draws nothing in, or its weight would drain the whole cable.
    [[nodiscard]] bool is_drawn_in(int point, int way, double seconds) const {
        if (!is_freed(point + way)) {
            return false;
        }
        const int far = far_end(point, way);
        const bool anchored = is_anchored(far);
        const double reeled = std::abs(cable_.to_reel[0]) + std::abs(cable_.to_reel[1]);
        if (!anchored && reeled == 0 && !has_eyelet()) {
            return false;
        }

        const Node& node = cable_.nodes[point];
        const Node& far_node = cable_.nodes[far];
        const double radius = cable_.material.radius;
        const double chord = length(far_node.position - node.position) + coincident;
        const double approach =
            dot(node.velocity - far_node.velocity, far_node.position - node.position) / chord;
        const double wound_in =
            -std::min(cable_.to_reel[0], 0.0) - std::min(cable_.to_reel[1], 0.0);
        const double travel = std::max(wound_in, 2 * seconds * approach);
        const double left = std::abs(cable_.arc[far] - cable_.arc[point]) - travel;
        if (left > chord + radius) {
            return false;
        }

        const Vec3 place = local(point);
        const bool lifted = geometry_.clears({place, place}, lifted_gap * radius);
        const double reach =
            drawn_in_reach * radius + std::max(travel, reeled) + (lifted ? cable_.spacing : 0);
        const Vec3 ahead = mix(place, local(far), std::min(reach / chord, 1.0));
        return (anchored && left < wedging_length * radius) ||
               geometry_.buries({place, ahead}, std::min(radius, eased_depth()));
    }

    /// Whether a point is the outermost of a freed stretch that is being paid out from the end that
    /// lies `way` from it, and is shallow enough to be eased out. Left alone, cable that is paid
    /// out along the surface would never be clear of it.
    [[nodiscard]] bool is_paid_out(int point, int way) const {
        if (cable_.to_reel[way > 0 ? 1 : 0] <= 0 || !exists(point - way) || is_freed(point - way)) {
            return false;
        }
        const Segment outer{local(point), local(point - way)};
        return !geometry_.buries(outer, geometry_.convex() ? eased_depth() : 0);
    }

    template <class Visit> void mark_buried(const Visit& mark) const {
        for (int index = 0; index < cable_.segment_count(); ++index) {
            if (!geometry_.buries(segment(index), eased_depth())) {
                continue;
            }
            const bool from = is_buried(index);
            const bool to = is_buried(cable_.after(index));
            if (from || !to) {
                mark(index);
            }
            if (to || !from) {
                mark(cable_.after(index));
            }
        }
    }

    /// Whether it is a tether to this solid's body that was made from afar, and still draws its
    /// point there. The way may lead through the solid, even if the anchor is clear of it.
    [[nodiscard]] bool is_on_its_way_in(const Fixture& fixture, int point) const {
        const auto* tether = std::get_if<Tether>(&fixture);
        return tether != nullptr && tether->anchor.body == state_.colliders[collider_].body &&
               length(tether->gap) > (is_freed(point) ? 0 : cable_.material.radius);
    }

    template <class Visit> void mark_anchors(const Visit& mark) const {
        for (const Slot index : cable_.fixtures) {
            const Fixture& fixture = state_.fixtures[index];
            if (!holds_inside_solids(fixture, cable_.material)) {
                continue;
            }
            const Spot spot = cable_.spot(place_of(fixture).along);
            const Vec3 place = frame_.point_in(held_place(state_, fixture));
            if (is_on_its_way_in(fixture, spot.point) ||
                !geometry_.clears({place, place}, resting_gap * cable_.material.radius)) {
                mark(spot.point);
                mark(spot.share > 0 ? cable_.after(spot.point) : spot.point);
            }
        }
    }

    State& state_;
    Slot slot_;
    Slot collider_;
    Cable& cable_;
    const Geometry& geometry_;
    Frame frame_;
};

/// All that a cable covers, and the places where it is held even inside a solid.
Bounds reach_of(const State& state, const Cable& cable) {
    Bounds reach = cable.bounds;
    for (const Slot index : cable.fixtures) {
        if (holds_inside_solids(state.fixtures[index], cable.material)) {
            reach.grow(held_place(state, state.fixtures[index]));
        }
    }
    return reach.widened(cable.material.radius);
}

Bounds present_bounds(const State& state, const Collider& collider) {
    return collider.body == no_slot ? collider.swept
                                    : collider.bounds_at(state.world_pose(collider));
}

struct NearPair {
    Slot cable;
    Slot collider;

    friend auto operator<=>(const NearPair&, const NearPair&) = default;
};

/// Drops the pairs that do not collide, and puts the others in an order that no tree has decided.
void sift(const State& state, std::vector<NearPair>& pairs) {
    std::erase_if(pairs, [&](NearPair pair) {
        return !state.cables[pair.cable].material.filter().meets(
            state.colliders[pair.collider].filter);
    });
    std::sort(pairs.begin(), pairs.end());
}

void free_from_misplaced_solids(State& state) {
    if (state.misplaced_solids.empty()) {
        return;
    }
    BoxTree solids;
    for (const Slot slot : state.misplaced_solids) {
        solids.add(slot, present_bounds(state, state.colliders[slot]));
    }
    solids.build();
    state.misplaced_solids.clear();

    std::vector<NearPair> pairs;
    for (Slot slot = 0; slot < state.cables.size(); ++slot) {
        const Cable& cable = state.cables[slot];
        if (state.cables.used(slot) && !cable.misplaced) {
            solids.search(cable.bounds.widened(cable.material.radius), [&](Slot collider) {
                pairs.push_back({slot, collider});
            });
        }
    }
    sift(state, pairs);
    for (const NearPair pair : pairs) {
        if (Overlap overlap(state, pair.cable, pair.collider); overlap.touches()) {
            stir(state, pair.cable);
            state.cables[pair.cable].pace.placed = true;
            overlap.free_points();
        }
    }
}

void free_misplaced_cables(State& state) {
    BoxTree cables;
    for_each_awake_cable(state, [&](Slot slot) {
        if (std::exchange(state.cables[slot].misplaced, false)) {
            cables.add(slot, reach_of(state, state.cables[slot]));
        }
    });
    if (cables.size() == 0) {
        return;
    }
    cables.build();

    std::vector<NearPair> pairs;
    for (Slot slot = 0; slot < state.colliders.size(); ++slot) {
        if (state.colliders.used(slot)) {
            cables.search(present_bounds(state, state.colliders[slot]), [&](Slot cable) {
                pairs.push_back({cable, slot});
            });
        }
    }
    sift(state, pairs);
    for (const NearPair pair : pairs) {
        Overlap(state, pair.cable, pair.collider).free_points();
    }
}

} // namespace

void free_overlaps(State& state) {
    free_from_misplaced_solids(state);
    free_misplaced_cables(state);
}

void free_from_pierced_meshes(State& state, const Island& island) {
    const Contacts& solids = island.contacts.solids;
    std::vector<NearPair> pairs;
    for (int index = 0; index < solids.size(); ++index) {
        const auto collider = static_cast<Slot>(solids.other[index]);
        const Geometry& geometry = *state.colliders[collider].geometry;
        if (!geometry.convex() && !geometry.one_sided() &&
            solids.rows[ContactRow::reach][index] < solids.rows[ContactRow::thickness][index]) {
            pairs.push_back({island.layout.member_at(solids.own[index]).cable, collider});
        }
    }
    sift(state, pairs);
    pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
    for (const NearPair pair : pairs) {
        Overlap(state, pair.cable, pair.collider).free_pierced();
    }
}

void review_freed(State& state, Slot slot, double seconds) {
    std::vector<Freed>& freed = state.cables[slot].freed;
    for (bool released = true; released;) {
        released = false;
        for (int at = count_of(freed) - 1; at >= 0; --at) {
            if (Overlap(state, slot, freed[at].collider).may_release(freed[at].point, seconds) &&
                !is_stranded_in_hollow(state, state.cables[slot], freed[at])) {
                freed.erase(freed.begin() + at);
                disturb(state, slot);
                state.cables[slot].pace.wary = wary_seconds;
                released = true;
            }
        }
    }

    // The list grows on the way, and a point that is met twice frees nothing more.
    for (int at = 0; at < count_of(freed); ++at) {
        const Freed point = freed[at];
        Overlap overlap(state, slot, point.collider);
        overlap.free_followers(point.point, 1, seconds);
        overlap.free_followers(point.point, -1, seconds);
    }
}

} // namespace bight
