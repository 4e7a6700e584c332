#include "search/solid_watch.h"

#include <bit>

#include "model/tuning.h"
#include "search/surface_watch.h"

namespace bight {

namespace {

/// Solids are searched for with one box round so many points.
constexpr int chunk_points = 8;

/// So many solids that can move are each tried against every chunk, with no tree.
constexpr std::size_t few_solids = 8;

/// A convex solid with so many features is searched once for a whole chunk.
constexpr std::size_t few_features = 64;

/// In substeps: how much of a solid's motion its margin allows for.
constexpr double solid_horizon = 4;

/// It allows for so many more, up to so many radii.
constexpr double slow_solid_horizon = 8;
constexpr double slow_solid_margin = 4;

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

/// In radii. A face is met only by a point that is straight over it, or that comes near the guard's
/// floor. One that is this far from it, and not over it, is surely clear.
constexpr double beside_face = 1.2 * guard_floor;

/// The sine of the slope at which a plane best passes over a point that lies just beside a face.
constexpr double beside_rise = beside_face / take_over_reach;

/// In radii: from this far, a feature is parted from the cable by any plane that comes to hand.
constexpr double roughly_parted = 2;

/// m from a feature within which a cable must be looked at. A thousandth more allows for rounding.
double watched_distance(const Geometry& geometry, bool rod, double radius) {
    return 1.001 * (rod || geometry.endless() ? 1 : take_over_reach) * radius;
}

/// The normal of the plane that best parts a point from a face, and from what is over the face.
Vec3 parting_normal(const Geometry& geometry, const Feature& face, const Nearest& nearest,
                    double radius) {
    const double rise = dot(nearest.normal, face.normal);
    const Vec3 sideways = nearest.normal - rise * face.normal;
    const bool beside = dot(sideways, sideways) > square(1e-3);

    // A point inside a convex solid is pushed out by a face however far off that is, so all that
    // lies under the face must be behind the plane too.
    if (geometry.convex() && rise < 0) {
        return beside ? unit(sideways) : Vec3{};
    }
    if (!beside || nearest.distance >= roughly_parted * radius || std::abs(rise) < beside_rise) {
        return nearest.normal;
    }
    return std::sqrt(1 - square(beside_rise)) * unit(sideways) +
           std::copysign(beside_rise, rise) * face.normal;
}

/// `nearest` is in the solid's frame.
void set_plane(const Collider& collider, const Feature& feature, const Nearest& nearest,
               double radius, WatchedFeature& near) {
    const Geometry& geometry = *collider.geometry;
    Vec3 normal = nearest.normal;
    double margin = (1 + 1e-6) * geometry.radius() + watched_distance(geometry, true, radius);
    if (!feature.is_rod()) {
        normal = parting_normal(geometry, feature, nearest, radius);
        const double over = margin * std::abs(dot(normal, feature.normal));
        margin = std::max(beside_face * radius, over);
        near.slack = static_cast<float>(std::max(take_over_reach * over - margin, 0.0));
    }

    near.carried = can_move(collider);
    const Vec3 out = near.carried ? normal : collider.frame.direction_out(normal);
    near.side = {static_cast<float>(out.x), static_cast<float>(out.y), static_cast<float>(out.z)};
    const Vec3 side{near.side[0], near.side[1], near.side[2]};
    near.span = feature.is_rod() ? 1 : 0;
    near.front = margin + (near.carried ? feature.support(side)
                                        : dot(side, collider.frame.origin) +
                                              feature.support(collider.frame.direction_in(side)));
}

/// As `Feature::no_nearer_than`. Most of a surface's features are parted well enough by the gap
/// between two boxes.
Nearest rough_nearest(const Geometry& geometry, const Feature& feature, const Segment& segment,
                      double radius) {
    if (!geometry.convex()) {
        const Vec3 end = feature.is_rod() ? segment.to : segment.from;
        const Bounds own = bounds_of(segment.from, end);
        const Bounds other = feature.corner_bounds();
        const Vec3 gap = highest(own.low - other.high, {}) + lowest(own.high - other.low, {});
        if (dot(gap, gap) > square(roughly_parted * radius)) {
            const Vec3 normal = (1 / length(gap)) * gap;
            return {normal, std::min(dot(normal, segment.from), dot(normal, end)) -
                                feature.support(normal)};
        }
    }
    return feature.no_nearer_than(segment);
}

/// m by which a watched point or segment stays in front of its plane in the substep.
double room_in_front(const SearchInput& input, Placements& placements, const WatchedFeature& near) {
    const auto back = [&](int row, Vec3 side) {
        return std::min(dot(side, input.motion.vector(row, near.key.own)),
                        dot(side, input.motion.vector(row, near.key.own + near.span)));
    };
    const Vec3 side{near.side[0], near.side[1], near.side[2]};
    if (!near.carried) {
        return std::min(back(Motion::start, side), back(Motion::now, side)) - near.front;
    }

    const auto back_in = [&](int row, const Frame& frame) {
        const Vec3 out = frame.direction_out(side);
        return back(row, out) - dot(out, frame.origin);
    };
    const Placement& placement = placements.of(input, near.key.other);
    return std::min(back_in(Motion::start, placement.start), back_in(Motion::now, placement.now)) -
           near.front;
}

[[gnu::noinline, gnu::flatten]] void renew_plane(const SearchInput& input, Placements& placements,
                                                 WatchedFeature& near) {
    const Collider& collider = input.scenery.colliders[near.key.other];
    std::optional<Feature> made;
    const Feature& feature = collider.geometry->feature(near.key.feature, made);
    const Frame& frame =
        can_move(collider) ? placements.of(input, near.key.other).now : collider.frame;
    const int own = near.key.own;
    const VecView now = input.motion.vectors(Motion::now);
    const Segment segment{frame.point_in(now[own]),
                          frame.point_in(now[own + (feature.is_rod() ? 1 : 0)])};
    set_plane(collider, feature, feature.no_nearer_than(segment),
              input.layout.properties[PropertyRow::radius][own], near);
}

bool is_under(const Feature& face, Vec3 point) {
    const bool flat =
        face.kind == Feature::Kind::triangle || face.kind == Feature::Kind::parallelogram;
    return flat && face.height(point) < 0 && face.covers(point);
}

} // namespace

void SolidWatcher::fit(const Layout& layout, const Scenery& scenery) {
    looks_.fit(layout.extent);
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
        return input.kernels.measure_strays(input.layout, input.motion, watch.balls, looks_.strays);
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

bool SolidWatcher::is_surely_clear(const SearchInput& input, Placements& placements,
                                   const ContactIndex& contacts, WatchedFeature& near) const {
    const int own = near.key.own;
    const auto is_clear_by = [&](double room) {
        // A body's solid moves from one iterate to the next, which the travels do not measure.
        const bool lasts = !near.carried || input.layout.bodies.empty();
        near.due =
            lasts ? 0.999F * (static_cast<float>(room) - near.slack + looks_.travels[own]) : -1;
        return room > near.slack || (room > 0 && !contacts.has_any(own));
    };
    if (is_clear_by(room_in_front(input, placements, near))) {
        return true;
    }
    const Collider& collider = input.scenery.colliders[near.key.other];
    if (collider.geometry->endless()) {
        const float drift = collider.mobile ? drifts_[near.key.other] : 0;
        return is_clear_by(near.clearance - looks_.strays.segments[own] - drift);
    }
    renew_plane(input, placements, near);
    return is_clear_by(room_in_front(input, placements, near));
}

[[gnu::noinline, gnu::flatten]] std::span<const int>
SolidWatcher::look(const SearchInput& input, Placements& placements, const ContactIndex& contacts,
                   std::span<const Freed> freed, SolidWatch& watch) {
    doubtful_.clear();
    on_surfaces_.clear();
    if (watch.is_empty()) {
        looks_.looked = false;
        return {};
    }
    input.kernels.measure_travels(input.motion, input.layout.extent, looks_);
    if (watch.edges.size() + watch.faces.size() > 0) {
        input.kernels.look_at_surfaces(input, watch, looks_, contacts, on_surfaces_);
    }
    const float first_look = std::exchange(looks_.looked, true) ? 0 : far_away;
    const float* travels = looks_.travels.data();
    WatchedFeature* features = watch.features.data();

    if (!freed.empty()) {
        freed_from_.assign(input.layout.extent, no_slot);
        for (const Freed& point : freed) {
            freed_from_[point.point] = point.collider;
        }
    }
    const auto passes = [&](Contacts::Key key) {
        return !freed.empty() && freed_from_[key.own] == static_cast<Slot>(key.other);
    };

    // Those that are due are gathered as bits first, since no branch could foresee them.
    constexpr int run = 64;
    for (int end = count_of(watch.features); end > 0; end -= run) {
        std::uint64_t due = 0;
        for (int at = std::max(end - run, 0); at < end; ++at) {
            due = 2 * due + (features[at].due <= travels[features[at].key.own] + first_look);
        }
        for (; due != 0; due &= due - 1) {
            const int at = end - 1 - std::countr_zero(due);
            if (!passes(features[at].key) &&
                !is_surely_clear(input, placements, contacts, features[at])) {
                doubtful_.push_back(at);
            }
        }
    }
    return doubtful_;
}

void SolidWatcher::renew(const SearchInput& input, Placements& placements, bool steady,
                         SolidWatch& watch) {
    const Scenery& scenery = input.scenery;
    if (!watch.listed) {
        watch.features.clear();
        watch.edges.clear();
        watch.faces.clear();
    }
    input.kernels.renew_fixed_balls(input.layout, input.motion, watch, renewed_);
    watch.listed = true;
    fit_chunks(input.layout, watch);

    const bool new_solids = !steady || !solids_still_serve(input.layout, scenery, watch);
    if (new_solids) {
        choose_solids(input, placements, watch);
    }
    const auto is_outdated = [&](const auto& near) {
        return renewed_[near.key.own] != 0 ||
               (new_solids && can_move(scenery.colliders[near.key.other]));
    };
    std::erase_if(watch.features, is_outdated);
    std::erase_if(watch.edges, is_outdated);
    std::erase_if(watch.faces, is_outdated);

    for (int chunk = 0; chunk < count_of(chunks_); ++chunk) {
        scenery.still_solids.search(chunks_[chunk], [&](Slot slot) {
            if (!scenery.colliders[slot].mobile) {
                list_chunk(input, chunk, false, slot, scenery.colliders[slot].frame, 0, watch);
            }
        });
    }
    const bool indexed = watch.solids.size() > few_solids;
    chunk_tree_.clear();
    for (int chunk = 0; indexed && chunk < count_of(chunks_); ++chunk) {
        chunk_tree_.add(chunk, chunks_[chunk]);
    }
    chunk_tree_.build();
    for (const NearSolid& solid : watch.solids) {
        const Frame frame(solid.pose);
        const Bounds bounds =
            scenery.colliders[solid.collider].bounds_at(solid.pose).widened(solid.margin);
        const auto list = [&](std::uint32_t chunk) {
            list_chunk(input, static_cast<int>(chunk), new_solids, solid.collider, frame,
                       solid.margin, watch);
        };
        chunk_tree_.search(bounds, list);
        for (std::uint32_t chunk = 0; !indexed && chunk < chunks_.size(); ++chunk) {
            if (chunks_[chunk].meets(bounds)) {
                list(chunk);
            }
        }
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
            const double drift = drift_between(placement.start_pose, placement.now_pose, lever);
            const double radius = input.layout.properties[PropertyRow::radius][0];
            return radius + solid_horizon * drift +
                   std::min(slow_solid_horizon * drift, slow_solid_margin * radius);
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

    const bool few =
        geometry.convex() && !geometry.endless() && geometry.features().size() <= few_features;
    if (few) {
        const double* radii = layout.properties[PropertyRow::radius];
        const double eased =
            deepest_eased * *std::max_element(radii + chunk * chunk_points, radii + end);
        geometry.tree().list(bounds_in(frame, chunks_[chunk]).widened(margin + eased), features_);
        if (features_.empty()) {
            return;
        }
    }

    for (int point = chunk * chunk_points; point < end; ++point) {
        const Member& member = layout.member_at(point);
        if ((!all && renewed_[point] == 0) || point + (member.closed ? 1 : 0) >= member.end ||
            !member.material.filter().meets(collider.filter)) {
            continue;
        }
        const int next = std::min(point + 1, member.end - 1);
        if (is_still_surface(collider)) {
            list_surface(input, slot, point, next, watch);
            continue;
        }
        const Segment own{frame.point_in(centres[point]), frame.point_in(centres[next])};
        const double to_rod = watched_distance(geometry, true, member.material.radius);
        const double to_face = watched_distance(geometry, false, member.material.radius);
        const double leeway = std::max(sizes[point], sizes[next]) + margin;
        const double eased =
            geometry.convex() ? deepest_eased * member.material.radius + sizes[point] : 0;
        const Bounds near_point =
            bounds_of(own.from, own.from).widened(std::max(sizes[point] + margin + to_face, eased));

        const auto consider = [&](int index, const Feature& feature) {
            if (feature.is_rod() ? next == point : !feature.may_meet(near_point)) {
                return;
            }
            const Nearest nearest = rough_nearest(geometry, feature, own, member.material.radius);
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
                    set_plane(collider, feature, nearest, member.material.radius,
                              watch.features.back());
                }
            }
        };
        Bounds near = bounds_of(own.from, own.to).widened(leeway + to_rod);
        near.grow(near_point);
        if (!few) {
            geometry.search(near, consider);
            continue;
        }
        for (const BoxTree::Item& item : features_) {
            if (item.bounds.meets(near)) {
                consider(static_cast<int>(item.id), geometry.features()[item.id]);
            }
        }
    }
}

} // namespace bight
