// The tangles that the torture starts from, each of 200 points or more.
#pragma once

#include <optional>

#include "torture/rack.h"

namespace bight::torture {

struct Layout {
    std::string name{};
    std::vector<Victim> victims{};
    /// Where a hoop's first bar can stand, along z, threaded through the cables and clear of them.
    /// The rest of the hoop lies towards -x.
    std::optional<Vec3> hole{};
    bool on_floor = false; ///< It stands on y = 0. The others are centred on the origin.
};

Layout make_layout(Dice& dice);

} // namespace bight::torture
