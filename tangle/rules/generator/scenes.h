// An endless series of pictures: a motif of ropes, in a setting, with a companion.
#pragma once

#include "rules/level/level.h"

namespace tangle {

/// The picture with this number, from 0, untangled. No motif comes twice within twenty pictures,
/// nor twice in one setting within 470.
Level scene(int number);

} // namespace tangle
