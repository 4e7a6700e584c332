#include "editing/overlaps.h"

#include "editing/hollows.h"
#include "islands/membership.h"
#include "model/tuning.h"

namespace bight {

namespace {

/// In radii: how deep a cable may be put into a solid and still be eased out.
constexpr double deepest_eased = 4;

/// In radii: a cable that has only sunk into its contact with a solid is this far from it.
constexpr double resting_gap = 0.9;

/// In radii. The way out from an anchor in a solid ends this far from it, and has a shallow stretch
/// of at most that length.
constexpr double way_out_gap = 2;
constexpr double longest_way_out = 2 * (deepest_eased + way_out_gap);

enum class Mark : std::uint8_t { none, buried, anchored };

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
        // An anchor that was put in the solid may not have pulled its cable there yet.
        bool anchored = false;
        mark_anchors([&](int marked) { anchored |= marked == point; });
        return !anchored && (point == segments || clear(point)) &&
               ((point == 0 && !cable_.closed) || clear((point + segments - 1) % segments));
    }

    void free_points() {
        std::vector<Mark> marks(cable_.nodes.size() + 1, Mark::none);
        mark_buried([&](int point) { marks[point] = Mark::buried; });
        mark_anchors([&](int point) { marks[point] = Mark::anchored; });
        mark_anchors([&](int point) {
            mark_way_out(marks, point, 1);
            mark_way_out(marks, point, -1);
        });

        // What leads to an anchor is in the solid on purpose, and is no event.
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

private:
    [[nodiscard]] Segment segment(int index) const {
        const Segment world = cable_.segment(index);
        return {frame_.point_in(world.from), frame_.point_in(world.to)};
    }

    template <class Visit> void mark_buried(const Visit& mark) const {
        const Vec3 half = geometry_.bounds().half_size();
        const double radius = cable_.material.radius;
        const double depth =
            geometry_.convex()
                ? std::min({deepest_eased * radius, half.x / 2, half.y / 2, half.z / 2})
                : radius / 2;
        for (int index = 0; index < cable_.segment_count(); ++index) {
            const Segment own = segment(index);
            if (!geometry_.buries(own, depth)) {
                continue;
            }
            const bool from = geometry_.buries({own.from, own.from}, depth);
            const bool to = geometry_.buries({own.to, own.to}, depth);
            if (from || !to) {
                mark(index);
            }
            if (to || !from) {
                mark(cable_.after(index));
            }
        }
    }

    template <class Visit> void mark_anchors(const Visit& mark) const {
        for (const Slot index : cable_.fixtures) {
            const Fixture& fixture = state_.fixtures[index];
            if (!holds_inside_solids(fixture, cable_.material)) {
                continue;
            }
            const Spot spot = cable_.spot(place_of(fixture).along);
            const Vec3 place = frame_.point_in(held_place(fixture));
            if (!geometry_.clears({place, place}, resting_gap * cable_.material.radius)) {
                mark(spot.point);
                mark(spot.share > 0 ? cable_.after(spot.point) : spot.point);
            }
        }
    }

    /// A taut cable would wedge these points against the surface, and shake the solid. A cable that
    /// lies along the surface is not on its way out.
    void mark_way_out(std::vector<Mark>& marks, int anchor, int way) const {
        const auto exists = [&](int point) { return point >= 0 && point < count_of(cable_.nodes); };
        int first = anchor;
        while (exists(first) && marks[first] != Mark::none) {
            first += way;
        }
        const double radius = cable_.material.radius;
        for (int point = first; exists(point); point += way) {
            const Vec3 place = frame_.point_in(cable_.nodes[point].position);
            if (geometry_.clears({place, place}, way_out_gap * radius)) {
                for (; first != point; first += way) {
                    marks[first] = std::max(marks[first], Mark::buried);
                }
                return;
            }
            if (std::abs(cable_.arc[point] - cable_.arc[first]) > longest_way_out * radius) {
                return;
            }
        }
    }

    [[nodiscard]] Vec3 held_place(const Fixture& fixture) const {
        const auto* on_body = find_anchor<BodyPoint>(fixture);
        return on_body != nullptr ? state_.position_of(*on_body)
                                  : find_anchor<WorldPoint>(fixture)->target;
    }

    State& state_;
    Slot slot_;
    Slot collider_;
    Cable& cable_;
    const Geometry& geometry_;
    Frame frame_;
};

/// All that a cable covers, and the places where it is held rigidly.
Bounds reach_of(const State& state, const Cable& cable) {
    Bounds reach = cable.bounds;
    for (const Slot index : cable.fixtures) {
        if (is_rigid(state.fixtures[index], cable.material)) {
            reach.grow(find_anchor<WorldPoint>(state.fixtures[index])->target);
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

void release_freed(State& state, Slot slot) {
    Cable& cable = state.cables[slot];
    for (int at = count_of(cable.freed) - 1; at >= 0; --at) {
        const Freed freed = cable.freed[at];
        if (Overlap(state, slot, freed.collider).is_clear_at(freed.point) &&
            !is_stranded_in_hollow(state, cable, freed)) {
            cable.freed.erase(cable.freed.begin() + at);
            disturb(state, slot);
        }
    }
}

} // namespace bight
