// Shares one step's work among the islands, in rounds, so that no share depends on the threads.
//
// In the first round every island gets a share by its size, and at least its easiest step. One that
// needs more pauses. What the others have left over then goes to the paused islands of the highest
// priority, and what they leave to the next. An island that gets no more lags.
#pragma once

#include "solver/solver.h"

namespace bight {

class Budget {
public:
    /// Starts a step.
    void begin(const StepSettings& settings);

    /// The most that may go to changing the resolution of so many islands.
    [[nodiscard]] Work for_refining(int islands) const;

    /// Books work that is no island's.
    void book(Work work) { spent_ += work; }

    /// Gives allowances to islands that are laid out, and about to start the step. They are all
    /// that are awake, or those that start it again after a break or a merge.
    void share_among_new(std::span<Island* const> islands);

    /// Whether those that solids push may have to take turns; see stepping/turns.h.
    [[nodiscard]] bool is_tight() const { return tight_; }

    /// What they get together, if they would take so much without the solids, less their layouts.
    [[nodiscard]] Work for_turns(Work in_the_clear) const;

    /// Books the work of islands that have just been advanced, and notes those that have paused.
    void book(std::span<Island* const> islands);

    /// Lists the paused islands that go on next. Returns whether there are any.
    bool share_among_paused(std::vector<Island*>& islands);

    [[nodiscard]] Work spent() const { return spent_; }

private:
    [[nodiscard]] Work easiest_step(const Island& island) const;
    [[nodiscard]] Work easiest_step(std::span<Island* const> islands) const;
    [[nodiscard]] Work named_limit() const;
    [[nodiscard]] Work ceiling() const;
    [[nodiscard]] Work limit_for(Work easiest) const;

    double asked_ms_ = 0;
    double seconds_ = 0;
    std::int64_t substeps_ = 1;
    Work limit_ = 0; ///< Zero until the first islands are known.
    Work spent_ = 0;
    bool tight_ = false;
    std::vector<Island*> paused_; ///< By rising priority.
    double serving_ = 0;          ///< The priority that was served last.
    int servings_ = 0;            ///< How often in a row.
};

} // namespace bight
