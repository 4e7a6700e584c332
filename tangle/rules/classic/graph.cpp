#include "rules/classic/graph.h"

#include <algorithm>
#include <utility>

#include "rules/classic/puzzle.h"
#include "rules/error.h"

namespace tangle::classic {

void check_point_count(std::int64_t points) {
    if (points < min_points || points > max_points) {
        throw Error("a puzzle has " + std::to_string(min_points) + " to " +
                    std::to_string(max_points) + " points, and this has " + std::to_string(points));
    }
}

std::vector<int> degrees(int points, std::span<const Line> lines) {
    std::vector<int> degree(points);
    for (const Line line : lines) {
        ++degree[line.a];
        ++degree[line.b];
    }
    return degree;
}

void tidy(std::vector<Line>& lines) {
    for (Line& line : lines) {
        line = {std::min(line.a, line.b), std::max(line.a, line.b)};
    }
    std::sort(lines.begin(), lines.end(),
              [](Line p, Line q) { return std::pair(p.a, p.b) < std::pair(q.a, q.b); });
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
}

} // namespace tangle::classic
