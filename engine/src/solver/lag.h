// What becomes of an island when time stands still for its cables.
#pragma once

#include "terms/terms.h"

namespace bight {

/// Takes the bodies through a substep in which the cables do not move, and leaves them in
/// `Motion::now`. One that the cables bear waits with them, and keeps its velocity for later. Any
/// other goes on as if they were not there. A pull that went on while the body moved would no
/// longer fit where it is, and would pump energy into it. Those that wait are added to `waited`.
void carry_bodies_through_lag(const TermInput& input, const Terms& terms, Motion& motion,
                              std::vector<Slot>& waited);

/// Whether a segment starts the substep far longer than its tension accounts for, as a shove can
/// leave it. No force has paid for that stretch, so it must not snap back and throw the cable.
bool starts_drawn_out(const TermInput& input);

/// After such a substep has been accepted: the cables keep the places that it has mended, but get
/// their old velocities back if it has sped them up.
void take_back_quickening(const Layout& layout, Motion& motion);

/// A body that went on has sunk into cables at no cost, and so have cables that were shoved or
/// forced into each other. Those contacts are eased apart, or they would fire both sides off.
void ease_sunken_contacts(const TermInput& input, bool between_cables);

/// Whether a body or a moving solid may come to an island's cables while they stand still.
bool may_be_shoved(const TermInput& input);

} // namespace bight
