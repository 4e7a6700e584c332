// Fork and join. Tasks are claimed, not assigned, and the caller claims too, so a worker that is
// slow to wake costs parallelism and never a wait.
#include "bight/thread_pool.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "bight/error.h"

namespace bight {
namespace {

/// How long a worker waits awake for the next batch. Batches within a step come closer together
/// than this, and waking a parked thread costs about as much as a small batch.
constexpr std::chrono::microseconds linger{200};

/// Polls between offers of the processor to other threads: about a microsecond's worth.
constexpr int polls_per_yield = 1024;

template <class Condition> bool poll_briefly(Condition holds) {
    for (int poll = 0; poll < polls_per_yield; ++poll) {
        if (holds()) {
            return true;
        }
    }
    std::this_thread::yield();
    return false;
}

int thread_count(int asked) {
    if (asked < 0 || asked > ThreadPool::max_threads) {
        throw Error("threads: must be from 0 to " + std::to_string(ThreadPool::max_threads) +
                    ", not " + std::to_string(asked));
    }
    const int processors = static_cast<int>(std::thread::hardware_concurrency());
    return asked > 0 ? asked : std::clamp(processors, 1, ThreadPool::max_threads);
}

} // namespace

class ThreadPool::Crew {
public:
    ~Crew() {
        {
            const std::lock_guard lock(mutex_);
            closing_ = true;
        }
        bell_.notify_all();
        for (std::thread& worker : workers_) {
            worker.join();
        }
    }

    void add_worker() {
        workers_.emplace_back([this] {
            while (wait_for_call()) {
                serve();
            }
        });
    }

    [[nodiscard]] int threads() const { return static_cast<int>(workers_.size()) + 1; }

    void run(int count, Task task, void* context) {
        const bool shared = count > 1 && !workers_.empty() && !busy_.exchange(true);
        const std::exception_ptr failure =
            shared ? run_shared({count, task, context}) : run_alone({count, task, context});
        if (failure) {
            std::rethrow_exception(failure);
        }
    }

private:
    struct Batch {
        int count = 0;
        Task task = nullptr;
        void* context = nullptr;
    };

    static std::exception_ptr attempt(const Batch& batch, int index) {
        try {
            batch.task(batch.context, index);
        } catch (...) {
            return std::current_exception();
        }
        return nullptr;
    }

    static std::exception_ptr run_alone(const Batch& batch) {
        std::exception_ptr failure;
        for (int index = 0; index < batch.count; ++index) {
            if (auto thrown = attempt(batch, index)) {
                failure = std::move(thrown);
            }
        }
        return failure;
    }

    std::exception_ptr run_shared(const Batch& batch) {
        batch_ = batch;
        unfinished_ = batch.count;
        unclaimed_ = batch.count;

        while (awake_ < std::min(batch.count, threads()) - 1) {
            ++awake_;
            call_worker();
        }
        claim_tasks();
        while (!poll_briefly([this] { return unfinished_ == 0; })) {
        }

        std::exception_ptr failure = std::exchange(failure_, nullptr);
        failed_ = false;
        busy_ = false;
        return failure;
    }

    void call_worker() {
        {
            const std::lock_guard lock(mutex_);
            ++calls_;
        }
        bell_.notify_one();
    }

    /// Parks a worker until it is called. False when the pool closes instead.
    bool wait_for_call() {
        std::unique_lock lock(mutex_);
        bell_.wait(lock, [this] { return calls_ > 0 || closing_; });
        --calls_;
        return !closing_;
    }

    /// The batch is read only after a claim, which keeps it from ending and being replaced.
    void claim_tasks() {
        for (int left = unclaimed_; left > 0; left = unclaimed_) {
            if (!unclaimed_.compare_exchange_weak(left, left - 1)) {
                continue;
            }
            if (auto thrown = attempt(batch_, batch_.count - left);
                thrown && !failed_.exchange(true)) {
                failure_ = std::move(thrown);
            }
            --unfinished_;
        }
    }

    void serve() {
        using Clock = std::chrono::steady_clock;
        auto deadline = Clock::now() + linger;
        while (Clock::now() < deadline) {
            if (poll_briefly([this] { return unclaimed_ > 0; })) {
                claim_tasks();
                deadline = Clock::now() + linger;
            }
        }

        // A batch that came just now counted on this worker, and called no other.
        --awake_;
        claim_tasks();
    }

    std::vector<std::thread> workers_;
    Batch batch_;
    std::exception_ptr failure_;
    std::atomic<bool> failed_{false};
    std::atomic<bool> busy_{false};
    std::atomic<int> awake_{0};
    std::atomic<int> unclaimed_{0};
    std::atomic<int> unfinished_{0};

    std::mutex mutex_; ///< Guards the two fields after the bell.
    std::condition_variable bell_;
    int calls_ = 0; ///< Calls that no worker has answered yet.
    bool closing_ = false;
};

ThreadPool::ThreadPool(int threads) : crew_(std::make_unique<Crew>()) {
    const int count = thread_count(threads);
    while (crew_->threads() < count) {
        crew_->add_worker();
    }
}

ThreadPool::~ThreadPool() = default;

int ThreadPool::threads() const { return crew_->threads(); }

void ThreadPool::run(int count, Task task, void* context) { crew_->run(count, task, context); }

} // namespace bight
