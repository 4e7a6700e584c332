// Bending's torque goes as the sine of the angle, and so fades as a cable folds flat. Other cables
// are kept from that by touching themselves; a planar one gets more torque past a right angle.
#pragma once

#include "solver/workspace.h"

namespace bight {

void open_folds(Workspace& work);

} // namespace bight
