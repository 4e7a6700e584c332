#include "rules/classic/sending.h"

#include <algorithm>

#include "rules/classic/graph.h"

namespace tangle::classic {

std::string game_id_of(const Puzzle& puzzle) {
    const Layout circle = start_circle(static_cast<int>(puzzle.start.size()));
    const auto seat_of = [&](int point) {
        return static_cast<int>(std::find(circle.begin(), circle.end(), puzzle.start[point]) -
                                circle.begin());
    };

    std::vector<Line> lines = puzzle.lines;
    if (std::is_permutation(circle.begin(), circle.end(), puzzle.start.begin())) {
        for (Line& line : lines) {
            line = {seat_of(line.a), seat_of(line.b)};
        }
    }
    tidy(lines);

    std::string id = std::to_string(circle.size());
    char separator = ':';
    for (const Line line : lines) {
        id += separator + std::to_string(line.a) + '-' + std::to_string(line.b);
        separator = ',';
    }
    return id;
}

} // namespace tangle::classic
