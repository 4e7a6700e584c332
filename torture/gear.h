// What scenes from `first_geared_seed` on have besides: joints, eyelets, bodies, cables that break,
// and planar cables.
#pragma once

#include "torture/layouts.h"

namespace bight::torture {

/// Planar rings and coils that lie across each other, one of them round the layout's hole.
Layout make_board(Dice& dice);

/// Gives some of the layout's cables a breaking tension that `hardest_pull`, in N, may exceed.
void weaken(Dice& dice, Layout& layout, double hardest_pull);

/// Joins one more cable to the top of the tangle. It may run through an eyelet, and may end in a
/// body of up to `most_mass` kg. An eyelet is left out unless `may_anchor`.
void add_leash(Rack& rack, double most_mass, bool may_anchor);

/// Steps the world, and the body as a game's own physics would. Makes a victim of each piece that
/// breaks off.
StepReport step(Rack& rack, double seconds);

} // namespace bight::torture
