// A straight cable that is pushed end on has no side to buckle to, and would stand like a strut.
// Once the solver finds more push in it than a cable bears, its points get small bending moments,
// in scattered directions, which start it crumpling. They add no force or torque to the whole.
#pragma once

#include "solver/workspace.h"

namespace bight {

void start_buckling(Workspace& work);

} // namespace bight
