#include "rules/generator/daily.h"

#include <array>
#include <limits>
#include <numeric>
#include <set>

#include "formats/text.h"
#include "rules/board/pose.h"
#include "rules/bots/solver.h"
#include "rules/error.h"
#include "rules/generator/coiling.h"
#include "rules/generator/generator.h"
#include "rules/generator/scenes.h"
#include "rules/generator/scramble.h"
#include "rules/sketch/layouts.h"

namespace tangle {
namespace {

constexpr int candidates = 4;
constexpr int most_candidates = 12; ///< If none so far has room for the fewest coils.
constexpr int fewest_coils = 2;
constexpr int looks = 150; ///< Random moves by which a start's best first move is judged.
constexpr int days_before_1970 = 719'468; ///< From 0000-03-01.

bool is_leap(int year) { return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0); }

/// Lower for a start that is easy to read, and that no one move goes far to clear.
double dullness(Sketch& sketch, const Layout& start, int wanted, Random& random) {
    sketch.hang_from(start);
    const std::span<const Crossing> crossings = sketch.crossings();
    const int count = static_cast<int>(crossings.size());
    const double flaws = std::abs(count - wanted) + count -
                         count_legible(crossings, sketch.nodes()) + 1000 * sketch.overreach(1);

    int fewest = count;
    for (int look = 0; look < looks; ++look) {
        Layout moved = start;
        const int pin = random.pick(sketch.pins());
        moved[pin] = random.in_box(pin_min, pin_max);
        sketch.hang_from(moved);
        if (sketch.overreach(1) == 0) {
            fewest = std::min(fewest, static_cast<int>(sketch.crossings().size()));
        }
    }
    return flaws + count - fewest;
}

/// How many of the board's squares, of 20 units, the ropes pass through.
int squares_reached(const Sketch& sketch) {
    constexpr double side = 20;
    std::set<std::pair<int, int>> squares;
    for (const Polyline& curve : sketch.curves()) {
        for (const Point point : curve) {
            squares.emplace(static_cast<int>(point.x / side), static_cast<int>(point.y / side));
        }
    }
    return static_cast<int>(squares.size());
}

int count_coils(const Level& level) {
    return static_cast<int>(starting_pose(level, draw_spans(level)).coils.size());
}

/// Of a few starts, the one that is least dull, most coiled, and most spread over the board.
Level knotted(const Level& picture, int crossings, Random& random) {
    const int wanted = crossings / 2;
    Sketch sketch(picture);
    Level best;
    double least = std::numeric_limits<double>::max();
    bool enough = false;
    for (int candidate = 0; candidate < (enough ? candidates : most_candidates); ++candidate) {
        const Layout start = tangled_layout(sketch, starting_layout(picture), sketch.pins(),
                                            crossings, random, true);
        Level level = coiled(starting_from(picture, start), wanted, random);
        const int coils = count_coils(level);
        const bool has_enough = coils >= std::min(wanted, fewest_coils);

        sketch.hang_from(start);
        double flaws = (has_enough ? 0 : 100) - 2 * coils - squares_reached(sketch);
        flaws += dullness(sketch, start, crossings, random);
        if (flaws < least) {
            best = std::move(level);
            least = flaws;
            enough = has_enough;
        }
    }
    return best;
}

} // namespace

int day_number(std::string_view date) {
    const std::string_view text = bight::formats::trim(date);
    const auto refusal = [&] {
        return Error("date: expected a day such as 2027-03-14, found " +
                     bight::formats::quote(date));
    };
    const auto number = [&](std::size_t first, std::size_t digits) {
        const std::string part(text.substr(first, digits));
        if (part.find_first_not_of("0123456789") != std::string::npos) {
            throw refusal();
        }
        return std::stoi(part);
    };
    if (text.size() != 10 || text[4] != '-' || text[7] != '-') {
        throw refusal();
    }

    const int year = number(0, 4);
    const int month = number(5, 2);
    const int day = number(8, 2);
    const std::array lengths{31, is_leap(year) ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    if (year < 1 || month < 1 || month > 12 || day < 1 || day > lengths[month - 1]) {
        throw refusal();
    }

    constexpr int days_from_year_1_to_1970 = 719'162;
    const int past = year - 1;
    return 365 * past + past / 4 - past / 100 + past / 400 - days_from_year_1_to_1970 +
           std::accumulate(lengths.begin(), lengths.begin() + month - 1, day - 1);
}

Level daily(std::string_view date) {
    const int number = day_number(date) + days_before_1970;
    Random random(number);
    const int crossings = 9 + random.below(3);
    Level level = knotted(scene(number), crossings, random);
    level.chapter = "Daily knot";
    level.idea = "The knot of " + std::string(bight::formats::trim(date)) + ".";
    return level;
}

Level zen(int number, int crossings) {
    if (number < 0 || number > last_zen_number) {
        throw Error("number: must be from 0 to " + std::to_string(last_zen_number));
    }
    if (crossings < 1 || crossings > most_crossings) {
        throw Error("crossings: must be from 1 to " + std::to_string(most_crossings));
    }
    Random random(~static_cast<std::uint64_t>(number));
    return knotted(scene(number), crossings, random);
}

Level with_found_solution(Level level) {
    const auto moves = solve(Board(level), {.budget = 100'000});
    if (!moves) {
        throw Error("the solver found no way to win the knot " +
                    bight::formats::quote(level.title));
    }
    level.solution = *moves;
    return level;
}

} // namespace tangle
