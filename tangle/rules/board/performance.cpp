#include "rules/board/performance.h"

#include <algorithm>

#include "rules/geometry/polyline.h"
#include "rules/geometry/series.h"

namespace tangle {
namespace {

constexpr double carrying_speed = 2; ///< Units a tick: across the board in just under a second.
constexpr int pause_ticks = 6;       ///< At the end of the way, before letting go.

constexpr double shake_reach = 12; ///< Units to each side.
constexpr int shake_period = 15;   ///< Ticks.
constexpr int shake_ticks = 5 * shake_period;

Polyline way_of(const Board& board, const Move& move) {
    Polyline way{board.place(move.hold)};
    way.insert(way.end(), move.path.begin(), move.path.end());
    return way;
}

int travel_ticks(const Polyline& way, const Move& move) {
    const int usual = 1 + static_cast<int>(arc_length(way) / carrying_speed);
    return move.ticks > 0 ? move.ticks : std::min(usual, max_move_ticks);
}

/// Where the hand is, a share of the time along its way.
Point hand_on(const Polyline& way, const Move& move, double share) {
    if (move.ticks == 0) {
        return point_along(way, share);
    }
    const double place = share * static_cast<double>(way.size() - 1);
    const auto leg = static_cast<std::size_t>(place);
    return mix(way[leg], way[std::min(leg + 1, way.size() - 1)], place - std::floor(place));
}

} // namespace

std::span<const Command> Performance::next(const Board& board) {
    commands_.clear();
    const Move& move = moves_[move_];
    const auto command = [&](Command::Kind kind, int finger) -> Command& {
        return commands_.emplace_back(
            Command{.tick = board.tick(), .kind = kind, .finger = finger});
    };

    if (elapsed_ == 0) {
        way_ = way_of(board, move);
        travel_ = travel_ticks(way_, move);
        command(Command::Kind::release, finger_);
        command(Command::Kind::grab, finger_).hold = move.hold;
    }
    ++elapsed_;

    const int moving = travel_ + (move.shake ? shake_ticks : 0);
    const int holding = moving + (move.ticks > 0 || move.shake ? 1 : pause_ticks);
    const bool keeps = move.keep && move_ + 1 < moves_.size();
    if (elapsed_ <= moving) {
        command(Command::Kind::drag, finger_).to = hand(move);
    } else if (elapsed_ == holding && !keeps) {
        command(Command::Kind::release, finger_);
        command(Command::Kind::release, 1 - finger_);
    }

    if (elapsed_ >= holding + (keeps ? 0 : move.wait)) {
        finger_ = keeps ? 1 - finger_ : 0;
        elapsed_ = 0;
        ++move_;
    }
    return commands_;
}

Point Performance::hand(const Move& move) const {
    if (elapsed_ > travel_) {
        const double swing = direction(static_cast<double>(elapsed_ - travel_) / shake_period).y;
        return way_.back() + Point{shake_reach * swing, 0};
    }
    return hand_on(way_, move, static_cast<double>(elapsed_) / travel_);
}

Move unshaken(const Board& board, const Move& move) {
    const Polyline way = way_of(board, move);
    const int travel = travel_ticks(way, move);
    Move still{
        .hold = move.hold, .ticks = travel + shake_ticks, .keep = move.keep, .wait = move.wait};
    for (int tick = 1; tick <= still.ticks; ++tick) {
        still.path.push_back(hand_on(way, move, std::min(static_cast<double>(tick) / travel, 1.0)));
    }
    return still;
}

std::size_t moves_together(std::span<const Move> moves) {
    const auto last =
        std::find_if(moves.begin(), moves.end(), [](const Move& move) { return !move.keep; });
    return std::min(static_cast<std::size_t>(last - moves.begin()) + 1, moves.size());
}

void play(Board& board, std::vector<Move> moves) {
    for (Performance performance(std::move(moves)); !performance.over() && !board.won();) {
        for (const Command& command : performance.next(board)) {
            board.apply(command);
        }
        board.step_unwatched();
    }
}

void settle(Board& board) {
    while (!board.at_rest() && !board.held(0) && !board.held(1)) {
        board.step();
    }
}

Board after(Board board, const std::vector<Move>& moves) {
    play(board, moves);
    settle(board);
    return board;
}

} // namespace tangle
