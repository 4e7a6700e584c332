// A board with its history: moves counted, undo and redo, replay and saves.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "rules/board/performance.h"
#include "rules/game/history.h"

namespace tangle {

class Game {
public:
    explicit Game(const Level& level) : Game(Board(level)) {}
    explicit Game(const Board& start) : start_(start), board_(start) {}

    /// The board to show: the replay's, during one.
    [[nodiscard]] const Board& board() const { return replay_ ? replay_->board : board_; }
    [[nodiscard]] const History& history() const { return history_; }

    /// A move lasts from the first finger down to the last finger up, and must drag something.
    [[nodiscard]] int moves() const { return moves_; }

    /// As `Board::never_win`. Call it before the first move.
    void never_win() {
        start_.never_win();
        board_.never_win();
    }

    void step();

    /// As the board's own. Only while `dragging`.
    void step_unwatched();
    void watch() { board_.watch(); }

    bool grab(int finger, const Hold& hold);
    void drag(int finger, Point to);
    void release(int finger);

    /// Makes moves over the coming ticks. A grab ends them.
    void perform(const std::vector<Move>& moves);

    /// Whether a replay or `perform` is moving the fingers.
    [[nodiscard]] bool playing() const;
    /// Whether the player's own fingers hold something.
    [[nodiscard]] bool dragging() const {
        return !replay_ && performance_.over() && board_.touched();
    }
    [[nodiscard]] bool at_rest() const { return !playing() && (replay_ || board_.at_rest()); }

    [[nodiscard]] int undo_steps() const { return static_cast<int>(past_.size()); }
    [[nodiscard]] bool can_redo() const { return !undone_.empty(); }
    void undo();
    void redo();
    /// It can be undone, unless the game was won: undo must not hand back a win.
    void restart();

    void start_replay();
    void stop_replay() { replay_.reset(); }

    [[nodiscard]] std::string save() const;
    /// Throws, and changes nothing, if the text is not a save of this level.
    void load(std::string_view text);

    /// A save with no history, which is short however long the game has been.
    [[nodiscard]] std::string save_position() const;
    /// Goes on to a later position of this game, as one step that can be undone. Throws as `load`.
    void load_position(std::string_view text);

private:
    /// What undo goes back to. One that came from a save has only a pose.
    struct Moment {
        Mark mark{};
        std::optional<Board> board{};
        Pose pose{};
    };

    /// What redo goes forward to.
    struct Undone {
        Board board;
        History history;
        int moves = 0;
        Moment before;
    };

    struct Replay {
        Board board;
        std::size_t take = 0;
        std::size_t command = 0;
    };

    bool give(Command command);
    void lift_fingers();
    void remember(Moment moment);
    void go_back_to(const Moment& moment);
    void step_replay();

    [[nodiscard]] Mark mark() const;
    [[nodiscard]] Board board_at_start_of(const Take& take) const;

    Board start_;
    Board board_;
    History history_{Take{}};
    int moves_ = 0;

    std::deque<Moment> past_;
    std::vector<Undone> undone_;
    std::optional<Moment> before_touch_; ///< Kept until the touch turns out to be a move.
    std::array<Point, finger_count> grabbed_at_{};

    Performance performance_;
    std::optional<Replay> replay_;
};

} // namespace tangle
