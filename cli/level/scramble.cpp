#include <algorithm>
#include <memory>

#include "cli/level/files.h"
#include "cli/level/level.h"
#include "rules/error.h"
#include "rules/generator/scramble.h"

namespace bight::cli {
namespace {

struct Arguments {
    std::string file;
    std::string out;
    std::vector<std::string> kept;
    bool no_home = false;
    tangle::ScrambleOptions options;
};

int node_named(const tangle::Level& level, const std::string& name) {
    const auto node = std::find_if(level.nodes.begin(), level.nodes.end(),
                                   [&](const tangle::Node& other) { return other.name == name; });
    if (node == level.nodes.end()) {
        throw formats::InputError("--keep", "no node is named " + formats::quote(name));
    }
    return static_cast<int>(node - level.nodes.begin());
}

int run(const Arguments& arguments) {
    const std::string& path = arguments.file;
    tangle::Level level = tangle::read_draft(formats::read_file(path), path);
    tangle::ScrambleOptions options = arguments.options;
    options.needs_home = !arguments.no_home;
    for (const std::string& name : arguments.kept) {
        options.kept.push_back(node_named(level, name));
    }

    try {
        BotProgress progress;
        options.on_progress = progress.listener();
        level = tangle::scramble(level, options);
    } catch (const tangle::Error& error) {
        throw formats::InputError(path, error.what());
    }

    put_level(level, arguments.out);
    return exit_ok;
}

} // namespace

void add_level_scramble(Command level) {
    const auto arguments = std::make_shared<Arguments>();
    tangle::ScrambleOptions& options = arguments->options;
    const Command command =
        level.subcommand("scramble", "Find a home and a legible tangled start for a drawing");
    command.option("FILE", arguments->file, "A level; - is standard input").required();
    add_out(command, arguments->out);
    command.option("--seed", options.seed, "Another seed gives another start");
    command.option("--crossings", options.crossings, "How many; by default, 4 for each 5 spans", 1,
                   60);
    command.option("--candidates", options.candidates,
                   "Have the bots play so many starts, and keep the one that resists them best", 1,
                   1000);
    command.option("--keep", arguments->kept, "Pins that stay where they start").value_name("PIN");
    command.flag("--no-home", arguments->no_home,
                 "Scramble it even if no layout of pins clears it, as when slack must be moved");
    command.on_run([arguments] { return run(*arguments); });
}

} // namespace bight::cli
