#pragma once

#include <string>
#include <vector>

#include "formats/scene/player.h"

namespace bight::cli {

/// What one frame did and cost.
struct FrameRecord {
    StepReport report;
    double wall_ms = 0;
    double cpu_ms = 0; ///< Of the calling thread.
};

FrameRecord advance_timed(formats::Player& player);

int count_lagged(const std::vector<FrameRecord>& frames);

/// What `bight simulate` prints.
std::string summarise(const formats::Player& player, const std::vector<FrameRecord>& frames);

} // namespace bight::cli
