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
    bool planar = false;   ///< Its cables keep to z = 0.
};

/// A cable of random stuff along `path`, with its share of the points of so many `cables`.
Victim make_victim(Dice& dice, const Curve& path, Victim::Ends ends, int cables,
                   double thinnest = 0.003);

Layout make_layout(Dice& dice);

} // namespace bight::torture
