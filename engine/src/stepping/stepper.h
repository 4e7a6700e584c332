// One step of a whole world.
#pragma once

#include <atomic>
#include <deque>

#include "bight/executor.h"
#include "editing/thinning.h"
#include "islands/gatherer.h"
#include "islands/lay_out.h"
#include "stepping/budget.h"
#include "stepping/flocks.h"
#include "stepping/turns.h"

namespace bight {

/// What `Diagnostics` can change.
struct Switches {
    const Kernels* kernels = &best_kernels();
    bool guarded = true;
    double (*clock)() = nullptr;
};

/// Holds only scratch memory, so no result depends on what it has stepped before.
class Stepper {
public:
    StepReport step(State& state, double seconds);
    [[nodiscard]] StageTimes stage_times() const;

    Executor* executor = nullptr;
    Switches switches;

private:
    /// One thread's scratch memory.
    struct Worker {
        LayoutMaker layout_maker;
        Solver solver;
    };

    void choose_resolution(State& state, double seconds);
    void solve(State& state, double seconds);

    /// Returns whether any island had not been stepped yet. `first` is for the step's first round.
    bool advance_islands(State& state, bool first);

    void advance_jobs();

    /// Has flocks take what they can of the jobs, and leaves the rest.
    void fly_flocks(State& state);

    using Task = void (Stepper::*)(Worker&, Island&);
    void lay_out(Worker& worker, Island& island);
    void advance(Worker& worker, Island& island);
    void fly(Worker& worker, Island& flock);

    /// Does a task for each of the jobs, on as many threads as are worth it.
    void do_jobs(Task task);

    /// Does the first job on all threads, if it is most of the work. Returns whether it was.
    bool do_giant(int points);
    static void take_jobs(void* context, int thread);

    bool break_overloaded(State& state);

    /// Returns whether any island has to take the step again, and counts its tries in `rounds`.
    bool lengthen_spent_legs(State& state, int& rounds);

    struct Break {
        Slot cable;
        double along;
    };
    void note_break(const State& state, const Island& island, int segment);

    /// Cuts the cable and reports it. Returns the part beyond the cut.
    static Slot part(State& state, const Break& parting);

    /// The jobs that one thread does first. They are much the same in every step, so it finds their
    /// islands in its cache. Then it helps the others.
    struct alignas(64) Share {
        std::atomic<int> next = 0;
        int end = 0;
    };

    Refiner refiner_;
    Thinner thinner_;
    Gatherer gatherer_;
    Flocks flocks_;
    Turns turns_;
    int newcomers_ = 0; ///< The cables that were in no island when the step began.
    std::vector<Worker> workers_;
    State* state_ = nullptr; ///< While islands are advanced.
    StepSettings settings_;
    Budget budget_;
    std::vector<Island*> jobs_;
    std::vector<Island*> set_aside_; ///< The islands among them, while the jobs are flocks.
    Task task_ = nullptr;
    std::deque<Share> shares_;
    int threads_ = 1;
    std::vector<Break> breaks_;
    std::vector<SpentLegs::Leg> spent_legs_;
    std::vector<Slot> sliders_;
    std::vector<Slot> resized_;
};

} // namespace bight
