#include "rules/generator/daily.h"

#include <array>
#include <numeric>

#include "formats/text.h"
#include "rules/bots/solver.h"
#include "rules/error.h"
#include "rules/generator/motifs.h"
#include "rules/generator/scramble.h"
#include "rules/level/level_json.h"
#include "rules/sketch/layouts.h"

namespace tangle {
namespace {

constexpr int candidates = 3;
constexpr int looks = 150; ///< Random moves by which a start's best first move is judged.
constexpr int days_before_1970 = 719'468; ///< From 0000-03-01.

bool is_leap(int year) { return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0); }

/// Every motif comes once in each round of days, and never twice within a third of a round.
std::string_view motif_of(int day) {
    const int count = static_cast<int>(motifs().size());
    const int third = count / 3;
    const int since = day + days_before_1970;
    const int place = since % count;

    std::vector<int> order(third);
    std::iota(order.begin(), order.end(), place / third * third);
    Random(since / count * 3 + place / third).shuffle(order);
    return motifs()[order[place % third]];
}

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
    const int day = day_number(date);
    Level level = read_level(motif_of(day));
    level.chapter = "Daily knot";
    level.idea = "The knot of " + std::string(bight::formats::trim(date)) + ".";

    Random random(day + days_before_1970);
    Sketch sketch(level);
    const int crossings = 11 + random.below(4);
    Layout best;
    double least = 0;
    for (int candidate = 0; candidate < candidates; ++candidate) {
        const Layout start =
            tangled_layout(sketch, starting_layout(level), sketch.pins(), crossings, random);
        const double dull = dullness(sketch, start, crossings, random);
        if (best.empty() || dull < least) {
            best = start;
            least = dull;
        }
    }
    return starting_from(level, best);
}

Level solved_daily(std::string_view date) {
    Level level = daily(date);
    const auto moves = solve(Board(level), {.budget = 100'000});
    if (!moves) {
        throw Error("the solver found no way to win the knot of " + std::string(date));
    }
    level.solution = *moves;
    return level;
}

} // namespace tangle
