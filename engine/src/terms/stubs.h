// A stub is a cable of one segment, such as a crumb that a cut has left. Its two points give it a
// moment of inertia that vanishes with its length, so that the least touch would spin and throw it.
// This adds what its thickness gives: its mass times a quarter of its radius squared.
#pragma once

#include "terms/term.h"

namespace bight {

class Stubs : public Term {
public:
    void lay_out(const Layout& layout) {
        stubs_.clear();
        for (const Member& member : layout.members) {
            if (member.end - member.first == 2) {
                stubs_.push_back(member.first);
            }
        }
    }

    void assemble(const Layout& layout, const Motion& motion, LinearSystem& system) const {
        for (const int segment : stubs_) {
            const Material& material = layout.member_at(segment).material;
            const double stiffness = motion.substep.inertia * material.mass_per_metre *
                                     square(material.radius) / (4 * motion[Motion::rest][segment]);
            const Segment goal = motion.segment(Motion::goal, segment);
            const Segment now = motion.segment(Motion::now, segment);
            system.add_between_ends(segment, stiffness * (goal.span() - now.span()),
                                    isotropic(stiffness));
        }
    }

private:
    std::vector<int> stubs_;
};

} // namespace bight
