// The slides of a row of sliders that follow each other closely. Most rows have just one.
//
// Rest length passes from the leg on one side of a slider to the leg on the other. Two neighbours
// in a row share the two segments between them: those grow and shrink together, so that the point
// in their middle goes along with the sliders, however fast. When they are as short as they may be,
// the sliders push each other.
//
// The difference between a slider's tensions is met by friction, the brake and the motor. Their
// resistance rises with the slide in steps: at no slide, at the motor's slide, and without limit
// where a leg runs out. A slider is either held at a step, or runs between two against a known
// force. That gives a tridiagonal system for the slides in terms of the legs' moves, and its Schur
// complement goes into their matrix.
#pragma once

#include "base/tridiagonal.h"
#include "terms/misfit.h"

namespace bight {

/// One slider. A slide is in metres of cable in the substep, and is positive if the first leg
/// grows. Side 0 is towards the cable's first end.
struct SliderRun {
    Slot fixture = 0;
    std::array<int, 4> points{};  ///< The two ends of the first leg, and those of the second.
    std::array<bool, 2> shared{}; ///< Whether a leg and the segment beyond it lead to a neighbour.

    // For the step.
    SliderDrive drive{};
    Slider::State start_state{}; ///< At the start of the substep.
    double speed = 0;            ///< m/s, in the last substep.
    double pressed = 0;          ///< N by which bending last added to the cable's pressure.
    std::array<Misfit, 2> misfits{};

    // For the substep.
    std::array<double, 2> share{}; ///< Of a change of the cable on a side, that the leg takes.
    std::array<double, 2> spare{}; ///< m that the cable on each side may lose.
    double driven = 0;             ///< The motor's slide.
    double stretch = 1;            ///< The legs' length over their rest length.
    double capstan = 0;            ///< Friction, as a share of the sum of the two tensions.

    // For the iterate.
    double slid = 0;
    double friction = 0;  ///< N, with the brake.
    int way = 0;          ///< 0 if it is held. If not, the side of `slid` that it runs on.
    bool was_held = true; ///< In the last solution.
    bool pushing = false; ///< Whether it touches the next slider.

    std::array<double, 2> tension{};   ///< N, on each side.
    std::array<double, 2> stiffness{}; ///< N/m by which that falls as the side gains cable.

    /// N/m: how the first tension less the second changes with the moves of up to six points.
    std::array<std::pair<int, Vec3>, 6> per_move{};
    int moved_points = 0;

    /// Calls `visit(segment, share)` for the one or two segments on a side.
    template <class Visit> void for_segments(int side, const Visit& visit) const {
        const int leg = side == 0 ? points[0] : points[2];
        visit(leg, share[side]);
        if (shared[side]) {
            visit(side == 0 ? leg - 1 : leg + 1, 1 - share[side]);
        }
    }

    /// The slide that uses up a leg, in a direction. A neighbour is no such limit.
    [[nodiscard]] double limit(int direction) const {
        const int side = direction > 0 ? 1 : 0;
        return direction * (shared[side] ? far_away : spare[side]);
    }

    /// N, with the brake, for a sum of the two tensions.
    [[nodiscard]] double friction_under(double tensions) const {
        return drive.brake + std::max(capstan * tensions + drive.friction * pressed, 0.0);
    }

    /// N: the resistance just to one side of the present slide.
    [[nodiscard]] double resistance(int side) const;

    /// The nearest step in the resistance in a direction, from the side that it runs on.
    [[nodiscard]] double next_step(int direction) const;
};

/// A view of one row, which lasts for one call of the term.
class SliderTrain {
public:
    struct Scratch {
        Tridiagonal matrix;
        std::vector<double> slides;
    };

    SliderTrain(const Layout& layout, std::span<SliderRun> runs, Scratch& scratch)
        : layout_(layout), runs_(runs), count_(count_of(runs)), matrix_(scratch.matrix),
          slides_(scratch.slides) {}

    /// Guesses that each slider goes on as it did, and that the legs keep their strain.
    void begin(Motion& motion);

    void assemble(const Motion& motion, LinearSystem& system);

    /// Takes the slides that go with a solution. Returns its error, as `Errors::fixtures` has it.
    double update(VecView change, Motion& motion);

    /// Takes back as much of the slides as the points have not made.
    void follow_recovery(Motion& motion);

private:
    void take_up_misfit(Motion& motion, SliderRun& run) const;
    void find_spare_cable(const Motion& motion);
    template <class Growth> void find_even_slides(const Growth& growth);
    void keep_apart();
    void take_guess(Motion& motion, SliderRun& run, double slid) const;
    void linearise(const Motion& motion, SliderRun& run) const;
    void factorise(double stretch);
    void solve_for_slides();
    double slide_to_next_step(Motion& motion);
    double revise_friction(Motion& motion, SliderRun& run) const;
    double release(const Motion& motion, int direction);

    /// m that the slider with an index may yet gain on the next.
    [[nodiscard]] double room_ahead(int index) const;
    [[nodiscard]] double firmness_ahead(int index) const;
    [[nodiscard]] double surplus(int index) const;
    [[nodiscard]] double harmless_slide() const;
    [[nodiscard]] double harmless_force(const Motion& motion, const SliderRun& run) const;

    const Layout& layout_;
    std::span<SliderRun> runs_;
    int count_;
    Tridiagonal& matrix_;
    std::vector<double>& slides_;
};

} // namespace bight
