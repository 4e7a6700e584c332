#include <memory>

#include "cli/level/files.h"
#include "cli/level/level.h"
#include "rules/generator/daily.h"
#include "rules/generator/generator.h"

namespace bight::cli {
namespace {

struct Arguments {
    std::string date;
    int zen = 0;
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
    const Option zen = command
                           .option("--zen", arguments->zen, "Zen's knot with this number", 0,
                                   tangle::last_zen_number)
                           .excludes(daily);
    command.option("--seed", knot.seed, "Another seed gives another knot")
        .excludes(daily)
        .excludes(zen);
    command.option("--ropes", knot.ropes, "How many", tangle::fewest_ropes, tangle::most_ropes)
        .excludes(daily)
        .excludes(zen);
    command
        .option("--crossings", knot.crossings, "How many at the start", 1, tangle::most_crossings)
        .excludes(daily);
    command.on_run([arguments, daily, zen] {
        tangle::Level made;
        if (daily.given()) {
            made = tangle::with_found_solution(tangle::daily(arguments->date));
        } else if (zen.given()) {
            made =
                tangle::with_found_solution(tangle::zen(arguments->zen, arguments->knot.crossings));
        } else {
            made = generated(arguments->knot);
        }
        print(tangle::write_level(made));
        return exit_ok;
    });
}

} // namespace bight::cli
