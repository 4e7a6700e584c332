#include "formats/scene/player.h"

#include <algorithm>
#include <utility>

namespace bight::formats {
namespace {

/// s. A frame is not cut into pieces shorter than this: a time in a file is often a frame's end but
/// for rounding, and a path with a row for every microsecond should not cost a step for each.
constexpr double shortest_step = 1e-3;

void add_report(StepReport& sum, const StepReport& step) {
    sum.lagged = sum.lagged || step.lagged;
    sum.awake_points = std::max(sum.awake_points, step.awake_points);
    sum.contacts = step.contacts;
    sum.substeps += step.substeps;
    sum.iterations += step.iterations;
    sum.work_ms += step.work_ms;
}

} // namespace

Player::Player(const Scene& scene, Playback playback)
    : scene_(&scene), playback_(std::move(playback)) {
    const auto add_cues = [&](const Path& path) {
        for (const Path::Stop& stop : path.stops) {
            cues_.push_back(stop.time);
        }
    };
    for (const Scene::Hand& hand : scene.hands) {
        add_cues(hand.path);
    }
    for (const Scene::Collider& collider : scene.colliders) {
        add_cues(collider.path);
    }
    std::sort(cues_.begin(), cues_.end());
}

StepReport Player::advance() {
    const double start = playback_.frame / scene_->frame_rate;
    const double end = (playback_.frame + 1) / scene_->frame_rate;
    ++playback_.frame;

    StepReport report;
    try {
        double now = start;
        auto cue = std::lower_bound(cues_.begin(), cues_.end(), now + shortest_step);
        while (cue != cues_.end() && *cue <= end - shortest_step) {
            add_report(report, step(now, *cue, *cue - now));
            now = *cue;
            cue = std::lower_bound(cue, cues_.end(), now + shortest_step);
        }
        // Whole frames last the same to the bit, as a game's do; `end - start` would not.
        add_report(report, step(now, end, 1 / scene_->frame_rate - (now - start)));
    } catch (const Error& error) {
        throw InputError(scene_->source,
                         "frame " + std::to_string(playback_.frame) + ": " + error.what());
    }
    return report;
}

StepReport Player::step(double from, double until, double seconds) {
    move_hands(from, until);
    move_colliders(from, until);
    turn_winches(from, until);
    push_cables(from, until);
    const StepReport report = playback_.world.step(seconds);
    note_mishaps();
    return report;
}

void Player::move_hands(double from, double until) {
    World& world = playback_.world;
    const double middle = (from + until) / 2;
    for (std::size_t index = 0; index < scene_->hands.size(); ++index) {
        const Scene::Hand& hand = scene_->hands[index];
        GripId& grip = playback_.grips[index];
        const bool held = grip && world.contains(grip);

        if (middle < hand.path.stops.front().time || middle > hand.path.stops.back().time) {
            if (held) {
                world.remove(grip);
            }
            grip = {};
            continue;
        }

        if (!held) {
            const auto spot = playback_.strands[hand.place.cable].find(world, hand.place.along);
            grip = world.add_grip({spot.cable, spot.along, hand.max_force});
        }
        if (!held || hand.path.at(until) != hand.path.at(from)) {
            world.move(grip, hand.path.at(until).position);
        }
    }
}

void Player::move_colliders(double from, double until) {
    for (std::size_t index = 0; index < scene_->colliders.size(); ++index) {
        const Path& path = scene_->colliders[index].path;
        if (!path.stops.empty() && path.at(until) != path.at(from)) {
            playback_.world.move(playback_.colliders[index], path.at(until));
        }
    }
}

void Player::turn_winches(double from, double until) {
    for (const Scene::Winch& winch : scene_->winches) {
        const double seconds = std::min(until, winch.until) - std::max(from, winch.from);
        if (seconds > 0) {
            const std::vector<CableId>& pieces = playback_.strands[winch.cable].pieces;
            const CableId piece = winch.end == End::first ? pieces.front() : pieces.back();
            playback_.world.reel(piece, winch.end, winch.speed * seconds);
        }
    }
}

void Player::push_cables(double from, double until) {
    World& world = playback_.world;
    for (const Scene::Push& push : scene_->pushes) {
        const double seconds = std::min(until, push.until) - std::max(from, push.from);
        if (seconds > 0) {
            const auto spot = playback_.strands[push.place.cable].find(world, push.place.along);
            world.apply_force(spot.cable, spot.along, seconds / (until - from) * push.force);
        }
    }
    for (const auto& [time, blast] : scene_->blasts) {
        if (time >= from && time < until) {
            world.blast(blast);
        }
    }
}

void Player::note_mishaps() {
    for (const Event& event : playback_.world.events()) {
        if (event.kind != Event::Kind::broke && event.kind != Event::Kind::let_go) {
            continue;
        }
        for (std::size_t cable = 0; cable < playback_.strands.size(); ++cable) {
            if (playback_.strands[cable].follow(event)) {
                mishaps_.push_back({event.kind, playback_.frame, cable, event.position});
                break;
            }
        }
    }
}

std::vector<Vec3> Player::points() const {
    const World& world = playback_.world;
    std::vector<bool> reshaped(scene_->cables.size());
    for (const Scene::Winch& winch : scene_->winches) {
        reshaped[winch.cable] = true;
    }
    for (const Scene::Eyelet& eyelet : scene_->eyelets) {
        reshaped[eyelet.place.cable] = true;
    }
    for (const Scene::Slider& slider : scene_->sliders) {
        reshaped[slider.place.cable] = true;
    }

    std::vector<Vec3> all;
    all.reserve(scene_->point_count());
    for (std::size_t index = 0; index < scene_->cables.size(); ++index) {
        const Scene::Cable& cable = scene_->cables[index];
        const Strand& strand = playback_.strands[index];
        const std::span<const Vec3> own = world.points(strand.pieces.front());
        if (!reshaped[index] && strand.pieces.size() == 1 && strand.seam == 0 &&
            own.size() == cable.def.points.size()) {
            all.insert(all.end(), own.begin(), own.end());
            continue;
        }
        for (std::size_t point = 0; point < cable.def.points.size(); ++point) {
            const Strand::Spot spot = strand.find(world, cable.marks[point]);
            all.push_back(world.position(spot.cable, spot.along));
        }
    }
    return all;
}

} // namespace bight::formats
