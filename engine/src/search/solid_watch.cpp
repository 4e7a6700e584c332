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
            watch.listed =
                std::any_of(watch.solids.begin(), watch.solids.end(),
                            [&](const NearSolid& solid) { return solid.collider == slot; });
        }
    });
}

void SolidWatcher::cover(const SearchInput& input, Placements& placements, const Contacts& contacts,
                         SolidWatch& watch) {
    const auto all_inside = [&] {
        return input.kernels.measure_strays(input.layout, input.motion, watch.balls, strays_) &&
               measure_drifts(input, placements, watch);
    };
    if (!watch.listed || !all_inside()) {
        input.kernels.place_fixed_balls(input.layout, input.motion, watch.balls);
        contacts_.build(contacts, input.layout.extent);
        list(input, placements, watch);
        [[maybe_unused]] const bool covered = all_inside();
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

void SolidWatcher::list(const SearchInput& input, Placements& placements, SolidWatch& watch) {
    const Scenery& scenery = input.scenery;
    watch.features.clear();
    watch.solids.clear();
    watch.listed = true;
    fit_chunks(input.layout, watch);

    for (int chunk = 0; chunk < count_of(chunks_); ++chunk) {
        scenery.still_solids.search(chunks_[chunk], [&](Slot slot) {
            if (!scenery.colliders[slot].mobile) {
                list_chunk(input, chunk, slot, scenery.colliders[slot].frame, 0, watch);
            }
        });
    }
    scenery.mobile_index.search(watch.bounds, [&](Slot slot) {
        list_mobile(input, slot, placements.of(input, slot), watch);
    });
    for (const Slot slot : input.layout.body_colliders) {
        list_mobile(input, slot, placements.of(input, slot), watch);
    }
}

void SolidWatcher::fit_chunks(const Layout& layout, SolidWatch& watch) {
    const double* radius = layout.properties[PropertyRow::radius];
    const double* axial = layout.properties[PropertyRow::tensile];
    const VecView centres = watch.balls.vectors(BallRow::centre);
    const double* sizes = watch.balls[BallRow::size];
    chunks_.clear();
    watch.bounds = {};
    for (int first = 0; first < layout.extent; first += chunk_points) {
        const int last = std::min(first + chunk_points, layout.extent) - 1;
        Bounds bounds;
        double reach = 0;
        for (int point = first; point <= (axial[last] > 0 ? last + 1 : last); ++point) {
            bounds.grow(centres[point]);
            reach = std::max(reach, sizes[point] + 1.001 * radius[point]);
        }
        chunks_.push_back(bounds.widened(reach));
        watch.bounds.grow(chunks_.back());
    }
}

void SolidWatcher::list_mobile(const SearchInput& input, Slot slot, const Placement& placement,
                               SolidWatch& watch) {
    const Bounds& all = watch.bounds;
    const double lever =
        length(all.centre() - placement.start_pose.position) + length(all.half_size());
    const double margin =
        solid_horizon * drift_between(placement.start_pose, placement.now_pose, lever) +
        input.layout.properties[PropertyRow::radius][0];
    watch.solids.push_back({slot, placement.start_pose, margin, lever});

    const Bounds bounds =
        input.scenery.colliders[slot].bounds_at(placement.start_pose).widened(margin);
    for (int chunk = 0; chunk < count_of(chunks_); ++chunk) {
        if (bounds.meets(chunks_[chunk])) {
            list_chunk(input, chunk, slot, placement.start, margin, watch);
        }
    }
}

void SolidWatcher::list_chunk(const SearchInput& input, int chunk, Slot slot, const Frame& frame,
                              double margin, SolidWatch& watch) {
    const Layout& layout = input.layout;
    const Collider& collider = input.scenery.colliders[slot];
    const Geometry& geometry = *collider.geometry;
    const VecView centres = watch.balls.vectors(BallRow::centre);
    const double* sizes = watch.balls[BallRow::size];
    const int first = chunk * chunk_points;
    const int end = std::min(first + chunk_points, layout.extent);

    geometry.search(bounds_in(frame, chunks_[chunk].widened(margin)), [&](Slot index) {
        const Feature& feature = geometry.features()[index];
        const int span = feature.is_rod() ? 1 : 0;
        for (int point = first; point < end; ++point) {
            const Member& member = layout.member_at(point);
            if (point + (member.closed ? 1 : span) >= member.end ||
                !member.material.filter().meets(collider.filter)) {
                continue;
            }
            const Segment own{frame.point_in(centres[point]),
                              frame.point_in(centres[point + span])};
            const double clearance = feature.nearest_to(own).distance - geometry.radius() -
                                     1.001 * member.material.radius;
            const Contacts::Key key{point, static_cast<int>(slot), static_cast<int>(index)};
            if (clearance < std::max(sizes[point], sizes[point + span]) + margin &&
                !contacts_.has(key)) {
                watch.features.push_back({key, static_cast<float>(clearance)});
            }
        }
    });
}

} // namespace bight
