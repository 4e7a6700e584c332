// Makes an island's layout from the world's cables and fixtures; see system/layout.h.
#pragma once

#include "base/union_find.h"
#include "islands/state.h"

namespace bight {

/// Numbers the points of a new island, whose members and bodies have been named.
void number_points(const State& state, Island& island);

/// Holds only scratch memory.
class LayoutMaker {
public:
    /// Works out all that follows from the island's cables and what is fixed to them.
    void refresh(const State& state, Island& island);

private:
    void add_fixtures(const State& state, const Member& member, Island& island);
    void find_junctions(Layout& layout);
    void gather_hangers(Layout& layout);
    void plan(Island& island);

    /// A slider counts as a joint of a place to itself.
    struct JointEnd {
        Spot spot;
        int joint;
        double thickness;               ///< m: the sum of the two cables' radii.
        const Slider* slider = nullptr; ///< That a joint between two cables rides on, at this end.
    };

    Partitioner partitioner_;
    Partition::Needs needs_;
    UnionFind junctions_;
    std::vector<double> arc_;
    std::vector<JointEnd> joint_ends_;
    std::vector<const JointEnd*> last_ends_; ///< For each junction.
    std::vector<Exemption> old_exemptions_;
};

} // namespace bight
