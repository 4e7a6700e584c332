// Judges each step of a tortured scene from the cables' points alone.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "torture/rack.h"
#include "torture/torture.h"

namespace bight::torture {

class Inspector {
public:
    /// Takes the rack's present state as the right one. The rack must outlive it.
    explicit Inspector(const Rack& rack);

    /// Call this after every step.
    std::optional<Fault> inspect(double seconds, const StepReport& report);

    /// Whether the engine has announced that a solid let go. That solid and cable are not held to
    /// each other from then on.
    [[nodiscard]] bool saw_let_go() const { return !let_go_.empty(); }

    /// Steps in which straight paths crossed, but the true, curved ones may have gone round.
    [[nodiscard]] int doubtful_steps() const { return doubtful_steps_; }

    /// Whether an invariant changed while a pinned end was torn off the floor, and its loop open.
    [[nodiscard]] bool saw_slip() const { return slips_ > 0; }

private:
    /// A loop's knot determinant, or its linking number with another loop or with a hoop.
    struct Invariant {
        std::size_t victim = 0;
        std::optional<std::size_t> other{};
        std::optional<std::size_t> hoop{};
        std::int64_t value = 0;
    };

    void note_events();
    [[nodiscard]] bool is_bound(std::size_t victim, std::size_t obstacle) const;
    [[nodiscard]] Curve loop_of(std::size_t victim, bool coarse = false) const;
    [[nodiscard]] std::int64_t measure(const Invariant& invariant, int view) const;
    [[nodiscard]] bool still_binds(const Invariant& invariant) const;
    [[nodiscard]] bool has_changed(const Invariant& invariant) const;
    [[nodiscard]] bool was_open(std::size_t victim) const;

    std::optional<Fault> find_explosion(double seconds);
    std::optional<Fault> find_changed_invariant();
    [[nodiscard]] std::optional<Fault> find_trespass() const;
    [[nodiscard]] std::optional<Fault> find_stray() const;
    std::optional<Fault> find_swept_crossing(double seconds, bool straight);

    const Rack* rack_;
    std::vector<Invariant> invariants_;
    std::set<std::pair<std::size_t, std::size_t>> let_go_; ///< A victim's origin, and a solid.
    std::vector<Curve> before_;  ///< Empty for a victim whose points have just been renumbered.
    double energy_supplied_ = 0; ///< J, at most.
    double last_speed_ = 0;      ///< m/s of the fastest point against the mean, in the step before.
    int doubtful_steps_ = 0;
    int slips_ = 0;
};

} // namespace bight::torture
