#pragma once

#include <memory>

#include "bight/executor.h"

namespace bight {

/// Threads for a host that has none to lend. Link the CMake target `Bight::pool`.
///
/// Worlds may share a pool. If two step at once, the later one runs on its caller's thread alone.
class ThreadPool final : public Executor {
public:
    static constexpr int max_threads = 256;

    /// `threads` counts the caller's, so 1 starts none. 0 means one for each processor.
    explicit ThreadPool(int threads = 0);
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool(ThreadPool&&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ThreadPool& operator=(ThreadPool&&) = delete;
    ~ThreadPool() override;

    [[nodiscard]] int threads() const override;

    /// Allocates nothing. If tasks throw, the rest still run, and one exception is thrown here.
    void run(int count, Task task, void* context) override;

private:
    class Crew;
    std::unique_ptr<Crew> crew_;
};

} // namespace bight
