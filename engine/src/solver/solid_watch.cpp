#include "solver/solid_watch.h"

#include "kernels/kernels.h"
#include "solver/body_forces.h"

namespace bight {

namespace {

constexpr int chunk_points = 8;

/// In substeps: how much of a solid's motion its margin allows for.
constexpr double solid_horizon = 4;

double drift_between(const Pose& from, const Pose& to, double lever) {
    const double turned =
        from.rotation == to.rotation ? 0 : length(turn_between(from.rotation, to.rotation));
    return length(to.position - from.position) + lever * turned;
}

/// Returns whether all are within their margins.
bool measure_drifts(Workspace& work) {
    bool within = true;
    for (const NearSolid& solid : work.island->watch.solids) {
        const Placement& placement = placement_of(work, solid.collider);
        const double drift = std::max(drift_between(solid.pose, placement.start_pose, solid.lever),
                                      drift_between(solid.pose, placement.now_pose, solid.lever));
        work.solid_drifts[solid.collider] = static_cast<float>(1.0001 * drift);
        within &= drift <= solid.margin;
    }
    return within;
}

class FeatureLister {
public:
    explicit FeatureLister(Workspace& work)
        : work_(work), state_(*work.state), island_(*work.island), watch_(island_.watch),
          centres_(watch_.balls.vectors(BallRow::fixed_centre)),
          sizes_(watch_.balls[BallRow::fixed_size]) {}

    void list() {
        watch_.features.clear();
        watch_.solids.clear();
        work_.index_contacts(island_.solid_contacts);
        fit_chunks();

        for (int chunk = 0; chunk < count_of(work_.chunks); ++chunk) {
            state_.still_solids.search(work_.chunks[chunk], [&](Slot slot) {
                if (!state_.colliders[slot].mobile) {
                    list_chunk(chunk, slot, state_.colliders[slot].frame, 0);
                }
            });
        }
        for (const Slot slot : state_.mobile_solids) {
            if (state_.colliders[slot].swept.meets(watch_.fixed_bounds)) {
                list_mobile(slot);
            }
        }
        for (const BodyMember& member : island_.bodies) {
            for (const Slot slot : state_.bodies[member.body].colliders) {
                list_mobile(slot);
            }
        }
    }

private:
    void fit_chunks() {
        const double* radius = island_.properties[PropertyRow::radius];
        const double* axial = island_.properties[PropertyRow::tensile];
        work_.chunks.clear();
        watch_.fixed_bounds = {};
        for (int first = 0; first < island_.extent; first += chunk_points) {
            const int last = std::min(first + chunk_points, island_.extent) - 1;
            Bounds bounds;
            double reach = 0;
            for (int point = first; point <= (axial[last] > 0 ? last + 1 : last); ++point) {
                bounds.grow(centres_[point]);
                reach = std::max(reach, sizes_[point] + 1.001 * radius[point]);
            }
            work_.chunks.push_back(bounds.widened(reach));
            watch_.fixed_bounds.grow(work_.chunks.back());
        }
    }

    void list_mobile(Slot slot) {
        const Collider& collider = state_.colliders[slot];
        const Placement& placement = placement_of(work_, slot);
        const Bounds& all = watch_.fixed_bounds;
        const double lever =
            length(all.centre() - placement.start_pose.position) + length(all.half_size());
        const double margin =
            solid_horizon * drift_between(placement.start_pose, placement.now_pose, lever) +
            island_.properties[PropertyRow::radius][0];
        watch_.solids.push_back({slot, placement.start_pose, margin, lever});

        const Bounds bounds = collider.bounds_at(placement.start_pose).widened(margin);
        for (int chunk = 0; chunk < count_of(work_.chunks); ++chunk) {
            if (bounds.meets(work_.chunks[chunk])) {
                list_chunk(chunk, slot, placement.start, margin);
            }
        }
    }

    void list_chunk(int chunk, Slot slot, const Frame& frame, double margin) {
        const Collider& collider = state_.colliders[slot];
        const Geometry& geometry = *collider.geometry;
        const int first = chunk * chunk_points;
        const int end = std::min(first + chunk_points, island_.extent);

        geometry.search(bounds_in(frame, work_.chunks[chunk].widened(margin)), [&](Slot index) {
            const Feature& feature = geometry.features()[index];
            const int span = feature.is_rod() ? 1 : 0;
            for (int point = first; point < end; ++point) {
                const Member& member = island_.member_at(point);
                const Material& material = state_.cables[member.cable].material;
                if (point + (member.closed ? 1 : span) >= member.end ||
                    !material.filter.meets(collider.filter)) {
                    continue;
                }
                const Segment own{frame.point_in(centres_[point]),
                                  frame.point_in(centres_[point + span])};
                const double slack =
                    feature.nearest_to(own).distance - geometry.radius() - 1.001 * material.radius;
                const Contacts::Key key{point, static_cast<int>(slot), static_cast<int>(index)};
                if (slack < std::max(sizes_[point], sizes_[point + span]) + margin &&
                    !work_.has_contact(island_.solid_contacts, key)) {
                    watch_.features.push_back({key, static_cast<float>(slack)});
                }
            }
        });
    }

    Workspace& work_;
    const State& state_;
    Island& island_;
    Watch& watch_;
    VecRows centres_;
    const double* sizes_;
};

} // namespace

const Placement& placement_of(Workspace& work, Slot collider) {
    Placement& placement = work.placements[collider];
    if (placement.stamp != work.stamp) {
        const Collider& solid = work.state->colliders[collider];
        if (solid.body != no_slot) {
            placement.start_pose = start_pose_of(work, solid.body) * solid.pose;
            placement.now_pose = pose_of(work, solid.body) * solid.pose;
        } else {
            placement.start_pose = solid.moving ? solid.pose_at(work.substep.from) : solid.pose;
            placement.now_pose = solid.moving ? solid.pose_at(work.substep.to) : solid.pose;
        }
        placement.start = Frame(placement.start_pose);
        placement.now = Frame(placement.now_pose);
        placement.stamp = work.stamp;
    }
    return placement;
}

void review_solid_watch(Workspace& work) {
    const State& state = *work.state;
    Watch& watch = work.island->watch;
    watch.solids_listed &= watch.solids_edition == state.solids_edition;
    watch.solids_edition = state.solids_edition;

    for (const Slot slot : state.mobile_solids) {
        const Collider& collider = state.colliders[slot];
        if (watch.solids_listed && collider.moving && collider.swept.meets(watch.fixed_bounds)) {
            watch.solids_listed =
                std::any_of(watch.solids.begin(), watch.solids.end(),
                            [&](const NearSolid& solid) { return solid.collider == slot; });
        }
    }
}

void watch_solids(Workspace& work) {
    const Kernels& kernels = *work.kernels;
    Watch& watch = work.island->watch;
    if (!watch.solids_listed || !kernels.measure_strays(work, true) || !measure_drifts(work)) {
        kernels.place_fixed_balls(work);
        FeatureLister(work).list();
        kernels.measure_strays(work, true);
        measure_drifts(work);
        watch.solids_listed = true;
    }
    work.lap(&StageTimes::broad_phase);
}

} // namespace bight
