// A rope that runs through rings has one length, which its spans share.
#pragma once

#include "rules/level/level.h"

namespace tangle::editor {

/// Whether slack has been pulled through a ring.
bool has_shifted_slack(const Level& level);

/// Shares out each such rope's length as its spans are drawn.
void spread_slack(Level& level);

} // namespace tangle::editor
