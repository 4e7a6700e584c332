#pragma once

#include "base/union_find.h"
#include "model/state.h"

namespace bight {

/// Lays islands out for the solver, with buffers that it keeps.
class Layout {
public:
    /// Numbers the points of a new island, whose members and bodies have been named.
    static void number_points(const State& state, Island& island);

    /// Works out all that follows from the island's cables and what is fixed to them.
    void refresh(const State& state, Island& island);

private:
    void read_attachments(const State& state, const Member& member, Island& island);
    void find_hubs(const State& state, Island& island);
    void plan(Island& island);

    struct JointEnd {
        Spot spot;
        int link;
    };

    Partitioner partitioner_;
    Partition::Needs needs_;
    UnionFind hubs_;
    std::vector<double> arc_;
    std::vector<JointEnd> joint_ends_;
    std::vector<Exemption> old_exemptions_;
};

/// Sets what a contact takes from the materials on its two sides.
void describe_contact(const State& state, Island& island, Touch::Kind kind, int index);

Touch touch_of(const Island& island, Touch::Kind kind, int index);

Contacts& contacts_of(Island& island, Touch::Kind kind);
const Contacts& contacts_of(const Island& island, Touch::Kind kind);

inline constexpr std::array touch_kinds{Touch::Kind::pair, Touch::Kind::solid,
                                        Touch::Kind::crossing};

/// What two of an island's cables do where they meet. Planar ones that are joined do not drag.
Meeting meeting_of(const State& state, const Island& island, const Member& one, const Member& two);

/// What two segments of an island that is not uniform do where they meet.
Meeting meeting_of(const State& state, const Island& island, int own, int other);

} // namespace bight
