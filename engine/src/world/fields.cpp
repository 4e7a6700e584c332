// Wind, regions and blasts.
#include "stepping/fields.h"

#include "editing/thinning.h"
#include "islands/membership.h"
#include "model/soundness.h"
#include "world/impl.h"
#include "world/lookup.h"

namespace bight {

namespace {

/// A blast is sampled so often for each of its radii along a segment, and no more often than
/// `most_blast_samples`.
constexpr double blast_samples = 8;
constexpr double most_blast_samples = 1000;

Region region_of(const RegionDef& def) {
    Region region;
    region.def = def;
    region.def.pose = checked_pose("pose", def.pose);
    for (Volume& volume : region.def.volumes) {
        volume.pose = checked_pose("volumes pose", volume.pose);
    }
    region.build();
    return region;
}

/// kg at each point, with the weights.
std::vector<double> point_masses(const State& state, const Cable& cable) {
    std::vector<double> masses(cable.nodes.size());
    const auto add = [&](Spot spot, double mass) {
        masses[spot.point] += (1 - spot.share) * mass;
        masses[cable.after(spot.point)] += spot.share * mass;
    };
    for (int index = 0; index < cable.segment_count(); ++index) {
        add({index, 0.5}, cable.material.mass_per_metre * cable.rest[index]);
    }
    for (const Slot slot : cable.fixtures) {
        if (const Weight* weight = std::get_if<Weight>(&state.fixtures[slot])) {
            add(cable.spot(weight->place.along), weight->mass);
        }
    }
    return masses;
}

/// N·s on each point.
std::vector<Vec3> blast_impulses(const Cable& cable, const Blast& blast) {
    std::vector<Vec3> impulses(cable.nodes.size());
    for (int index = 0; index < cable.segment_count(); ++index) {
        const Segment segment = cable.segment(index);
        const double samples = std::min(std::ceil(blast_samples * cable.rest[index] / blast.radius),
                                        most_blast_samples);
        for (int sample = 0; sample < samples; ++sample) {
            const double share = (sample + 0.5) / samples;
            const Vec3 offset = segment.at(share) - blast.centre;
            const Vec3 outward = offset / (length(offset) + coincident);
            const double outline =
                2 * cable.material.radius * length(cross(segment.span(), outward)) / samples;
            const double strength = std::max(1 - length(offset) / blast.radius, 0.0);
            const Vec3 impulse = (strength * blast.impulse * outline) * outward;
            impulses[index] += (1 - share) * impulse;
            impulses[cable.after(index)] += share * impulse;
        }
    }
    return impulses;
}

void throw_cable(State& state, Slot slot, const Blast& blast) {
    Cable& cable = state.cables[slot];
    const std::vector<Vec3> impulses = blast_impulses(cable, blast);
    if (std::all_of(impulses.begin(), impulses.end(), [](Vec3 one) { return one == Vec3{}; })) {
        return;
    }
    const std::vector<double> masses = point_masses(state, cable);
    for (std::size_t point = 0; point < impulses.size(); ++point) {
        Vec3 kick =
            impulses[point] / std::max(masses[point], length(impulses[point]) / fastest_pull);
        kick.z = cable.material.keeps_to_plane() ? 0 : kick.z;
        cable.nodes[point].velocity += kick;
    }
    cable.publish();
    cable.pace.last_substep = 0;
    stir(state, slot);
}

} // namespace

void World::set_wind(const Wind& wind) {
    check_wind(wind);
    if (std::exchange(impl_->state.settings.wind, wind) != wind) {
        stir_in_air(impl_->state);
    }
}

void World::set_air_density(double air_density) {
    check_amount("air_density", air_density);
    if (std::exchange(impl_->state.settings.air_density, air_density) != air_density) {
        stir_in_air(impl_->state);
    }
}

RegionId World::add_region(const RegionDef& def) {
    State& state = impl_->state;
    check_room("regions", state.regions);
    const Slot slot = state.regions.add(region_of(def));
    state.order_regions();
    stir_in_region(state, state.regions[slot]);
    return state.regions.handle<RegionId>(slot);
}

void World::move(RegionId region, const Pose& pose) {
    State& state = impl_->state;
    Region& moved = state.regions[slot_of(state, region)];
    if (const Pose checked = checked_pose("pose", pose); checked != moved.def.pose) {
        stir_in_region(state, moved);
        moved.def.pose = checked;
        moved.place();
        stir_in_region(state, moved);
    }
}

void World::update(RegionId region, const RegionDef& def) {
    State& state = impl_->state;
    Region& changed = state.regions[slot_of(state, region)];
    Region wanted = region_of(def);
    wanted.drift = changed.drift;
    stir_in_region(state, changed);
    changed = std::move(wanted);
    state.order_regions();
    stir_in_region(state, changed);
}

void World::blast(const Blast& blast) {
    check_place("centre", blast.centre);
    check_size("radius", blast.radius);
    check_range("impulse", blast.impulse, -largest_amount, largest_amount);
    State& state = impl_->state;
    const Bounds reach = bounds_of(blast.centre, blast.centre).widened(blast.radius);
    for (Slot slot = 0; slot < state.cables.size(); ++slot) {
        const Cable& cable = state.cables[slot];
        if (state.cables.used(slot) && (cable.material.layer & blast.mask) != 0 &&
            cable.bounds.meets(reach)) {
            fill_in(state, slot);
            throw_cable(state, slot, blast);
        }
    }
}

} // namespace bight
