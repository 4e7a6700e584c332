// Cables land dead. BDF2 builds on the last substep's changes, so it would carry on the kick that
// stopped something and throw it back as fast as it came.
//
// When a whole island is jolted, as by a load that snaps its cable taut, it goes on by backward
// Euler. Where only a contact has taken a blow, its two sides' history is changed, by equal and
// opposite amounts, to that of a plain slide.
#pragma once

#include "system/contacts.h"
#include "system/motion.h"

namespace bight {

/// Whether a substep has jolted the whole island, which `touches` something or not.
bool is_jolted(const Layout& layout, bool touches, Jolt jolt, double step_seconds);

/// Call it with what `Kernels::accept` returned, before the contacts settle. Returns whether the
/// next substep may build on this one.
bool deaden_impacts(const Layout& layout, const ContactSets& contacts, Jolt jolt, bool after_stride,
                    Motion& motion);

} // namespace bight
