#pragma once

#include "cli/command.h"

namespace bight::cli {

/// `bight level`, with all its subcommands.
void add_level(Command bight);

void add_level_check(Command level);
void add_level_new(Command level);
void add_level_import(Command level);
void add_level_scramble(Command level);
void add_level_record(Command level);
void add_level_idiot(Command level);
void add_level_sheet(Command level);
void add_level_start(Command level);

} // namespace bight::cli
