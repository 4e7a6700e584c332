// A level in play: ropes in the engine, two fingers, and the count.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "rules/board/coils.h"
#include "rules/board/feel.h"
#include "rules/board/locks.h"
#include "rules/board/rig.h"
#include "rules/board/shake.h"
#include "rules/board/windings.h"
#include "rules/crossings/markers.h"

namespace tangle {

/// Commands name places in sixteenths of a unit, and shares in thousandths, so that a save holds
/// them exactly.
inline constexpr double place_parts = 16;
inline constexpr double share_parts = 1000;

/// All that a player can do. It takes effect in the tick that it is stamped with.
struct Command {
    enum class Kind : std::uint8_t { grab, drag, release };

    int tick = 0;
    Kind kind = Kind::drag;
    int finger = 0;
    Hold hold{}; ///< For `grab`.
    Point to{};  ///< For `drag`: where the held thing is wanted.
};

/// A copy is cheap, and goes on exactly as the original would.
class Board {
public:
    /// The level's start, with its ropes hanging still. Throws `Error` if the level is not valid.
    explicit Board(const Level& level);

    /// The level of `other`, lying as `pose` says. Throws `Error` if the pose does not fit it.
    Board(const Board& other, const Pose& pose);

    /// Returns false, and does nothing, for a command that makes no sense now.
    bool apply(const Command& command);

    /// From now on a clear board does not win, as when it is being tangled in the editor.
    void never_win() { can_win_ = false; }

    /// Advances by one tick. At rest it does nothing, and the tick stays as it is.
    void step();

    /// As `step`, but while a finger is down it leaves the curves and markers as they were, which
    /// is quicker. The ropes move just the same.
    void step_unwatched();

    /// Brings the curves and markers up to date. After one unwatched step, the board is then just
    /// as `step` would have left it.
    void watch();

    [[nodiscard]] const Level& level() const { return plan_->level; }
    [[nodiscard]] const std::vector<DrawnSpan>& spans() const { return plan_->spans; }
    [[nodiscard]] int tick() const { return tick_; }
    [[nodiscard]] bool unwatched() const { return unwatched_; }

    [[nodiscard]] const std::vector<Point>& nodes() const { return nodes_; }
    /// Each span's smooth curve, as it is drawn and counted. Its number of points never changes.
    [[nodiscard]] const std::vector<Polyline>& curves() const { return curves_; }
    [[nodiscard]] double length(int span) const; ///< Coils and windings included.
    [[nodiscard]] double hanging_length(int span) const { return rig_.length(span); }
    [[nodiscard]] const Windings& windings() const { return windings_; }
    [[nodiscard]] const std::vector<LiveCoil>& coils() const { return coils_.all(); }
    /// Whether a shake is running through a span, or has just done so.
    [[nodiscard]] bool shaken(int span) const { return ripples_.loosened(span); }
    [[nodiscard]] Point place(const Hold& hold) const { return rig_.place(hold); }
    [[nodiscard]] Pose pose() const;
    [[nodiscard]] bool fits(const Pose& pose) const;
    [[nodiscard]] std::uint64_t hash() const { return rig_.hash(); }

    /// The pin or bead within `reach` of a point, or else the nearest span within it.
    [[nodiscard]] std::optional<Hold> pick(Point point, double reach) const;
    [[nodiscard]] bool can_hold(const Hold& hold) const;
    [[nodiscard]] std::optional<Hold> held(int finger) const;
    [[nodiscard]] Point held_at(int finger) const { return rig_.gripped(finger); }
    [[nodiscard]] bool touched() const; ///< Whether any finger holds anything.

    [[nodiscard]] std::span<const Marker> markers() const { return markers_.all(); }
    [[nodiscard]] int count() const { return static_cast<int>(markers().size()); }
    /// The crossings that will wind in by themselves once the board is calm.
    [[nodiscard]] std::vector<Curl> curls() const;
    [[nodiscard]] std::optional<Lock> lock() const;
    [[nodiscard]] double winning() const; ///< From 0 to 1, as the win draws near.
    [[nodiscard]] bool won() const { return won_; }
    [[nodiscard]] bool at_rest() const; ///< Whether nothing will change until the next command.

private:
    struct Plan {
        Level level;
        std::vector<DrawnSpan> spans;
        Polyline pegs;
    };

    struct Finger {
        bool down = false;
        Hold hold{};
        Point from{};  ///< Where it took hold.
        Point asked{}; ///< Where it is, which may be off the board.
        ShakeSense sense{};
        Point wanted{}; ///< The nearest place to that where the held thing may be.
        Point hand{};   ///< Follows `wanted` as closely as the held thing allows.
        bool shook = false;
        int placing = 0; ///< Ticks that a pin which has been let go has left to reach `wanted`.
    };

    explicit Board(const std::shared_ptr<const Plan>& plan);
    Board(const std::shared_ptr<const Plan>& plan, const Pose& pose);

    void move_ropes();
    void move_finger(int index);
    void lift(int finger);
    void space_pins();
    void wind_curls();
    void look();
    void trace(int span);
    std::span<const Crossing> find_crossings();
    void judge();

    [[nodiscard]] bool keeps_its_points(int span) const;
    [[nodiscard]] bool is_pin(int node) const;
    [[nodiscard]] bool in_hand(int node) const;
    [[nodiscard]] bool frozen() const;

    std::shared_ptr<const Plan> plan_;
    Rig rig_;
    Coils coils_;
    Windings windings_;
    Ripples ripples_;
    std::array<Finger, finger_count> fingers_{};
    std::vector<Point> nodes_;
    std::vector<Polyline> curves_;
    Markers markers_;
    std::optional<Lock> lock_;

    int tick_ = 0;
    bool can_win_ = true;
    bool won_ = false;
    bool unwatched_ = false;

    // For how many ticks on end:
    int untouched_ = 0; ///< no finger has been down;
    int clear_ = 0;     ///< there has also been no crossing;
    int calm_ = 0;      ///< nothing has been swinging;
    int still_ = 0;     ///< nothing has visibly moved;
    int locked_ = 0;    ///< a rope has been wound round a peg.

    CrossingFinder finder_;
    std::vector<Crossing> crossings_;
    Polyline traced_;
    Polyline smoothed_;
    Polyline next_curve_;
};

} // namespace tangle
