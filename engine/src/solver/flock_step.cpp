// Takes the tassels of a flock through a step together; see stepping/flocks.h.
#include "solver/accuracy.h"
#include "solver/impacts.h"
#include "solver/island_step.h"

namespace bight {

namespace {

class FlockStep : IslandStep {
public:
    FlockStep(Solver& solver, Island& flock, const Scenery& scenery, const StepSettings& settings)
        : IslandStep(solver, flock, scenery, settings) {}

    void run(std::span<Seat> seats, Pace pace) {
        const bool stride = pace.striding && strides_.are_possible();
        const std::int64_t ticks = std::int64_t{stride ? 2 : 1} << most_halvings;
        for (Seat& seat : seats) {
            seat.pace.striding = seat.pace.striding && strides_.are_possible();
            seat.stay_if(seat.pace.striding == stride && seat.pace.halvings == 0 &&
                         seat.pace.last_substep == pace.last_substep);
        }

        while (tick_ < ticks_) {
            begin(ticks, tick_ == 0 ? pace.last_substep : motion_.substep.seconds);
            newton_.guess(settings_.world.gravity);
            const bool solved = !terms_.responds(input_) && newton_.solve_at_once();
            for (int index = 0; index < count_of(seats); ++index) {
                Seat& seat = seats[index];
                seat.stay_if(solved && seat.own != nullptr &&
                             is_plain(layout_.members[index], seat));
            }
            input_.kernels.accept(layout_, motion_);
            terms_.accept(input_, motion_);
            tick_ += ticks;
            ++outcome_.substeps;
            for (int index = 0; index < count_of(seats); ++index) {
                if (seats[index].own != nullptr) {
                    adjust_pace(layout_.members[index], seats[index], stride);
                }
            }
        }
    }

private:
    /// Whether a tassel alone would accept the flock's iterate, with no search and no jolt.
    bool is_plain(const Member& member, Seat& seat) const {
        const Kernels& kernels = input_.kernels;
        seat.jolt = kernels.foresee_jolt(layout_, motion_, member.first, member.end);
        return !is_jolted(*seat.own, false, seat.jolt, settings_.seconds) &&
               kernels.is_straight(layout_, motion_, member, seat.own->straight_enough);
    }

    /// As for an island. A tassel that would shorten its next substep leaves the flock.
    void adjust_pace(const Member& member, Seat& seat, bool stride) {
        seat.pace.last_substep = motion_.substep.seconds;
        if (stride) {
            seat.stay_if(Strides::is_calm(*seat.own, motion_.substep.seconds, seat.jolt));
            return;
        }
        const Accuracy accuracy =
            judge_accuracy(*seat.own, {&member, 1}, motion_, seat.jolt, false);
        strides_.consider(*seat.own, seat.pace, accuracy == Accuracy::ample,
                          tick_ % (std::int64_t{2} << most_halvings) == 0, seat.jolt);
        seat.stay_if(accuracy != Accuracy::poor);
    }
};

} // namespace

void Solver::advance_flock(Island& flock, std::span<Seat> seats, Pace pace, const Scenery& scenery,
                           const StepSettings& settings) {
    system.fit(flock.layout);
    FlockStep(*this, flock, scenery, settings).run(seats, pace);
}

} // namespace bight
