#include "rules/classic/game.h"

#include <algorithm>
#include <string>
#include <utility>

#include "rules/error.h"

namespace tangle::classic {
namespace {

bool ends_at(Line line, int point) { return line.a == point || line.b == point; }

} // namespace

Game::Game(Puzzle puzzle, std::vector<Move> moves, int undone)
    : puzzle_(std::move(puzzle)), moves_(std::move(moves)) {
    rewind_to(static_cast<int>(moves_.size()) - undone);
}

void Game::carry(int point, Point to) {
    if (point < 0 || point >= static_cast<int>(layout_.size())) {
        throw Error("there is no point " + std::to_string(point));
    }
    if (std::find(held_.begin(), held_.end(), point) == held_.end()) {
        held_.push_back(point);
    }
    place(point, on_table(to.x, to.y));
}

void Game::release(int point) {
    if (std::erase(held_, point) > 0 && layout_[point] != rest_of(point)) {
        record({point, layout_[point]});
    }
}

void Game::release_all() {
    while (!held_.empty()) {
        release(held_.front());
    }
}

void Game::put_back(int point) {
    if (std::erase(held_, point) > 0) {
        place(point, rest_of(point));
    }
}

void Game::undo() {
    release_all();
    if (!can_undo()) {
        return;
    }
    const Move move = moves_[--made_];
    if (move == restart_move) {
        rewind_to(made_);
    } else {
        place(move.point, rest_of(move.point));
    }
}

void Game::redo() {
    release_all();
    if (moves_undone() == 0) {
        return;
    }
    const Move move = moves_[made_++];
    if (move == restart_move) {
        rewind_to(made_);
    } else {
        place(move.point, move.to);
    }
}

void Game::restart() {
    release_all();
    if (moves_made() > 0) {
        record(restart_move);
        rewind_to(made_);
    }
}

void Game::rewind() {
    release_all();
    rewind_to(run_start(made_));
}

std::vector<Point> Game::marks() const {
    std::vector<Point> places;
    const std::vector<Line>& lines = puzzle_.lines;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        for (std::size_t j = 0; j < i && line_crossings_[i] > 0; ++j) {
            if (line_crossings_[j] > 0 && cross(lines[i], lines[j], layout_)) {
                places.push_back(crossing_place(lines[i], lines[j], layout_));
            }
        }
    }
    return places;
}

void Game::place(int point, Point to) {
    tally(point, -1);
    layout_[point] = to;
    tally(point, +1);
}

/// Adds `change` to the counts for each crossing of a line that ends at `point`.
void Game::tally(int point, int change) {
    const std::vector<Line>& lines = puzzle_.lines;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (!ends_at(lines[i], point)) {
            continue;
        }
        for (std::size_t j = 0; j < lines.size(); ++j) {
            const bool seen = j <= i && ends_at(lines[j], point);
            if (!seen && cross(lines[i], lines[j], layout_)) {
                line_crossings_[i] += change;
                line_crossings_[j] += change;
                crossings_ += change;
            }
        }
    }
}

void Game::recount() {
    const std::vector<Line>& lines = puzzle_.lines;
    line_crossings_.assign(lines.size(), 0);
    crossings_ = 0;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            if (cross(lines[i], lines[j], layout_)) {
                ++line_crossings_[i];
                ++line_crossings_[j];
                ++crossings_;
            }
        }
    }
}

void Game::rewind_to(int made) {
    made_ = made;
    layout_ = puzzle_.start;
    for (int i = run_start(made_); i < made_; ++i) {
        layout_[moves_[i].point] = moves_[i].to;
    }
    recount();
}

void Game::record(Move move) {
    moves_.resize(made_);
    if (made_ == max_moves) {
        forget_a_move();
    }
    moves_.push_back(move);
    made_ = static_cast<int>(moves_.size());
}

/// Drops the oldest move that a restart or a later move overrides, so the layout stays as it is.
void Game::forget_a_move() {
    if (run_start(made_) > 0) {
        moves_.erase(moves_.begin());
        return;
    }
    std::vector<int> times_moved(layout_.size());
    for (const Move move : moves_) {
        ++times_moved[move.point];
    }
    moves_.erase(std::find_if(moves_.begin(), moves_.end(),
                              [&](Move move) { return times_moved[move.point] > 1; }));
}

/// How many of the first `made` moves come before the ones that follow the last restart.
int Game::run_start(int made) const {
    while (made > 0 && moves_[made - 1] != restart_move) {
        --made;
    }
    return made;
}

/// Where the moves in force leave a point.
Point Game::rest_of(int point) const {
    for (int i = made_; i-- > 0 && moves_[i] != restart_move;) {
        if (moves_[i].point == point) {
            return moves_[i].to;
        }
    }
    return puzzle_.start[point];
}

} // namespace tangle::classic
