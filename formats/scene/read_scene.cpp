#include <algorithm>

#include "bight/curves.h"
#include "bight/error.h"
#include "formats/field.h"
#include "formats/scene/read_collider.h"
#include "formats/scene/read_fields.h"
#include "formats/scene/scene.h"
#include "formats/scene/values.h"

namespace bight::formats {
namespace {

constexpr int newest_scene_version = 1;

/// Of cables, colliders, pins and so on, each.
constexpr std::size_t max_things = 100'000;

std::vector<double> marks_along(const CableDef& def) {
    const std::size_t count = def.points.size();
    std::vector<double> marks{0};
    for (std::size_t at = 0; at < (def.closed ? count : count - 1); ++at) {
        marks.push_back(marks.back() + length(def.points[(at + 1) % count] - def.points[at]));
    }
    return marks;
}

void check_point_room(Field field, double points, std::size_t room) {
    if (points > static_cast<double>(room)) {
        field.fail("takes the scene past the limit of " + std::to_string(max_scene_points) +
                   " points");
    }
}

/// `room` is how many more points the scene may have.
void read_centre_line(Field field, std::size_t room, CableDef& def) {
    def.closed = field.boolean_or("closed", false);
    def.points = read_vectors(field["points"], def.closed ? 3 : 2, Field::any_count);
    check_point_room(field["points"], static_cast<double>(def.points.size()), room);

    if (const auto spacing = field.find("spacing")) {
        check_point_room(*spacing, marks_along(def).back() / spacing->positive() + 2, room);
        try {
            def.points = resample(def.points, spacing->positive(), def.closed);
        } catch (const Error& error) {
            field.fail(error.what());
        }
    }
}

CrossingDrag read_crossing_drag(Field field) {
    field.allow({"stick", "slip", "slip_speed"});
    return {.stick = field.number_or("stick", 0, 0),
            .slip = field.number_or("slip", 0, 0),
            .slip_speed = field.number_or("slip_speed", 0, 0)};
}

Scene::Cable read_cable(Field field, std::size_t room) {
    field.allow({"points",           "spacing",         "closed",
                 "radius",           "mass_per_metre",  "friction",
                 "damping",          "bend_stiffness",  "give",
                 "break_tension",    "velocity",        "planar",
                 "crossing_drag",    "layer",           "mask",
                 "drag_coefficient", "drag_along",      "gravity_scale",
                 "internal_damping", "twist_stiffness", "twist",
                 "keeps_shape",      "yield_radius",    "priority"});
    const auto positive_or = [&](std::string_view name, double fallback) {
        const auto value = field.find(name);
        return value ? value->positive() : fallback;
    };

    CableDef def;
    read_centre_line(field, room, def);
    def.radius = positive_or("radius", def.radius);
    def.mass_per_metre = positive_or("mass_per_metre", def.mass_per_metre);
    def.friction = field.number_or("friction", def.friction, 0);
    def.damping = field.number_or("damping", def.damping, 0);
    def.bend_stiffness = field.number_or("bend_stiffness", def.bend_stiffness, 0);
    def.give = field.number_or("give", def.give, 0);
    def.break_tension = positive_or("break_tension", def.break_tension);
    def.velocity = read_vector_or(field, "velocity", def.velocity);
    def.planar = field.boolean_or("planar", def.planar);
    if (const auto drag = field.find("crossing_drag")) {
        def.crossing_drag = read_crossing_drag(*drag);
    }
    def.layer = read_bits_or(field, "layer", def.layer);
    def.mask = read_bits_or(field, "mask", def.mask);
    def.drag_coefficient = field.number_or("drag_coefficient", def.drag_coefficient, 0);
    def.drag_along = field.number_or("drag_along", def.drag_along, 0);
    def.gravity_scale = field.number_or("gravity_scale", def.gravity_scale);
    def.priority = field.number_or("priority", def.priority, -1e6, 1e6);
    def.internal_damping = field.number_or("internal_damping", def.internal_damping, 0);
    def.twist_stiffness = field.number_or("twist_stiffness", def.twist_stiffness, 0);
    def.twist = field.number_or("twist", def.twist);
    def.keeps_shape = field.boolean_or("keeps_shape", def.keeps_shape);
    def.yield_radius = field.number_or("yield_radius", def.yield_radius, 0);

    std::vector<double> marks = marks_along(def);
    return {std::move(def), std::move(marks)};
}

/// `cable`, with either `point` or `along`. `prefix` goes before each of these names.
Scene::Place read_place(Field field, const Scene& scene, const std::string& prefix = "") {
    const std::size_t index = field[prefix + "cable"].index(scene.cables.size(), "cables");
    const Scene::Cable& cable = scene.cables[index];

    const auto along = field.find(prefix + "along");
    if (!along) {
        const Field point = field[prefix + "point"];
        return {index, cable.marks[point.index(cable.def.points.size(), "cable's points")]};
    }
    if (field.find(prefix + "point")) {
        field.fail("give " + quote(prefix + "point") + " or " + quote(prefix + "along") +
                   ", not both");
    }
    // Someone who writes the length of a curved cable has rounded it.
    constexpr double rounding = 1.01;
    const double whole = cable.marks.back();
    const bool near_end = along->number() > whole && along->number() <= whole * rounding;
    return {index, near_end ? whole : along->number(0, whole)};
}

Scene::Winch read_winch(Field field, const Scene& scene) {
    field.allow({"cable", "end", "speed", "from", "until"});
    Scene::Winch winch;
    winch.cable = field["cable"].index(scene.cables.size(), "cables");
    if (scene.cables[winch.cable].def.closed) {
        field["cable"].fail("a closed cable has no end to reel");
    }
    winch.end = field["end"].choice({"first", "last"}) == 0 ? End::first : End::last;
    winch.speed = field["speed"].number(-1000, 1000);
    winch.from = field.number_or("from", 0, 0, max_time);
    winch.until = field.number_or("until", max_time, winch.from, max_time);
    return winch;
}

Scene::Slider read_slider(Field field, const Scene& scene) {
    field.allow({"cable", "point", "along", "other_cable", "other_point", "other_along", "mass",
                 "radius", "friction", "brake", "motor_speed", "motor_force", "runs_out"});
    Scene::Slider slider{.place = read_place(field, scene), .mass = field.number_or("mass", 0, 0)};
    if (field.find("other_cable") || field.find("other_point") || field.find("other_along")) {
        slider.other = read_place(field, scene, "other_");
    }
    slider.def.radius = field.number_or("radius", 0, 0, max_extent);
    slider.def.drive = {field.number_or("friction", 0, 0), field.number_or("brake", 0, 0)};
    if (field.find("motor_speed") || field.find("motor_force")) {
        slider.def.drive.motor_speed = field["motor_speed"].number();
        slider.def.drive.motor_force = field["motor_force"].number(0);
    }
    slider.def.runs_out = field.boolean_or("runs_out", false);
    return slider;
}

void read_fixtures(Field root, Scene& scene) {
    for (const Field pin : root.items_or_none("pins", max_things)) {
        pin.allow({"cable", "point", "along", "max_force", "clamped"});
        scene.pins.push_back({read_place(pin, scene), pin.number_or("max_force", unlimited, 0),
                              pin.boolean_or("clamped", false)});
    }
    for (const Field weight : root.items_or_none("weights", max_things)) {
        weight.allow({"cable", "point", "along", "mass"});
        scene.weights.push_back({read_place(weight, scene), weight["mass"].number(0)});
    }
    for (const Field hand : root.items_or_none("hands", max_things)) {
        hand.allow({"cable", "point", "along", "max_force", "path"});
        scene.hands.push_back({read_place(hand, scene), hand["max_force"].positive(),
                               read_path(hand["path"], {}, false)});
    }
    for (const Field joint : root.items_or_none("joints", max_things)) {
        joint.allow({"cable", "point", "along", "other_cable", "other_point", "other_along"});
        scene.joints.push_back({read_place(joint, scene), read_place(joint, scene, "other_")});
    }
    for (const Field eyelet : root.items_or_none("eyelets", max_things)) {
        eyelet.allow({"cable", "point", "along", "friction"});
        scene.eyelets.push_back({read_place(eyelet, scene), eyelet.number_or("friction", 0, 0)});
    }
    for (const Field slider : root.items_or_none("sliders", max_things)) {
        scene.sliders.push_back(read_slider(slider, scene));
    }
    for (const Field winch : root.items_or_none("winches", max_things)) {
        scene.winches.push_back(read_winch(winch, scene));
    }
    for (const Field push : root.items_or_none("pushes", max_things)) {
        push.allow({"cable", "point", "along", "force", "from", "until"});
        const double from = push.number_or("from", 0, 0, max_time);
        scene.pushes.push_back({read_place(push, scene), read_vector(push["force"]), from,
                                push.number_or("until", max_time, from, max_time)});
    }
}

} // namespace

Scene read_scene(std::string_view bytes, std::string_view source) {
    const Document document(bytes, source, scene_limits);
    const Field root = document.root();
    root.version("bight_scene", newest_scene_version);
    root.allow({"bight_scene", "about",     "gravity", "frame_rate", "frames",    "sleep",
                "cables",      "colliders", "pins",    "weights",    "hands",     "joints",
                "eyelets",     "winches",   "wind",    "gustiness",  "gust_size", "air_density",
                "water",       "regions",   "pushes",  "blasts",     "sliders",   "budget_ms"});

    Scene scene{.source = std::string(source)};
    scene.world.gravity = read_vector_or(root, "gravity", scene.world.gravity);
    scene.world.sleep = root.boolean_or("sleep", scene.world.sleep);
    scene.world.budget_ms = root.number_or("budget_ms", scene.world.budget_ms, 0);
    scene.frame_rate = root.number_or("frame_rate", scene.frame_rate, 1, 10'000);
    scene.frames = root["frames"].integer(0, max_scene_frames);

    std::size_t room = max_scene_points;
    for (const Field cable : root["cables"].items(0, max_things)) {
        scene.cables.push_back(read_cable(cable, room));
        room -= std::min(room, scene.cables.back().def.points.size());
    }
    for (const Field collider : root.items_or_none("colliders", max_things)) {
        scene.colliders.push_back(read_collider(collider));
    }
    read_fixtures(root, scene);
    read_fields(root, scene);
    return scene;
}

} // namespace bight::formats
