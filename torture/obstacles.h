// The thin and moving solids of the torture.
#pragma once

#include "torture/rack.h"

namespace bight::torture {

Obstacle make_floor(Dice& dice, double height);

/// A frame of four thin bars. One runs along z through `hole`, and the rest lie towards -x.
Obstacle make_hoop(Dice& dice, Vec3 hole);

/// A closed box of thin walls round the origin, larger than any layout.
Obstacle make_cage(Dice& dice);

/// A ball, a post or a thin plate, off to one side, whose swing would take it through `centre`.
Obstacle make_club(Dice& dice, Vec3 centre);

/// Sets an obstacle swinging, with no part of it faster than `speed`.
void set_swinging(Obstacle& obstacle, Dice& dice, double speed);

} // namespace bight::torture
