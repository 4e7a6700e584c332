// Bending's torque goes as the sine of the angle, so a tight loop gathers into a kink at one point.
// Other cables are kept from that by touching themselves. A planar one gets a torque that rises
// steeply with a point's bend, and so shares a loop among several points.
#pragma once

#include "solver/workspace.h"

namespace bight {

void open_folds(Workspace& work);

} // namespace bight
