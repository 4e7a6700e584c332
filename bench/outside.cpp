#include "bench/outside.h"

#include <cstdio>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "bench/peers/spheres.h"
#include "trials/recording.h"

namespace bight::bench {
namespace {

using Json = nlohmann::json;

Json json_of(Vec3 v) { return {v.x, v.y, v.z}; }

Json json_of(trials::Place place) { return {{"cable", place.cable}, {"point", place.point}}; }

Json json_of(const trials::Load& load) {
    Json json = json_of(load.place);
    json["mass"] = load.mass;
    return json;
}

Json json_of(const trials::Hand& hand) {
    Json json = json_of(hand.place);
    json["max_force"] = hand.max_force;
    for (const trials::Stop& stop : hand.path) {
        json["path"].push_back({stop.time, stop.position.x, stop.position.y, stop.position.z});
    }
    return json;
}

Json json_of(const CableDef& cable) {
    Json json{{"radius", cable.radius},
              {"mass_per_metre", cable.mass_per_metre},
              {"friction", cable.friction},
              {"closed", cable.closed},
              {"damping", cable.damping},
              {"bend_stiffness", cable.bend_stiffness},
              {"velocity", json_of(cable.velocity)}};
    for (const Vec3 point : cable.points) {
        json["points"].push_back(json_of(point));
    }
    return json;
}

Json json_of(const ColliderDef& collider) {
    const Solid solid = make_solid(collider);
    const Json a = json_of(solid.a);
    const Json b = json_of(solid.b);
    Json json;
    if (solid.kind == Solid::Kind::plane) {
        json = {{"shape", "plane"}, {"point", a}, {"normal", b}};
    } else if (solid.kind == Solid::Kind::box) {
        json = {{"shape", "box"}, {"center", a}, {"half_size", b}};
    } else if (solid.a == solid.b) {
        json = {{"shape", "sphere"}, {"center", a}, {"radius", solid.radius}};
    } else {
        json = {{"shape", "capsule"}, {"a", a}, {"b", b}, {"radius", solid.radius}};
    }
    json["friction"] = solid.friction;
    return json;
}

template <class Part> Json list_of(const std::vector<Part>& parts) {
    Json list = Json::array();
    for (const Part& part : parts) {
        list.push_back(json_of(part));
    }
    return list;
}

class Replay final : public trials::Simulator {
public:
    explicit Replay(const trials::Scene& scene) {
        for (const CableDef& cable : scene.cables) {
            frame_.push_back(cable.points);
        }
        read_frame();
    }

    StepReport step() override { return read_frame(); }
    std::span<const Vec3> points(int cable) override { return frame_[cable]; }

private:
    StepReport read_frame() {
        double awake = 0;
        bool whole = std::fread(&awake, sizeof awake, 1, stdin) == 1;
        for (trials::Curve& cable : frame_) {
            whole = whole &&
                    std::fread(cable.data(), sizeof(Vec3), cable.size(), stdin) == cable.size();
        }
        if (!whole) {
            throw std::runtime_error("the trace is shorter than the scene");
        }
        return {.awake_points = static_cast<int>(awake)};
    }

    trials::Frame frame_;
};

} // namespace

void write_scene_file(std::ostream& out, const trials::Scene& scene) {
    out << Json{{"bight_scene", 1},
                {"gravity", json_of(scene.gravity)},
                {"frame_rate", trials::frame_rate},
                {"frames", trials::frame_at(scene.seconds)},
                {"cables", list_of(scene.cables)},
                {"colliders", list_of(scene.colliders)},
                {"pins", list_of(scene.pins)},
                {"weights", list_of(scene.weights)},
                {"hands", list_of(scene.hands)}};
}

std::unique_ptr<trials::Simulator> make_replay(const trials::Scene& scene) {
    return std::make_unique<Replay>(scene);
}

} // namespace bight::bench
