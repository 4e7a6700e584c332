#include <array>
#include <atomic>
#include <chrono>
#include <stdexcept>
#include <thread>

#include <gtest/gtest.h>

#include "bight/error.h"
#include "bight/thread_pool.h"

namespace bight {
namespace {

using Tally = std::array<int, 4>;

void count_call(void* tally, int index) { ++static_cast<Tally*>(tally)->at(index); }

TEST(ThreadPool, RunsEachTaskOnce) {
    for (const int threads : {1, 2, 4}) {
        ThreadPool pool(threads);
        ASSERT_EQ(pool.threads(), threads);
        for (int round = 0; round < 5000; ++round) {
            const int count = round % (threads + 1);
            Tally tally{};
            pool.run(count, count_call, &tally);
            for (int index = 0; index < 4; ++index) {
                ASSERT_EQ(tally.at(index), index < count ? 1 : 0);
            }
        }
    }
}

TEST(ThreadPool, RunsTasksAtTheSameTime) {
    ThreadPool pool(4);
    std::atomic<int> arrived{0};
    const auto meet = [](void* context, int /*index*/) {
        auto& count = *static_cast<std::atomic<int>*>(context);
        ++count;
        while (count < 4) {
            std::this_thread::yield();
        }
    };

    // The pauses sweep over the moment at which idle workers go to sleep.
    for (int pause = 0; pause < 400; pause += 4) {
        std::this_thread::sleep_for(std::chrono::microseconds(pause));
        arrived = 0;
        pool.run(4, meet, &arrived);
        ASSERT_EQ(arrived, 4);
    }
}

TEST(ThreadPool, ClosesAtAnyMoment) {
    for (int round = 0; round < 100; ++round) {
        ThreadPool pool(3);
        Tally tally{};
        pool.run(round % 4, count_call, &tally);
        ASSERT_EQ(tally[0] + tally[1] + tally[2], round % 4);
    }
}

TEST(ThreadPool, ServesTwoCallersAtOnce) {
    ThreadPool pool(2);
    const auto call_often = [&pool](Tally& tally) {
        for (int round = 0; round < 2000; ++round) {
            pool.run(2, count_call, &tally);
        }
    };
    Tally first{};
    Tally second{};
    std::thread other([&] { call_often(second); });
    call_often(first);
    other.join();
    EXPECT_EQ(first, (Tally{2000, 2000, 0, 0}));
    EXPECT_EQ(second, first);
}

TEST(ThreadPool, HandsAnExceptionToTheCallerAndGoesOn) {
    for (const int threads : {1, 4}) {
        ThreadPool pool(threads);
        Tally tally{};
        const auto fail = [](void* context, int index) {
            count_call(context, index);
            throw std::runtime_error("out of rope");
        };
        EXPECT_THROW(pool.run(threads, fail, &tally), std::runtime_error);
        pool.run(threads, count_call, &tally);
        EXPECT_EQ(tally.at(threads - 1), 2);
    }
}

TEST(ThreadPool, RefusesAnAbsurdCount) {
    EXPECT_THROW(ThreadPool(-1), Error);
    EXPECT_THROW(ThreadPool(ThreadPool::max_threads + 1), Error);
    EXPECT_GE(ThreadPool().threads(), 1);
}

} // namespace
} // namespace bight
