#include <cstdio>
#include <filesystem>
#include <memory>

#include "cli/level/files.h"
#include "cli/level/level.h"
#include "formats/files.h"
#include "rules/classic/game_json.h"
#include "rules/classic/import.h"
#include "rules/classic/with_ropes.h"
#include "rules/editor/share_link.h"
#include "rules/error.h"
#include "rules/level/level_json.h"

namespace bight::cli {
namespace {

struct ImportOptions {
    std::string input;
    bool ropes = false;
};

/// An argument is a file if there is one of that name, or if it could be nothing else.
bool names_a_file(const std::string& argument) {
    std::error_code too_long;
    const bool is_edges =
        argument != "-" && argument.find_first_not_of("0123456789- ") == std::string::npos;
    const bool could_be_text =
        is_edges || argument.find_first_of(":#%,\n") != std::string::npos ||
        (argument.starts_with("knot") && argument.find('.') == std::string::npos);
    return std::filesystem::exists(argument, too_long) || !could_be_text;
}

std::string imported(const std::string& bytes, const std::string& source, bool ropes) {
    if (const std::optional<tangle::Level> level = tangle::editor::find_level(bytes, source)) {
        return tangle::write_level(*level);
    }

    const tangle::classic::Import found = tangle::classic::import_graph(bytes, source);
    std::string text;
    try {
        text = ropes ? tangle::write_level(
                           tangle::classic::with_ropes(found.puzzle, BotProgress().listener()))
                     : tangle::classic::write_game(tangle::classic::Game(found.puzzle)) + "\n";
    } catch (const tangle::Error& refusal) {
        throw formats::InputError(source, refusal.what());
    }
    for (const std::string& note : found.notes) {
        std::fprintf(stderr, "%s: %s\n", source.c_str(), note.c_str());
    }
    return text;
}

int run_import(const ImportOptions& options) {
    const std::string& input = options.input;
    const std::string text =
        names_a_file(input) ? imported(formats::read_file(input), input, options.ropes)
                            : imported(input, formats::quote(formats::trim(input)), options.ropes);
    print(text);
    return exit_ok;
}

} // namespace

void add_level_import(Command level) {
    const auto options = std::make_shared<ImportOptions>();
    const Command command = level.subcommand(
        "import", "Print a level made from an Untangle game, an edge list or a share link");
    command
        .option("ID_OR_FILE", options->input, "A game ID or link, a file, or - for standard input")
        .required();
    command.flag("--ropes", options->ropes,
                 "Make a rope level, not a Classic one: up to 12 points");
    command.footer(
        "Example: bight level import 6:0-2,0-4,0-5,1-3,1-5,2-3,2-4,2-5,3-5 > puzzle.json");
    command.on_run([options] { return run_import(*options); });
}

} // namespace bight::cli
