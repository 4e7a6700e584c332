#include <memory>

#include "cli/level/files.h"
#include "cli/level/level.h"
#include "rules/error.h"
#include "rules/game/recording.h"
#include "rules/generator/coiling.h"
#include "rules/generator/snag.h"

namespace bight::cli {
namespace {

struct Arguments {
    std::string file;
    std::string out;
    int span = -1;
    int coils = 0;
    bool clasp = false;
    std::uint64_t seed = 1;
};

tangle::Level restarted(const tangle::Level& level, const Arguments& arguments) {
    if (arguments.span >= 0) {
        BotProgress progress;
        return tangle::snagged(level, arguments.span, arguments.seed, progress.listener());
    }
    if (arguments.coils > 0) {
        tangle::Random random(arguments.seed);
        return tangle::coiled(level, arguments.coils, random, arguments.clasp);
    }
    if (level.key.empty()) {
        throw tangle::Error("key: there are no moves to play; give some, or use --snag or --coils");
    }
    tangle::Board board(level);
    board.never_win();
    tangle::play(board, level.key);
    tangle::settle(board);
    return tangle::starting_here(board);
}

int run(const Arguments& arguments) {
    const tangle::Level level = load_level(arguments.file);
    try {
        put_level(restarted(level, arguments), arguments.out);
    } catch (const tangle::Error& error) {
        throw formats::InputError(arguments.file, error.what());
    }
    return exit_ok;
}

} // namespace

void add_level_start(Command level) {
    const auto arguments = std::make_shared<Arguments>();
    const Command command = level.subcommand(
        "start", "Make a level start as it lies after its key's moves, or snagged, or coiled");
    command.option("FILE", arguments->file, "A level; - is standard input").required();
    add_out(command, arguments->out);
    const Option snag =
        command.option("--snag", arguments->span, "Catch this span on another rope instead")
            .value_name("SPAN");
    const Option coils =
        command.option("--coils", arguments->coils, "Put up to so many coils in it instead", 1, 20)
            .excludes(snag);
    command.flag("--clasp", arguments->clasp, "With --coils: let two of them hold each other")
        .needs(coils);
    command.option("--seed", arguments->seed, "Another seed gives another snag, or other coils");
    command.on_run([arguments] { return run(*arguments); });
}

} // namespace bight::cli
