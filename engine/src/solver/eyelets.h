// Cable running through an eyelet. The eyelet holds one point, and rest length passes from the
// segment on one side of it to the segment on the other.
//
// While it runs, the two tensions differ by exactly the friction. That one equation gives the slide
// in terms of the three points' moves, which leaves a term of rank one in their matrix.
#pragma once

#include "solver/workspace.h"

namespace bight {

void load_eyelets(Workspace& work);
void restart_eyelets(Workspace& work);
void assemble_eyelets(Workspace& work);

/// Takes the slides from the solution, before the points move. Returns whether each eyelet was
/// right to run or to stick.
bool update_eyelets(Workspace& work);

void accept_eyelets(Workspace& work);

} // namespace bight
