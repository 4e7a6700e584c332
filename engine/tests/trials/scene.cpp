#include "trials/scene.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace bight::trials {

int frame_at(double seconds) { return static_cast<int>(std::lround(seconds * frame_rate)); }

bool holds(const Hand& hand, double time) {
    const double just_after = time + 1e-9;
    return just_after > hand.path.front().time && just_after < hand.path.back().time;
}

Vec3 target(const Hand& hand, double time) {
    for (std::size_t k = 1; k < hand.path.size(); ++k) {
        const Stop& from = hand.path[k - 1];
        const Stop& to = hand.path[k];
        if (time <= to.time) {
            const double share = (time - from.time) / (to.time - from.time);
            return mix(from.position, to.position, std::max(share, 0.0));
        }
    }
    return hand.path.back().position;
}

int point_count(const Scene& scene) {
    std::size_t count = 0;
    for (const CableDef& cable : scene.cables) {
        count += cable.points.size();
    }
    return static_cast<int>(count);
}

Scene shifted(Scene scene, Vec3 offset) {
    for (CableDef& cable : scene.cables) {
        for (Vec3& point : cable.points) {
            point += offset;
        }
    }
    for (ColliderDef& collider : scene.colliders) {
        collider.pose.position += offset;
    }
    for (Hand& hand : scene.hands) {
        for (Stop& stop : hand.path) {
            stop.position += offset;
        }
    }
    return scene;
}

Playback::Playback(const Scene& scene, const WorldDef& def)
    : world_(def), hands_(scene.hands), grips_(scene.hands.size()) {
    world_.set_gravity(scene.gravity);
    for (const ColliderDef& collider : scene.colliders) {
        world_.add_collider(collider);
    }
    for (const CableDef& cable : scene.cables) {
        cables_.push_back(world_.add_cable(cable));
    }
    for (const Place pin : scene.pins) {
        world_.add_pin({.cable = cable(pin.cable), .along = along(pin)});
    }
    for (const Load& load : scene.weights) {
        world_.add_weight(
            {.cable = cable(load.place.cable), .along = along(load.place), .mass = load.mass});
    }
}

StepReport Playback::step() {
    const double time = frame_ * frame_seconds;
    ++frame_;
    for (std::size_t k = 0; k < hands_.size(); ++k) {
        const Hand& hand = hands_[k];
        GripId& grip = grips_[k];
        if (holds(hand, time)) {
            if (!grip) {
                grip = world_.add_grip({.cable = cable(hand.place.cable),
                                        .along = along(hand.place),
                                        .max_force = hand.max_force});
            }
            world_.move(grip, target(hand, time + frame_seconds));
        } else if (grip) {
            world_.remove(grip);
            grip = {};
        }
    }
    return world_.step(frame_seconds);
}

double Playback::along(Place place) const {
    const auto before = world_.rest_lengths(cable(place.cable)).first(place.point);
    return std::min(std::accumulate(before.begin(), before.end(), 0.0),
                    world_.length(cable(place.cable)));
}

} // namespace bight::trials
