#include "snapshot/revival.h"

#include "islands/membership.h"
#include "islands/sleepers.h"
#include "model/soundness.h"
#include "stepping/solids.h"

namespace bight {

namespace {

/// m. Cables may fall far beyond where they can be put.
constexpr double farthest_fall = 1e12;

void require(bool sound, std::string_view what) {
    if (!sound) {
        refuse(what, "does not fit the rest");
    }
}

void check_pose(const Pose& pose) {
    require(length(pose.position) < farthest_fall &&
                std::abs(norm_squared(pose.rotation) - 1) < 1e-6,
            "a pose");
}

void check_trend(const Trend& trend) {
    check_range("a pin's or a winch's last step", trend.seconds, 0, 1);
    require(std::isfinite(length(trend.velocity) + length(trend.last_velocity) +
                          length(trend.acceleration)),
            "a pin's or a winch's speed");
}

template <class T> void check_slots(const Slots<T>& slots) {
    std::vector<Slot> vacant = slots.vacant;
    std::sort(vacant.begin(), vacant.end());
    std::vector<Slot> unused;
    for (Slot slot = 0; slot < slots.size(); ++slot) {
        if (!slots.used(slot)) {
            unused.push_back(slot);
        }
    }
    require(vacant == unused, "a list of free handles");
}

template <class T, class Visit> void for_each_used(Slots<T>& slots, const Visit& visit) {
    check_slots(slots);
    for (Slot slot = 0; slot < slots.size(); ++slot) {
        if (slots.used(slot)) {
            visit(slot, slots[slot]);
        }
    }
}

void revive_body(const Body& body) {
    check_mass(body);
    check_place("thrust", body.thrust);
    check_range("a body's last step", body.last_step, 0, 1);
    check_range("a body's deflection", body.deflection_speed, 0, far_away);
    require(trace(body.reaction.mobility.pulls) >= 0, "a body's mobility");
    for (const Pose& pose : {body.pose, body.resting, body.host.pose}) {
        check_pose(pose);
    }
}

void revive_collider(State& state, Slot slot, Collider& collider) {
    const Pose target = collider.target;
    check_pose(collider.pose);
    check_pose(target);
    check_amount("friction", collider.friction);
    check_place("surface_velocity", collider.surface_velocity);
    check_place("surface_spin", collider.surface_spin);
    place(collider, collider.pose);

    if (collider.body != no_slot) {
        require(state.bodies.used(collider.body) && !collider.geometry->endless(),
                "a collider's body");
        state.bodies[collider.body].colliders.push_back(slot);
    } else if (target != collider.pose) {
        collider.target = target;
        make_mobile(state, slot);
    }
}

void check_thinning(const Cable& cable) {
    const auto& [kept, rest] = cable.thinning;
    if (!cable.is_thinned()) {
        require(rest.empty(), "a thinned cable");
        return;
    }
    require(!cable.closed && !cable.is_refined() && !cable.material.has_shape() &&
                kept.size() == cable.nodes.size() && kept.front() == 0 &&
                kept.back() == count_of(rest) &&
                std::adjacent_find(kept.begin(), kept.end(), std::greater_equal()) == kept.end(),
            "a thinned cable");
    for (int segment = 0; segment < cable.segment_count(); ++segment) {
        double sum = 0;
        for (int own = kept[segment]; own < kept[segment + 1]; ++own) {
            check_positive("rest length", rest[own]);
            sum += rest[own];
        }
        require(std::abs(sum - cable.rest[segment]) < 1e-9 * sum, "a thinned cable");
    }
}

void revive_cable(const State& state, Cable& cable) {
    check_material(cable.material);
    check_size("spacing", cable.spacing);
    require(cable.nodes.size() >= (cable.closed ? 3U : 2U) &&
                cable.rest.size() == cable.nodes.size() - (cable.closed ? 0 : 1),
            "a cable's number of points");
    require(!cable.is_refined() ||
                (cable.origins.size() == cable.nodes.size() &&
                 *std::max_element(cable.origins.begin(), cable.origins.end()) <= Origin::unwanted),
            "a cable's added points");
    for (const double rest : cable.rest) {
        check_positive("rest length", rest);
    }
    for (const Node& node : cable.nodes) {
        require(length(node.position) < farthest_fall && length(node.velocity) < farthest_fall,
                "a point");
    }
    check_thinning(cable);
    check_factor("a cable's frame", length(cable.side));
    cable.publish();

    const double reeled = std::max(cable.to_reel[0], 0.0) + std::max(cable.to_reel[1], 0.0);
    require((cable.length() + reeled) / cable.spacing < 4 * most_cable_points &&
                (!cable.closed || cable.to_reel == std::array<double, 2>{}),
            "a cable's length");
    for (const Trend& trend : cable.winches) {
        check_trend(trend);
    }
    check_range("a ring's seam", cable.seam, 0, 1.001 * cable.length());
    check_range("halvings", cable.pace.halvings, 0, cable.pace.striding ? 0 : most_halvings);
    check_range("easy substeps", cable.pace.easy_substeps, 0, 1 << most_halvings);
    check_range("wariness", cable.pace.wary, 0, wary_seconds);
    check_range("a reserve of energy", cable.pace.reserve, 0, far_away);
    check_range("steps waited", cable.pace.waited, 0, longest_wait);
    require(std::is_sorted(cable.freed.begin(), cable.freed.end()), "a freed point");
    for (const Freed& freed : cable.freed) {
        require(state.colliders.used(freed.collider) && freed.point >= 0 &&
                    freed.point < count_of(cable.nodes),
                "a freed point");
    }
}

void check_wheel(const Slider& slider) {
    const int before = slider.place.point - slider.entry.point;
    const int after = slider.exit.point - slider.place.point;
    const bool spoked = before > 0 && after > 0 && count_of(slider.spokes) == before + after + 1 &&
                        std::abs(length(slider.axis) - 1) < 1e-6;
    require(slider.entry.cable == slider.place.cable && slider.exit.cable == slider.place.cable &&
                (slider.radius > 0 ? spoked : before == 0 && after == 0),
            "a slider");
}

void revive_fixture(State& state, Slot slot, const Fixture& fixture) {
    check_fixture(fixture);
    for_each_anchor<Place>(fixture, [&](const Place& place) {
        require(state.cables.used(place.cable), "an attachment's cable");
        checked_along("along", state.cables[place.cable], place.along);
        state.cables[place.cable].attach(slot);
        require(place.slider == no_slot ||
                    (state.fixtures.used(place.slider) &&
                     std::holds_alternative<Slider>(state.fixtures[place.slider]) &&
                     place_of(state.fixtures[place.slider]).cable == place.cable),
                "what is on a slider");
    });
    for_each_anchor<WorldPoint>(fixture, [](const WorldPoint& point) { check_trend(point.trend); });
    for_each_anchor<BodyPoint>(fixture, [&](const BodyPoint& point) {
        require(state.bodies.used(point.body), "a tether's body");
    });
    for_each_anchor<SlidingPlace>(fixture, [&](const SlidingPlace& place) {
        const Cable& cable = state.cables[place.cable];
        const int margin = cable.closed ? 1 : 0;
        require(!cable.is_thinned() && place.point > margin &&
                    place.point + margin < cable.segment_count() && place.headroom >= 0,
                "an eyelet or a slider");
    });
    if (const Slider* slider = std::get_if<Slider>(&fixture)) {
        check_wheel(*slider);
    }
}

void check_touch(const State& state, const Touch& touch) {
    const auto on_cable = [&](Slot cable, int index, bool point) {
        return state.cables.used(cable) && index >= 0 &&
               index < (point ? count_of(state.cables[cable].nodes)
                              : state.cables[cable].segment_count());
    };
    require(touch.kind <= Touch::Kind::crossing && touch.force >= 0, "a contact");
    if (touch.kind != Touch::Kind::solid) {
        require(on_cable(touch.cable, touch.index, false) &&
                    on_cable(touch.other, touch.other_index, false),
                "a contact");
        return;
    }
    require(state.colliders.used(touch.other), "a contact");
    const Geometry& geometry = *state.colliders[touch.other].geometry;
    require(geometry.has_feature(touch.other_index) &&
                on_cable(touch.cable, touch.index, !geometry.feature(touch.other_index).is_rod()),
            "a contact");
}

bool rises(const std::vector<Slot>& slots) {
    return std::adjacent_find(slots.begin(), slots.end(), std::greater_equal()) == slots.end();
}

void revive_island(State& state, const StoredIsland& stored) {
    require(!stored.cables.empty() && rises(stored.cables) && rises(stored.bodies) &&
                rises(stored.sleepers),
            "an island");
    const Slot slot = found_island(state);
    Island& island = state.islands[slot];
    island.asleep = stored.asleep;
    for (const Slot cable : stored.cables) {
        require(state.cables.used(cable) && state.cables[cable].island == no_slot, "an island");
        island.layout.members.push_back({cable});
        state.cables[cable].asleep =
            stored.asleep ||
            (std::binary_search(stored.sleepers.begin(), stored.sleepers.end(), cable));
    }
    for (const Slot body : stored.bodies) {
        require(state.bodies.used(body) && state.bodies[body].island == no_slot, "an island");
        island.layout.bodies.push_back({body});
    }
    populate(state, slot);

    for (const Touch& touch : stored.touches) {
        check_touch(state, touch);
        require(state.cables[touch.cable].island == slot, "a contact");
        adopt(state, touch);
    }
    for (const Touch& touch : stored.dormant) {
        check_touch(state, touch);
        require(touch.kind == Touch::Kind::pair && state.cables[touch.cable].island == slot &&
                    state.cables[touch.other].island == slot,
                "a contact");
    }
    island.contacts.dormant = stored.dormant;
    for (const Slot cable : stored.sleepers) {
        require(state.cables.used(cable) && may_be_sleeper(state, state.cables[cable]),
                "a sleeper");
    }
}

/// What is tied together sleeps in one island, or not at all.
void check_islands(const State& state, const Fixture& fixture) {
    const auto awake = [&](Slot island) {
        return island == no_slot || !state.islands[island].asleep;
    };
    const Slot one = state.cables[place_of(fixture).cable].island;
    const auto check = [&](Slot other) {
        require(one == other || (awake(one) && awake(other)), "a joint or tether");
    };
    for_each_anchor<Place>(fixture,
                           [&](const Place& place) { check(state.cables[place.cable].island); });
    for_each_anchor<BodyPoint>(
        fixture, [&](const BodyPoint& point) { check(state.bodies[point.body].island); });
}

} // namespace

void revive(State& state, const std::vector<StoredIsland>& islands) {
    check_settings(state.settings);
    for_each_used(state.regions, [](Slot /*slot*/, Region& region) { region.build(); });
    state.order_regions();
    for_each_used(state.bodies, [](Slot /*slot*/, const Body& body) { revive_body(body); });
    for_each_used(state.colliders,
                  [&](Slot slot, Collider& solid) { revive_collider(state, slot, solid); });
    for_each_used(state.cables, [&](Slot /*slot*/, Cable& cable) { revive_cable(state, cable); });
    for_each_used(state.fixtures,
                  [&](Slot slot, const Fixture& fixture) { revive_fixture(state, slot, fixture); });
    for (const StoredIsland& island : islands) {
        revive_island(state, island);
    }

    for_each_used(state.cables, [&](Slot slot, const Cable& cable) {
        const auto is_shape = [&](Slot fixture) {
            return std::holds_alternative<OwnShape>(state.fixtures[fixture]);
        };
        require(std::count_if(cable.fixtures.begin(), cable.fixtures.end(), is_shape) ==
                    (cable.material.has_shape() ? 1 : 0),
                "a rest shape");
        if (cable.island == no_slot) {
            state.loose_cables.push_back(slot);
        }
    });
    state.fixtures.for_each([&](const Fixture& fixture) { check_islands(state, fixture); });
    for (const Touch& touch : state.loose_touches) {
        check_touch(state, touch);
        require(state.cables[touch.cable].island == no_slot, "a contact");
    }
    require(rises(state.misplaced_solids), "a new collider");
    for (const Slot slot : state.misplaced_solids) {
        require(state.colliders.used(slot), "a new collider");
    }
    state.sleepers_stale = true;
    state.still_solids_stale = true;
}

void start_cold(State& state) {
    state.cables.for_each([](Cable& cable) {
        for (Node& node : cable.nodes) {
            node.resting = node.position;
        }
        cable.take_tension_from_strain();
    });
    state.bodies.for_each([](Body& body) { body.resting = body.pose; });
}

} // namespace bight
