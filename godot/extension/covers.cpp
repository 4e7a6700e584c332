#include "covers.h"

namespace bight::addon {
namespace {

/// m that a cable may move before its cover must.
constexpr double slack = 1;

/// m: the most that a cover allows for a node's move in one tick.
constexpr double longest_move = 5;

/// m. A box takes in no more cable once its diagonal is this long, so that the cover of a long
/// slanting cable stays narrow.
constexpr double box_size = 8;

/// The places along a cable at which its speed is read.
constexpr int speed_samples = 4;

double top_speed(const World& world, CableId cable) {
    double speed = 0;
    for (int sample = 0; sample <= speed_samples; ++sample) {
        const double along = world.length(cable) * sample / speed_samples;
        speed = std::max(speed, length(world.velocity(cable, along)));
    }
    return speed;
}

/// Calls `visit` with the box round each segment.
template <class Visit>
void for_each_segment(const World& world, CableId cable, const Visit& visit) {
    const auto points = world.centre_line(cable);
    for (std::size_t i = world.closed(cable) ? 0 : 1; i < points.size(); ++i) {
        Bounds segment;
        segment.add(i == 0 ? points.back() : points[i - 1]);
        segment.add(points[i]);
        visit(segment);
    }
}

bool is_covered(const World& world, CableId cable, const std::vector<Bounds>& boxes, double reach) {
    auto box = boxes.begin();
    for_each_segment(world, cable, [&](const Bounds& segment) {
        while (box != boxes.end() && !box->encloses(segment.grown(reach))) {
            ++box;
        }
    });
    return box != boxes.end();
}

std::vector<Bounds> boxes_round(const World& world, CableId cable, double margin) {
    std::vector<Bounds> boxes;
    for_each_segment(world, cable, [&](const Bounds& segment) {
        if (boxes.empty() || length(boxes.back().high - boxes.back().low) > box_size) {
            boxes.emplace_back();
        }
        boxes.back().add(segment);
    });
    for (Bounds& box : boxes) {
        box = box.grown(margin);
    }
    return boxes;
}

} // namespace

godot::Dictionary Covers::update(const World& world, double seconds, double jump) {
    godot::Array cables;
    godot::Array bounds;
    for (auto& [cable, cover] : covers_) {
        cover.is_new = false;
        const bool asleep = world.asleep(cable);
        if (std::exchange(cover.resting, asleep) && asleep) {
            continue;
        }

        const double travel = seconds * top_speed(world, cable);
        const double reach = cover.radius + travel + std::min(jump, longest_move);
        if (is_covered(world, cable, cover.boxes, reach)) {
            continue;
        }
        cover.boxes = boxes_round(world, cable, reach + travel + slack);
        cover.is_new = true;

        Bounds all;
        for (const Bounds& box : cover.boxes) {
            all.add(box);
        }
        cables.append(godot::Variant(pack(cable)));
        bounds.append(godot::Variant(to_aabb(all)));
    }

    godot::Dictionary moved;
    moved.set("cables", cables);
    moved.set("bounds", bounds);
    return moved;
}

} // namespace bight::addon
