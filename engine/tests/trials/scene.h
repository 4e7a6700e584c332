// A scene that any rope simulator can play, and Bight playing one.
#pragma once

#include <span>
#include <vector>

#include "bight/world.h"

namespace bight::trials {

inline constexpr int frame_rate = 60;
inline constexpr double frame_seconds = 1.0 / frame_rate;

/// The work budget is looked at between substeps. The last one's iterations may come on top, and
/// three rounds of making motion safe without solving it.
inline constexpr int most_iterations_over_budget = 6 + 3 * 32;

/// The number of frames in `seconds`, and so the frame that shows that time.
int frame_at(double seconds);

struct Place {
    int cable = 0;
    int point = 0;

    friend bool operator==(const Place&, const Place&) = default;
};

struct Load {
    Place place{};
    double mass = 0; ///< kg.
};

struct Stop {
    double time = 0;
    Vec3 position{};
};

/// Keeps a point on a path as well as its force can, from the first stop's time to the last's.
struct Hand {
    Place place{};
    double max_force = 0; ///< N.
    std::vector<Stop> path{};
};

bool holds(const Hand& hand, double time);
Vec3 target(const Hand& hand, double time);

struct Scene {
    double seconds = 1;
    Vec3 gravity{0, -9.81, 0};
    std::vector<CableDef> cables{};
    std::vector<ColliderDef> colliders{};
    std::vector<Place> pins{};
    std::vector<Load> weights{};
    std::vector<Hand> hands{};
};

int point_count(const Scene& scene);
Scene shifted(Scene scene, Vec3 offset);

class Simulator {
public:
    Simulator() = default;
    Simulator(const Simulator&) = delete;
    Simulator(Simulator&&) = delete;
    Simulator& operator=(const Simulator&) = delete;
    Simulator& operator=(Simulator&&) = delete;
    virtual ~Simulator() = default;

    /// Plays the next frame.
    virtual StepReport step() = 0;

    /// Where the scene's points of one cable are now.
    virtual std::span<const Vec3> points(int cable) = 0;

    /// Its true centre line, if the simulator bends it between those points.
    virtual std::span<const Vec3> centre_line(int cable) { return points(cable); }
};

class Playback final : public Simulator {
public:
    /// The scene's gravity replaces that of `def`.
    explicit Playback(const Scene& scene, const WorldDef& def = {});

    StepReport step() override;
    std::span<const Vec3> points(int cable) override { return world_.points(cables_.at(cable)); }
    std::span<const Vec3> centre_line(int cable) override {
        return world_.centre_line(cables_.at(cable));
    }

    World& world() { return world_; }
    [[nodiscard]] CableId cable(int index) const { return cables_.at(index); }

private:
    [[nodiscard]] double along(Place place) const;

    World world_;
    std::vector<CableId> cables_;
    std::vector<Hand> hands_;
    std::vector<GripId> grips_;
    int frame_ = 0;
};

} // namespace bight::trials
