#include "rules/board/performance.h"

#include "rules/geometry/polyline.h"
#include "rules/geometry/series.h"

namespace tangle {
namespace {

constexpr double carrying_speed = 2; ///< Units a tick: across the board in just under a second.
constexpr int pause_ticks = 6;       ///< At the end of the way, before letting go.

constexpr double shake_reach = 12; ///< Units to each side.
constexpr int shake_period = 15;   ///< Ticks.
constexpr int shake_ticks = 5 * shake_period;

} // namespace

std::span<const Command> Performance::next(const Board& board) {
    commands_.clear();
    const Move& move = moves_[move_];
    const auto command = [&](Command::Kind kind, int finger) -> Command& {
        return commands_.emplace_back(
            Command{.tick = board.tick(), .kind = kind, .finger = finger});
    };

    if (elapsed_ == 0) {
        begin(board, move);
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

void Performance::begin(const Board& board, const Move& move) {
    way_ = {board.place(move.hold)};
    way_.insert(way_.end(), move.path.begin(), move.path.end());
    const int usual = 1 + static_cast<int>(arc_length(way_) / carrying_speed);
    travel_ = move.ticks > 0 ? move.ticks : std::min(usual, max_move_ticks);
}

Point Performance::hand(const Move& move) const {
    if (elapsed_ > travel_) {
        const double swing = direction(static_cast<double>(elapsed_ - travel_) / shake_period).y;
        return way_.back() + Point{shake_reach * swing, 0};
    }
    const double share = static_cast<double>(elapsed_) / travel_;
    if (move.ticks == 0) {
        return point_along(way_, share);
    }
    const double place = share * static_cast<double>(way_.size() - 1);
    const auto leg = static_cast<std::size_t>(place);
    return mix(way_[leg], way_[std::min(leg + 1, way_.size() - 1)], place - std::floor(place));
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

} // namespace tangle
