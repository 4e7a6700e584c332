#include "cli/summary.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <ctime>

#include "formats/json.h"
#include "formats/scene/snapshot.h"

namespace bight::cli {
namespace {

using formats::Json;

double thread_cpu_ms() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return 1e3 * static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_nsec);
}

/// To the nanosecond, which is all that the clocks give.
double rounded(double ms) { return std::round(ms * 1e6) / 1e6; }

Json list_mishaps(const formats::Player& player) {
    Json list = Json::array();
    for (const formats::Mishap& mishap : player.mishaps()) {
        const Vec3 at = mishap.position;
        list.push_back(
            Json::object({{"kind", mishap.kind == Event::Kind::broke ? "broke" : "let_go"},
                          {"frame", mishap.frame},
                          {"cable", mishap.cable},
                          {"position", Json::array({at.x, at.y, at.z})}}));
    }
    return list;
}

} // namespace

FrameRecord advance_timed(formats::Player& player) {
    using Clock = std::chrono::steady_clock;
    const double cpu_start = thread_cpu_ms();
    const Clock::time_point wall_start = Clock::now();
    const StepReport report = player.advance();
    const std::chrono::duration<double, std::milli> wall = Clock::now() - wall_start;
    return {report, wall.count(), thread_cpu_ms() - cpu_start};
}

int count_lagged(const std::vector<FrameRecord>& frames) {
    return static_cast<int>(std::count_if(frames.begin(), frames.end(),
                                          [](const auto& frame) { return frame.report.lagged; }));
}

std::string summarise(const formats::Player& player, const std::vector<FrameRecord>& frames) {
    const auto column = [&](auto read) {
        Json list = Json::array();
        for (const FrameRecord& frame : frames) {
            list.push_back(read(frame));
        }
        return list;
    };

    Json summary;
    summary["frames"] = frames.size();
    summary["lagged_steps"] = count_lagged(frames);
    summary["hash"] = formats::hash_text(player.playback().world.hash());
    summary["events"] = list_mishaps(player);
    summary["frame_ms"] = column([](const auto& frame) { return rounded(frame.wall_ms); });
    summary["frame_cpu_ms"] = column([](const auto& frame) { return rounded(frame.cpu_ms); });
    summary["awake_points"] = column([](const auto& frame) { return frame.report.awake_points; });
    summary["contacts"] = column([](const auto& frame) { return frame.report.contacts; });
    summary["substeps"] = column([](const auto& frame) { return frame.report.substeps; });
    summary["iterations"] = column([](const auto& frame) { return frame.report.iterations; });
    summary["work_ms"] = column([](const auto& frame) { return rounded(frame.report.work_ms); });
    return formats::json_text(summary);
}

} // namespace bight::cli
