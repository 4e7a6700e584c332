#include "rules/sketch/layouts.h"

#include <limits>

#include "rules/geometry/polyline.h"

namespace tangle {
namespace {

constexpr double legible_steepness = 0.42; ///< The sine of 25 degrees.
constexpr double legible_spacing = 5;      ///< Units between crossings: a marker's width.
constexpr double legible_node_spacing = 6.5;

/// Room for a rope's stiffness, and for a pin that is put down a little off its place.
constexpr double clear_by = 3;

struct Annealing {
    int steps = 0;
    double heat = 0;     ///< The rise in cost that is commonly accepted, at first.
    double homesick = 0; ///< The share of steps that put a pin back where it began.
};

/// `cost(limit)` judges the sketch, and may give up with any value above `limit`.
template <class Cost>
Layout anneal(Sketch& sketch, const Layout& from, const std::vector<int>& pins, Random& random,
              const Annealing& how, Cost cost) {
    Layout layout = from;
    Layout best = from;
    sketch.hang_from(layout);
    double present = cost(std::numeric_limits<double>::max());
    double least = present;

    for (int step = 0; step < how.steps && !pins.empty(); ++step) {
        const int pin = random.pick(pins);
        const Point before = layout[pin];
        const double reach = random.chance(0.5) ? 8 : 50;
        const Point moved = rounded(clamp(random.near(before, reach), pin_min, pin_max), 1);
        layout[pin] = random.chance(how.homesick) ? from[pin] : moved;

        const double heat = how.heat * (how.steps - step) / how.steps;
        const double limit = present + 3 * heat * square(square(random.between(0, 1)));
        sketch.hang_from(layout);
        const double tried = cost(limit);
        if (tried > limit) {
            layout[pin] = before;
            continue;
        }
        present = tried;
        if (present < least) {
            least = present;
            best = layout;
        }
    }
    return best;
}

/// A crossing costs 10, and a near miss 4.
double tangle_cost(Sketch& sketch, double so_far, double limit) {
    double cost = so_far + 2 * sketch.overreach(0.95) + 2 * sketch.crowding(11) +
                  6 * sketch.obstructed() + 0.4 * sketch.pinched() + 15 * sketch.pegs_astray();
    if (cost <= limit) {
        cost += 6 * static_cast<double>(sketch.crossings().size());
    }
    if (cost <= limit) {
        cost += 4 * static_cast<double>(sketch.crossings(clear_by).size());
    }
    return cost;
}

/// From 0 to 1: how much of the board lies outside the box round the nodes and ropes, and how far
/// that box is from the middle.
double emptiness(const Sketch& sketch) {
    Point low{board_width, board_height};
    Point high{};
    for (const Point point : sketch.nodes()) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
    const Point full{80, 115};
    const Point size = clamp(high - low, {}, full);
    const double off_centre = distance(mix(low, high, 0.5), {board_width / 2, 68});
    return 1 - size.x * size.y / (full.x * full.y) + off_centre / board_width;
}

bool crowds(const Crossing& a, const Crossing& b) {
    return &a != &b && squared_distance(a.at, b.at) < square(legible_spacing);
}

} // namespace

bool is_legible(const Crossing& crossing, std::span<const Crossing> all, const Layout& nodes) {
    const auto crowding = [&](const Crossing& other) { return crowds(crossing, other); };
    const auto hides = [&](Point node) {
        return squared_distance(node, crossing.at) < square(legible_node_spacing);
    };
    return crossing.steepness > legible_steepness &&
           std::none_of(all.begin(), all.end(), crowding) &&
           std::none_of(nodes.begin(), nodes.end(), hides);
}

int count_legible(std::span<const Crossing> crossings, const Layout& nodes) {
    const auto legible = [&](const Crossing& one) { return is_legible(one, crossings, nodes); };
    return static_cast<int>(std::count_if(crossings.begin(), crossings.end(), legible));
}

bool many_are_illegible(std::span<const Crossing> crossings, const Layout& nodes) {
    const auto count = static_cast<int>(crossings.size());
    return count - count_legible(crossings, nodes) > 2 + count / 3;
}

bool has_clump(std::span<const Crossing> crossings) {
    return std::any_of(crossings.begin(), crossings.end(), [&](const Crossing& crossing) {
        const auto crowding = [&](const Crossing& other) { return crowds(crossing, other); };
        return std::count_if(crossings.begin(), crossings.end(), crowding) >= 2;
    });
}

Layout clear_layout(Sketch& sketch, const Layout& from, Random& random) {
    return anneal(sketch, from, sketch.pins(), random, {.steps = 2000, .heat = 3},
                  [&](double limit) {
                      double strayed = 0;
                      for (const int pin : sketch.pins()) {
                          strayed += distance(sketch.nodes()[pin], from[pin]);
                      }
                      return tangle_cost(sketch, 0.01 * strayed + 0.1 * sketch.crowding(18), limit);
                  });
}

Layout nearby_clear_layout(Sketch& sketch, const Layout& from, Random& random) {
    const Annealing how{.steps = 3000, .heat = 9, .homesick = 0.15};
    return anneal(sketch, from, sketch.pins(), random, how, [&](double limit) {
        const auto moved = std::count_if(sketch.pins().begin(), sketch.pins().end(),
                                         [&](int pin) { return sketch.nodes()[pin] != from[pin]; });
        return tangle_cost(sketch, 1.5 * static_cast<double>(moved), limit);
    });
}

Layout tangled_layout(Sketch& sketch, const Layout& from, const std::vector<int>& pins,
                      int crossings, Random& random, bool must_cross) {
    Layout thrown = from;
    for (const int pin : pins) {
        thrown[pin] = rounded(random.in_box({15, 20}, {85, 110}), 1);
    }
    return anneal(sketch, thrown, pins, random, {.steps = 4000, .heat = 2.5}, [&](double limit) {
        const double cost = 3 * sketch.overreach(0.95) + sketch.crowding(15) +
                            4 * sketch.obstructed() + 0.2 * sketch.pinched() +
                            10 * emptiness(sketch) + 8 * sketch.pegs_astray();
        if (cost > limit) {
            return cost;
        }
        const std::span<const Crossing> all = sketch.crossings();
        const int count = static_cast<int>(all.size());
        return cost + 2 * std::abs(count - crossings) +
               1.5 * (count - count_legible(all, sketch.nodes())) +
               (must_cross && count == 0 ? 20 : 0);
    });
}

} // namespace tangle
