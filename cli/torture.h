#pragma once

#include "cli/command.h"

namespace bight::cli {

void add_torture(Command bight);

} // namespace bight::cli
