#include "editing/terrain.h"

#include "editing/removal.h"
#include "islands/membership.h"

namespace bight {

namespace {

/// A lift fades out over so many times its own height, and so many radii more. So cables that lie
/// on each other keep their order, and at least three quarters of their distance.
constexpr double fading_lifts = 4;
constexpr double fading_radii = 16;

struct Edit {
    const HeightSurface& before;
    const HeightSurface& after;
    Frame frame;

    /// How a point of a cable moves, in the world.
    [[nodiscard]] Vec3 lift_at(Vec3 position, double radius) const {
        const Vec3 place = frame.point_in(position);
        const double ground = before.height_at(place);
        const double rise = after.height_at(place) - ground;
        const double above = place.y - ground;
        if (!(rise > 0 && above >= 0)) {
            return {};
        }
        const double share = 1 - above / (fading_lifts * rise + fading_radii * radius);
        return frame.direction_out({0, rise * std::max(share, 0.0), 0});
    }
};

/// A place that is held rigidly stays, and is then in the ground like one that was pinned there.
void lift_cable(const State& state, const Edit& edit, Cable& cable) {
    std::vector<bool> held(cable.nodes.size());
    for (const Slot slot : cable.fixtures) {
        if (is_rigid(state.fixtures[slot], cable.material)) {
            const Spot spot = cable.spot(place_of(state.fixtures[slot]).along);
            held[spot.point] = true;
            held[spot.share > 0 ? cable.after(spot.point) : spot.point] = true;
        }
    }
    for (std::size_t point = 0; point < held.size(); ++point) {
        Vec3& position = cable.nodes[point].position;
        Vec3 lift = held[point] ? Vec3{} : edit.lift_at(position, cable.material.radius);
        lift.z = cable.material.keeps_to_plane() ? 0 : lift.z;
        position += lift;
    }
    cable.publish();
    cable.misplaced = true;
}

} // namespace

void edit_heights(State& state, Slot collider, const HeightPatch& patch) {
    Collider& solid = state.colliders[collider];
    const std::shared_ptr<const Geometry> old = solid.geometry;
    solid.geometry = std::make_shared<Geometry>(old->heights()->edited(patch));
    const Edit edit{*old->heights(), *solid.geometry->heights(), Frame(state.world_pose(solid))};

    if (solid.body != no_slot) {
        wake(state, state.bodies[solid.body].island);
    } else if (const Bounds bounds = solid.bounds_at(solid.pose);
               !bounds.holds(solid.swept) || !solid.swept.holds(bounds)) {
        solid.swept = bounds;
        state.still_solids_stale = true;
    }
    forget_contacts_of_features(
        state, collider, [&](int feature) { return edit.before.depends_on(patch, feature); });

    Bounds changed = edit.before.bounds_round(patch);
    changed.grow(edit.after.bounds_round(patch));
    changed = bounds_out(edit.frame, changed);
    for (Slot slot = 0; slot < state.cables.size(); ++slot) {
        Cable& cable = state.cables[slot];
        if (state.cables.used(slot) && cable.material.filter().meets(solid.filter) &&
            cable.bounds.widened(cable.material.radius).meets(changed)) {
            stir(state, slot);
            lift_cable(state, edit, cable);
        }
    }
}

} // namespace bight
