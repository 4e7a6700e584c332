// Where cable runs, points are merged across its corners, which leaves slack inside a segment.
// This term lets that out gently; see terms/misfit.h. A slider does so for its own two legs,
// and a winch needs the true length of what it winds.
#pragma once

#include "terms/misfit.h"

namespace bight {

class Slack : public Term {
public:
    void lay_out() {
        left_out_.clear();
        slack_.clear();
    }

    void add(const Slider& slider, const Site& site, Layout& /*layout*/) {
        const auto [entry, exit] = site.ends_of(slider);
        left_out_.push_back(entry - 1);
        left_out_.push_back(exit);
    }

    void add(const Feed& feed, Layout& /*layout*/) { left_out_.push_back(feed.segment); }

    void begin(const Layout& layout, Motion& motion) {
        if (layout.changes_length && motion.substep.from == 0) {
            find(layout, motion);
        }
        lend(motion, 1);
    }

    void accept(Motion& motion) const { lend(motion, -1); }

private:
    /// The share of its length by which a segment must be shorter than its tension explains.
    static constexpr double least_slack = 2e-3;

    void find(const Layout& layout, const Motion& motion) {
        slack_.clear();
        const double* axial = layout.properties[PropertyRow::tensile];
        for (int segment = 0; segment < layout.extent; ++segment) {
            if (axial[segment] == 0) {
                continue;
            }
            const double strain = motion[Motion::start_tension][segment] / axial[segment];
            const double least =
                (1 + std::min(strain, 0.0) - least_slack) * motion[Motion::rest][segment];
            const Vec3 span = motion.segment(Motion::start, segment).span();
            if (dot(span, span) < square(least) &&
                std::count(left_out_.begin(), left_out_.end(), segment) == 0) {
                const double speed = length(motion.segment(Motion::velocity, segment).span());
                slack_.emplace_back(segment, Misfit(layout, motion, segment, 0, speed));
            }
        }
    }

    void lend(Motion& motion, double sign) const {
        for (const auto& [segment, misfit] : slack_) {
            motion[Motion::rest][segment] += sign * misfit.lent(motion.substep);
        }
    }

    std::vector<int> left_out_;
    std::vector<std::pair<int, Misfit>> slack_;
};

} // namespace bight
