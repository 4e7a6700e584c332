#include "stepping/budget.h"

namespace bight {

namespace {

/// A world that names no budget gets so many ms for each 60th of a second, or so many times its
/// easiest step if that is more. That is enough for a heap of cables that lands.
constexpr double usual_ms = 150;
constexpr double usual_easiest_steps = 16;

/// ms: more than any step takes, and little enough to add up.
constexpr double endless_ms = 1e11;

/// Where priorities differ, only this share of the budget is given out regardless of them.
constexpr double common_share = 0.25;

/// The islands of one priority share what is left at most so often.
constexpr int most_servings = 3;

/// Islands that start the step again are assured of it up to this many times the budget.
constexpr double most_overrun = 1.5;

/// An island this small is never held to less than its easiest step, however small the budget.
constexpr Work least_ceiling = 500'000;

/// Refining may take this share of the budget, or so much for each awake island if that is more.
constexpr double refining_share = 0.25;
constexpr Work least_refining = 500;

Work scaled(Work work, double factor) {
    return static_cast<Work>(static_cast<double>(work) * factor);
}

double ratio(Work part, Work whole) {
    return static_cast<double>(part) / static_cast<double>(whole);
}

} // namespace

void Budget::begin(const StepSettings& settings) {
    asked_ms_ = settings.world.budget_ms;
    seconds_ = settings.seconds;
    substeps_ = settings.substeps;
    limit_ = 0;
    spent_ = 0;
}

Work Budget::easiest_step(const Island& island) const {
    return Meter::easiest_step(island.layout, island.contacts, substeps_);
}

Work Budget::easiest_step(std::span<Island* const> islands) const {
    Work sum = 0;
    for (const Island* island : islands) {
        sum += easiest_step(*island);
    }
    return sum;
}

Work Budget::named_limit() const {
    const double ms =
        asked_ms_ > 0 ? std::min(asked_ms_, endless_ms) : usual_ms * std::max(60 * seconds_, 1.0);
    return static_cast<Work>(ms * work_in_a_millisecond);
}

Work Budget::limit_for(Work easiest) const {
    return std::max(named_limit(), scaled(easiest, asked_ms_ > 0 ? 1 : usual_easiest_steps));
}

Work Budget::ceiling() const {
    return asked_ms_ > 0 ? std::max(named_limit(), least_ceiling) : limit_;
}

Work Budget::for_refining(int islands) const {
    return std::max(scaled(named_limit(), refining_share), least_refining * islands);
}

void Budget::share_among_new(std::span<Island* const> islands) {
    Work easiest = 0;
    bool equals = true;
    for (Island* island : islands) {
        island->allowance.work = easiest_step(*island);
        easiest += island->allowance.work;
        equals &= island->layout.priority == islands[0]->layout.priority;

        // Whether any other had to be laid out at the start of a step is no part of its state.
        const bool rebuilt = std::exchange(island->rebuilt, false) || limit_ > 0;
        island->allowance.laying_out =
            rebuilt ? Meter::rebuilding(island->layout, island->contacts) : 0;
        spent_ += island->allowance.laying_out;
    }
    const bool first = limit_ == 0;
    limit_ = first ? limit_for(easiest) : limit_;

    const Work left = std::max(limit_ - spent_, Work{0});
    const bool assured = first || spent_ + easiest <= scaled(limit_, most_overrun);
    const bool last = islands.size() == 1 || left <= easiest;
    const double factor = (equals ? 1 : common_share) * ratio(left, easiest);
    for (Island* island : islands) {
        Allowance& allowance = island->allowance;
        allowance = {
            scaled(allowance.work, factor), assured, last, 0, ceiling(), allowance.laying_out};
    }
    servings_ = 0;
    tight_ = asked_ms_ > 0 && limit_ < scaled(easiest, usual_easiest_steps);
}

Work Budget::for_turns(Work in_the_clear) const { return std::max(ceiling(), in_the_clear); }

void Budget::book(std::span<Island* const> islands) {
    for (Island* island : islands) {
        spent_ += island->outcome.work - island->allowance.booked;
        if (island->outcome.paused) {
            paused_.push_back(island);
        }
    }
}

bool Budget::share_among_paused(std::vector<Island*>& islands) {
    islands.clear();
    if (paused_.empty()) {
        return false;
    }

    // Those that pause again had the highest priority, and so belong at the end.
    if (servings_ == 0) {
        std::sort(paused_.begin(), paused_.end(), [](const Island* a, const Island* b) {
            return a->layout.priority < b->layout.priority;
        });
    }
    const double priority = paused_.back()->layout.priority;
    const Work left = std::max(limit_ - spent_, Work{0});
    while (!paused_.empty() && (paused_.back()->layout.priority == priority || left == 0)) {
        islands.push_back(paused_.back());
        paused_.pop_back();
    }
    servings_ = std::exchange(serving_, priority) == priority ? servings_ + 1 : 1;

    const Work easiest = easiest_step(islands);
    const bool last = islands.size() == 1 || left <= easiest || servings_ == most_servings;
    for (Island* island : islands) {
        const Work booked = island->outcome.work;
        island->allowance = {booked + scaled(easiest_step(*island), ratio(left, easiest)), false,
                             last, booked, ceiling()};
    }
    return true;
}

} // namespace bight
