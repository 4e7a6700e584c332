// A scene: what is in a world, and what happens to it when. docs/formats.md describes the file.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bight/fields.h"
#include "formats/json_fwd.h"

namespace bight::formats {

inline constexpr std::size_t max_scene_points = 1'000'000;
inline constexpr JsonLimits scene_limits{.max_bytes = 128 * mebibyte,
                                         .max_values = 6 * max_scene_points};
inline constexpr int max_scene_frames = 1'000'000;

/// Poses at given times, joined by straight lines.
struct Path {
    struct Stop {
        double time = 0; ///< s.
        Pose pose{};
    };

    std::vector<Stop> stops; ///< In order of time.

    /// Before the first stop or after the last, that stop's pose.
    [[nodiscard]] Pose at(double time) const;
};

struct Scene {
    /// A place on one of the scene's cables.
    struct Place {
        std::size_t cable = 0;
        double along = 0; ///< m.
    };

    struct Cable {
        CableDef def;
        std::vector<double> marks; ///< m along it of each point, and of the seam if it is closed.
    };

    struct Collider {
        ColliderDef def;
        Path path; ///< Empty if it stands still.
    };

    struct Pin {
        Place place;
        double max_force = unlimited;
        bool clamped = false;
    };

    struct Weight {
        Place place;
        double mass = 0;
    };

    struct Hand {
        Place place;
        double max_force = 0;
        Path path;
    };

    struct Joint {
        Place place;
        Place other;
    };

    struct Eyelet {
        Place place;
        double friction = 0;
    };

    /// It is tied to `other`, or else rides freely if it has a mass, or else is pinned.
    struct Slider {
        Place place;
        SliderDef def; ///< Without its cable and its `along`.
        std::optional<Place> other;
        double mass = 0;
    };

    struct Winch {
        std::size_t cable = 0;
        End end = End::first;
        double speed = 0; ///< m/s paid out.
        double from = 0;  ///< s.
        double until = 0; ///< s.
    };

    struct Push {
        Place place;
        Vec3 force;       ///< N.
        double from = 0;  ///< s.
        double until = 0; ///< s.
    };

    struct TimedBlast {
        double time = 0; ///< s.
        Blast blast;
    };

    std::string source; ///< The file's name, for messages.
    WorldDef world;
    double frame_rate = 60;
    int frames = 0;
    std::vector<Cable> cables;
    std::vector<Collider> colliders;
    std::vector<Pin> pins;
    std::vector<Weight> weights;
    std::vector<Hand> hands;
    std::vector<Joint> joints;
    std::vector<Eyelet> eyelets;
    std::vector<Slider> sliders;
    std::vector<Winch> winches;
    std::vector<RegionDef> regions; ///< The water, if there is any, is the last.
    std::vector<Push> pushes;
    std::vector<TimedBlast> blasts;

    [[nodiscard]] std::size_t point_count() const;
};

/// Throws `InputError`.
Scene read_scene(std::string_view bytes, std::string_view source);

} // namespace bight::formats
