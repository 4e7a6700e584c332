#include "fuzz/readers.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <filesystem>
#include <stdexcept>

#include "engine/src/base/digest.h"
#include "formats/files.h"
#include "formats/scene/snapshot.h"
#include "rules/classic/game_json.h"
#include "rules/classic/import.h"
#include "rules/editor/deflate.h"
#include "rules/editor/share_link.h"
#include "rules/game/game.h"
#include "rules/level/level_json.h"

namespace bight::fuzz {
namespace {

using formats::InputError;
using Samples = std::vector<std::string>;

/// A larger scene may rightly take longer to set up than the fuzzer waits for one input.
constexpr std::size_t most_points_played = 200;

void require(bool holds, const char* what) {
    if (!holds) {
        throw std::logic_error(what);
    }
}

void read_json(std::string_view bytes) {
    const formats::Json json = formats::Json::parse(bytes, "input");
    require(formats::Json::parse(json.pretty(), "rewritten").dump() == json.dump(),
            "JSON changed when it was written and read again");
}

Samples scenes() {
    Samples all = files_in("examples/scenes");
    const Samples versions = files_in("formats/samples", "scene");
    all.insert(all.end(), versions.begin(), versions.end());
    return all;
}

void read_scene(std::string_view bytes) {
    formats::Scene scene = formats::read_scene(bytes, "input");
    if (scene.point_count() <= most_points_played) {
        scene.frame_rate = std::max(scene.frame_rate, 60.0);
        formats::Player player(scene);
        player.advance();
        for (const Vec3 point : player.points()) {
            require(std::isfinite(dot(point, point)), "a point is not finite");
        }
    }
}

const formats::Scene& sample_scene() {
    static const formats::Scene scene =
        formats::read_scene(formats::read_file("formats/samples/scene-1.json"), "sample");
    return scene;
}

Samples snapshot_files() { return files_in("formats/samples", "snapshot"); }

void read_snapshot_file(std::string_view bytes) {
    formats::Player player(sample_scene(), formats::read_snapshot(sample_scene(), bytes, "input"));
    player.advance();
    require(player.points().size() == sample_scene().point_count(), "points were lost");
}

Samples world_snapshots() { return files_in("formats/samples", "world"); }

/// Mends the checksum at a snapshot's end, which would keep the fuzzer from all that it guards.
std::string resealed(std::string_view snapshot) {
    constexpr std::size_t word_size = sizeof(std::uint64_t);
    std::string bytes(snapshot.substr(0, snapshot.size() - std::min(snapshot.size(), word_size)));
    Digest digest;
    for (std::size_t at = 0; at < bytes.size(); at += word_size) {
        std::uint64_t word = 0;
        std::memcpy(&word, &bytes[at], std::min(word_size, bytes.size() - at));
        digest.add(word);
    }
    const std::uint64_t checksum = digest.value();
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

Samples links() { return files_in("tangle/rules/editor/samples", "link"); }

void read_link(std::string_view bytes) { tangle::editor::read_share_link(bytes, "input"); }

Samples levels() {
    return {tangle::write_level(tangle::editor::read_share_link(links().front(), "sample"))};
}

void read_level(std::string_view bytes) {
    const std::string text = tangle::write_level(tangle::read_level(bytes, "input"));
    require(!text.empty(), "a level was written as nothing");
}

void read_draft(std::string_view bytes) {
    if (!tangle::editor::find_level(bytes, "input")) {
        throw InputError("input", "holds no level");
    }
}

const tangle::Board& sample_board() {
    static const tangle::Board board(tangle::read_level(levels().front()));
    return board;
}

Samples saves() {
    tangle::Game game(sample_board());
    for (int node = 0; node < 2; ++node) {
        game.grab(0, {.node = node});
        for (int tick = 0; tick < 5; ++tick) {
            game.drag(0, sample_board().nodes()[node] + tangle::Point{10.0 * tick, 0});
            game.step();
        }
        game.release(0);
        game.step();
    }
    return {game.save()};
}

void read_save(std::string_view bytes) {
    tangle::Game game(sample_board());
    game.load(bytes);
    game.step();
    game.undo();
    game.start_replay();
    game.step();
}

Samples deflated_levels() { return {tangle::editor::deflated(levels().front())}; }

/// In a link this stands behind a checksum, which the fuzzer cannot get past.
void read_deflated(std::string_view bytes) {
    const auto text = tangle::editor::inflated(bytes, formats::mebibyte);
    if (!text) {
        throw InputError("input", "is damaged");
    }
    require(text->size() <= formats::mebibyte, "inflating passed its limit");
}

Samples classic_games() { return files_in("tangle/rules/classic/samples"); }

void read_classic_game(std::string_view bytes) { tangle::classic::read_game(bytes, "input"); }

Samples graphs() {
    return {"4:0-1,0-2,0-3,1-2,1-3,2-3", "# edges\na b\na,c\na -- d\nb\tc\nb d\nc d\n",
            "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\n"
            "GAME    :8:Untangle\nPARAMS  :1:4\nCPARAMS :1:4\nDESC    :23:0-1,0-2,0-3,1-2,1-3,2-3\n"
            "NSTATES :1:2\nSTATEPOS:1:2\nMOVE    :11:P0:70,10/64\n"};
}

void read_graph(std::string_view bytes) { tangle::classic::import_graph(bytes, "input"); }

} // namespace

std::span<const Reader> readers() {
    static constexpr std::array all{
        Reader{"json", read_json, scenes},
        Reader{"scene", read_scene, scenes},
        Reader{"snapshot", read_snapshot_file, snapshot_files},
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
