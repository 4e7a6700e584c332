// A rope that runs through rings has one length, which its spans share.
#pragma once

#include "rules/level/level.h"

namespace tangle::editor {

/// Whether slack has been pulled through a ring.
bool has_shifted_slack(const Level& level);

/// Shares out each such rope's length as its spans are drawn.
void spread_slack(Level& level);

/// Where an edit has given one of the spans its usual length again, gives it to them all, so that
/// the rope keeps no more and no less than its slack.
void mend_slack(Level& level);

} // namespace tangle::editor
