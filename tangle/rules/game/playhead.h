// Real time for a game that runs in fixed ticks: whatever the frame rate, the same input gives the
// same ticks, and a frame shows the board part of the way between the last two.
//
// At 120 Hz, two frames share the work of a tick while a finger is down. The first moves the ropes
// but still shows the tick before, and the second, which is the first to show them, counts.
#pragma once

#include <array>
#include <vector>

#include "rules/game/game.h"

namespace tangle {

/// What to draw, as flat arrays of numbers. tangle.d.ts says what each holds.
struct Frame {
    std::vector<float> points;
    std::vector<float> nodes;
    std::vector<float> markers;
    std::vector<float> fingers;
    std::vector<float> shaken;
    std::vector<float> wound;
};

class Playhead {
public:
    explicit Playhead(const Level& level);

    [[nodiscard]] const Game& game() const { return game_; }

    /// Calls `change(game)`, for anything that makes the board jump, such as undo.
    template <class Change> void cut(Change change) {
        catch_up();
        change(game_);
        drags_ = {};
        capture();
        before_ = after_;
    }

    bool grab(int finger, const Hold& hold);
    void drag(int finger, Point to);
    void release(int finger);
    void perform(const std::vector<Move>& moves);

    void advance(double seconds);

    const Frame& frame();

private:
    /// A finger's way since the last tick, which the ticks of the next frame share out.
    struct Drag {
        Point from{};
        std::optional<Point> to{};
    };

    void pass_half_tick(double ticks);
    void catch_up(); ///< Finishes a tick that was left unwatched.
    void capture_tick();
    void capture(); ///< The board as it is now, into `after_`.

    Game game_;
    double owed_ = 0;  ///< Ticks, less than 1, that real time is ahead by.
    double spare_ = 0; ///< Ticks that `pass_half_tick` has rounded away.
    double lead_ = 1;  ///< How far from `before_` to `after_` the frame is.
    std::array<Drag, finger_count> drags_{};
    Frame before_;
    Frame after_;
    Frame shown_;
    bool shown_is_stale_ = true;
};

/// Where each point of a frame belongs in the level's picture.
std::vector<float> picture_points(const Board& board);

} // namespace tangle
