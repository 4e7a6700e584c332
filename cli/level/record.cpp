#include <memory>

#include "cli/level/files.h"
#include "cli/level/level.h"
#include "formats/json.h"
#include "rules/bots/review.h"
#include "rules/level/decimal.h"
#include "rules/level/names.h"

namespace bight::cli {
namespace {

using formats::Json;

struct Arguments {
    std::vector<std::string> files;
    bool json = false;
    bool dry_run = false;
    tangle::ReviewOptions options;
};

std::vector<std::string> names_of(const std::vector<tangle::Claim>& claims) {
    std::vector<std::string> names;
    names.reserve(claims.size());
    for (const tangle::Claim claim : claims) {
        names.emplace_back(tangle::name_of(claim));
    }
    return names;
}

std::string listed(const std::vector<std::string>& names) {
    std::string text;
    for (const std::string& name : names) {
        text += (text.empty() ? "" : ", ") + name;
    }
    return text.empty() ? "none" : text;
}

std::string as_json(const std::string& path, const tangle::Review& review) {
    Json line = Json::object({{"file", path},
                              {"title", review.level.title},
                              {"start_crossings", review.start_crossings},
                              {"legible_crossings", review.legible_crossings},
                              {"start_coils", review.start_coils},
                              {"solved", review.solved},
                              {"moves", review.level.solution.size()},
                              {"seconds", review.seconds},
                              {"sloppy_wins", review.sloppy_wins},
                              {"problems", review.problems}});
    if (const auto& difficulty = review.difficulty) {
        line["difficulty"] = difficulty->score;
        line["greedy_fails"] = difficulty->greedy_fails;
        line["best_move_clears"] = difficulty->best_move_clears;
        line["slack_moves"] = difficulty->slack_moves;
        line["blind_wins"] = review.blind_wins;
        line["holds"] = names_of(review.holds);
    }
    if (review.unshaken_moves) {
        line["unshaken_moves"] = *review.unshaken_moves;
    }
    return formats::json_text(line) + "\n";
}

std::string as_text(const std::string& path, const tangle::Review& review) {
    const auto per_cent = [](double share) {
        return std::to_string(std::lround(100 * share)) + "%";
    };
    std::string text = path + ": " + counted(review.start_crossings, "crossing") + ", " +
                       std::to_string(review.legible_crossings) + " legible";
    if (review.solved) {
        text += "; solved in " + counted(review.level.solution.size(), "move") + " and " +
                tangle::decimal(review.seconds) + " s, and " + std::to_string(review.sloppy_wins) +
                " times in " + std::to_string(tangle::sloppy_trials) + " when sloppy";
    }
    if (const auto& difficulty = review.difficulty) {
        text += "\n  difficulty " + tangle::decimal(difficulty->score) + ": greedy fails " +
                per_cent(difficulty->greedy_fails) + ", the best first move clears " +
                per_cent(difficulty->best_move_clears) + ", rope moves " +
                per_cent(difficulty->slack_moves) + "\n  blind wins: " + listed(review.blind_wins) +
                "; holds: " + listed(names_of(review.holds));
    }
    if (const auto moves = review.unshaken_moves) {
        text += "\n  without a shake: " + (*moves > 0 ? counted(*moves, "move") : "no win found");
    }
    for (const std::string& problem : review.problems) {
        text += "\n  PROBLEM: " + problem;
    }
    return text + "\n";
}

tangle::Review reviewed(const tangle::Level& level, tangle::ReviewOptions options) {
    BotProgress progress;
    options.on_progress = progress.listener();
    return tangle::review(level, options);
}

int run(const Arguments& arguments) {
    const std::vector<tangle::Level> levels = load_levels(arguments.files);
    bool all_good = true;
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const std::string& path = arguments.files[i];
        const tangle::Review review = reviewed(levels[i], arguments.options);
        const std::string text = tangle::write_level(review.level);
        if (!arguments.dry_run && path != "-" && text != tangle::write_level(levels[i])) {
            formats::write_file(path, text);
        }
        print(arguments.json ? as_json(path, review) : as_text(path, review));
        all_good = all_good && review.problems.empty();
    }
    return all_good ? exit_ok : exit_failed;
}

} // namespace

void add_level_record(Command level) {
    const auto arguments = std::make_shared<Arguments>();
    const Command command = level.subcommand(
        "record", "Record each level's solution in its file, prove its claims, and measure it");
    command.option("FILE", arguments->files, "Levels, which are rewritten").required();
    command.flag("--afresh", arguments->options.afresh,
                 "Look for a shorter solution even if the present one still holds");
    command.option("--steady", arguments->options.steadying,
                   "Try so many small changes to a solution that sloppy play often loses", 1,
                   10'000);
    const Option quick = command.flag("--quick", arguments->options.quick,
                                      "Only record: prove no claim, and measure nothing");
    command
        .flag("--all-claims", arguments->options.all_claims, "Test the claims it does not make too")
        .excludes(quick);
    command.flag("--dry-run", arguments->dry_run, "Change no file");
    command.flag("--json", arguments->json, "Print a JSON object for each");
    command.on_run([arguments] { return run(*arguments); });
}

} // namespace bight::cli
