#include <cstdio>
#include <filesystem>
#include <memory>

#include "cli/level/files.h"
#include "cli/level/level.h"
#include "formats/files.h"
#include "formats/spelling.h"
#include "rules/classic/dashes.h"
#include "rules/classic/game_json.h"
#include "rules/classic/import.h"
#include "rules/classic/with_ropes.h"
#include "rules/classic/words.h"
#include "rules/editor/share_link.h"
#include "rules/error.h"
#include "rules/level/level_json.h"

namespace bight::cli {
namespace {

struct ImportOptions {
    std::string input;
    bool ropes = false;
    bool heading = false;
    bool no_heading = false;
    std::string columns;
    std::string separator;
};

tangle::classic::Columns read_columns(const std::string& text) {
    std::vector<std::size_t> columns;
    const std::vector<std::string_view> words = tangle::classic::split(text, ',');
    for (const std::string_view word : words) {
        if (const auto number = tangle::classic::whole_number(word); number && *number >= 1) {
            columns.push_back(static_cast<std::size_t>(*number - 1));
        }
    }
    if (words.size() != 2 || columns.size() != 2) {
        throw formats::InputError("--columns",
                                  "expected two columns counted from 1, such as 2,3, found " +
                                      formats::quote(text));
    }
    return {columns[0], columns[1]};
}

tangle::classic::Choices choices_of(const ImportOptions& options) {
    tangle::classic::Choices choices;
    if (options.heading || options.no_heading) {
        choices.heading = options.heading;
    }
    if (!options.columns.empty()) {
        choices.columns = read_columns(options.columns);
    }
    if (!options.separator.empty()) {
        choices.separator = tangle::classic::separator_named(options.separator);
        if (!choices.separator) {
            throw formats::InputError(
                "--separator",
                formats::quote(options.separator) + " is unknown; " +
                    formats::suggest(options.separator, tangle::classic::separator_names));
        }
    }
    return choices;
}

/// An argument is a file if there is one of that name, or if it could be nothing else.
bool names_a_file(const std::string& argument) {
    std::error_code too_long;
    const bool is_numbers =
        argument != "-" && argument.find_first_not_of("0123456789- ") == std::string::npos;
    const bool is_edges = is_numbers || (argument.find(' ') != std::string::npos &&
                                         argument.find_first_of("./") == std::string::npos &&
                                         tangle::classic::is_dashed(argument));
    const bool could_be_text =
        is_edges || argument.find_first_of(":#%,\n") != std::string::npos ||
        (argument.starts_with("knot") && argument.find('.') == std::string::npos);
    return std::filesystem::exists(argument, too_long) || !could_be_text;
}

std::string imported(const std::string& bytes, const std::string& source,
                     const ImportOptions& options) {
    const tangle::classic::Choices choices = choices_of(options);
    if (const std::optional<tangle::Level> level = tangle::editor::find_level(bytes, source)) {
        return tangle::write_level(*level);
    }

    const tangle::classic::Import found = tangle::classic::import_graph(bytes, source, choices);
    std::string text;
    try {
        text = options.ropes
                   ? tangle::write_level(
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
    const std::string text = names_a_file(input)
                                 ? imported(formats::read_file(input), input, options)
                                 : imported(input, formats::quote(formats::trim(input)), options);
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
    const Option heading =
        command.flag("--heading", options->heading, "The first row of the table is a heading");
    command.flag("--no-heading", options->no_heading, "The first row of the table is an edge")
        .excludes(heading);
    command
        .option("--columns", options->columns,
                "The two columns that hold the ends of the edges, counted from 1")
        .value_name("A,B");
    command
        .option("--separator", options->separator,
                "What is between the cells: comma, semicolon, tab, bar, space or dash")
        .value_name("NAME");
    command.footer(
        "Example: bight level import 6:0-2,0-4,0-5,1-3,1-5,2-3,2-4,2-5,3-5 > puzzle.json");
    command.on_run([options] { return run_import(*options); });
}

} // namespace bight::cli
