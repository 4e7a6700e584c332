#include "formats/scene/read_fields.h"

#include "formats/scene/read_collider.h"
#include "formats/scene/values.h"

namespace bight::formats {
namespace {

constexpr std::size_t max_regions = 10'000;

/// The field `name`, and the gusts that stand beside it.
std::optional<Wind> read_wind(Field object, std::string_view name) {
    const auto velocity = object.find(name);
    for (const char* gusts : {"gustiness", "gust_size"}) {
        if (const auto field = object.find(gusts); field && !velocity) {
            field->fail("has no effect without " + quote(name));
        }
    }
    if (!velocity) {
        return std::nullopt;
    }
    Wind wind{read_vector(*velocity), object.number_or("gustiness", 0, 0, 10)};
    if (const auto size = object.find("gust_size")) {
        wind.gust_size = size->positive(max_extent);
    }
    return wind;
}

RegionDef read_water(Field field) {
    field.allow({"level", "density", "current", "gustiness", "gust_size"});
    const auto density = field.find("density");
    return {.volumes = {{Plane{}}},
            .pose = {{0, field["level"].number(-max_extent, max_extent), 0}},
            .wind = read_wind(field, "current"),
            .density = density ? density->positive(1e6) : 1000};
}

RegionDef read_region(Field field) {
    field.allow({"volumes", "gravity", "wind", "gustiness", "gust_size", "density", "damping",
                 "priority", "mask"});
    RegionDef region;
    for (const Field volume : field["volumes"].items(1, max_regions)) {
        for (const char* name : {"friction", "path", "layer", "mask"}) {
            if (const auto extra = volume.find(name)) {
                extra->fail("is for colliders; a volume has only a shape and a rotation");
            }
        }
        const ColliderDef collider = read_collider(volume).def;
        region.volumes.push_back({collider.shape, collider.pose});
    }
    if (const auto gravity = field.find("gravity")) {
        region.gravity = RegionGravity{read_vector(*gravity)};
    }
    region.wind = read_wind(field, "wind");
    region.density = field.number_or("density", 0, 0);
    region.damping = field.number_or("damping", 0, 0);
    region.priority = field.integer_or("priority", 0, -1'000'000, 1'000'000);
    region.mask = read_bits_or(field, "mask", region.mask);
    return region;
}

Scene::TimedBlast read_blast(Field field) {
    field.allow({"time", "center", "radius", "impulse", "mask"});
    return {field["time"].number(0, max_time),
            {read_vector(field["center"]), field["radius"].positive(max_extent),
             field["impulse"].number(), read_bits_or(field, "mask", ~0U)}};
}

} // namespace

void read_fields(Field root, Scene& scene) {
    scene.world.wind = read_wind(root, "wind").value_or(Wind{});
    scene.world.air_density = root.number_or("air_density", scene.world.air_density, 0);
    for (const Field region : root.items_or_none("regions", max_regions)) {
        scene.regions.push_back(read_region(region));
    }
    if (const auto water = root.find("water")) {
        scene.regions.push_back(read_water(*water));
    }
    for (const Field blast : root.items_or_none("blasts", max_regions)) {
        scene.blasts.push_back(read_blast(blast));
    }
}

} // namespace bight::formats
