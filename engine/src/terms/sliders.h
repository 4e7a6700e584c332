// Cable running through a slider. As at an eyelet, rest length passes from the leg on one side of
// it to the leg on the other, which are one segment each. What holds the slider is a fixture of its
// own, on the slider's point.
//
// The difference between the legs' tensions is met by friction, the brake and the motor. Their
// resistance rises with the slide in steps: at no slide, at the motor's slide, and without limit
// where a leg runs out. The slider is either held at a step, or runs between two against a known
// force. That gives the slide in terms of the legs' moves, and leaves a term of rank one in their
// matrix.
//
// The cable on a pulley's wheel is rigid within a step; editing/sliders.h turns it between steps.
// That, and merging points, can leave the legs a little too long or too short. They take up that
// misfit evenly through the step, or their tension would jump.
#pragma once

#include <numeric>

#include "terms/leg_bending.h"

namespace bight {

class Sliders : public Term {
public:
    void lay_out() {
        runs_.clear();
        chords_.clear();
    }

    void add(const Slider& slider, const Site& site, Layout& layout) {
        const int entry = site.place.point - slider.place.point + slider.entry.point;
        const int exit = site.place.point - slider.place.point + slider.exit.point;
        runs_.push_back({site.fixture, {entry - 1, entry, exit, exit + 1}});
        layout.changes_length = true;
        if (slider.radius == 0) {
            return;
        }

        const double stiffness =
            layout.properties[PropertyRow::tensile][entry] / (wheel_give * slider.radius);
        for (int index = 0; index < exit - entry; ++index) {
            chords_.push_back(
                {entry + index, slider.spokes[index + 1] - slider.spokes[index], stiffness});
        }
    }

    void couple(Partition::Needs& needs) const {
        for (const Run& run : runs_) {
            for (const int row : run.points) {
                for (const int column : run.points) {
                    if (column < row) {
                        needs.couplings.emplace_back(column, row);
                    }
                }
            }
        }
    }

    bool load(const Fixtures& fixtures) {
        bool moves = false;
        for (Run& run : runs_) {
            const auto& slider = std::get<Slider>(fixtures[run.fixture]);
            run.drive = slider.drive;
            run.pressed = 0;
            run.start_state = slider.state;
            moves |= run.drive.motor_force > 0 && run.drive.motor_speed != 0;
        }
        return moves;
    }

    void begin(const Layout& layout, Motion& motion) {
        for (Run& run : runs_) {
            start(layout, motion, run);
        }
    }

    void assemble(const Layout& layout, const Motion& motion, LinearSystem& system) const {
        for (const Run& run : runs_) {
            if (run.way != 0) {
                add_running(legs_of(layout, motion, run), run, system);
            }
        }
        for (const Chord& chord : chords_) {
            const Vec3 error = motion.segment(Motion::now, chord.segment).span() - chord.span;
            system.add_between_ends(chord.segment, -chord.stiffness * error,
                                    isotropic(chord.stiffness));
        }
    }

    void update(const Layout& layout, const LinearSystem& system, Motion& motion, Errors& errors) {
        for (Run& run : runs_) {
            errors.fixtures = std::max(
                {errors.fixtures,
                 error_of_legs(layout, motion, system.change(), run.points[1], run.points[2]),
                 take_slide(layout, system.change(), motion, run)});
        }
    }

    /// Takes back as much of the slide as the points have not made.
    void follow_recovery(const Layout& layout, Motion& motion) {
        for (Run& run : runs_) {
            const std::array legs{run.points[0], run.points[2]};
            const auto size = [&](int leg) {
                return length(motion.segment(Motion::now, legs[leg]).span()) + coincident;
            };
            const double* rest = motion[Motion::rest];
            const double share = size(0) / (size(0) + size(1));
            const double even = run.slid + share * (rest[legs[0]] + rest[legs[1]]) - rest[legs[0]];
            slide_to(motion, run,
                     std::clamp(even, std::min(run.slid, 0.0), std::max(run.slid, 0.0)));
            for (const int leg : {0, 1}) {
                motion[Motion::start_tension][legs[leg]] = motion[Motion::tension][legs[leg]] =
                    layout.properties[PropertyRow::tensile][legs[leg]] *
                    std::max(size(leg) / rest[legs[leg]] - 1, 0.0);
            }
        }
    }

