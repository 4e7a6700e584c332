#include "cli/progress.h"

#include <algorithm>
#include <cstdio>
#include <utility>

#include <unistd.h>

namespace bight::cli {
namespace {

constexpr std::chrono::milliseconds redraw_interval{200};
constexpr std::size_t bar_width = 24;

} // namespace

Progress::Progress(std::string unit, std::int64_t total)
    : unit_(std::move(unit)), total_(total), on_terminal_(isatty(STDERR_FILENO) != 0) {}

void Progress::show(std::int64_t done) {
    const Clock::time_point now = Clock::now();
    if (!on_terminal_ || done <= 0 || done > total_ || now - last_shown_ < redraw_interval) {
        return;
    }
    last_shown_ = now;

    const double share = static_cast<double>(done) / static_cast<double>(total_);
    const double seconds_left =
        std::chrono::duration<double>(now - start_).count() * (1 - share) / share;
    std::string bar(static_cast<std::size_t>(share * bar_width), '#');
    bar.resize(bar_width, '.');

    const std::string line =
        "[" + bar + "] " + std::to_string(done) + " of " + std::to_string(total_) + " " + unit_ +
        ", " + std::to_string(static_cast<std::int64_t>(seconds_left) + 1) + " s left";
    shown_width_ = std::max(shown_width_, static_cast<int>(line.size()));
    std::fprintf(stderr, "\r%-*s", shown_width_, line.c_str());
}

void Progress::erase() {
    if (shown_width_ > 0) {
        std::fprintf(stderr, "\r%*s\r", std::exchange(shown_width_, 0), "");
    }
}

} // namespace bight::cli
