// The calls of c_fields.h.
#include "calls.h"

using namespace bight;
using namespace bight::c;

namespace {

Volume volume_of(const bight_collider_def* def, size_t size, const char* name) {
    const ColliderDef collider = from_c(read_sized(def, size, name));
    return {collider.shape, collider.pose};
}

RegionDef region_of(const bight_region_def& def, const bight_collider_def* volumes,
                    size_t volume_size, size_t volume_count) {
    RegionDef region{.pose = from_c(def.pose),
                     .density = def.density,
                     .damping = def.damping,
                     .priority = def.priority,
                     .mask = def.mask};
    for (size_t at = 0; at < volume_count; ++at) {
        const auto* bytes = reinterpret_cast<const std::byte*>(&required(volumes, "volumes"));
        const auto* volume = reinterpret_cast<const bight_collider_def*>(bytes + at * volume_size);
        region.volumes.push_back(volume_of(volume, volume_size, "volumes"));
    }
    if (def.has_gravity) {
        region.gravity = {from_c(def.gravity_uniform), def.gravity_pull, from_c(def.gravity_centre),
                          def.gravity_unit_distance, def.gravity_adds};
    }
    if (def.has_wind) {
        region.wind = from_c(def.wind);
    }
    return region;
}

} // namespace

bool bight_set_wind(bight_world* world, bight_wind wind) {
    return attempt([&] { of(world).set_wind(from_c(wind)); });
}

bool bight_set_air_density(bight_world* world, double air_density) {
    return attempt([&] { of(world).set_air_density(air_density); });
}

bool bight_add_region_sized(bight_world* world, const bight_region_def* def, size_t def_size,
                            const bight_collider_def* volumes, size_t volume_size,
                            size_t volume_count, bight_id* region) {
    return attempt([&] {
        const RegionDef wanted =
            region_of(read_sized(def, def_size, "def"), volumes, volume_size, volume_count);
        put(region, to_c(of(world).add_region(wanted)));
    });
}

bool bight_update_region_sized(bight_world* world, bight_id region, const bight_region_def* def,
                               size_t def_size, const bight_collider_def* volumes,
                               size_t volume_size, size_t volume_count) {
    return attempt([&] {
        const RegionDef wanted =
            region_of(read_sized(def, def_size, "def"), volumes, volume_size, volume_count);
        of(world).update(handle<RegionId>(region), wanted);
    });
}

bool bight_move_region(bight_world* world, bight_id region, bight_pose pose) {
    return attempt([&] { of(world).move(handle<RegionId>(region), from_c(pose)); });
}

bool bight_apply_force(bight_world* world, bight_id cable, double along, bight_vec3 force) {
    return attempt([&] { of(world).apply_force(handle<CableId>(cable), along, from_c(force)); });
}

bool bight_apply_impulse(bight_world* world, bight_id cable, double along, bight_vec3 impulse) {
    return attempt(
        [&] { of(world).apply_impulse(handle<CableId>(cable), along, from_c(impulse)); });
}

bool bight_let_sleep(bight_world* world, bight_id cable) {
    return attempt([&] { of(world).let_sleep(handle<CableId>(cable)); });
}

bool bight_blast(bight_world* world, bight_vec3 centre, double radius, double impulse,
                 uint32_t mask) {
    return attempt([&] { of(world).blast({from_c(centre), radius, impulse, mask}); });
}

bool bight_material_sized(const bight_world* world, bight_id cable, bight_cable_def* material,
                          size_t material_size) {
    return attempt([&] {
        SizedOut(material, material_size, "material")
            .put(material_to_c(of(world).material(handle<CableId>(cable))));
    });
}

bool bight_set_material_sized(bight_world* world, bight_id cable, const bight_cable_def* material,
                              size_t material_size) {
    return attempt([&] {
        // The points may be long gone, if this is the definition that the cable was made from.
        bight_cable_def given = read_sized(material, material_size, "material");
        given.point_count = 0;
        of(world).set_material(handle<CableId>(cable), from_c(given));
    });
}

bool bight_nearest(const bight_world* world, bight_id cable, bight_vec3 point, uint32_t mask,
                   bight_nearest_place* place) {
    return attempt([&] {
        const NearestPlace found =
            cable.kind != 0 ? of(world).nearest(handle<CableId>(cable), from_c(point))
                            : of(world).nearest(from_c(point), mask).value_or(NearestPlace{});
        put(place, {to_c(found.cable), found.along, found.distance, to_c(found.position)});
    });
}

bool bight_cables_in_sized(const bight_world* world, const bight_collider_def* volume,
                           size_t volume_size, uint32_t mask, bight_id* out, size_t capacity,
                           size_t* count) {
    return attempt([&] {
        put_list(of(world).cables_in(volume_of(volume, volume_size, "volume"), mask), out, capacity,
                 count);
    });
}