    void accept(Motion& motion) {
        for (Run& run : runs_) {
            for (const int leg : {0, 1}) {
                motion[Motion::rest][run.points[2 * leg]] -=
                    (1 - motion.substep.to) * run.misfit[leg];
            }
            run.start_state = Slider::State::running;
            if (run.way == 0) {
                run.start_state = run.slid == run.driven && run.drive.motor_force > 0
                                      ? Slider::State::driven
                                      : Slider::State::stopped;
            }
        }
    }

    void commit(Fixtures& fixtures) const {
        for (const Run& run : runs_) {
            std::get<Slider>(fixtures[run.fixture]).state = run.start_state;
        }
    }

private:
    /// In radii of a wheel: the length of cable that is as stiff as one of its chords.
    static constexpr double wheel_give = 0.05;

    /// The share by which friction may differ from what a solution took it to be.
    static constexpr double friction_tolerance = 0.02;

    /// In radii: how far a point may be out because a solution had the wrong resistance. Without
    /// this, a slider that bears next to nothing could stop and start in every iteration.
    static constexpr double slide_tolerance = 1e-4;

    /// The share of a leg's length that it may take up through a step.
    static constexpr double most_misfit = 0.5;

    /// N: a difference of tensions that is only rounding.
    static constexpr double least_force = 1e-6;

    struct Chord {
        int segment = 0;
        Vec3 span{};
        double stiffness = 0; ///< N/m.
    };

    /// A slide is in metres of cable in the substep, and is positive if the first leg grows.
    struct Run {
        Slot fixture = 0;
        std::array<int, 4> points{}; ///< The two ends of the first leg, and those of the second.

        // For the step.
        SliderDrive drive{};
        Slider::State start_state{};    ///< At the start of the substep.
        double pressed = 0;             ///< N: what `pressure_of_bending` last was.
        std::array<double, 2> misfit{}; ///< m that each leg lacked at the start, for its tension.

        // For the substep.
        double least = 0;   ///< The slide that uses up the first leg.
        double most = 0;    ///< The slide that uses up the second.
        double driven = 0;  ///< The motor's slide.
        double stretch = 1; ///< The legs' length over their rest length.
        double capstan = 0; ///< Friction, as a share of the sum of the two tensions.

        // For the iterate.
        double slid = 0;
        double friction = 0; ///< N, with the brake.
        int way = 0;         ///< 0 if it is held. If not, the side of `slid` that it runs on.

        /// N, with the brake, for a sum of the two tensions.
        [[nodiscard]] double friction_under(double tensions) const {
            return drive.brake + std::max(capstan * tensions + drive.friction * pressed, 0.0);
        }

        /// N: the resistance just to one side of the present slide.
        [[nodiscard]] double resistance(int side) const {
            const auto sign = [&](double step) {
                return slid == step ? side : slid > step ? 1 : -1;
            };
            return sign(0) * friction + sign(driven) * drive.motor_force;
        }

        /// The nearest step in the resistance in a direction, from the side that it runs on.
        [[nodiscard]] double next_step(int direction) const {
            double nearest = direction > 0 ? most : least;
            for (const auto& [step, height] :
                 {std::pair(0.0, friction), {driven, drive.motor_force}}) {
                const bool ahead = step == slid ? way != direction : direction * (step - slid) > 0;
                if (height > 0 && ahead && direction * (nearest - step) > 0) {
                    nearest = step;
                }
            }
            return nearest;
        }
    };

    /// The tensions of the two legs, as linear functions of their ends' moves.
    struct Legs {
        std::array<double, 2> tension{};   ///< N.
        std::array<double, 2> stiffness{}; ///< N/m.
        std::array<Vec3, 2> gradient{};    ///< N/m, for the move of the later end.

