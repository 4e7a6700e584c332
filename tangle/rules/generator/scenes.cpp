#include "rules/generator/scenes.h"

#include <numeric>

#include "rules/generator/artwork.h"
#include "rules/level/level_json.h"
#include "rules/random.h"

namespace tangle {
namespace {

/// Every motif comes once in each round, and always in the same third of it.
int motif_of(int number) {
    const int count = static_cast<int>(motifs().size());
    const int third = count / 3;
    const int place = number % count;

    std::vector<int> order(third);
    std::iota(order.begin(), order.end(), place / third * third);
    Random(number / count * 3 + place / third).shuffle(order);
    return order[place % third];
}

} // namespace

Level scene(int number) {
    // From round to round, each motif moves on to the next setting.
    const int motif = motif_of(number);
    const std::size_t round = number / motifs().size();
    const Level setting = read_draft(settings()[(motif + round) % settings().size()]);
    const Level companion = read_draft(companions()[number % companions().size()]);

    Level level = read_level(motifs()[motif]);
    level.title += " " + setting.title;
    level.decor.insert(level.decor.begin(), setting.decor.begin(), setting.decor.end());
    level.decor.insert(level.decor.end(), companion.decor.begin(), companion.decor.end());
    return level;
}

} // namespace tangle
