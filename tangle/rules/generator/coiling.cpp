#include "rules/generator/coiling.h"

#include <algorithm>

#include "rules/board/coils.h"
#include "rules/board/hitches.h"
#include "rules/geometry/catenary.h"
#include "rules/geometry/polyline.h"
#include "rules/sketch/layouts.h"

namespace tangle {
namespace {

constexpr int changes_per_coil = 200;
constexpr int pieces = 3;
constexpr double least_slack = 2.5; ///< Units that a span must have left.
constexpr double loop_room = 3;     ///< Units between a loop and a node, the edge or another loop.

// A clasp's loops overlap by so much, which leaves its four crossings evenly apart.
constexpr double shallowest_clasp = 0.35;
constexpr double deepest_clasp = 0.55;
constexpr double smallest_clasp = 10; ///< Units of width.
constexpr int clasp_looks = 1500;     ///< The coils among which a pair is sought.

struct Placed {
    int span = 0;
    Coil coil{};
};

class Coiler {
public:
    explicit Coiler(const Level& level)
        : level_(level), spans_(draw_spans(level)), pegs_(pegs_of(level)),
          layout_(starting_layout(level)), finder_(level, spans_) {}

    [[nodiscard]] Placed any(Random& random) const {
        const double size = 8 + random.below(6);
        return {random.below(spans_.size()),
                {(6 + random.below(9)) / 20.0, random.chance(0.5) ? size : -size}};
    }

    /// Whether each span has the slack for its coils. One that is laid somewhere is left alone.
    [[nodiscard]] bool fit(const std::vector<Placed>& coils) const {
        std::vector<int> counts(spans_.size());
        std::vector<double> taken(spans_.size());
        return std::all_of(coils.begin(), coils.end(), [&](const Placed& placed) {
            const DrawnSpan& span = spans_[placed.span];
            const double sum = taken[placed.span] += std::abs(placed.coil.size);
            const double slack = span.length - distance(layout_[span.from], layout_[span.to]);
            return span.lie.empty() && sum + least_slack <= slack &&
                   can_coil(spans_, placed.span, ++counts[placed.span], sum);
        });
    }

    /// Higher for a start that looks more like a knot, and can still be read.
    double merit(const std::vector<Placed>& coils) {
        std::vector<DrawnSpan> shortened = spans_;
        for (const Placed& placed : coils) {
            shortened[placed.span].length -= std::abs(placed.coil.size);
        }
        Sketch sketch(level_, std::move(shortened));
        sketch.hang_from(layout_);

        std::vector<Polyline> curves(spans_.size());
        std::vector<Crossing> crossings;
        std::vector<Circle> discs;
        double cramp = 0;
        for (int span = 0; span < std::ssize(spans_); ++span) {
            const bool hangs = spans_[span].lie.empty();
            Polyline plain;
            smooth(hangs ? sketch.curves()[span] : starting_way(level_, spans_[span]), pieces,
                   plain);
            std::vector<Loop> loops;
            for (const Placed& placed : coils) {
                if (placed.span == span) {
                    loops.push_back({placed.coil.share, placed.coil.size});
                }
            }
            coil_up(plain, loops, pegs_, curves[span]);
            for (const Loop& loop : loops) {
                crossings.push_back({.at = loop.neck, .steepness = 1});
                discs.push_back({loop.centre, std::abs(loop.size) / 2});
                cramp += cramping(loop, loops, plain);
            }
        }
        const std::span<const Crossing> found = finder_.find(curves, sketch.nodes());
        crossings.insert(crossings.end(), found.begin(), found.end());

        const int legible = count_legible(crossings, sketch.nodes());
        const auto illegible = static_cast<double>(std::ssize(crossings) - legible);
        double merit = 0.3 * legible - 3 * illegible - 3 * cramp;
        for (const Circle& disc : discs) {
            merit += 3 + 0.5 * disc.radius - crowding(disc, discs, sketch.nodes()) -
                     grazing(disc, curves);
        }
        return merit;
    }

