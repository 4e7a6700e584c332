#include "formats/scene/read_collider.h"

#include <array>

#include "formats/scene/values.h"

namespace bight::formats {
namespace {

constexpr std::size_t max_hull_points = 1024;

/// Takes the fields of one shape, and those that every collider has.
void allow_shape(Field field, std::vector<std::string_view> names) {
    names.insert(names.end(), {"shape", "friction", "rotation", "path", "layer", "mask"});
    field.allow(names);
}

ColliderDef placed(Shape shape, Vec3 position) {
    return {.shape = std::move(shape), .pose = {.position = position}};
}

ColliderDef read_plane(Field field) {
    allow_shape(field, {"point", "normal"});
    const Vec3 normal = read_vector(field["normal"]);
    if (normal == Vec3{}) {
        field["normal"].fail("has no direction");
    }
    return placed(Plane{normal}, read_vector(field["point"]));
}

ColliderDef read_box(Field field) {
    allow_shape(field, {"center", "half_size"});
    for (const Field side : field["half_size"].items(3, 3)) {
        static_cast<void>(side.positive());
    }
    return placed(Box{read_vector(field["half_size"])}, read_vector(field["center"]));
}

ColliderDef read_capsule(Field field) {
    allow_shape(field, {"a", "b", "radius"});
    const Vec3 a = read_vector(field["a"]);
    const Vec3 b = read_vector(field["b"]);
    const Vec3 middle = mix(a, b, 0.5);
    return placed(Capsule{a - middle, b - middle, field["radius"].positive(max_extent)}, middle);
}

ColliderDef read_sphere(Field field) {
    allow_shape(field, {"center", "radius"});
    return placed(Sphere{field["radius"].positive(max_extent)}, read_vector(field["center"]));
}

ColliderDef read_cylinder(Field field) {
    allow_shape(field, {"center", "radius", "half_height"});
    const Cylinder cylinder{field["radius"].positive(max_extent),
                            field["half_height"].positive(max_extent)};
    return placed(cylinder, read_vector(field["center"]));
}

ColliderDef read_hull(Field field) {
    allow_shape(field, {"center", "points"});
    return placed(Hull{read_vectors(field["points"], 4, max_hull_points)},
                  read_vector_or(field, "center", {}));
}

ColliderDef read_mesh(Field field) {
    allow_shape(field, {"center", "vertices", "triangles"});
    Mesh mesh{.vertices = read_vectors(field["vertices"], 3, max_scene_points)};
    for (const Field triangle : field["triangles"].items(1, max_scene_points)) {
        const std::vector<Field> corners = triangle.items(3, 3);
        const auto vertex = [&](std::size_t corner) {
            return static_cast<std::uint32_t>(
                corners[corner].index(mesh.vertices.size(), "vertices"));
        };
        mesh.triangles.push_back({vertex(0), vertex(1), vertex(2)});
    }
    return placed(std::move(mesh), read_vector_or(field, "center", {}));
}

ColliderDef read_height_field(Field field) {
    allow_shape(field, {"center", "spacing", "heights"});
    const std::vector<Field> spacing = field["spacing"].items(2, 2);
    const std::vector<Field> rows = field["heights"].items(2);
    const std::size_t columns = rows[0].items(2).size();
    HeightField ground{static_cast<int>(columns), static_cast<int>(rows.size()),
                       spacing[0].positive(max_extent), spacing[1].positive(max_extent)};
    for (const Field row : rows) {
        for (const Field height : row.items(columns, columns)) {
            ground.heights.push_back(
                height.is_null() ? HeightField::hole
                                 : static_cast<float>(height.number(-max_extent, max_extent)));
        }
    }
    return placed(std::move(ground), read_vector_or(field, "center", {}));
}

} // namespace

Scene::Collider read_collider(Field field) {
    constexpr std::array readers{read_plane,    read_box,  read_capsule, read_sphere,
                                 read_cylinder, read_hull, read_mesh,    read_height_field};
    const std::size_t shape = field["shape"].choice(
        {"plane", "box", "capsule", "sphere", "cylinder", "hull", "mesh", "height_field"});

    Scene::Collider collider{.def = readers[shape](field)};
    ColliderDef& def = collider.def;
    def.friction = field.number_or("friction", def.friction, 0);
    def.layer = read_bits_or(field, "layer", def.layer);
    def.mask = read_bits_or(field, "mask", def.mask);
    if (const auto rotation = field.find("rotation")) {
        def.pose.rotation = read_rotation(*rotation);
    }
    if (const auto path = field.find("path")) {
        collider.path = read_path(*path, def.pose.rotation, true);
        def.pose = collider.path.at(0);
    }
    return collider;
}

} // namespace bight::formats
