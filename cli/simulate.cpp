#include "cli/simulate.h"

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>

#include <unistd.h>

#include "bight/thread_pool.h"
#include "cli/interruption.h"
#include "cli/progress.h"
#include "cli/summary.h"
#include "formats/files.h"
#include "formats/picture/picture.h"
#include "formats/scene/snapshot.h"
#include "formats/scene/trace.h"

namespace bight::cli {
namespace {

using formats::InputError;
using formats::OutputFile;
using formats::Player;
using formats::Scene;

constexpr int max_threads = 256;

struct Request {
    std::string scene;
    std::string trace;
    std::string picture;
    formats::View view;
    std::string snapshot;
    std::string resume;
    int frames = -1; ///< The scene's own, if negative.
    int threads = 1;
    bool json = false;
    bool fail_on_lag = false;
};

bool same_file(const std::string& a, const std::string& b) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    if (a.empty() || b.empty() || fs::is_other(a, ignored)) {
        return false;
    }
    const fs::path resolved = fs::weakly_canonical(fs::absolute(a, ignored), ignored);
    return !resolved.empty() && resolved == fs::weakly_canonical(fs::absolute(b, ignored), ignored);
}

/// A snapshot may replace the one that it went on from; nothing else may be written over.
void refuse_overwriting(const Request& request) {
    std::vector<std::string> taken{request.scene};
    for (const std::string& output : {request.snapshot, request.trace, request.picture}) {
        for (const std::string& other : taken) {
            if (same_file(output, other)) {
                throw InputError(output, "is named twice, and would be written over");
            }
        }
        taken.insert(taken.end(), {output, request.resume});
    }
}

/// Files are opened before the run, so that a bad path costs no waiting.
std::unique_ptr<OutputFile> open_if_named(const std::string& path) {
    return path.empty() ? nullptr : std::make_unique<OutputFile>(path);
}

formats::Playback starting_point(const Request& request, const Scene& scene) {
    if (request.resume.empty()) {
        return formats::set_up(scene);
    }
    const std::string bytes = formats::read_file(request.resume, formats::max_snapshot_bytes);
    formats::Playback playback = formats::read_snapshot(scene, bytes, request.resume);
    if (playback.frame > scene.frames) {
        throw InputError(request.resume, "is at frame " + std::to_string(playback.frame) +
                                             ", past the last one; raise that with --frames");
    }
    return playback;
}

std::vector<FrameRecord> play(Player& player, const Scene& scene, OutputFile* trace) {
    const int count = scene.frames - player.playback().frame;
    if (trace != nullptr) {
        trace->write(
            formats::trace_header(static_cast<std::size_t>(count) + 1, scene.point_count()));
        trace->write(formats::trace_row(player.points()));
    }

    Progress progress("frames", count);
    std::vector<FrameRecord> frames;
    for (int frame = 1; frame <= count && !Interruption::asked(); ++frame) {
        frames.push_back(advance_timed(player));
        if (trace != nullptr) {
            trace->write(formats::trace_row(player.points()));
        }
        progress.show(frame);
    }
    return frames;
}

/// A person at a terminal gets a few lines in place of a number for every frame.
void print_briefly(const Player& player, const Scene& scene,
                   const std::vector<FrameRecord>& frames) {
    double total = 0;
    double worst = 0;
    for (const FrameRecord& frame : frames) {
        total += frame.wall_ms;
        worst = std::max(worst, frame.wall_ms);
    }
    std::printf("%zu frames of %zu points: %.3f ms a frame, %.3f at worst; %d lagged\n",
                frames.size(), scene.point_count(),
                total / std::max(1.0, static_cast<double>(frames.size())), worst,
                count_lagged(frames));
    for (const formats::Mishap& mishap : player.mishaps()) {
        std::printf("frame %d: cable %zu %s\n", mishap.frame, mishap.cable,
                    mishap.kind == Event::Kind::broke ? "broke" : "was let go by a solid");
    }
    std::printf("state hash %s\n", formats::hash_text(player.playback().world.hash()).c_str());
}

int simulate(const Request& request) {
    refuse_overwriting(request);
    for (const char* raster : {".png", ".jpg", ".jpeg"}) {
        if (request.picture.ends_with(raster)) {
            throw InputError(request.picture, "pictures are SVG; give a name that ends in .svg");
        }
    }

    Scene scene = formats::read_scene(
        formats::read_file(request.scene, formats::scene_limits.max_bytes), request.scene);
    if (request.frames >= 0) {
        scene.frames = request.frames;
    }

    std::optional<ThreadPool> pool;
    Player player(scene, starting_point(request, scene));
    if (request.threads > 1) {
        player.world().set_executor(&pool.emplace(request.threads));
    }

    const Interruption interruption;
    const auto trace = open_if_named(request.trace);
    const auto picture = open_if_named(request.picture);
    const auto snapshot = open_if_named(request.snapshot);

    const std::vector<FrameRecord> frames = play(player, scene, trace.get());
    if (Interruption::asked()) {
        return exit_failed;
    }

    if (picture) {
        picture->write(formats::draw_picture(scene, player.playback(), request.view));
    }
    if (snapshot) {
        snapshot->write(formats::write_snapshot(scene, player.playback()));
    }
    for (OutputFile* file : {trace.get(), picture.get(), snapshot.get()}) {
        if (file != nullptr) {
            file->commit();
        }
    }

    if (request.json || isatty(STDOUT_FILENO) == 0) {
        std::puts(summarise(player, frames).c_str());
    } else {
        print_briefly(player, scene, frames);
    }
    if (request.fail_on_lag && count_lagged(frames) > 0) {
        std::fprintf(stderr, "bight: %s: %d of %zu frames lagged\n", request.scene.c_str(),
                     count_lagged(frames), frames.size());
        return exit_failed;
    }
    return exit_ok;
}

} // namespace

void add_simulate(Command bight) {
    const auto request = std::make_shared<Request>();
    const Command command = bight.subcommand("simulate", "Play a scene file");
    const auto file_option = [&](const char* name, std::string& path, const char* help) {
        command.option(name, path, help).value_name("FILE");
    };

    command.option("SCENE", request->scene, "A scene as JSON, or - for standard input").required();
    file_option("--trace", request->trace, "Write every frame's points as a NumPy array");
    file_option("--picture", request->picture, "Draw the last frame as SVG");
    command.option("--turn", request->view.turn, "Degrees round from the front to draw from (25)",
                   -360, 360);
    command.option("--tilt", request->view.tilt, "Degrees above the horizon to draw from (20)", -90,
                   90);
    file_option("--snapshot", request->snapshot, "Write the state after the last frame");
    file_option("--resume", request->resume, "Go on from a snapshot of this scene");
    command.option("--frames", request->frames, "Stop after this frame, not the scene's last", 0,
                   formats::max_scene_frames);
    command.option("--threads", request->threads, "Threads to use (1); the result is the same", 1,
                   max_threads);
    command.flag("--json", request->json, "Print the summary as JSON on a terminal too");
    command.flag("--fail-on-lag", request->fail_on_lag, "Exit with 1 if any frame lagged");
    command.footer("Example:\n  bight simulate examples/scenes/overhand.json --picture knot.svg");
    command.on_run([request] { return simulate(*request); });
}

} // namespace bight::cli
