// Cable running through sliders; terms/slider_train.h has the equations. What holds a slider is a
// fixture of its own, on the slider's point.
//
// The cable on a pulley's wheel is rigid within a step; editing/sliders.h turns it between steps.
#pragma once

#include "terms/leg_bending.h"
#include "terms/slider_train.h"

namespace bight {

class Sliders : public Term {
public:
    void lay_out() {
        runs_.clear();
        chords_.clear();
    }

    void add(const Slider& slider, const Site& site, Layout& layout) {
        const auto [entry, exit] = site.ends_of(slider);
        const auto later =
            std::partition_point(runs_.begin(), runs_.end(), [place = entry](const SliderRun& run) {
                return run.points[1] < place;
            });
        runs_.insert(
            later, {site.fixture, {entry - 1, entry, exit, exit + 1}, {false, slider.shares_leg}});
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

    void couple(Partition::Needs& needs) {
        find_trains();
        for_each_train([&](std::span<const SliderRun> train) {
            for (const SliderRun& one : train) {
                for (const SliderRun& two : train) {
                    couple_points(one, two, needs);
                }
            }
        });
    }

    bool load(const Fixtures& fixtures) {
        find_trains();
        bool moves = false;
        for (SliderRun& run : runs_) {
            const auto& slider = std::get<Slider>(fixtures[run.fixture]);
            run.drive = slider.drive;
            run.pressed = 0;
            run.start_state = slider.state;
            run.speed = slider.speed;
            moves |= run.drive.motor_force > 0 && run.drive.motor_speed != 0;
        }
        return moves;
    }

    void begin(const Layout& layout, Motion& motion) {
        for_each_train([&](auto runs) { SliderTrain(layout, runs, scratch_).begin(motion); });
    }

    void assemble(const Layout& layout, const Motion& motion, LinearSystem& system) {
        for_each_train(
            [&](auto runs) { SliderTrain(layout, runs, scratch_).assemble(motion, system); });
        for (const Chord& chord : chords_) {
            const Vec3 error = motion.segment(Motion::now, chord.segment).span() - chord.span;
            system.add_between_ends(chord.segment, -chord.stiffness * error,
                                    isotropic(chord.stiffness));
        }
    }

    void update(const Layout& layout, const LinearSystem& system, Motion& motion, Errors& errors) {
        for (const SliderRun& run : runs_) {
            errors.fixtures =
                std::max(errors.fixtures, error_of_legs(layout, motion, system.change(),
                                                        run.points[1], run.points[2]));
        }
        for_each_train([&](auto runs) {
            errors.fixtures =
                std::max(errors.fixtures,
                         SliderTrain(layout, runs, scratch_).update(system.change(), motion));
        });
    }

    void follow_recovery(const Layout& layout, Motion& motion) {
        for_each_train(
            [&](auto runs) { SliderTrain(layout, runs, scratch_).follow_recovery(motion); });
    }

    void accept(Motion& motion) {
        for (SliderRun& run : runs_) {
            motion[Motion::rest][run.points[0]] -= run.misfits[0].lent(motion.substep);
            motion[Motion::rest][run.points[2]] -= run.misfits[1].lent(motion.substep);
            run.speed = std::clamp(run.slid / motion.substep.seconds, -fastest_pull, fastest_pull);
            run.start_state = Slider::State::running;
            if (run.way == 0) {
                run.start_state = run.slid == run.driven && run.drive.motor_force > 0
                                      ? Slider::State::driven
                                      : Slider::State::stopped;
            }
        }
    }

    void commit(Fixtures& fixtures) const {
        for (const SliderRun& run : runs_) {
            auto& slider = std::get<Slider>(fixtures[run.fixture]);
            slider.state = run.start_state;
            slider.speed = run.speed;
        }
    }

private:
    /// In radii of a wheel: the length of cable that is as stiff as one of its chords.
    static constexpr double wheel_give = 0.05;

    struct Chord {
        int segment = 0;
        Vec3 span{};
        double stiffness = 0; ///< N/m.
    };

    static void couple_points(const SliderRun& one, const SliderRun& two, Partition::Needs& needs) {
        for (const int row : one.points) {
            for (const int column : two.points) {
                if (column < row) {
                    needs.couplings.emplace_back(column, row);
                }
            }
        }
    }

    /// A slider's neighbour may have gone since the two were made to share a leg.
    void find_trains() {
        for (std::size_t at = 0; at < runs_.size(); ++at) {
            SliderRun& run = runs_[at];
            run.shared[0] = at > 0 && runs_[at - 1].shared[1];
            run.shared[1] &= at + 1 < runs_.size() && runs_[at + 1].points[0] == run.points[3];
        }
    }

    template <class Visit> void for_each_train(const Visit& visit) {
        std::size_t first = 0;
        for (std::size_t at = 0; at < runs_.size(); ++at) {
            if (!runs_[at].shared[1]) {
                visit(std::span(runs_).subspan(first, at + 1 - first));
                first = at + 1;
            }
        }
    }

    std::vector<SliderRun> runs_; ///< In the order of their points.
    std::vector<Chord> chords_;
    SliderTrain::Scratch scratch_;
};

} // namespace bight
