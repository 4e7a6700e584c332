#include "islands/gatherer.h"

#include "islands/membership.h"

namespace bight {

namespace {

/// A box allows for this share more than the present velocities, and for so many times gravity.
constexpr double velocity_allowance = 0.25;
constexpr double gravity_allowance = 2;

Bounds expected_box(const Cable& cable, Vec3 gravity, double seconds) {
    const Bounds& velocities = cable.velocities;
    const Vec3 fall = (gravity_allowance * square(seconds)) * magnitudes(gravity);
    const Vec3 spread = (velocity_allowance * seconds) * highest(-velocities.low, velocities.high);
    const Bounds box{cable.bounds.low + seconds * lowest(velocities.low, {}) - spread - fall,
                     cable.bounds.high + seconds * highest(velocities.high, {}) + spread + fall};
    return box.widened(1.25 * cable.material.radius);
}

Bounds expected_box(const State& state, const Body& body) {
    Bounds box = state.bounds_at(body.colliders, body.pose);
    if (body.colliders.empty()) {
        return box;
    }
    const double reach = length(box.centre() - body.pose.position) + length(box.half_size());
    const double turned = length(body.turning.drift) + length(body.turning.curve);
    box.grow(state.bounds_at(body.colliders, body.course().pose_at(1, {}, {})));
    return box.widened(length(body.travel.curve) + reach * std::min(square(turned) / 8, 2.0));
}

bool may_meet(const State& state, const Cable& cable, Slot other, bool body) {
    if (!body) {
        return meeting_of(cable, state.cables[other]) != Meeting::none;
    }
    const std::vector<Slot>& colliders = state.bodies[other].colliders;
    return std::any_of(colliders.begin(), colliders.end(), [&](Slot slot) {
        return state.colliders[slot].filter.meets(cable.material.filter());
    });
}

bool may_meet(const State& state, Slot one, bool one_is_body, Slot other, bool other_is_body) {
    if (one_is_body) {
        return !other_is_body && may_meet(state, state.cables[other], one, true);
    }
    return may_meet(state, state.cables[one], other, other_is_body);
}

} // namespace

void Gatherer::gather(State& state, double seconds, bool may_split) {
    seconds_ = seconds;
    proxies_.clear();
    for (const Slot slot : state.awake_islands) {
        add_island(state, slot);
    }
    for (const Slot slot : state.loose_cables) {
        add_cable(state, slot);
    }
    for (Slot slot = 0; slot < state.bodies.size(); ++slot) {
        if (state.bodies.used(slot) && state.bodies[slot].island == no_slot) {
            add_body(state, slot);
        }
    }
    for (int index = 0; state.sleepers.size() > 0 && index < count_of(proxies_); ++index) {
        wake_neighbours(state, index);
    }

    join_proxies(state, may_split);
    dissolve_changed(state);
    form_islands(state);
    sort_awake_islands(state);
}

bool Gatherer::boxes_held(const State& state) const {
    for (const Slot slot : state.awake_islands) {
        for (const Member& member : state.islands[slot].layout.members) {
            const Cable& cable = state.cables[member.cable];
            if (!proxies_[cable.proxy].box.holds(cable.swept.widened(cable.material.radius))) {
                return false;
            }
        }
        for (const BodyMember& member : state.islands[slot].layout.bodies) {
            const Body& body = state.bodies[member.body];
            if (!proxies_[body.proxy].box.holds(body.swept)) {
                return false;
            }
        }
    }
    return true;
}

void Gatherer::add_cable(State& state, Slot slot) {
    Cable& cable = state.cables[slot];
    cable.proxy = count_of(proxies_);
    proxies_.push_back(
        {slot, false, cable.island, expected_box(cable, state.settings.gravity, seconds_)});
}

void Gatherer::add_body(State& state, Slot slot) {
    Body& body = state.bodies[slot];
    body.proxy = count_of(proxies_);
    proxies_.push_back({slot, true, body.island, expected_box(state, body)});
}

void Gatherer::add_island(State& state, Slot slot) {
    const Island& island = state.islands[slot];
    for (const Member& member : island.layout.members) {
        add_cable(state, member.cable);
        if (island.stepped) {
            const Cable& cable = state.cables[member.cable];
            proxies_.back().box.grow(cable.swept.widened(cable.material.radius));
        }
    }
    for (const BodyMember& member : island.layout.bodies) {
        add_body(state, member.body);
        if (island.stepped) {
            proxies_.back().box.grow(state.bodies[member.body].swept);
        }
    }
}

void Gatherer::wake_island(State& state, Slot slot) {
    if (slot != no_slot && state.islands[slot].asleep) {
        rouse(state, slot);
        add_island(state, slot);
    }
}

void Gatherer::wake_neighbours(State& state, int index) {
    const Proxy proxy = proxies_[index];
    state.sleepers.search(proxy.box, [&](Slot item) {
        const bool body = (item & body_bit) != 0;
        const Slot slot = item & ~body_bit;
        const Slot island = body ? state.bodies[slot].island : state.cables[slot].island;
        if (island != no_slot && state.islands[island].asleep &&
            may_meet(state, proxy.slot, proxy.body, slot, body)) {
            wake_island(state, island);
        }
    });
}

void Gatherer::join_proxies(const State& state, bool may_split) {
    groups_.reset(count_of(proxies_));
    for (int index = 0; index < count_of(proxies_); ++index) {
        const Proxy& proxy = proxies_[index];
        if (!may_split && proxy.island != no_slot) {
            groups_.join(index,
                         state.cables[state.islands[proxy.island].layout.members[0].cable].proxy);
        }
        if (proxy.body) {
            continue;
        }
        state.for_anchors_of<Place>(proxy.slot, [&](const Place& place) {
            groups_.join(index, state.cables[place.cable].proxy);
        });
        state.for_anchors_of<BodyPoint>(proxy.slot, [&](const BodyPoint& point) {
            groups_.join(index, state.bodies[point.body].proxy);
        });
    }

    tree_.follow(proxies_.size(), [&](Slot index) {
        return BoxTree::Item{proxies_[index].box, index};
    });
    tree_.search_pairs([&](Slot first, Slot second) {
        const Proxy& one = proxies_[first];
        const Proxy& two = proxies_[second];
        if (groups_.group(static_cast<int>(first)) != groups_.group(static_cast<int>(second)) &&
            may_meet(state, one.slot, one.body, two.slot, two.body)) {
            groups_.join(static_cast<int>(first), static_cast<int>(second));
        }
    });
}

void Gatherer::dissolve_changed(State& state) {
    for (int index = 0; index < count_of(proxies_); ++index) {
        Proxy& group = proxies_[groups_.group(index)];
        ++group.group_size;
        group.changed |= proxies_[index].island != group.island || group.island == no_slot;
    }

    homeless_.clear();
    for (int index = 0; index < count_of(proxies_); ++index) {
        const Proxy& proxy = proxies_[index];
        Proxy& group = proxies_[groups_.group(index)];
        if (!group.changed) {
            const Island& island = state.islands[group.island];
            group.changed = group.group_size !=
                            count_of(island.layout.members) + count_of(island.layout.bodies);
        }
        if (group.changed) {
            disband(state,
                    proxy.body ? state.bodies[proxy.slot].island : state.cables[proxy.slot].island);
            if (!proxy.body || group.group_size > 1) {
                homeless_.push_back(index);
            }
        }
    }
}

void Gatherer::form_islands(State& state) {
    std::sort(homeless_.begin(), homeless_.end(), [&](int a, int b) {
        return std::pair(groups_.group(a), proxies_[a].slot) <
               std::pair(groups_.group(b), proxies_[b].slot);
    });

    // Islands are large, so a level's are not moved again and again as their list grows.
    const auto groups = std::count_if(homeless_.begin(), homeless_.end(),
                                      [&](int index) { return groups_.group(index) == index; });
    const std::size_t wanted = state.islands.size() - state.spare_islands.size() + groups;
    if (wanted > 2 * state.islands.capacity()) {
        state.islands.reserve(wanted + wanted / 8);
    }

    for (auto at = homeless_.begin(); at != homeless_.end();) {
        const Slot slot = found_island(state);
        Island& island = state.islands[slot];
        for (const int group = groups_.group(*at);
             at != homeless_.end() && groups_.group(*at) == group; ++at) {
            const Proxy& proxy = proxies_[*at];
            if (proxy.body) {
                island.layout.bodies.push_back({proxy.slot});
            } else {
                island.layout.members.push_back({proxy.slot});
            }
        }
        populate(state, slot);
    }
    state.loose_cables.clear();

    std::sort(state.loose_touches.begin(), state.loose_touches.end(), in_order);
    for (const Touch& touch : state.loose_touches) {
        adopt(state, touch);
    }
    state.loose_touches.clear();
}

} // namespace bight
