#include "cli/level/level.h"

namespace bight::cli {

void add_level(Command bight) {
    const Command level = bight.subcommand("level", "Check, make and design levels of Tangle");
    add_level_check(level);
    add_level_new(level);
    add_level_import(level);
    add_level_scramble(level);
    add_level_start(level);
    add_level_record(level);
    add_level_idiot(level);
    add_level_sheet(level);
}

} // namespace bight::cli
