#pragma once

#include "solver/newton.h"
#include "solver/solver.h"
#include "solver/strides.h"

namespace bight {

/// What one step of an island, or of a flock, works with.
class IslandStep {
protected:
    IslandStep(Solver& solver, Island& island, const Scenery& scenery, const StepSettings& settings)
        : settings_(settings), layout_(island.layout), motion_(solver.motion), terms_(island.terms),
          outcome_(island.outcome), pace_(outcome_.pace), tick_(outcome_.tick),
          ticks_(settings.substeps << most_halvings),
          meter_(layout_, island.contacts, outcome_.work),
          stopwatch_(solver.stopwatch), input_{layout_,           motion_,         scenery,
                                               *settings.kernels, island.contacts, solver.crew,
                                               settings.world},
          search_({{layout_, motion_, settings.guarded},
                   scenery,
                   *settings.kernels,
                   solver.crew,
                   stopwatch_,
                   meter_},
                  island.contacts, island.watch, solver.search),
          newton_{input_, terms_, motion_, solver.system, search_, stopwatch_, meter_},
          strides_(input_, settings.seconds, settings.substeps, pace_) {}

    /// Starts a substep. It builds on the last one if that was `last_substep` seconds long.
    void begin(std::int64_t ticks, double last_substep) {
        Substep& substep = motion_.substep;
        substep.from = static_cast<double>(tick_) / static_cast<double>(ticks_);
        substep.to = static_cast<double>(tick_ + ticks) / static_cast<double>(ticks_);
        substep.step_seconds = settings_.seconds;
        substep.seconds =
            settings_.seconds * static_cast<double>(ticks) / static_cast<double>(ticks_);

        // BDF2 is stable only while a substep is no more than about twice the last.
        const double ratio = substep.seconds / last_substep;
        const bool builds = last_substep > 0 && ratio < 2.001;
        substep.growth = builds ? ratio : 1;
        substep.history = builds ? square(ratio) / (1 + 2 * ratio) : 0;
        substep.implicit_seconds = substep.seconds * (builds ? 1 - substep.history / ratio : 1);
        substep.inertia = 1 / square(substep.implicit_seconds);
        substep.halvings = pace_.halvings;
        substep.leeway = static_cast<double>(ticks) / 2;
        substep.stretch_viscosity =
            std::min(stretch_relaxation / substep.seconds, most_stretch_viscosity);
        substep.overlapping = pace_.placed ? just_placed_overlapping : placed_overlapping;
        substep.easing = std::min(easing_speed * substep.seconds, easing_overlap);
        substep.slip_viscosity = 1 + slip_relaxation / substep.seconds;

        const double unhalved = settings_.seconds / static_cast<double>(settings_.substeps);
        substep.contact_viscosity =
            std::clamp((deadening_substep / unhalved - 1) / 5, 0.0, most_contact_viscosity);
    }

    const StepSettings& settings_;
    const Layout& layout_;
    Motion& motion_;
    Terms& terms_;
    Outcome& outcome_;
    Pace& pace_;
    std::int64_t& tick_;
    const std::int64_t ticks_; ///< In the step. The shortest substep is one tick.
    Meter meter_;
    Stopwatch& stopwatch_;
    const TermInput input_;
    ContactSearch search_;
    Newton newton_;
    Strides strides_;
};

} // namespace bight
