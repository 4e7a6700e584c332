// `Game` and `levelInfo` of tangle.d.ts.
#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include "errors.h"
#include "rules/bots/uncoiling.h"
#include "rules/error.h"
#include "rules/game/playhead.h"
#include "rules/game/recording.h"
#include "rules/level/level_json.h"
#include "values.h"

// These are read in every frame, and setting their fields by name from here would decode each name.
// clang-format off
EM_JS(emscripten::EM_VAL, new_status,
      (int crossings, int moves, double winning, bool won, bool atRest, bool playing, bool canUndo,
       bool canRedo), {
    return Emval.toHandle({crossings: crossings, moves: moves, winning: winning, won: !!won,
        atRest: !!atRest, playing: !!playing, canUndo: !!canUndo, canRedo: !!canRedo, lock: null});
})

EM_JS(emscripten::EM_VAL, new_frame,
      (const float* points, std::size_t pointsSize, const float* nodes, std::size_t nodesSize,
       const float* markers, std::size_t markersSize, const float* fingers, std::size_t fingersSize,
       const float* shaken, std::size_t shakenSize, const float* wound, std::size_t woundSize), {
    function view(first, size) { return HEAPF32.subarray(first >> 2, (first >> 2) + size); }
    return Emval.toHandle({points: view(points, pointsSize), nodes: view(nodes, nodesSize),
        markers: view(markers, markersSize), fingers: view(fingers, fingersSize),
        shaken: view(shaken, shakenSize), wound: view(wound, woundSize)});
})
// clang-format on

namespace tangle::binding {
namespace {

using emscripten::val;

val view(const std::vector<float>& numbers) {
    return val(emscripten::typed_memory_view(numbers.size(), numbers.data()));
}

class BoundGame {
public:
    explicit BoundGame(const Level& level) : playhead_(level), picture_(picture_points(board())) {}

    [[nodiscard]] val info() const { return describe(board().level(), board().curves()); }

    [[nodiscard]] val status() const {
        val status = val::take_ownership(new_status(
            board().count(), game().moves(), board().winning(), board().won(), game().at_rest(),
            game().playing(), game().undo_steps() > 0, game().can_redo()));
        if (const std::optional<Lock> lock = board().lock()) {
            status.set("lock", describe_lock(*lock));
        }
        return status;
    }

    [[nodiscard]] val solution() const { return describe(board(), board().level().solution); }

    [[nodiscard]] val coil_shake(bool clasps_only) const {
        const std::vector<Move> shakes = coil_shakes(board(), clasps_only);
        return shakes.empty() ? val::null() : describe(board(), shakes.front());
    }

    void advance(double seconds) {
        guarded([&] { playhead_.advance(seconds); });
    }

    val frame() {
        const auto& [points, nodes, markers, fingers, shaken, wound] = playhead_.frame();
        return val::take_ownership(new_frame(points.data(), points.size(), nodes.data(),
                                             nodes.size(), markers.data(), markers.size(),
                                             fingers.data(), fingers.size(), shaken.data(),
                                             shaken.size(), wound.data(), wound.size()));
    }

    [[nodiscard]] val picture() const { return view(picture_); }

    [[nodiscard]] val pick(double x, double y, double reach) const {
        const std::optional<Hold> hold = board().pick({x, y}, reach);
        return hold ? describe(board(), *hold) : val::null();
    }

    [[nodiscard]] val place_on(int span, double share) const {
        return guarded([&] {
            const Hold hold{.span = span, .share = share};
            if (!board().can_hold(hold)) {
                throw Error("there is no such place on a span");
            }
            const Point at = board().place(hold);
            val place = val::object();
            place.set("x", at.x);
            place.set("y", at.y);
            return place;
        });
    }

    bool grab(int finger, const val& hold) {
        return guarded([&] { return playhead_.grab(finger, read_hold(hold)); });
    }

    void drag(int finger, double x, double y) { playhead_.drag(finger, {x, y}); }
    void release(int finger) { playhead_.release(finger); }
    void perform(const val& moves) { playhead_.perform(read_moves(moves)); }

    template <void (Game::*Change)()> void cut() {
        guarded([&] { playhead_.cut([](Game& game) { (game.*Change)(); }); });
    }

    [[nodiscard]] std::string save() const {
        return guarded([&] { return game().save(); });
    }

    void load(const std::string& save) {
        guarded([&] { playhead_.cut([&](Game& game) { game.load(save); }); });
    }

    [[nodiscard]] std::string save_position() const {
        return guarded([&] { return game().save_position(); });
    }

    void load_position(const std::string& save) {
        guarded([&] { playhead_.cut([&](Game& game) { game.load_position(save); }); });
    }

    [[nodiscard]] std::string level_with_solution() const {
        return guarded([&] { return write_level(with_solution(game())); });
    }

    [[nodiscard]] std::string level_starting_here() const {
        return guarded([&] { return write_level(starting_here(board())); });
    }

private:
    [[nodiscard]] const Game& game() const { return playhead_.game(); }
    [[nodiscard]] const Board& board() const { return game().board(); }

    [[nodiscard]] val describe_lock(const Lock& found) const {
        val lock = val::object();
        lock.set("peg", found.peg);
        lock.set("span", found.span);
        lock.set("x", board().nodes()[found.peg].x);
        lock.set("y", board().nodes()[found.peg].y);
        return lock;
    }

    Playhead playhead_;
    std::vector<float> picture_;
};

std::unique_ptr<BoundGame> open_game(const std::string& level) {
    return guarded([&] { return std::make_unique<BoundGame>(read_level(level)); });
}

val level_info(const std::string& level) {
    return guarded([&] { return describe(read_level(level)); });
}

} // namespace

EMSCRIPTEN_BINDINGS(game) {
    emscripten::function("levelInfo", &level_info);
    emscripten::class_<BoundGame>("Game")
        .constructor(&open_game)
        .function("info", &BoundGame::info)
        .function("status", &BoundGame::status)
        .function("solution", &BoundGame::solution)
        .function("coilShake", &BoundGame::coil_shake)
        .function("advance", &BoundGame::advance)
        .function("frame", &BoundGame::frame)
        .function("picturePoints", &BoundGame::picture)
        .function("pick", &BoundGame::pick)
        .function("placeOn", &BoundGame::place_on)
        .function("grab", &BoundGame::grab)
        .function("drag", &BoundGame::drag)
        .function("release", &BoundGame::release)
        .function("perform", &BoundGame::perform)
        .function("neverWin", &BoundGame::cut<&Game::never_win>)
        .function("undo", &BoundGame::cut<&Game::undo>)
        .function("redo", &BoundGame::cut<&Game::redo>)
        .function("restart", &BoundGame::cut<&Game::restart>)
        .function("startReplay", &BoundGame::cut<&Game::start_replay>)
        .function("stopReplay", &BoundGame::cut<&Game::stop_replay>)
        .function("save", &BoundGame::save)
        .function("load", &BoundGame::load)
        .function("savePosition", &BoundGame::save_position)
        .function("loadPosition", &BoundGame::load_position)
        .function("levelWithSolution", &BoundGame::level_with_solution)
        .function("levelStartingHere", &BoundGame::level_starting_here);
}

} // namespace tangle::binding
