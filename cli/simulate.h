#pragma once

#include "cli/command.h"

namespace bight::cli {

void add_simulate(Command bight);

} // namespace bight::cli
