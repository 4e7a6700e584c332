// Coils catch on what they lie across. One that closes round another span hitches it, and two that
// are looped through each other are a clasp. Either way, the rig links the two spans.
#pragma once

#include <span>
#include <vector>

#include "rules/board/rig.h"
#include "rules/crossings/crossings.h"
#include "rules/geometry/loops.h"

namespace tangle {

/// Whether two spans can have a clasp: they share no end, and some span joins them, so that one
/// shake can reach both.
bool can_clasp(const std::vector<DrawnSpan>& spans, int span, int other);

/// How far two drawn loops reach into each other, as a share of their mean width. It is 0 unless
/// they face each other.
double overlap(const Loop& a, const Loop& b);

/// Makes a clasp of each two coils that overlap. `loops` are the coils as they are drawn.
void close_clasps(const std::vector<DrawnSpan>& spans, std::span<const Loop> loops,
                  std::span<LiveCoil> coils, Rig& rig);

/// Closes each free coil on a span that lies through its loop.
void close_hitches(const std::vector<DrawnSpan>& spans, std::span<const Loop> loops,
                   std::span<LiveCoil> coils, Rig& rig);

/// Puts the lower span on top at one side of each coil that holds a span, so that the two are
/// seen to be threaded.
void thread(std::span<const Loop> loops, std::span<const LiveCoil> coils,
            std::span<Crossing> crossings);

/// Whether play could have left the coils holding these spans.
bool hitches_fit(const std::vector<DrawnSpan>& spans, std::span<const LiveCoil> coils);

} // namespace tangle
