// The true Hessian of bending, for stiff cables. The matrix has only a bound on it, which fits in
// the tridiagonal blocks but acts like extra mass. This term takes the difference back.
#pragma once

#include "terms/term.h"

namespace bight {

class StiffBending : public Term {
public:
    void lay_out(const Layout& layout) {
        stiffest_ = 0;
        for (const Member& member : layout.members) {
            const Material& material = member.material;
            stiffest_ = std::max(stiffest_, material.bend_stiffness / material.mass_per_metre /
                                                square(square(member.finest)));
        }
    }

    [[nodiscard]] bool responds(const Layout& layout, const Substep& substep) const {
        return layout.rings || stiffest_ > noticeable * substep.inertia;
    }

    void respond(const Kernels& kernels, const Motion& motion, LinearSystem& system) const {
        kernels.remove_false_inertia(motion, system);
    }

private:
    /// The ratio of bending stiffness to inertia above which the bound would show as more than a
    /// few percent of false mass in a cable's slowest modes.
    static constexpr double noticeable = 2;

    double stiffest_ = 0; ///< 1/s²: the greatest bending stiffness for a kilogram of cable.
};

} // namespace bight
