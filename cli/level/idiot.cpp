#include <memory>

#include "cli/level/files.h"
#include "cli/level/level.h"
#include "rules/bots/idiot.h"

namespace bight::cli {
namespace {

struct Arguments {
    std::vector<std::string> files;
    std::uint64_t seed = 1;
    int runs = 1;
    int moves = 10;
    bool no_solver = false;
};

/// Prints what became of the level, and returns whether all was well.
bool try_level(const std::string& path, const tangle::Level& level, const Arguments& arguments) {
    const tangle::Board start(level);
    std::array<int, 3> outcomes{};
    std::string failures;
    Progress progress("runs", arguments.runs);
    for (int run = 0; run < arguments.runs; ++run) {
        progress.show(run);
        const std::uint64_t seed = arguments.seed + run;
        const tangle::Rampage rampage = tangle::run_amok(start, seed, arguments.moves);
        std::string fault = rampage.fault;
        if (fault.empty() && !arguments.no_solver) {
            const tangle::Outcome outcome = tangle::outcome_of(rampage.board);
            ++outcomes[static_cast<int>(outcome)];
            fault =
                outcome == tangle::Outcome::stuck ? "no way on was found, and no lock shows" : "";
        }
        if (!fault.empty()) {
            failures += "  PROBLEM: seed " + std::to_string(seed) + ": " + fault + "\n";
        }
    }
    progress.erase();

    std::string text = path + ": " + counted(arguments.runs, "run");
    if (!arguments.no_solver) {
        text += ", " + std::to_string(outcomes[0]) + " solvable, " + std::to_string(outcomes[1]) +
                " locked, " + std::to_string(outcomes[2]) + " stuck";
    }
    print(text + "\n" + failures);
    return failures.empty();
}

int run(const Arguments& arguments) {
    const std::vector<tangle::Level> levels = load_levels(arguments.files);
    bool all_well = true;
    for (std::size_t i = 0; i < levels.size(); ++i) {
        all_well = try_level(arguments.files[i], levels[i], arguments) && all_well;
    }
    return all_well ? exit_ok : exit_failed;
}

} // namespace

void add_level_idiot(Command level) {
    const auto arguments = std::make_shared<Arguments>();
    const Command command = level.subcommand(
        "idiot", "Fling, wrap, hoard and shake at random, and see that all is well");
    command.option("FILE", arguments->files, "Levels").required();
    command.option("--seed", arguments->seed, "Of the first run");
    command.option("--runs", arguments->runs, "For each level", 1, 100'000);
    command.option("--moves", arguments->moves, "In each run", 1, 10'000);
    command.flag("--no-solver", arguments->no_solver,
                 "Check the physics, but not that a way on remains");
    command.on_run([arguments] { return run(*arguments); });
}

} // namespace bight::cli
