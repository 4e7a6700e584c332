#include "rules/game/game.h"

#include <algorithm>

#include "rules/game/save.h"
#include "rules/geometry/polyline.h"

namespace tangle {
namespace {

constexpr std::size_t max_undo_steps = 200;
constexpr std::size_t saved_undo_steps = 12;
constexpr double least_move = 1; ///< Units that a finger must drag for its touch to be a move.

} // namespace

void Game::step() {
    if (replay_) {
        step_replay();
        return;
    }
    if (!performance_.over()) {
        for (const Command& command : performance_.next(board_)) {
            give(command);
        }
    }
    board_.step();
    history_.back().ticks = board_.tick();
}

void Game::step_unwatched() {
    board_.step_unwatched();
    history_.back().ticks = board_.tick();
}

bool Game::grab(int finger, const Hold& hold) {
    if (!performance_.over()) {
        lift_fingers();
    }
    return give({.kind = Command::Kind::grab, .finger = finger, .hold = hold});
}

void Game::drag(int finger, Point to) {
    give({.kind = Command::Kind::drag, .finger = finger, .to = to});
}

void Game::release(int finger) { give({.kind = Command::Kind::release, .finger = finger}); }

void Game::perform(const std::vector<Move>& moves) {
    lift_fingers();
    const auto fits = [&](const Move& move) { return board_.can_hold(move.hold); };
    if (!replay_ && std::all_of(moves.begin(), moves.end(), fits)) {
        performance_ = Performance(moves);
    }
}

bool Game::give(Command command) {
    if (replay_) {
        return false;
    }
    command.tick = board_.tick();
    command.to = rounded(clamp(command.to, {}, {board_width, board_height}), place_parts);

    const bool first_touch =
        command.kind == Command::Kind::grab && !board_.held(0) && !board_.held(1);
    if (first_touch) {
        before_touch_ = Moment{.mark = mark(), .board = board_};
    }
    if (!board_.apply(command)) {
        return false;
    }

    // Of several drags in one tick, only the last matters.
    std::vector<Command>& commands = history_.back().commands;
    if (command.kind == Command::Kind::drag && commands.back().kind == command.kind &&
        commands.back().tick == command.tick && commands.back().finger == command.finger) {
        commands.pop_back();
    }
    commands.push_back(command);

    if (command.kind == Command::Kind::grab) {
        grabbed_at_[command.finger] = board_.held_at(command.finger);
    } else if (command.kind == Command::Kind::drag && before_touch_ &&
               distance(command.to, grabbed_at_[command.finger]) > least_move) {
        remember(std::move(*before_touch_));
        ++moves_;
    }
    return true;
}

void Game::lift_fingers() {
    performance_ = Performance();
    for (int finger = 0; finger < finger_count; ++finger) {
        release(finger);
    }
}

void Game::remember(Moment moment) {
    past_.push_back(std::move(moment));
    if (past_.size() > max_undo_steps) {
        past_.pop_front();
    }
    undone_.clear();
    before_touch_.reset();
}

bool Game::playing() const {
    if (replay_) {
        return replay_->take < history_.size();
    }
    return !performance_.over() && !board_.won();
}

void Game::undo() {
    if (past_.empty()) {
        return;
    }
    stop_replay();
    lift_fingers();
    undone_.push_back({board_, history_, moves_, past_.back()});
    go_back_to(past_.back());
    past_.pop_back();
}

void Game::redo() {
    if (undone_.empty()) {
        return;
    }
    stop_replay();
    lift_fingers();
    Undone& undone = undone_.back();
    past_.push_back(std::move(undone.before));
    board_ = std::move(undone.board);
    history_ = std::move(undone.history);
    moves_ = undone.moves;
    undone_.pop_back();
}

void Game::restart() {
    stop_replay();
    lift_fingers();
    if (board_.won()) {
        *this = Game(start_);
        return;
    }
    if (moves_ > 0) {
        remember({.mark = mark(), .board = board_});
    }
    board_ = start_;
    history_.emplace_back();
    moves_ = 0;
}

void Game::go_back_to(const Moment& moment) {
    board_ = moment.board ? *moment.board : Board(start_, moment.pose);
    history_.resize(moment.mark.take + 1);
    history_.back().commands.resize(moment.mark.commands);
    history_.back().ticks = moment.mark.tick;
    if (!moment.board) {
        history_.push_back({.origin = moment.pose});
    }
    moves_ = moment.mark.moves;
}

void Game::start_replay() {
    stop_replay();
    lift_fingers();
    const std::size_t take = first_take(history_);
    replay_ = Replay{.board = board_at_start_of(history_[take]), .take = take};
}

void Game::step_replay() {
    Replay& replay = *replay_;
    if (replay.take == history_.size()) {
        return;
    }
    const Take& take = history_[replay.take];
    Board& board = replay.board;

    // A board that has come to rest goes straight on to the next command, whatever its tick.
    const auto due = [&](int tick) { return tick <= board.tick() || board.at_rest(); };
    while (replay.command < take.commands.size() && due(take.commands[replay.command].tick)) {
        board.apply(take.commands[replay.command++]);
    }
    if (replay.command < take.commands.size() || !due(take.ticks)) {
        board.step();
        return;
    }

    replay.command = 0;
    ++replay.take;
    board = replay.take < history_.size() ? board_at_start_of(history_[replay.take]) : board_;
}

std::string Game::save() const {
    // Undo may reach back past a restart, and so the history must too. A win is never undone.
    const std::size_t steps = board_.won() ? 0 : std::min(past_.size(), saved_undo_steps);
    const std::size_t oldest_step = past_.size() - steps;
    const Mark oldest = steps > 0 ? past_[oldest_step].mark : mark();
    const std::size_t wanted = first_take(history_, oldest.take);

    // A very long history loses its beginning; the positions are never lost.
    std::size_t first = history_.size();
    for (std::size_t commands = 0; first > wanted; --first) {
        commands += history_[first - 1].commands.size();
        if (commands > max_saved_commands || history_.size() - first == max_saved_takes) {
            break;
        }
    }

    Save save{.history = {history_.begin() + static_cast<int>(first), history_.end()}};
    if (save.history.empty()) {
        save.history.push_back({.origin = board_.pose()});
    }
    const auto add = [&](Mark mark, const Pose& pose) {
        mark.take -= static_cast<int>(first);
        save.moments.push_back({mark.take >= 0 ? mark : Mark{.moves = mark.moves}, pose});
    };
    for (std::size_t i = oldest_step; i < past_.size(); ++i) {
        add(past_[i].mark, past_[i].board ? past_[i].board->pose() : past_[i].pose);
    }
    add(mark(), board_.pose());
    return write_save(save, board_);
}

std::string Game::save_position() const {
    const Pose pose = board_.pose();
    return write_save({{Take{.origin = pose}}, {{{.moves = moves_}, pose}}}, board_);
}

void Game::load_position(std::string_view text) {
    const SavedMoment present = read_save(text, start_).moments.back();
    Board board(start_, present.pose);
    stop_replay();
    lift_fingers();
    if (present.mark.moves > moves_) {
        remember({.mark = mark(), .board = board_});
    }
    board_ = std::move(board);
    history_.push_back({.origin = present.pose});
    moves_ = present.mark.moves;
}

void Game::load(std::string_view text) {
    Save save = read_save(text, start_);
    Game loaded(start_);
    loaded.history_ = std::move(save.history);
    for (SavedMoment& moment : save.moments) {
        loaded.past_.push_back({.mark = moment.mark, .pose = std::move(moment.pose)});
    }
    loaded.go_back_to(loaded.past_.back());
    loaded.past_.pop_back();
    *this = std::move(loaded);
}

Mark Game::mark() const {
    return {.take = static_cast<int>(history_.size()) - 1,
            .commands = static_cast<int>(history_.back().commands.size()),
            .tick = board_.tick(),
            .moves = moves_};
}

Board Game::board_at_start_of(const Take& take) const {
    return take.origin ? Board(start_, *take.origin) : start_;
}

} // namespace tangle
