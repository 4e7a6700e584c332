// Shares the loops of one large island among threads. Each part of a loop writes only its own
// elements and lists, and sums are taken in a fixed order, so no result depends on the parts.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "bight/executor.h"
#include "system/watch.h"

namespace bight {

/// One thread's range of a loop, and what it finds there.
struct alignas(64) Part {
    int from = 0;
    int to = 0;
    double worst = 0;                   ///< The greatest error in the range.
    std::vector<int> flagged;           ///< The elements that need the caller's attention.
    std::vector<WatchedPair> colliding; ///< For the lists of a `PairWatch`.
    std::vector<WatchedPair> crossing;
    std::vector<int> looked_at; ///< Scratch memory.

    /// With room for the contacts of a cable's first fold, so that a small scene allocates no more.
    Part() { flagged.reserve(64); }
};

class Crew {
public:
    /// Calls `task(part)` on ranges that cover `count`, of about `grain` or more, and that start on
    /// multiples of `multiple`.
    template <class Task>
    std::span<Part> share(int count, int grain, int multiple, const Task& task) {
        const int threads =
            executor != nullptr ? std::clamp(count / grain, 1, executor->threads()) : 1;
        ensure_size(parts_, threads);
        const int each = threads == 1 ? count : round_up((count + threads - 1) / threads, multiple);
        for (int index = 0; index < threads; ++index) {
            parts_[index].from = std::min(index * each, count);
            parts_[index].to = std::min((index + 1) * each, count);
        }

        if (threads == 1) {
            task(parts_[0]);
        } else {
            std::pair<const Task*, Part*> job(&task, parts_.data());
            const auto run_part = [](void* context, int index) {
                const auto& [shared, parts] = *static_cast<decltype(job)*>(context);
                (*shared)(parts[index]);
            };
            executor->run(threads, run_part, &job);
        }
        return {parts_.data(), static_cast<std::size_t>(threads)};
    }

    Executor* executor = nullptr; ///< Null unless the island has the threads to itself.

private:
    std::vector<Part> parts_;
};

} // namespace bight
