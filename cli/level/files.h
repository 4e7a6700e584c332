#pragma once

#include <cstdio>
#include <string>
#include <vector>

#include "cli/command.h"
#include "cli/progress.h"
#include "formats/files.h"
#include "rules/bots/attempt.h"
#include "rules/level/level_json.h"

namespace bight::cli {

inline tangle::Level load_level(const std::string& path) {
    return tangle::read_level(formats::read_file(path), path);
}

/// Reads them all before any work begins, so that a bad one is refused at once.
inline std::vector<tangle::Level> load_levels(const std::vector<std::string>& paths) {
    std::vector<tangle::Level> levels;
    levels.reserve(paths.size());
    for (const std::string& path : paths) {
        levels.push_back(load_level(path));
    }
    return levels;
}

inline void print(const std::string& text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
    std::fflush(stdout);
}

inline void add_out(const Command& command, std::string& path) {
    command.option("--out", path, "Write it here, which may be FILE, and do not print it")
        .value_name("FILE");
}

/// Prints it if there is no path.
inline void put_level(const tangle::Level& level, const std::string& path) {
    if (path.empty()) {
        print(tangle::write_level(level));
    } else {
        formats::write_file(path, tangle::write_level(level));
    }
}

/// "1 move", "2 moves".
inline std::string counted(std::size_t count, const std::string& thing) {
    return std::to_string(count) + " " + thing + (count == 1 ? "" : "s");
}

/// Shows a bot's progress on the terminal until it goes out of scope.
class BotProgress {
public:
    [[nodiscard]] tangle::OnProgress listener() {
        return [this](std::string_view, double done) { line_.show(static_cast<int>(100 * done)); };
    }

private:
    Progress line_{"per cent", 100};
};

} // namespace bight::cli
