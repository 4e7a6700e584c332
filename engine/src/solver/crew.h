// Shares the loops of one large island among threads. Each part of a loop writes only its own
// elements and lists, and sums are taken in a fixed order, so no result depends on the parts.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "bight/executor.h"
#include "islands/island.h"

namespace bight {

struct Workspace;

/// One thread's range of a loop, and what it finds there.
struct alignas(64) Part {
    int from = 0;
    int to = 0;
    double worst = 0;
    std::vector<int> flagged;
    std::vector<WatchedPair> pairs;
    std::vector<WatchedPair> planar_pairs;
    std::vector<int> looked_at;
};

class Crew {
public:
    using Task = void (*)(Workspace&, Part&);

    /// Runs a task on ranges that cover `count`, of about `grain` or more, and that start on
    /// multiples of `multiple`.
    std::span<Part> share(Workspace& work, Task task, int count, int grain, int multiple = 1) {
        const int threads =
            executor != nullptr ? std::clamp(count / grain, 1, executor->threads()) : 1;
        ensure_size(parts_, threads);
        const int each = threads == 1 ? count : round_up((count + threads - 1) / threads, multiple);
        for (int index = 0; index < threads; ++index) {
            parts_[index].from = std::min(index * each, count);
            parts_[index].to = std::min((index + 1) * each, count);
        }

        if (threads == 1) {
            task(work, parts_[0]);
        } else {
            work_ = &work;
            task_ = task;
            executor->run(threads, run_part, this);
        }
        return {parts_.data(), static_cast<std::size_t>(threads)};
    }

    Executor* executor = nullptr; ///< Null unless the island has the threads to itself.

private:
    static void run_part(void* context, int index) {
        Crew& crew = *static_cast<Crew*>(context);
        crew.task_(*crew.work_, crew.parts_[index]);
    }

    std::vector<Part> parts_;
    Workspace* work_ = nullptr;
    Task task_ = nullptr;
};

} // namespace bight
