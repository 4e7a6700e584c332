#pragma once

#include <vector>

#include "rules/classic/puzzle.h"

namespace tangle::classic {

/// One point carried to a new place.
struct Move {
    int point = 0;
    Point to{};

    friend constexpr bool operator==(const Move&, const Move&) = default;
};

/// Stands among the moves for a restart, so that it is undone as a move is.
constexpr Move restart_move{.point = -1};

/// Undo reaches back this far. The file of the longest game is under 400 kB.
constexpr int max_moves = 20'000;

/// A puzzle in play. Any number of points can be held at once.
class Game {
public:
    /// `undone` of the `moves`, counted from the end, are waiting to be redone.
    explicit Game(Puzzle puzzle, std::vector<Move> moves = {}, int undone = 0);

    /// Holds a point, and carries it.
    void carry(int point, Point to);

    /// Leaves a held point where it is. That is a move, unless it is where it was picked up.
    void release(int point);
    void release_all();

    /// Puts a held point back where it was picked up.
    void put_back(int point);

    /// These let go of everything first.
    void undo();
    void redo();

    /// Puts every point back at its start, as one step that can be undone.
    void restart();

    /// Undoes every move since the last restart. They can be redone.
    void rewind();

    [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }
    [[nodiscard]] int moves_made() const { return made_ - run_start(made_); } ///< Since a restart.
    [[nodiscard]] bool can_undo() const { return made_ > 0; }
    [[nodiscard]] int moves_undone() const { return static_cast<int>(moves_.size()) - made_; }
    [[nodiscard]] int crossings() const { return crossings_; }

    /// How many lines cross each line.
    [[nodiscard]] const std::vector<int>& line_crossings() const { return line_crossings_; }

    /// One place for each crossing.
    [[nodiscard]] std::vector<Point> marks() const;

    [[nodiscard]] bool won() const { return crossings_ == 0 && held_.empty(); }

private:
    void place(int point, Point to);
    void tally(int point, int change);
    void recount();
    void rewind_to(int made);
    void record(Move move);
    void forget_a_move();
    [[nodiscard]] int run_start(int made) const;
    [[nodiscard]] Point rest_of(int point) const;

    Puzzle puzzle_;
    std::vector<Move> moves_;
    int made_ = 0;

    Layout layout_;
    std::vector<int> held_;
    std::vector<int> line_crossings_;
    int crossings_ = 0;
};

} // namespace tangle::classic
