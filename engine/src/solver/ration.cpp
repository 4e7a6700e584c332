#include "solver/ration.h"

namespace bight {

namespace {

/// An island that a moving solid pushes is assured of so many iterations for each substep. The
/// solid does not wait, and the kinks that it makes in a lagging cable cost more than lag saves.
constexpr int pushed_iterations = 6;

/// Where contacts make those dear, it gets only what so many would cost without any.
constexpr int pushed_work = 12;

/// In the middle of an iteration, an island gives up at so many times its ceiling, or its least
/// step if that is more.
constexpr double breaking_off = 1.4;

/// One that is over its ceiling doubles its substep only after a step that cost less than this
/// share.
constexpr double cheap_step = 1.1;

/// A solid that shoves a heap meets more of it in each step, up to so many times as much.
constexpr double shove_growth = 2;

} // namespace

Ration::Ration(const Allowance& allowance, const TermInput& input, const Outcome& outcome,
               const Meter& meter, std::int64_t substeps)
    : allowance_(allowance), input_(input), outcome_(outcome), meter_(meter) {
    const Work easiest = Meter::easiest_step(input.layout, input.contacts, substeps);
    throttled_ = easiest > allowance_.ceiling &&
                 (outcome.pace.halvings > 0 || input.contacts.pairs.size() > 0);
    least_step_ = throttled_ ? Meter::easiest_step(input.layout, input.contacts, 1) : easiest;
    utmost_ = std::max(allowance_.ceiling, least_step_);
    assured_ = !allowance_.assured ? 0 : throttled_ ? 1 : assured_iterations(substeps);
    if (throttled_) {
        allowance_.work = std::min(allowance_.work, allowance_.ceiling);
        allowance_.last = true;
    }
}

bool Ration::must_wait() const {
    const Pace& pace = outcome_.pace;
    const double shove = pace.shove_work > 0 && is_pushed() ? pace.shove_work : 0;
    const double unavoidable = static_cast<double>(allowance_.laying_out) + shove_growth * shove;
    const auto room = static_cast<double>(times_utmost(breaking_off) - least_step_);
    return unavoidable > room && pace.waited < longest_wait;
}

bool Ration::is_spent() const {
    return (outcome_.iterations >= assured_ && outcome_.work >= last_start()) ||
           outcome_.work >= times_utmost(breaking_off);
}

Patience Ration::patience(bool shortest) const {
    return shortest
               ? Patience{.work = utmost_, .must_land = true}
               : Patience{last_start(), assured_ - outcome_.iterations, times_utmost(breaking_off)};
}

void Ration::make_up_for(int iterations) {
    if (outcome_.work + least_step_ <= times_utmost(breaking_off)) {
        assured_ += iterations;
    }
}

bool Ration::affords_restart() const {
    const Work restart =
        Meter::rebuilding(input_.layout, input_.contacts) + meter_.next_iteration();
    return outcome_.work + allowance_.laying_out + restart <= times_utmost(breaking_off);
}

bool Ration::was_cheap() const { return outcome_.work <= times_utmost(cheap_step); }

Work Ration::times_utmost(double factor) const {
    return static_cast<Work>(factor * static_cast<double>(utmost_));
}

std::int64_t Ration::assured_iterations(std::int64_t substeps) const {
    const std::int64_t least = std::max(substeps, std::int64_t{2});
    if (!is_pushed()) {
        return least;
    }
    const Work in_the_clear = Meter::iteration_on(input_.layout);
    return std::clamp(pushed_work * least * in_the_clear / meter_.next_iteration(), least,
                      pushed_iterations * least);
}

bool Ration::is_pushed() const {
    const Contacts& solids = input_.contacts.solids;
    return std::any_of(solids.other.begin(), solids.other.begin() + solids.size(),
                       [&](int slot) { return input_.scenery.colliders[slot].moving; });
}

} // namespace bight
