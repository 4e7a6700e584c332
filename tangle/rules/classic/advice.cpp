// A plan goes to a goal, which is a layout with no crossing. Several goals are tried. In each,
// every point that can stay where the player has it does so, and the goal that moves fewest is
// taken.
#include "rules/classic/advice.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <optional>
#include <utility>

#include "rules/random.h"

namespace tangle::classic {
namespace {

constexpr int mendings_tried = 4; ///< Each takes the best move that it sees, and so may get stuck.
constexpr int places_tried = 120; ///< For each point on a crossed line, in each such move.

// These bound the time that a hint takes, whatever the size of the puzzle.
constexpr int mending_budget = 600'000; ///< Places tried, times the puzzle's lines.
constexpr int spreading_tries = 24'000; ///< Places tried for a whole layout.
constexpr int most_spreading_passes = 400;

double gap(Point a, Point b) {
    const double x = a.x - b.x;
    const double y = a.y - b.y;
    return std::sqrt(x * x + y * y);
}

double squared_gap_to_line(Point p, Point a, Point b) {
    const double x = b.x - a.x;
    const double y = b.y - a.y;
    const double along = (x * (p.x - a.x) + y * (p.y - a.y)) / std::max(x * x + y * y, 1.0);
    const double share = std::clamp(along, 0.0, 1.0);
    const double off_x = a.x + share * x - p.x;
    const double off_y = a.y + share * y - p.y;
    return off_x * off_x + off_y * off_y;
}

/// The rectangle that holds a layout and the starting circle.
struct Extent {
    Point low{-start_radius, -start_radius};
    Point high{start_radius, start_radius};

    explicit Extent(const Layout& layout) {
        for (const Point point : layout) {
            low = {std::min(low.x, point.x), std::min(low.y, point.y)};
            high = {std::max(high.x, point.x), std::max(high.y, point.y)};
        }
    }

    [[nodiscard]] Point nearest(Point point) const {
        return {std::clamp(point.x, low.x, high.x), std::clamp(point.y, low.y, high.y)};
    }
};

class Planner {
public:
    Planner(const Puzzle& puzzle, const Layout& layout)
        : puzzle_(puzzle), layout_(layout), count_(static_cast<int>(layout.size())),
          lines_at_(layout.size()),
          tries_left_(mending_budget / static_cast<int>(puzzle.lines.size())) {
        for (const Line line : puzzle.lines) {
            lines_at_[line.a].push_back(line);
            lines_at_[line.b].push_back({line.b, line.a});
        }
    }

    [[nodiscard]] bool is_goal(const Layout& layout) const {
        return count_crossings(puzzle_.lines, layout) == 0;
    }

    [[nodiscard]] std::vector<int> points_to_move(const Layout& goal) const {
        std::vector<int> points;
        for (int point = 0; point < count_; ++point) {
            if (goal[point] != layout_[point]) {
                points.push_back(point);
            }
        }
        return points;
    }

    /// The goal, with every point that makes no crossing left where the player has it.
    [[nodiscard]] Layout spared(Layout goal) const {
        for (bool changed = true; changed;) {
            changed = false;
            for (const int point : points_to_move(goal)) {
                const Point place = std::exchange(goal[point], layout_[point]);
                if (crossings_at(point, goal, 1) == 0) {
                    changed = true;
                } else {
                    goal[point] = place;
                }
            }
        }
        return goal;
    }

    /// Of the solution's eight turns and reflections, the nearest to the player's layout.
    [[nodiscard]] Layout turned_solution() const {
        Layout best;
        double least = std::numeric_limits<double>::max();
        Layout turned = puzzle_.solution;
        for (int turn = 0; turn < 8; ++turn) {
            double way = 0;
            for (int point = 0; point < count_; ++point) {
                const Point at = turned[point];
                turned[point] = turn % 2 == 0 ? Point{at.y, at.x} : Point{-at.x, at.y};
                way += gap(turned[point], layout_[point]);
            }
            if (way < least) {
                least = way;
                best = turned;
            }
        }
        return best;
    }

    /// The player's own layout, cleared by moves that each leave fewer crossings, if any do.
    std::optional<Layout> mended() {
        Layout layout = layout_;
        int left = count_crossings(puzzle_.lines, layout);
        while (left > 0) {
            const auto [move, gain] = best_move(layout);
            if (gain == 0) {
                return std::nullopt;
            }
            layout[move.point] = move.to;
            left -= gain;
        }
        return layout;
    }

    /// Nudges these points of a goal away from lines, so that a finger can find their places.
    Layout spread(Layout goal, const std::vector<int>& points) {
        const Extent extent(goal);
        const int tries = std::min(spreading_tries / count_, most_spreading_passes);
        for (int pass = 0; pass < tries; ++pass) {
            for (const int point : points) {
                const Point place = goal[point];
                const double before = crowding(point, goal);
                goal[point] = extent.nearest(somewhere_near(place, point, goal));
                if (crowding(point, goal) >= before || crossings_at(point, goal, 1) > 0) {
                    goal[point] = place;
                }
            }
        }
        return goal;
    }

