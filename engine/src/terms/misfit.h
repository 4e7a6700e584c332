// Merging points, or turning a wheel, can leave a segment too long or too short
// for the place that it has. It is lent the difference, and takes that up evenly through the
// step, or its tension would jump.
#pragma once

#include "terms/term.h"

namespace bight {

class Misfit {
public:
    Misfit() = default;

    /// That of a segment at the start of a step, if it is to have this strain. Cable runs through
    /// it at `speed` m/s.
    Misfit(const Layout& layout, const Motion& motion, int segment, double strain, double speed) {
        const double shortest = shortest_segment * layout.properties[PropertyRow::radius][segment];
        const double rest = motion[Motion::rest][segment];
        const double fitting =
            length(motion.segment(Motion::start, segment).span()) / (1 + std::max(strain, 0.0));
        lacking_ =
            std::min(std::max(fitting, std::min(shortest, rest)) - rest, most_lacking * rest);
        const double unfolding = unfolding_speed + unfolding_share * std::abs(speed);
        taken_up_ = std::max(lacking_, -unfolding * motion.substep.step_seconds);
    }

    /// m that it is lent in a substep, for what it has yet to take up.
    [[nodiscard]] double lent(const Substep& substep) const {
        return lacking_ - substep.to * taken_up_;
    }

private:
    /// The share of its length that a leg may lack, and take up through a step.
    static constexpr double most_lacking = 0.5;

    /// A leg that has cut a corner of slack cable is too long. It lets that out at no more than so
    /// many m/s and a share of the cable's speed, or it would fling its ends apart.
    static constexpr double unfolding_speed = 2;
    static constexpr double unfolding_share = 0.25;

    double lacking_ = 0;  ///< m, at the start. It is negative if there was slack.
    double taken_up_ = 0; ///< m of that which it takes up in the step.
};

} // namespace bight