        /// N/m by which the difference of the tensions falls as stretched cable runs through.
        [[nodiscard]] double per_slide() const { return stiffness[0] + stiffness[1]; }
    };

    static Legs legs_of(const Layout& layout, const Motion& motion, const Run& run) {
        const double viscosity = motion.substep.stretch_viscosity;
        Legs legs;
        for (const int leg : {0, 1}) {
            const int segment = run.points[2 * leg];
            const double rest = motion[Motion::rest][segment];
            const double stiffness =
                (1 + viscosity) * layout.properties[PropertyRow::tensile][segment] / rest;
            legs.tension[leg] = stiffness * (motion[Motion::stretched][segment] - rest) -
                                viscosity * motion[Motion::start_tension][segment];
            legs.stiffness[leg] = stiffness;
            legs.gradient[leg] = stiffness * motion.vector(Motion::tangent, segment);
        }
        return legs;
    }

    static void add_running(const Legs& legs, const Run& run, LinearSystem& system) {
        const std::array per_move{-legs.gradient[0], legs.gradient[0], legs.gradient[1],
                                  -legs.gradient[1]};
        const double surplus =
            (legs.tension[0] - legs.tension[1] - run.resistance(run.way)) / legs.per_slide();
        for (int row = 0; row < 4; ++row) {
            system.forces().add(run.points[row], surplus * per_move[row]);
            for (int column = 0; column <= row; ++column) {
                const double weight = (row == column ? -0.5 : -1) / legs.per_slide();
                system.couple(run.points[row], run.points[column],
                              weight * outer(per_move[row], per_move[column]));
            }
        }
    }

    /// tanh(μθ / 2), which makes the ratio of the tensions exp(μθ). It is Padé's approximation,
    /// after three halvings of the argument.
    static double capstan_share(double friction, double angle) {
        const double x = std::min(friction * angle / 2, 4.0) / 8;
        double share = x * (15 + x * x) / (15 + 6 * x * x);
        for (int doubling = 0; doubling < 3; ++doubling) {
            share = 2 * share / (1 + square(share));
        }
        return share;
    }

    static void slide_to(Motion& motion, Run& run, double slid) {
        for (const int leg : {0, 1}) {
            const int segment = run.points[2 * leg];
            double& rest = motion[Motion::rest][segment];
            rest += leg == 0 ? slid - run.slid : run.slid - slid;
            motion[Motion::inverse_rest][segment] = 1 / rest;
        }
        run.slid = slid;
    }

    /// Guesses that it goes on as it did, and that the legs keep their strain as they coast.
    static void start(const Layout& layout, Motion& motion, Run& run) {
        std::array<Vec3, 2> directions;
        std::array<double, 2> grown{};
        std::array<double, 2> spare{};
        double tensions = 0;
        for (const int leg : {0, 1}) {
            const int segment = run.points[2 * leg];
            const Vec3 span = motion.segment(Motion::start, segment).span();
            const double shortest =
                shortest_segment * layout.properties[PropertyRow::radius][segment];
            directions[leg] = span / (length(span) + coincident);
            grown[leg] = dot(motion.segment(Motion::now, segment).span() - span, directions[leg]);
            double& rest = motion[Motion::rest][segment];
            if (motion.substep.from == 0) {
                const double strain = motion[Motion::start_tension][segment] /
                                      layout.properties[PropertyRow::tensile][segment];
                const double fitting = length(span) / (1 + std::max(strain, 0.0));
                run.misfit[leg] =
                    std::clamp(fitting - rest, -most_misfit * rest, most_misfit * rest);
            }
            const double lent = (1 - motion.substep.to) * run.misfit[leg];
            spare[leg] = std::max(rest + std::min(lent, 0.0) - shortest, 0.0);
            rest += lent;
            tensions += std::max(motion[Motion::start_tension][segment], 0.0);
        }

        run.least = -spare[0];
        run.most = spare[1];
        run.driven =
            std::clamp(run.drive.motor_speed * motion.substep.seconds, run.least, run.most);
        run.stretch = 1 + tensions / 2 / layout.properties[PropertyRow::tensile][run.points[0]];
        run.capstan =
            capstan_share(run.drive.friction, angle_between(directions[0], directions[1]));
        run.friction = run.friction_under(tensions);
        run.slid = 0;
        run.way = 0;
        if (run.start_state == Slider::State::running) {
            const double coasted = (grown[0] - grown[1]) / 2 / run.stretch;
            slide_to(motion, run, std::clamp(coasted, run.least, run.most));
            run.way = run.slid != coasted ? 0 : (coasted < 0 ? -1 : 1);
        } else if (run.start_state == Slider::State::driven && run.drive.motor_force > 0) {
            slide_to(motion, run, run.driven);
        }
    }