    /// The moves to a goal. The first is the one that leaves the fewest crossings.
    [[nodiscard]] std::vector<Move> moves_to(const Layout& goal) const {
        std::vector<Move> moves;
        std::vector<int> change(count_);
        Layout tried = layout_;
        for (const int point : points_to_move(goal)) {
            tried[point] = goal[point];
            change[point] = crossings_at(point, tried) - crossings_at(point, layout_);
            tried[point] = layout_[point];
            moves.push_back({point, goal[point]});
        }
        std::stable_sort(moves.begin(), moves.end(),
                         [&](Move a, Move b) { return change[a.point] < change[b.point]; });
        return moves;
    }

private:
    /// The crossings of the lines that end at a point. It stops counting at `enough`.
    [[nodiscard]] int crossings_at(int point, const Layout& layout,
                                   int enough = std::numeric_limits<int>::max()) const {
        int count = 0;
        for (const Line own : lines_at_[point]) {
            for (const Line line : puzzle_.lines) {
                // Two of the point's own lines are counted once, and none against itself.
                const bool shares = line.a == point || line.b == point;
                const bool skipped = shares && line.a + line.b - point <= own.b;
                if (!skipped && cross(own, line, layout) && ++count == enough) {
                    return count;
                }
            }
        }
        return count;
    }

    /// Grows as a point nears other lines, and as its own lines near other points.
    [[nodiscard]] double crowding(int point, const Layout& layout) const {
        double sum = 0;
        const auto add = [&](int near, Line line) {
            if (near != line.a && near != line.b) {
                sum += 1 / (1 + squared_gap_to_line(layout[near], layout[line.a], layout[line.b]));
            }
        };
        for (const Line line : puzzle_.lines) {
            add(point, line);
        }
        for (const Line own : lines_at_[point]) {
            for (int other = 0; other < count_; ++other) {
                add(other, own);
            }
        }
        return sum;
    }

    /// A place near `centre`, by any share of the length of one of the point's lines.
    Point somewhere_near(Point centre, int point, const Layout& layout) {
        if (lines_at_[point].empty()) {
            return centre;
        }
        const double length = gap(centre, layout[random_.pick(lines_at_[point]).b]);
        const double share = random_.between(0, 1);
        const tangle::Point offset = random_.near({}, length * share * share);
        return on_table(centre.x + offset.x, centre.y + offset.y);
    }

    /// A mean of the places of a point's neighbours, with random weights.
    Point among_neighbours(int point, const Layout& layout) {
        double x = 0;
        double y = 0;
        double total = 0;
        for (const Line own : lines_at_[point]) {
            const double root = random_.between(0.01, 1);
            const double weight = root * root;
            x += weight * layout[own.b].x;
            y += weight * layout[own.b].y;
            total += weight;
        }
        return on_table(x / total, y / total);
    }

    /// Each point, after the number of crossings on its lines.
    [[nodiscard]] std::vector<std::pair<int, int>> most_crossed_first(const Layout& layout) const {
        std::vector<std::pair<int, int>> points(count_);
        for (int point = 0; point < count_; ++point) {
            points[point] = {crossings_at(point, layout), point};
        }
        std::sort(points.rbegin(), points.rend());
        return points;
    }

    /// Of places among each point's neighbours, the one that clears most, and how many that is.
    std::pair<Move, int> best_move(Layout layout) {
        const Extent extent(layout);
        Move best;
        int most = 0;
        for (const auto& [present, point] : most_crossed_first(layout)) {
            const Point place = layout[point];
            for (int attempt = 0; attempt < places_tried && present > most && tries_left_ > 0;
                 ++attempt) {
                --tries_left_;
                const Point between = among_neighbours(point, layout);
                layout[point] = extent.nearest(somewhere_near(between, point, layout));
                const int gain = present - crossings_at(point, layout, present - most);
                if (gain > most) {
                    most = gain;
                    best = {point, layout[point]};
                }
            }
            layout[point] = place;
        }
        return {best, most};
    }

    const Puzzle& puzzle_;
    const Layout& layout_;
    int count_;
    std::vector<std::vector<Line>> lines_at_; ///< Each point's lines, with that point as `a`.
    int tries_left_;
    Random random_{1};
};

} // namespace

std::vector<Move> plan(const Puzzle& puzzle, const Layout& layout,
                       const std::vector<Move>& last_plan) {
    Planner planner(puzzle, layout);
    const auto size = [&](const Layout& goal) { return planner.points_to_move(goal).size(); };

    Layout fresh = planner.spared(planner.turned_solution());
    for (int attempt = 0; attempt < mendings_tried && size(fresh) > 1; ++attempt) {
        if (const std::optional<Layout> mended = planner.mended()) {
            const Layout spared = planner.spared(*mended);
            fresh = size(spared) < size(fresh) ? spared : fresh;
        }
    }

    Layout last = layout;
    for (const Move move : last_plan) {
        last.at(move.point) = move.to;
    }
    if (planner.is_goal(last)) {
        last = planner.spared(last);
        if (size(last) <= size(fresh)) {
            return planner.moves_to(last);
        }
    }
    return planner.moves_to(planner.spared(planner.spread(fresh, planner.points_to_move(fresh))));
}

Layout shown_solution(const Puzzle& puzzle, const Layout& layout) {
    Planner planner(puzzle, layout);
    std::vector<int> all(layout.size());
    std::iota(all.begin(), all.end(), 0);
    return planner.spread(planner.turned_solution(), all);
}

} // namespace tangle::classic
