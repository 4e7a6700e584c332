#include "rules/board/hitches.h"

#include <algorithm>
#include <optional>

#include "rules/geometry/polyline.h"

namespace tangle {
namespace {

// Where a span must cross a loop's axis to be hitched, in widths of the loop from its foot.
constexpr double nearest_hitch = 0.4;
constexpr double farthest_hitch = 1;

constexpr double free_end = 0.15;     ///< The share at each end of a span that no coil holds.
constexpr double least_overlap = 0.1; ///< Of a clasp's two loops.

bool ends_at(const DrawnSpan& span, int node) { return span.from == node || span.to == node; }

bool share_an_end(const DrawnSpan& a, const DrawnSpan& b) {
    return ends_at(a, b.from) || ends_at(a, b.to);
}

bool is_free(const LiveCoil& coil) { return !is_holding(coil) && coil.share == coil.goal; }

bool links(const LiveCoil& coil, int span, int other) {
    return std::minmax(coil.span, coil.held.span) == std::minmax(span, other);
}

bool are_linked(std::span<const LiveCoil> coils, int span, int other) {
    return std::any_of(coils.begin(), coils.end(),
                       [&](const LiveCoil& coil) { return links(coil, span, other); });
}

/// The share of `line` at which it crosses the middle of a loop, if it does.
std::optional<double> through(const Loop& loop, const Polyline& line) {
    const double width = std::abs(loop.size);
    const Point axis = (loop.centre - loop.foot) / std::max(distance(loop.centre, loop.foot), 1e-9);
    for (std::size_t i = 1; i < line.size(); ++i) {
        const double before = cross(axis, line[i - 1] - loop.foot);
        const double after = cross(axis, line[i] - loop.foot);
        if (before * after < 0) {
            const Point at = mix(line[i - 1], line[i], before / (before - after));
            const double height = dot(axis, at - loop.foot) / width;
            if (nearest_hitch < height && height < farthest_hitch) {
                return nearest_on(line, at).share;
            }
        }
    }
    return std::nullopt;
}

} // namespace

bool can_clasp(const std::vector<DrawnSpan>& spans, int span, int other) {
    const auto joins = [&](const DrawnSpan& third) {
        return share_an_end(third, spans[span]) && share_an_end(third, spans[other]);
    };
    return !share_an_end(spans[span], spans[other]) &&
           std::any_of(spans.begin(), spans.end(), joins);
}

double overlap(const Loop& a, const Loop& b) {
    const double width = (std::abs(a.size) + std::abs(b.size)) / 2;
    const bool facing = distance(a.foot, b.foot) > 1.6 * width;
    return facing ? std::max(1 - distance(a.centre, b.centre) / width, 0.0) : 0;
}

void close_clasps(const std::vector<DrawnSpan>& spans, std::span<const Loop> loops,
                  std::span<LiveCoil> coils, Rig& rig) {
    for (std::size_t i = 0; i < coils.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            LiveCoil& a = coils[i];
            LiveCoil& b = coils[j];
            if (is_free(a) && is_free(b) && overlap(loops[i], loops[j]) > least_overlap &&
                can_clasp(spans, a.span, b.span) && !are_linked(coils, a.span, b.span)) {
                a.held = foot_of(b);
                b.held = foot_of(a);
                a.clasped = b.clasped = true;
                rig.link(foot_of(a), a.held);
            }
        }
    }
}

void close_hitches(const std::vector<DrawnSpan>& spans, std::span<const Loop> loops,
                   std::span<LiveCoil> coils, Rig& rig) {
    Polyline line;
    for (std::size_t i = 0; i < coils.size(); ++i) {
        LiveCoil& coil = coils[i];
        for (int span = 0; span < std::ssize(spans) && is_free(coil); ++span) {
            if (span == coil.span || at_ring(spans, span) || are_linked(coils, coil.span, span)) {
                continue;
            }
            rig.trace(span, line);
            const std::optional<double> share = through(loops[i], line);
            if (share && free_end < *share && *share < 1 - free_end) {
                coil.held = {.span = span, .share = *share};
                rig.link(foot_of(coil), coil.held);
            }
        }
    }
}

void thread(std::span<const Loop> loops, std::span<const LiveCoil> coils,
            std::span<Crossing> crossings) {
    for (std::size_t i = 0; i < coils.size(); ++i) {
        const LiveCoil& coil = coils[i];
        if (!is_holding(coil) || (coil.clasped && coil.held.span < coil.span)) {
            continue;
        }
        const Loop& loop = loops[i];
        const auto [lower, upper] = std::minmax(coil.span, coil.held.span);
        for (Crossing& crossing : crossings) {
            if (crossing.span == lower && crossing.over_span == upper &&
                distance(crossing.at, loop.centre) < 0.8 * std::abs(loop.size) &&
                cross(loop.centre - loop.foot, crossing.at - loop.foot) > 0) {
                std::swap(crossing.span, crossing.over_span);
                break;
            }
        }
    }
}

bool hitches_fit(const std::vector<DrawnSpan>& spans, std::span<const LiveCoil> coils) {
    return std::all_of(coils.begin(), coils.end(), [&](const LiveCoil& coil) {
        const int other = coil.held.span;
        if (!is_holding(coil)) {
            return !coil.clasped;
        }
        if (other >= std::ssize(spans) || other == coil.span || at_ring(spans, other) ||
            is_leaving(coil)) {
            return false;
        }
        const auto rivals = std::count_if(coils.begin(), coils.end(), [&](const LiveCoil& one) {
            return &one != &coil && links(one, coil.span, other);
        });
        const auto answers = [&](const LiveCoil& one) {
            return one.clasped && one.span == other && one.held.span == coil.span;
        };
        return coil.clasped ? rivals == 1 && std::any_of(coils.begin(), coils.end(), answers) &&
                                  can_clasp(spans, coil.span, other)
                            : rivals == 0;
    });
}

} // namespace tangle
