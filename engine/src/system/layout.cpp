#include "system/layout.h"

namespace bight {

Meeting Layout::meeting(const Member& one, const Member& two) const {
    if (one.asleep && two.asleep) {
        return Meeting::none;
    }
    const Meeting what = meeting_of(one.material, two.material, one.plane - two.plane);
    const auto all = junctions.begin();
    const bool joined = what == Meeting::drag &&
                        std::find_first_of(all + one.junctions_from, all + one.junctions_to,
                                           all + two.junctions_from,
                                           all + two.junctions_to) != all + one.junctions_to;
    return joined ? Meeting::none : what;
}

Meeting Layout::meeting(int own, int other) const {
    const Meeting what = meeting(member_at(own), member_at(other));
    if (what != Meeting::collide) {
        return what;
    }
    const std::array<int, 2>& by_other = exemptions[other].junctions;
    const bool one_leg =
        member_of[own] == member_of[other] && exemptions[own].leg == exemptions[other].leg;
    for (const int junction : exemptions[own].junctions) {
        if (junction >= 0 && (junction == by_other[0] || junction == by_other[1]) &&
            (!one_leg || nooses[junction] != 0)) {
            return Meeting::none;
        }
    }
    return what;
}

} // namespace bight
