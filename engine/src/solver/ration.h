// How one island spends its allowance in one step; stepping/budget.h shares those out.
#pragma once

#include "solver/island.h"
#include "solver/newton.h"

namespace bight {

class Ration {
public:
    /// An island that is too large for the whole budget keeps up while it only sways. In trouble it
    /// would lag in any case, and so is throttled: it takes one substep that it can afford.
    Ration(const Allowance& allowance, const TermInput& input, const Outcome& outcome,
           const Meter& meter, std::int64_t substeps);

    [[nodiscard]] bool is_throttled() const { return throttled_; }
    [[nodiscard]] bool is_last() const { return allowance_.last; }

    /// Whether the work that cannot be put off leaves no room for the island's least step. That is
    /// its layout, and the shove that the last one foretells.
    [[nodiscard]] bool must_wait() const;

    /// Whether no further substep may start.
    [[nodiscard]] bool is_spent() const;

    /// For the next substep. The shortest is never given up, since nothing would be left to try.
    [[nodiscard]] Patience patience(bool shortest) const;

    /// Gives back the iterations of a stride that was thrown away, if there is room for them.
    void make_up_for(int iterations);

    /// Whether a step that a break ends can be begun again.
    [[nodiscard]] bool affords_restart() const;

    /// Whether a throttled island could afford a longer substep than it has taken.
    [[nodiscard]] bool was_cheap() const;

private:
    [[nodiscard]] Work times_utmost(double factor) const;
    [[nodiscard]] std::int64_t assured_iterations(std::int64_t substeps) const;
    [[nodiscard]] bool is_pushed() const;

    /// No iteration starts after so much work, since most of it would be past the allowance.
    [[nodiscard]] Work last_start() const { return allowance_.work - meter_.next_iteration() / 2; }

    Allowance allowance_;
    const TermInput& input_;
    const Outcome& outcome_;
    const Meter& meter_;
    bool throttled_ = false;
    Work least_step_ = 0;      ///< Its easiest step, or if it is throttled one iteration.
    Work utmost_ = 0;          ///< The ceiling, or its least step if that is more.
    std::int64_t assured_ = 0; ///< The iterations that it gets beyond its allowance.
};

} // namespace bight
