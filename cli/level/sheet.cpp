#include <filesystem>
#include <memory>
#include <utility>

#include "cli/level/files.h"
#include "cli/level/level.h"
#include "cli/level/svg.h"
#include "formats/spelling.h"
#include "rules/level/decimal.h"

namespace bight::cli {
namespace {

using tangle::decimal;

constexpr tangle::Point cell{104, 174};
constexpr double pixels_per_unit = 2.5;
constexpr std::array<std::string_view, 5> view_names{"start", "end", "picture", "key", "solution"};

struct Arguments {
    std::vector<std::string> files;
    std::string out;
    std::string views = "start,end,picture";
    int columns = 6;
    bool labels = false;
};

std::vector<std::string> read_views(const std::string& list) {
    std::vector<std::string> views;
    for (std::size_t first = 0; first <= list.size(); first += views.back().size() + 1) {
        views.push_back(list.substr(first, list.find(',', first) - first));
        if (std::find(view_names.begin(), view_names.end(), views.back()) == view_names.end()) {
            throw formats::InputError("--show", "unknown view " + formats::quote(views.back()) +
                                                    "; " +
                                                    formats::suggest(views.back(), view_names));
        }
    }
    return views;
}

class Sheet {
public:
    explicit Sheet(bool labels) : labels_(labels) {}

    void add(const std::string& name, const tangle::Level& level, const std::string& view) {
        if (view == "picture") {
            add_cell(draw_reveal(level), level.title.empty() ? name : level.title);
            return;
        }
        tangle::Board board(level);
        if (view == "start") {
            add_board(board, name);
            return;
        }

        const std::vector<tangle::Move>& moves = view == "key" ? level.key : level.solution;
        std::vector<tangle::Move> together;
        for (std::size_t move = 0; move < moves.size(); ++move) {
            together.push_back(moves[move]);
            if (moves[move].keep && move + 1 < moves.size()) {
                continue;
            }
            tangle::play(board, std::exchange(together, {}));
            if (view != "end" && move + 1 < moves.size()) {
                add_board(board, "move " + std::to_string(move + 1));
            }
        }
        tangle::settle(board);
        add_board(board, "end");
    }

    [[nodiscard]] std::string svg(std::size_t columns) const {
        columns = std::min(columns, cells_.size());
        const std::size_t rows = (cells_.size() + columns - 1) / columns;
        const double width = cell.x * static_cast<double>(columns);
        const double height = cell.y * static_cast<double>(rows);
        std::string text =
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 " + decimal(width) + " " +
            decimal(height) + "' width='" + decimal(pixels_per_unit * width) + "' height='" +
            decimal(pixels_per_unit * height) +
            "' font-family='sans-serif' text-anchor='middle' stroke-linecap='round'"
            " stroke-linejoin='round'>\n<rect width='100%' height='100%' fill='#fff'/>\n";
        for (std::size_t i = 0; i < cells_.size(); ++i) {
            const std::size_t row = i / columns;
            text += "<svg x='" + decimal(2 + cell.x * static_cast<double>(i % columns)) + "' y='" +
                    decimal(2 + cell.y * static_cast<double>(row)) +
                    "' width='100' height='172'>\n" + cells_[i] + "</svg>\n";
        }
        return text + "</svg>\n";
    }

private:
    void add_cell(const std::string& drawing, const std::string& caption) {
        cells_.push_back(drawing + draw_text({tangle::board_width / 2, 165}, caption, 6));
    }

    void add_board(const tangle::Board& board, const std::string& caption) {
        const std::string count = board.won() ? "won" : std::to_string(board.count());
        add_cell(draw_board(board, labels_),
                 caption + ": " + count + (board.lock() ? ", locked" : ""));
    }

    bool labels_;
    std::vector<std::string> cells_;
};

int run(const Arguments& arguments) {
    const std::vector<std::string> views = read_views(arguments.views);
    const std::vector<tangle::Level> levels = load_levels(arguments.files);
    Sheet sheet(arguments.labels);
    for (std::size_t i = 0; i < levels.size(); ++i) {
        for (const std::string& view : views) {
            sheet.add(std::filesystem::path(arguments.files[i]).stem().string(), levels[i], view);
        }
    }
    formats::write_file(arguments.out, sheet.svg(arguments.columns));
    return exit_ok;
}

} // namespace

void add_level_sheet(Command level) {
    const auto arguments = std::make_shared<Arguments>();
    const Command command = level.subcommand("sheet", "Draw a contact sheet of levels, as SVG");
    command.option("FILE", arguments->files, "Levels").required();
    command.option("--out", arguments->out, "The SVG file to write").value_name("FILE").required();
    command
        .option("--show", arguments->views,
                "Views of each, with commas between: start, end, picture, and key or solution for "
                "the board after each move")
        .value_name("VIEWS");
    command.option("--columns", arguments->columns, "Views in a row", 1, 100);
    command.flag("--labels", arguments->labels, "Show nodes' names, spans' numbers and a grid");
    command.on_run([arguments] { return run(*arguments); });
}

} // namespace bight::cli