    /// The best two coils that are looped through each other, or none.
    std::vector<Placed> clasp(Random& random) {
        std::vector<std::pair<Placed, Loop>> seen;
        std::vector<Placed> best;
        double most = 0;
        for (int look = 0; look < clasp_looks; ++look) {
            const Placed placed = any(random);
            const auto is_new = [&](const auto& other) {
                return other.first.span != placed.span ||
                       other.first.coil.share != placed.coil.share ||
                       other.first.coil.size != placed.coil.size;
            };
            if (std::abs(placed.coil.size) < smallest_clasp || !fit({placed}) ||
                !std::all_of(seen.begin(), seen.end(), is_new)) {
                continue;
            }
            const Loop loop = alone(placed);
            for (const auto& [other, other_loop] : seen) {
                const double depth = overlap(loop, other_loop);
                if (shallowest_clasp < depth && depth < deepest_clasp &&
                    can_clasp(spans_, placed.span, other.span)) {
                    const double worth = merit({other, placed});
                    if (best.empty() || worth > most) {
                        best = {other, placed};
                        most = worth;
                    }
                }
            }
            seen.emplace_back(placed, loop);
        }
        return best;
    }

private:
    /// A coil's loop, if it is the only one in its span.
    [[nodiscard]] Loop alone(const Placed& placed) const {
        const DrawnSpan& span = spans_[placed.span];
        Polyline line(25);
        hang(layout_[span.from], layout_[span.to], span.length - std::abs(placed.coil.size), line);
        Loop loop{placed.coil.share, placed.coil.size};
        Polyline looped;
        coil_up(line, {&loop, 1}, pegs_, looped);
        return loop;
    }

    /// The units by which a loop is too near its own span's sides, ends and other loop, in all.
    static double cramping(const Loop& loop, const std::vector<Loop>& loops,
                           const Polyline& plain) {
        constexpr double stretch = 0.7; ///< Of a loop's width: the span that it needs on each side.
        const double rope = arc_length(plain);
        const double needs = stretch * std::abs(loop.size);
        double total =
            std::max(0.0, 0.9 * needs - nearest_on(plain, loop.centre).distance) +
            std::max(0.0, needs + loop_room - rope * std::min(loop.share, 1 - loop.share));
        for (const Loop& other : loops) {
            if (&other != &loop) {
                total += std::max(0.0, needs + stretch * std::abs(other.size) -
                                           rope * std::abs(loop.share - other.share));
            }
        }
        return total;
    }

    /// The units by which a loop is too near the edge, nodes and other loops, in all.
    static double crowding(const Circle& disc, const std::vector<Circle>& discs,
                           const Layout& nodes) {
        const double reach = disc.radius + loop_room;
        const Point far{board_width - reach, board_height - reach};
        double total = distance(disc.centre, clamp(disc.centre, {reach, reach}, far));
        for (const Point node : nodes) {
            total += std::max(0.0, reach + radius_of(NodeKind::pin) - distance(disc.centre, node));
        }
        for (const Circle& other : discs) {
            if (&other != &disc) {
                total += std::max(0.0, reach + other.radius - distance(disc.centre, other.centre));
            }
        }
        return total;
    }

    /// How many spans, besides its own, run along a loop's rim, neither through it nor clear of it.
    static double grazing(const Circle& disc, const std::vector<Polyline>& curves) {
        const auto grazes = [&](const Polyline& curve) {
            return std::abs(nearest_on(curve, disc.centre).distance - disc.radius) < 2 * rope_width;
        };
        return 2 * static_cast<double>(std::count_if(curves.begin(), curves.end(), grazes) - 1);
    }

    const Level& level_;
    std::vector<DrawnSpan> spans_;
    Polyline pegs_;
    Layout layout_;
    CrossingFinder finder_;
};

} // namespace

Level coiled(const Level& level, int coils, Random& random, bool clasp) {
    Level result = without_coils(level);
    result.solution.clear();

    Coiler coiler(level);
    const std::vector<Placed> pair =
        clasp && coils >= 2 ? coiler.clasp(random) : std::vector<Placed>{};
    std::vector<Placed> best = pair;
    double most = coiler.merit(best);
    for (int change = 0; change < changes_per_coil * coils; ++change) {
        // A change adds a coil, or else puts a new one in an old one's place.
        std::vector<Placed> tried = best;
        const auto place = static_cast<std::size_t>(random.below(coils));
        const Placed placed = coiler.any(random);
        const auto moves_pair = [&](const Placed& one) { return one.span == placed.span; };
        if (place < pair.size() || std::any_of(pair.begin(), pair.end(), moves_pair)) {
            continue;
        }
        if (place < tried.size()) {
            tried[place] = placed;
        } else {
            tried.push_back(placed);
        }
        if (coiler.fit(tried)) {
            if (const double merit = coiler.merit(tried); merit > most) {
                best = std::move(tried);
                most = merit;
            }
        }
    }

    int index = 0;
    for (Rope& rope : result.ropes) {
        for (Span& span : rope.spans) {
            for (const Placed& placed : best) {
                if (placed.span == index) {
                    span.coils.push_back(placed.coil);
                }
            }
            ++index;
        }
    }
    return result;
}

} // namespace tangle
