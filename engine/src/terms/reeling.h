// Cable paid out or wound in: the rest lengths of the segments at an end change steadily through
// the step. editing/reel.h plans by how much.
#pragma once

#include "terms/term.h"

namespace bight {

class Reeling : public Term {
public:
    void lay_out() { feeds_.clear(); }

    void add(const Feed& feed, Layout& layout) {
        feeds_.push_back(feed);
        layout.changes_length = true;
    }

    [[nodiscard]] bool load() const { return !feeds_.empty(); }

    void begin(const Layout& layout, const Substep& substep, Motion& motion) const {
        for (const Feed& feed : feeds_) {
            double& rest = motion[Motion::rest][feed.segment];
            const double radius = layout.properties[PropertyRow::radius][feed.segment];
            const double least = std::min(rest, shortest_segment / 2 * radius);
            rest = std::max(rest + (substep.to - substep.from) * feed.metres, least);
        }
    }

private:
    std::vector<Feed> feeds_;
};

} // namespace bight
