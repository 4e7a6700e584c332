#include "search/solid_watch.h"

namespace bight {

namespace {

/// Solids are searched for with one box round so many points.
constexpr int chunk_points = 8;

/// In substeps: how much of a solid's motion its margin allows for.
constexpr double solid_horizon = 4;

double drift_between(const Pose& from, const Pose& to, double lever) {
    const double turned =
        from.rotation == to.rotation ? 0 : length(turn_between(from.rotation, to.rotation));
    return length(to.position - from.position) + lever * turned;
}

/// A lever is longer than it need be by this factor, so that it lasts while the balls move.
constexpr double lever_allowance = 1.25;

double reach_of(const Layout& layout, const Balls& balls, int point) {
    return balls[BallRow::size][point] +
           1.001 * take_over_reach * layout.properties[PropertyRow::radius][point];
}

/// A lever that reaches all the cables.
double lever_of(const Bounds& bounds, const Pose& pose) {
    return length(bounds.centre() - pose.position) + length(bounds.half_size());
}

/// m: the farthest from its ball's centre that any point is watched.
double widest_reach(const Layout& layout, const Balls& balls) {
    double reach = 0;
    for (int point = 0; point < layout.extent; ++point) {
        reach = std::max(reach, reach_of(layout, balls, point));
    }
    return reach;
}

/// A lever that serves however long the cables are. In the solid's frame, a place on a cable that
/// is d from the origin strays by at most reach + margin + θ d when the solid turns by θ. This
/// lever keeps θ under a half, so no place that is farther off than the lever can come to the
/// solid.
double own_lever(const Collider& collider, double reach, double margin) {
    return 2 * (collider.geometry->extent() + reach + margin);
}

bool can_move(const Collider& collider) { return collider.mobile || collider.body != no_slot; }

bool knows(const SolidWatch& watch, Slot slot) {
    return std::any_of(watch.solids.begin(), watch.solids.end(),
                       [&](const NearSolid& solid) { return solid.collider == slot; });
}

/// Whether the watch's solids that can move are still all that are near, with levers that reach.
bool solids_still_serve(const Layout& layout, const Scenery& scenery, const SolidWatch& watch) {
    const double reach = watch.solids.empty() ? 0 : widest_reach(layout, watch.balls);
    bool serve = std::all_of(watch.solids.begin(), watch.solids.end(), [&](const NearSolid& solid) {
        return std::min(lever_of(watch.bounds, solid.pose),
                        own_lever(scenery.colliders[solid.collider], reach, solid.margin)) <=
               solid.lever;
    });
    scenery.mobile_index.search(watch.bounds,
                                [&](Slot slot) { serve = serve && knows(watch, slot); });
    return serve;
}

/// In radii: how far beside a convex solid's face a point is surely clear of it.
constexpr double beside_face = 0.8;

/// m from a feature within which a cable must be looked at. A thousandth more allows for rounding.
double watched_distance(const Geometry& geometry, bool rod, double radius) {
    return 1.001 * (rod || geometry.endless() ? 1 : take_over_reach) * radius;
}

/// `normal` is in the solid's frame.
void set_plane(const Collider& collider, const Feature& feature, Vec3 normal, double radius,
               WatchedFeature& near) {
    const Geometry& geometry = *collider.geometry;
    double margin =
        (1 + 1e-6) * geometry.radius() + watched_distance(geometry, feature.is_rod(), radius);

    // A point inside a convex solid is pushed out by a face however far off that is, so all that
    // lies under the face must be behind the plane too.
    if (const double rise = dot(normal, feature.normal);
        geometry.convex() && !feature.is_rod() && rise < 0) {
        const Vec3 sideways = normal - rise * feature.normal;
        normal = length(sideways) > 1e-3 ? unit(sideways) : Vec3{};
        margin = geometry.radius() + beside_face * radius;
    }

    near.carried = can_move(collider);
    const Frame frame = near.carried ? Frame() : collider.frame;
    const Vec3 out = frame.direction_out(normal);
    near.side = {static_cast<float>(out.x), static_cast<float>(out.y), static_cast<float>(out.z)};
    const Vec3 side{near.side[0], near.side[1], near.side[2]};
    near.span = feature.is_rod() ? 1 : 0;
    near.front = dot(side, frame.origin) + feature.support(frame.direction_in(side)) + margin;
}

bool is_under(const Feature& face, Vec3 point) {
    const bool flat =
        face.kind == Feature::Kind::triangle || face.kind == Feature::Kind::parallelogram;
    return flat && face.height(point) < 0 && face.covers(point);
}

} // namespace

void SolidWatcher::fit(const Layout& layout, const Scenery& scenery) {
    strays_.fit(layout.extent);
    ensure_size(drifts_, scenery.colliders.size());
}

void SolidWatcher::review(const Scenery& scenery, SolidWatch& watch) {
    watch.listed &= watch.edition == scenery.solids_edition;
    watch.edition = scenery.solids_edition;

    scenery.mobile_index.search(watch.bounds, [&](Slot slot) {
        if (watch.listed && scenery.colliders[slot].moving) {
            watch.listed = knows(watch, slot);
        }
    });
}

[[gnu::noinline]] void SolidWatcher::cover(const SearchInput& input, Placements& placements,
                                           const Contacts& contacts, SolidWatch& watch) {
    const auto all_inside = [&] {
        return input.kernels.measure_strays(input.layout, input.motion, watch.balls, strays_);
    };
    const bool steady = watch.listed && measure_drifts(input, placements, watch);
    if (!steady || !all_inside()) {
        contacts_.build(contacts, input.layout.extent);
        renew(input, placements, steady, watch);
        [[maybe_unused]] const bool covered =
            all_inside() && measure_drifts(input, placements, watch);
        assert(covered && "the list misses features unless all paths are inside their margins");
    }
    input.stopwatch.lap(&StageTimes::broad_phase);
}

bool SolidWatcher::measure_drifts(const SearchInput& input, Placements& placements,
                                  const SolidWatch& watch) {
    bool within = true;
    for (const NearSolid& solid : watch.solids) {
        const Placement& placement = placements.of(input, solid.collider);
        const double drift = std::max(drift_between(solid.pose, placement.start_pose, solid.lever),
                                      drift_between(solid.pose, placement.now_pose, solid.lever));
        drifts_[solid.collider] = static_cast<float>(1.0001 * drift);
        within &= drift <= solid.margin;
    }
    return within;
}

bool SolidWatcher::is_clear_by_new_plane(const SearchInput& input, Placements& placements,
                                         WatchedFeature& near) {
    const Collider& collider = input.scenery.colliders[near.key.other];
    if (collider.geometry->endless()) {
        return false;
    }
    std::optional<Feature> made;
    const Feature& feature = collider.geometry->feature(near.key.feature, made);
    const Frame& frame =
        can_move(collider) ? placements.of(input, near.key.other).now : collider.frame;
    const int own = near.key.own;
    const VecView now = input.motion.vectors(Motion::now);
    const Segment segment{frame.point_in(now[own]),
                          frame.point_in(now[own + (feature.is_rod() ? 1 : 0)])};
    set_plane(collider, feature, feature.no_nearer_than(segment).normal,
              input.layout.properties[PropertyRow::radius][own], near);
    return stays_in_front(input, placements, near);
}

void SolidWatcher::renew(const SearchInput& input, Placements& placements, bool steady,
                         SolidWatch& watch) {
    const Scenery& scenery = input.scenery;
    if (!watch.listed) {
        watch.features.clear();
    }
    input.kernels.renew_fixed_balls(input.layout, input.motion, watch, renewed_);
    watch.listed = true;
    fit_chunks(input.layout, watch);

    const bool new_solids = !steady || !solids_still_serve(input.layout, scenery, watch);
    if (new_solids) {
        choose_solids(input, placements, watch);
    }
    std::erase_if(watch.features, [&](const WatchedFeature& near) {
        return renewed_[near.key.own] != 0 ||
               (new_solids && can_move(scenery.colliders[near.key.other]));
    });

    for (int chunk = 0; chunk < count_of(chunks_); ++chunk) {
        scenery.still_solids.search(chunks_[chunk], [&](Slot slot) {
            if (!scenery.colliders[slot].mobile) {
                list_chunk(input, chunk, false, slot, scenery.colliders[slot].frame, 0, watch);
            }
        });
    }
    chunk_tree_.clear();
    for (int chunk = 0; !watch.solids.empty() && chunk < count_of(chunks_); ++chunk) {
        chunk_tree_.add(chunk, chunks_[chunk]);
    }
    chunk_tree_.build();
    for (const NearSolid& solid : watch.solids) {
        const Frame frame(solid.pose);
        const Bounds bounds = scenery.colliders[solid.collider].bounds_at(solid.pose);
        chunk_tree_.search(bounds.widened(solid.margin), [&](std::uint32_t chunk) {
            list_chunk(input, static_cast<int>(chunk), new_solids, solid.collider, frame,
                       solid.margin, watch);
        });
    }
}

void SolidWatcher::fit_chunks(const Layout& layout, SolidWatch& watch) {
    const double* axial = layout.properties[PropertyRow::tensile];
    const VecView centres = watch.balls.vectors(BallRow::centre);
    chunks_.clear();
    watch.bounds = {};
    for (int first = 0; first < layout.extent; first += chunk_points) {
        const int last = std::min(first + chunk_points, layout.extent) - 1;
        Bounds bounds;
        double reach = 0;
        for (int point = first; point <= (axial[last] > 0 ? last + 1 : last); ++point) {
            bounds.grow(centres[point]);
            reach = std::max(reach, reach_of(layout, watch.balls, point));
        }
        chunks_.push_back(bounds.widened(reach));
        watch.bounds.grow(chunks_.back());
    }
}

void SolidWatcher::choose_solids(const SearchInput& input, Placements& placements,
                                 SolidWatch& watch) {
    const double reach = widest_reach(input.layout, watch.balls);
    const auto choose = [&](Slot slot) {
        const Placement& placement = placements.of(input, slot);
        const auto margin_for = [&](double lever) {
            return solid_horizon * drift_between(placement.start_pose, placement.now_pose, lever) +
                   input.layout.properties[PropertyRow::radius][0];
        };
        // The short lever serves unless the solid spins fast.
        const Collider& collider = input.scenery.colliders[slot];
        const double whole = lever_allowance * lever_of(watch.bounds, placement.start_pose);
        const double own =
            std::min(lever_allowance * own_lever(collider, reach, margin_for(0)), whole);
        const double lever = own_lever(collider, reach, margin_for(own)) <= own ? own : whole;
        const double margin = margin_for(lever);
        watch.solids.push_back({slot, placement.start_pose, margin, lever});
    };
    watch.solids.clear();
    input.scenery.mobile_index.search(watch.bounds, choose);
    std::for_each(input.layout.body_colliders.begin(), input.layout.body_colliders.end(), choose);
}

[[gnu::flatten]] void SolidWatcher::list_chunk(const SearchInput& input, int chunk, bool all,
                                               Slot slot, const Frame& frame, double margin,
                                               SolidWatch& watch) {
    const Layout& layout = input.layout;
    const Collider& collider = input.scenery.colliders[slot];
    const Geometry& geometry = *collider.geometry;
    const VecView centres = watch.balls.vectors(BallRow::centre);
    const double* sizes = watch.balls[BallRow::size];
    const int end = std::min((chunk + 1) * chunk_points, layout.extent);

    for (int point = chunk * chunk_points; point < end; ++point) {
        const Member& member = layout.member_at(point);
        if ((!all && renewed_[point] == 0) || point + (member.closed ? 1 : 0) >= member.end ||
            !member.material.filter().meets(collider.filter)) {
            continue;
        }
        const int next = std::min(point + 1, member.end - 1);
        const Segment own{frame.point_in(centres[point]), frame.point_in(centres[next])};
        const double to_rod = watched_distance(geometry, true, member.material.radius);
        const double to_face = watched_distance(geometry, false, member.material.radius);
        const double leeway = std::max(sizes[point], sizes[next]) + margin;
        const double eased = geometry.convex() ? deepest_eased * member.material.radius : 0;
        const Bounds near_point =
            bounds_of(own.from, own.from).widened(std::max(sizes[point] + margin + to_face, eased));

        const auto consider = [&](int index, const Feature& feature) {
            if (feature.is_rod() ? next == point : !feature.may_meet(near_point)) {
                return;
            }
            const Nearest nearest = feature.no_nearer_than(own);
            const double clearance =
                nearest.distance - geometry.radius() - (feature.is_rod() ? to_rod : to_face);
            const Contacts::Key key{point, static_cast<int>(slot), index};

            // A point that was put just inside a convex solid touches the face above it.
            if (!feature.is_rod() && nearest.distance <= eased && is_under(feature, own.from)) {
                if (!contacts_.has(key)) {
                    watch.features.push_back({key, -1});
                }
            } else if (clearance < (feature.is_rod() ? leeway : sizes[point] + margin) &&
                       !contacts_.has(key)) {
                watch.features.push_back({key, static_cast<float>(clearance)});
                if (!geometry.endless()) {
                    set_plane(collider, feature, nearest.normal, member.material.radius,
                              watch.features.back());
                }
            }
        };
        Bounds near = bounds_of(own.from, own.to).widened(leeway + to_rod);
        near.grow(near_point);
        geometry.search(near, consider);
    }
}

} // namespace bight
