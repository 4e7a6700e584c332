#include "fuzz/readers.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <filesystem>
#include <stdexcept>

#include "engine/src/base/digest.h"
#include "formats/files.h"
#include "formats/json.h"
#include "formats/scene/snapshot.h"
#include "rules/classic/game_json.h"
#include "rules/classic/import.h"
#include "rules/editor/deflate.h"
#include "rules/editor/draft.h"
#include "rules/editor/findings.h"
#include "rules/editor/paint.h"
#include "rules/editor/share_link.h"
#include "rules/game/game.h"
#include "rules/level/level_json.h"

namespace bight::fuzz {
namespace {

using formats::InputError;
using Samples = std::vector<std::string>;

/// A larger scene may rightly take longer to set up than the fuzzer waits for one input.
constexpr std::size_t most_points_played = 200;

/// So may a frame that spends the default budget, since the sanitizers slow it tenfold and more.
constexpr int work_budget = 20;

void require(bool holds, const char* what) {
    if (!holds) {
        throw std::logic_error(what);
    }
}

Samples joined(Samples some, const Samples& more) {
    some.insert(some.end(), more.begin(), more.end());
    return some;
}

void read_json(std::string_view bytes) {
    const formats::Json json = formats::parse_json(bytes, "input");
    require(formats::parse_json(formats::json_text(json), "rewritten") == json,
            "JSON changed when it was written and read again");
}

Samples scenes() {
    return joined(files_in("examples/scenes"), files_in("formats/samples", "scene"));
}

void play_a_frame(formats::Player& player) {
    player.advance();
    for (const Vec3 point : player.points()) {
        require(std::isfinite(dot(point, point)), "a point is not finite");
    }
}

void read_scene(std::string_view bytes) {
    formats::Scene scene = formats::read_scene(bytes, "input");
    if (scene.point_count() <= most_points_played) {
        scene.frame_rate = std::max(scene.frame_rate, 60.0);
        scene.world.work_budget = work_budget;
        formats::Player player(scene);
        play_a_frame(player);
    }
}

const formats::Scene& sample_scene() {
    static const formats::Scene scene =
        formats::read_scene(formats::read_file("formats/samples/scene-1.json"), "sample");
    return scene;
}

/// A snapshot file's line of JSON, and the world's bytes that follow it.
const std::pair<std::string, std::string>& sample_snapshot() {
    static const std::string file = formats::read_file("formats/samples/snapshot-1.bin");
    static const std::pair parts{file.substr(0, file.find('\n')), file.substr(file.find('\n') + 1)};
    return parts;
}

Samples snapshot_headers() { return {sample_snapshot().first}; }

/// The world's bytes stand behind a checksum, so they have a reader of their own.
void read_snapshot_header(std::string_view header) {
    const std::string file = std::string(header) + '\n' + sample_snapshot().second;
    formats::Player player(sample_scene(), formats::read_snapshot(sample_scene(), file, "input"));
    play_a_frame(player);
}

Samples world_snapshots() {
    return joined(files_in("formats/samples", "world"), {sample_snapshot().second});
}

/// Mends the checksum at a snapshot's end, which would keep the fuzzer from all that it guards.
std::string resealed(std::string_view snapshot) {
    constexpr std::size_t word_size = sizeof(std::uint64_t);
    std::string bytes(snapshot.substr(0, snapshot.size() - std::min(snapshot.size(), word_size)));
    const std::uint64_t checksum = checksum_of(std::as_bytes(std::span(bytes)));
    return bytes.append(reinterpret_cast<const char*>(&checksum), word_size);
}

void read_world_snapshot(std::string_view unsealed) {
    const std::string bytes = resealed(unsealed);
    World world;
    try {
        world.restore(std::as_bytes(std::span(bytes.data(), bytes.size())));
    } catch (const Error& error) {
        throw InputError("input", error.what());
    }
    world.step(1.0 / 60);
}

Samples links() {
    const Samples versions = files_in("tangle/rules/editor/samples", "link");
    return joined(versions, {"> Try this:\r\n> <" + versions.back() + "%3E."});
}

void read_link(std::string_view bytes) { tangle::editor::read_share_link(bytes, "input"); }

Samples levels() {
    return joined(files_in("tangle/rules/samples/boards"),
                  files_in("tangle/rules/samples", "level"));
}

/// A whole board would first hang for three seconds, which is too slow to fuzz.
void read_level(std::string_view bytes) {
    const tangle::Level level = tangle::read_level(bytes, "input");
    for (const tangle::Decor& decor : level.decor) {
        require(!tangle::decor_path(level, decor).empty(), "a decor has no shape");
    }
    const std::vector<tangle::DrawnSpan> spans = tangle::draw_spans(level);
    tangle::Rig(level, spans, tangle::starting_pose(level, spans)).step();
}

/// What the Import screen does with a level that is to be edited.
void read_draft(std::string_view bytes) {
    const std::optional<tangle::Level> level = tangle::editor::find_level(bytes, "input");
    if (!level) {
        throw InputError("input", "holds no level");
    }
    const tangle::editor::Draft draft(*level);
    require(tangle::editor::Draft(draft.level()).text() == draft.text(),
            "a draft changed when it was written and read again");
    tangle::editor::obstacle(draft.level());
    tangle::editor::detail_at(draft.level(), {50, 80}, 2);
}

/// The board of the sample save.
const tangle::Board& sample_board() {
    static const tangle::Board board(
        tangle::read_level(formats::read_file("tangle/rules/samples/boards/movable-slack.json")));
    return board;
}

/// The second has been opened and saved again, so one of its takes has an origin.
Samples saves() {
    const Samples versions = files_in("tangle/rules/samples", "save");
    tangle::Game game(sample_board());
    game.load(versions.back());
    return joined(versions, {game.save()});
}

void read_save(std::string_view bytes) {
    tangle::Game game(sample_board());
    game.load(bytes);
    game.step();
    game.undo();
    game.start_replay();
    for (int tick = 0; tick < 3; ++tick) {
        game.step();
    }
    tangle::as_moves(game.history());
}

Samples deflated_levels() { return {tangle::editor::deflated(levels().back())}; }

/// In a link this stands behind a checksum, which the fuzzer cannot get past.
void read_deflated(std::string_view bytes) {
    constexpr std::size_t limit = 4096;
    const auto text = tangle::editor::inflated(bytes, limit);
    if (!text) {
        throw InputError("input", "is damaged");
    }
    require(text->size() <= limit, "inflating passed its limit");
}

Samples classic_games() { return files_in("tangle/rules/classic/samples"); }

void read_classic_game(std::string_view bytes) {
    tangle::classic::Game game = tangle::classic::read_game(bytes, "input");
    game.redo();
    require(game.marks().size() == static_cast<std::size_t>(game.crossings()),
            "the crossings were miscounted");
}

Samples graphs() {
    const char* const untangle_save =
        "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\n"
        "GAME    :8:Untangle\nPARAMS  :1:4\nCPARAMS :1:4\nDESC    :23:0-1,0-2,0-3,1-2,1-3,2-3\n"
        "NSTATES :1:2\nSTATEPOS:1:2\nMOVE    :11:P0:70,10/64\n";
    return {"https://example.org/untangle.html#6%3A0-2,0-4,0-5,1-3,1-5,2-3,2-4,2-5,3-5",
            "```\n5:0-1,0-2,0-3,0-4,1-2,1-3,\n1-4,2-3,2-4\n```",
            "# edges\na b\na,c\na -- d\nb\tc\nb d\nc → <b>É</b>\n",
            "Title\nweight;Source;Target\n1;\"a\";b\n1;b;c\n2;c;d\n1;a;c\n1;b;d\n",
            "4 4\n1 2\n2 3\n3.0 4\n4 1\n",
            "[[0, 1], [1, 2], [2, 3], [0, 2], [1, 3]]",
            "1. a -> b 3\n2. b -> c 4\n3. c - d: 1, d-a",
            "digraph { a -> b -> \"c d\":n [label=x]; /* e */ \"c d\" -> e }",
            untangle_save};
}

void read_graph(std::string_view bytes) {
    const tangle::classic::Puzzle puzzle = tangle::classic::import_graph(bytes, "input").puzzle;
    require(count_crossings(puzzle.lines, puzzle.start) > 0, "a puzzle starts solved");
    require(count_crossings(puzzle.lines, puzzle.solution) == 0, "a solution has a crossing");
}

} // namespace

std::span<const Reader> readers() {
    static constexpr std::array all{
        Reader{"json", read_json, scenes},
        Reader{"scene", read_scene, scenes},
        Reader{"snapshot", read_snapshot_header, snapshot_headers},
        Reader{"world", read_world_snapshot, world_snapshots},
        Reader{"level", read_level, levels},
        Reader{"draft", read_draft, levels},
        Reader{"save", read_save, saves},
        Reader{"link", read_link, links},
        Reader{"deflate", read_deflated, deflated_levels},
        Reader{"classic", read_classic_game, classic_games},
        Reader{"import", read_graph, graphs},
    };
    return all;
}

bool accepts(const Reader& reader, std::string_view bytes) {
    try {
        reader.read(bytes);
        return true;
    } catch (const InputError& refusal) {
        const std::string message = refusal.what();
        require(message.find('\n') == std::string::npos, "a refusal is more than one line");
        require(formats::trim(formats::clean_text(message, "refusal")) == formats::trim(message),
                "a refusal is not valid UTF-8");
        return false;
    }
}

std::vector<std::string> files_in(const std::string& folder, std::string_view prefix) {
    std::vector<std::string> paths;
    std::error_code no_folder;
    for (const auto& entry : std::filesystem::directory_iterator(folder, no_folder)) {
        if (entry.path().filename().string().starts_with(prefix)) {
            paths.push_back(entry.path().string());
        }
    }
    std::sort(paths.begin(), paths.end());

    std::vector<std::string> contents;
    contents.reserve(paths.size());
    for (const std::string& path : paths) {
        contents.push_back(formats::read_file(path));
    }
    return contents;
}

} // namespace bight::fuzz
