#pragma once

#include <cstddef>
#include <vector>

#include "bight/world.h"
#include "formats/scene/scene.h"
#include "formats/scene/strand.h"

namespace bight::formats {

/// All that changes while a scene plays.
struct Playback {
    World world;
    int frame = 0;               ///< How many have been played.
    std::vector<Strand> strands; ///< One for each of the scene's cables.
    std::vector<ColliderId> colliders;
    std::vector<GripId> grips;     ///< One for each hand; empty while it does not hold.
    std::vector<SliderId> sliders; ///< Those that have run out are stale.
};

/// A cable broke, or a solid let go of it.
struct Mishap {
    Event::Kind kind = Event::Kind::broke;
    int frame = 0;
    std::size_t cable = 0; ///< In the scene.
    Vec3 position{};
};

/// The scene before its first frame. Throws `InputError` for a part that the engine refuses.
Playback set_up(const Scene& scene);

/// Plays a scene, which must outlive it, frame by frame.
class Player {
public:
    explicit Player(const Scene& scene) : Player(scene, set_up(scene)) {}
    Player(const Scene& scene, Playback playback);

    /// Plays one frame. That is one step of the world, or several if a path starts, turns or ends
    /// within it; the report is their sum.
    StepReport advance();

    /// Where the scene's points are now, cable after cable.
    [[nodiscard]] std::vector<Vec3> points() const;

    [[nodiscard]] const Playback& playback() const { return playback_; }
    [[nodiscard]] World& world() { return playback_.world; }
    [[nodiscard]] const std::vector<Mishap>& mishaps() const { return mishaps_; }

private:
    StepReport step(double from, double until, double seconds);
    void move_hands(double from, double until);
    void move_colliders(double from, double until);
    void turn_winches(double from, double until);
    void push_cables(double from, double until);
    void note_mishaps();

    const Scene* scene_;
    Playback playback_;
    std::vector<double> cues_; ///< s, in order: every stop of every path.
    std::vector<Mishap> mishaps_;
};

} // namespace bight::formats
