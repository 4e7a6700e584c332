#pragma once

#include "snapshot/bytes.h"

namespace bight {

/// Reads a snapshot of version 1. It has the warm start in among the physical state, and one
/// record for every kind of fixture.
void read_version_1(Reader& reader, State& state, std::vector<StoredIsland>& islands);

} // namespace bight
