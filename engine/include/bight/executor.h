#pragma once

namespace bight {

/// Lends the engine threads. Results are the same to the bit with any executor, or none.
class Executor {
public:
    using Task = void (*)(void* context, int index);

    virtual ~Executor() = default;

    /// How many tasks can run at once, counting the calling thread.
    [[nodiscard]] virtual int threads() const = 0;

    /// Calls `task(context, i)` once for each `i` below `count`, on any threads and in any order,
    /// and returns when all have returned. `count` is at most `threads()`.
    virtual void run(int count, Task task, void* context) = 0;
};

} // namespace bight
