// Cable paid out or wound in: the rest lengths of the segments at an end change through the
// step. editing/reel.h plans by how much.
#pragma once

#include "terms/term.h"

namespace bight {

class Reeling : public Term {
public:
    void lay_out() {
        feeds_.clear();
        runs_.clear();
    }

    void add(const Feed& feed, Layout& layout) {
        feeds_.push_back(feed);
        layout.changes_length = true;
        if (!runs_.empty() && runs_.back().end == feed.segment) {
            ++runs_.back().end;
        } else if (!runs_.empty() && runs_.back().first == feed.segment + 1) {
            --runs_.back().first;
        } else {
            runs_.push_back({feed.segment, feed.segment + 1});
        }
    }

    [[nodiscard]] bool load() const { return !feeds_.empty(); }

    void begin(const Layout& layout, const Substep& substep, Motion& motion) const {
        for (const Feed& feed : feeds_) {
            double& rest = motion[Motion::rest][feed.segment];
            const Member& member = layout.member_at(feed.segment);

            // An eyelet may have taken from it too.
            const double least =
                std::min(rest, shortest_wound(member.material.radius, member.spacing) / 2);
            rest =
                std::max(rest + feed.share_between(substep.from, substep.to) * feed.metres, least);
        }
        for (const Run run : runs_) {
            spread_guess(run, motion);
        }
    }

private:
    /// Neighbouring segments that are wound in together.
    struct Run {
        int first = 0;
        int end = 0;
    };

    /// Guesses that the points inside a run keep its shape as it shrinks. Left to coast, one could
    /// overtake the next, and the solution would keep that fold and jerk the load.
    static void spread_guess(Run run, Motion& motion) {
        const double* rest = motion[Motion::rest];
        const auto shrunk = [&](int segment) {
            return (rest[segment] / motion[Motion::start_rest][segment]) *
                   motion.segment(Motion::start, segment).span();
        };
        const VecRows now = motion.vectors(Motion::now);
        Vec3 missing = now[run.end] - now[run.first];
        double length = 0;
        for (int segment = run.first; segment < run.end; ++segment) {
            missing -= shrunk(segment);
            length += rest[segment];
        }
        for (int segment = run.first; segment + 1 < run.end; ++segment) {
            now.set(segment + 1,
                    now[segment] + shrunk(segment) + (rest[segment] / length) * missing);
        }
    }

    std::vector<Feed> feeds_;
    std::vector<Run> runs_;
};

} // namespace bight
