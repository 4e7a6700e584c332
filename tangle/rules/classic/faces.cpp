#include "rules/classic/faces.h"

#include <algorithm>
#include <set>
#include <utility>

namespace tangle::classic {
namespace {

/// Each point's neighbours, clockwise.
std::vector<std::vector<int>> fans(std::span<const Line> lines, std::span<const Point> layout) {
    std::vector<std::vector<int>> around(layout.size());
    for (const Line line : lines) {
        around[line.a].push_back(line.b);
        around[line.b].push_back(line.a);
    }

    for (std::size_t point = 0; point < layout.size(); ++point) {
        const Point centre = layout[point];
        const auto is_above = [&](int other) {
            return std::pair(layout[other].y, layout[other].x) < std::pair(centre.y, centre.x);
        };
        std::stable_sort(around[point].begin(), around[point].end(), [&](int a, int b) {
            return is_above(a) != is_above(b) ? is_above(a)
                                              : turn(centre, layout[a], layout[b]) > 0;
        });
    }
    return around;
}

std::int64_t double_area(const Face& face, std::span<const Point> layout) {
    std::int64_t area = 0;
    for (std::size_t i = 0; i < face.size(); ++i) {
        area += turn({}, layout[face[i]], layout[face[(i + 1) % face.size()]]);
    }
    return area;
}

} // namespace

std::vector<Face> faces(std::span<const Line> lines, std::span<const Point> layout) {
    const std::vector<std::vector<int>> around = fans(lines, layout);
    std::set<std::pair<int, int>> walked;

    // Always turning right goes clockwise round a region, and the other way round the outside.
    const auto walk = [&](int from, int to) {
        Face face;
        while (walked.insert({from, to}).second) {
            face.push_back(from);
            const std::vector<int>& fan = around[to];
            const auto back = std::find(fan.begin(), fan.end(), from);
            from = std::exchange(to, back == fan.begin() ? fan.back() : *(back - 1));
        }
        return face;
    };

    std::vector<Face> enclosed;
    for (const Line line : lines) {
        for (const Face& face : {walk(line.a, line.b), walk(line.b, line.a)}) {
            if (double_area(face, layout) > 0) {
                enclosed.push_back(face);
            }
        }
    }
    std::stable_sort(enclosed.begin(), enclosed.end(), [&](const Face& a, const Face& b) {
        return double_area(a, layout) > double_area(b, layout);
    });
    return enclosed;
}

} // namespace tangle::classic