    /// N by which a stiff cable presses harder on the slider than a chain with its tensions would.
    static double pressure_of_bending(Motion& motion, const Run& run,
                                      const std::array<double, 2>& tension) {
        const Vec3 in = motion.vector(Motion::tangent, run.points[0]);
        const Vec3 out = motion.vector(Motion::tangent, run.points[2]);
        const Vec3 way = (in + out) / (length(in + out) + coincident);
        const auto pressure = [&](Vec3 force) { return length(force - dot(force, way) * way); };
        const VecView shears = motion.shears();
        const Vec3 shear = run.points[1] == run.points[2]
                               ? shears[run.points[1]]
                               : shears[run.points[1]] + shears[run.points[2]];
        return pressure(tension[1] * out - tension[0] * in + shear) -
               pressure(std::max(tension[1], 0.0) * out - std::max(tension[0], 0.0) * in);
    }

    /// Returns its error, as `Errors::fixtures` has it.
    static double take_slide(const Layout& layout, VecView change, Motion& motion, Run& run) {
        const Legs legs = legs_of(layout, motion, run);
        std::array tension = legs.tension;
        for (const int leg : {0, 1}) {
            const int segment = run.points[2 * leg];
            tension[leg] += dot(legs.gradient[leg], change[segment + 1] - change[segment]);
        }
        const double difference = tension[0] - tension[1];
        const Material& material = layout.member_at(run.points[1]).material;
        const auto friction_now = [&] {
            run.pressed =
                material.bend_stiffness > 0 ? pressure_of_bending(motion, run, tension) : 0;
            return run.friction_under(std::max(tension[0], 0.0) + std::max(tension[1], 0.0));
        };
        const double* masses = layout.properties[PropertyRow::mass];
        const double harmless_slide = slide_tolerance * material.radius;
        const double harmless_force =
            harmless_slide * motion.substep.inertia *
            std::accumulate(masses + run.points[1], masses + run.points[2] + 1, 0.0);

        if (run.way == 0) {
            run.friction = friction_now();
            const int pulled = difference > run.resistance(1) ? 1 : -1;
            const double excess = pulled * (difference - run.resistance(pulled));
            const double spare = pulled > 0 ? run.most - run.slid : run.slid - run.least;
            if (spare < coincident || excess <= least_force) {
                return 0;
            }
            run.way = pulled;
            return excess / harmless_force;
        }

        const double through = (difference - run.resistance(run.way)) / legs.per_slide();
        const double wanted = run.slid + (std::isfinite(through) ? through / run.stretch : 0);
        const double allowed = std::clamp(wanted, run.next_step(-1), run.next_step(1));
        slide_to(motion, run, allowed);
        if (allowed != wanted) {
            run.way = 0;
            return std::abs(wanted - allowed) / harmless_slide;
        }
        tension[0] -= legs.stiffness[0] * through;
        tension[1] += legs.stiffness[1] * through;
        const double assumed = std::exchange(run.friction, friction_now());
        return std::abs(run.friction - assumed) /
               (friction_tolerance * run.friction + harmless_force);
    }

    std::vector<Run> runs_;
    std::vector<Chord> chords_;
};

} // namespace bight
