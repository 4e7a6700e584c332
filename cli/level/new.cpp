#include <memory>

#include "cli/level/files.h"
#include "cli/level/level.h"
#include "rules/generator/daily.h"
#include "rules/generator/generator.h"

namespace bight::cli {
namespace {

struct Arguments {
    std::string date;
    tangle::KnotOptions knot;
};

tangle::Level generated(tangle::KnotOptions options) {
    BotProgress progress;
    options.on_progress = progress.listener();
    return tangle::generate(options);
}

} // namespace

void add_level_new(Command level) {
    const auto arguments = std::make_shared<Arguments>();
    tangle::KnotOptions& knot = arguments->knot;
    const Command command = level.subcommand("new", "Print a generated level, with its solution");
    const Option daily =
        command.option("--daily", arguments->date, "The knot of this day").value_name("YYYY-MM-DD");
    command.option("--seed", knot.seed, "Another seed gives another knot").excludes(daily);
    command.option("--ropes", knot.ropes, "How many", tangle::fewest_ropes, tangle::most_ropes)
        .excludes(daily);
    command
        .option("--crossings", knot.crossings, "How many at the start", 1, tangle::most_crossings)
        .excludes(daily);
    command.on_run([arguments, daily] {
        print(tangle::write_level(daily.given() ? tangle::solved_daily(arguments->date)
                                                : generated(arguments->knot)));
        return exit_ok;
    });
}

} // namespace bight::cli
