#include "formats/scene/player.h"

namespace bight::formats {
namespace {

/// Calls `add` for each of a scene's list, and names the one that the engine refuses.
template <class Thing, class Add>
void add_each(const Scene& scene, const std::vector<Thing>& things, const char* list, Add add) {
    for (std::size_t index = 0; index < things.size(); ++index) {
        try {
            add(things[index]);
        } catch (const Error& error) {
            throw InputError(scene.source,
                             list + ("[" + std::to_string(index) + "]: ") + error.what());
        }
    }
}

World empty_world(const Scene& scene) {
    try {
        return World(scene.world);
    } catch (const Error& error) {
        throw InputError(scene.source, error.what());
    }
}

} // namespace

Playback set_up(const Scene& scene) {
    Playback playback{.world = empty_world(scene)};
    World& world = playback.world;
    const auto find = [&](Scene::Place place) {
        return playback.strands[place.cable].find(world, place.along);
    };

    add_each(scene, scene.colliders, "colliders", [&](const Scene::Collider& collider) {
        playback.colliders.push_back(world.add_collider(collider.def));
    });
    add_each(scene, scene.regions, "regions",
             [&](const RegionDef& region) { world.add_region(region); });
    add_each(scene, scene.cables, "cables", [&](const Scene::Cable& cable) {
        const CableId id = world.add_cable(cable.def);
        playback.strands.push_back({.pieces = {id}, .first_length = world.length(id)});
    });
    add_each(scene, scene.pins, "pins", [&](const Scene::Pin& pin) {
        const Strand::Spot spot = find(pin.place);
        world.add_pin({.cable = spot.cable,
                       .along = spot.along,
                       .max_force = pin.max_force,
                       .clamped = pin.clamped});
    });
    add_each(scene, scene.weights, "weights", [&](const Scene::Weight& weight) {
        const Strand::Spot spot = find(weight.place);
        if (weight.mass > 0) {
            world.add_weight({.cable = spot.cable, .along = spot.along, .mass = weight.mass});
        }
    });
    add_each(scene, scene.joints, "joints", [&](const Scene::Joint& joint) {
        const Strand::Spot spot = find(joint.place);
        const Strand::Spot other = find(joint.other);
        world.add_joint({spot.cable, spot.along, other.cable, other.along});
    });
    add_each(scene, scene.eyelets, "eyelets", [&](const Scene::Eyelet& eyelet) {
        const Strand::Spot spot = find(eyelet.place);
        world.add_eyelet({.cable = spot.cable, .along = spot.along, .friction = eyelet.friction});
    });
    add_each(scene, scene.sliders, "sliders", [&](const Scene::Slider& slider) {
        SliderDef def = slider.def;
        def.cable = find(slider.place).cable;
        def.along = find(slider.place).along;
        const SliderId id = playback.sliders.emplace_back(world.add_slider(def));
        if (slider.mass > 0) {
            world.add_weight({.mass = slider.mass, .slider = id});
        }
        if (slider.other) {
            const Strand::Spot other = find(*slider.other);
            world.add_joint({.other = other.cable, .other_along = other.along, .slider = id});
        } else if (slider.mass == 0) {
            world.add_pin({.slider = id});
        }
    });

    playback.grips.resize(scene.hands.size());
    return playback;
}

} // namespace bight::formats
