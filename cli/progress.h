#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace bight::cli {

/// A line on standard error that shows how far a long job has come, if that is a terminal. It
/// appears only once the job has taken a moment, and is erased at the end.
class Progress {
public:
    /// `unit` is what is counted: "frames".
    Progress(std::string unit, std::int64_t total);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { erase(); }

    void show(std::int64_t done);

    /// Call this before printing anything else.
    void erase();

private:
    using Clock = std::chrono::steady_clock;

    std::string unit_;
    std::int64_t total_;
    bool on_terminal_;
    int shown_width_ = 0;
    Clock::time_point start_ = Clock::now();
    Clock::time_point last_shown_ = start_;
};

} // namespace bight::cli
