#include "rules/game/history.h"

#include <algorithm>

#include "rules/geometry/polyline.h"

namespace tangle {
namespace {

constexpr int ticks_between_points = 3;

/// One finger's commands, from a grab to its release.
struct Gesture {
    Hold hold{};
    int begun = 0;
    int ended = 0;
    std::vector<Command> drags{};
};

std::vector<Gesture> gestures_of(const Take& take) {
    std::vector<Gesture> gestures;
    std::array<int, finger_count> open{-1, -1};
    for (const Command& command : take.commands) {
        int& index = open[command.finger];
        if (command.kind == Command::Kind::grab) {
            index = static_cast<int>(gestures.size());
            gestures.push_back({.hold = command.hold, .begun = command.tick, .ended = take.ticks});
        } else if (index >= 0 && command.kind == Command::Kind::drag) {
            gestures[index].drags.push_back(command);
        } else if (index >= 0) {
            gestures[index].ended = command.tick;
        }
    }
    std::erase_if(gestures, [](const Gesture& gesture) { return gesture.drags.empty(); });
    return gestures;
}

Move as_move(const Gesture& gesture, int until) {
    const int ticks = std::max(until - gesture.begun, 1);
    const int points = std::min(ticks / ticks_between_points + 1, max_move_points);
    Move move{.hold = gesture.hold, .ticks = std::min(ticks, max_move_ticks)};
    move.hold.share = std::round(move.hold.share * 100) / 100;

    std::size_t drag = 0;
    for (int point = 1; point <= points; ++point) {
        const int tick = gesture.begun + ticks * point / points;
        while (drag + 1 < gesture.drags.size() && gesture.drags[drag + 1].tick <= tick) {
            ++drag;
        }
        move.path.push_back(rounded(gesture.drags[drag].to, 10));
    }
    return move;
}

} // namespace

std::vector<Move> as_moves(const History& history) {
    std::vector<Move> moves;
    for (const Take& take : std::span(history).subspan(first_take(history))) {
        const std::vector<Gesture> gestures = gestures_of(take);
        for (std::size_t i = 0; i < gestures.size(); ++i) {
            const Gesture& gesture = gestures[i];
            const bool last = i + 1 == gestures.size();
            const int next = last ? gesture.ended + Move{}.wait : gestures[i + 1].begun;
            const bool keep = next < gesture.ended;

            Move move = as_move(gesture, keep ? gesture.drags.back().tick : gesture.ended);
            move.keep = keep;
            move.wait = std::clamp(next - gesture.ended - 1, 0, max_move_ticks);
            moves.push_back(move);
        }
    }
    return moves;
}

} // namespace tangle
