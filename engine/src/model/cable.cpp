#include "model/cable.h"

namespace bight {

namespace {

/// A place this share of a segment from a point is that point, whatever rounding did to `along`.
constexpr double on_point = 1e-4;

template <class T> bool insert_sorted(std::vector<T>& sorted, const T& item) {
    const auto place = std::lower_bound(sorted.begin(), sorted.end(), item);
    if (place != sorted.end() && *place == item) {
        return false;
    }
    sorted.insert(place, item);
    return true;
}

} // namespace

void Cable::attach(Slot fixture) { insert_sorted(fixtures, fixture); }

bool Cable::free(Freed point) { return insert_sorted(freed, point); }

Spot Cable::spot(double along) const {
    const auto beyond = std::upper_bound(arc.begin() + 1, arc.end() - 1, along);
    const int index = static_cast<int>(beyond - arc.begin()) - 1;
    const double share = (along - arc[index]) / rest[index];
    if (share > 1 - on_point) {
        return {after(index), 0};
    }
    return {index, share < on_point ? 0 : share};
}

double Cable::along(Spot spot) const {
    return arc[spot.point] + (spot.share == 0 ? 0 : spot.share * rest[spot.point]);
}

Node Cable::node_at(Spot spot) const {
    const Node& a = nodes[spot.point];
    if (spot.share == 0) {
        return a;
    }
    const Node& b = nodes[after(spot.point)];
    const double t = spot.share;
    return {mix(a.position, b.position, t),   mix(a.velocity, b.velocity, t),
            mix(a.last_move, b.last_move, t), mix(a.last_kick, b.last_kick, t),
            mix(a.resting, b.resting, t),     a.tension};
}

void Cable::take_tension_from_strain() {
    for (int index = 0; index < segment_count(); ++index) {
        const double strain = bight::length(segment(index).span()) / rest[index] - 1;
        nodes[index].tension = strain / material.compliance();
    }
}

void Cable::measure() {
    arc.resize(rest.size() + 1);
    arc[0] = 0;
    longest = 0;
    for (std::size_t index = 0; index < rest.size(); ++index) {
        arc[index + 1] = arc[index] + rest[index];
        longest = std::max(longest, rest[index]);
    }
}

void Cable::find_users_points() {
    if (is_thinned()) {
        assert(thinning.kept.size() == points.size() && !is_refined() && "it was not filled in");
        users_points.resize(thinning.rest.size() + 1);
        for (int segment = 0; segment < segment_count(); ++segment) {
            const Vec3 slope = (1 / rest[segment]) * (points[segment + 1] - points[segment]);
            Vec3 place = points[segment];
            for (int own = thinning.kept[segment]; own < thinning.kept[segment + 1]; ++own) {
                users_points[own] = place;
                place += thinning.rest[own] * slope;
            }
        }
        users_points.back() = points.back();
        return;
    }

    users_points.clear();
    users_rest.clear();
    for (int point = 0; point < count_of(origins); ++point) {
        if (!is_added(point)) {
            users_points.push_back(points[point]);
        }
        if (point < segment_count() && !is_added(point)) {
            users_rest.push_back(rest[point]);
        } else if (point < segment_count()) {
            users_rest.back() += rest[point];
        }
    }
}

void Cable::show(int point) {
    if (is_refined()) {
        origins[point] = Origin::user;
        publish();
    }
}

void Cable::publish() {
    // Ends are always the user's, even where a cut has made one of an added point.
    if (is_refined()) {
        origins.front() = Origin::user;
        origins.back() = closed ? origins.back() : Origin::user;
    }
    if (std::count(origins.begin(), origins.end(), Origin::user) == std::ssize(origins)) {
        origins.clear();
    }

    measure();
    points.resize(nodes.size());
    bounds = {};
    velocities = {};
    for (std::size_t point = 0; point < nodes.size(); ++point) {
        points[point] = nodes[point].position;
        bounds.grow(nodes[point].position);
        velocities.grow(nodes[point].velocity);
    }
    find_users_points();
}

Meeting meeting_of(const Cable& one, const Cable& other) {
    return meeting_of(one.material, other.material,
                      one.nodes[0].position.z - other.nodes[0].position.z);
}

} // namespace bight
