// Which sleepers an island's other cables have disturbed; see islands/sleepers.h.
#pragma once

#include "terms/terms.h"

namespace bight {

/// Adds the cable of each sleeper that the iterate moves, or touches with a point that has left the
/// place where it was resting. A cable may be added more than once.
void find_disturbed(const TermInput& input, std::vector<Slot>& disturbed);

/// Has each point that has stirred rest where it is now. The others keep their places, so that no
/// creep against a sleeper goes unnoticed.
void renew_resting_places(const Layout& layout, Motion& motion);

} // namespace bight
