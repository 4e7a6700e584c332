#include "rules/board/locks.h"

#include <algorithm>

namespace tangle {
namespace {

/// Radians. A rope that is draped over a peg turns half way round it, or a little more if its two
/// sides cross below. Past four fifths of a turn, friction holds twelve times the other side's
/// pull.
constexpr double locking_wrap = 5;

constexpr double hugging = 2.5; ///< Units from a peg's rim within which a rope is wound on it.

} // namespace

double wrap(const Polyline& curve, Point peg) {
    const double reach = radius_of(NodeKind::peg) + hugging;
    double most = 0;
    double angle = 0;
    for (std::size_t i = 1; i < curve.size(); ++i) {
        const Point a = curve[i - 1] - peg;
        const Point b = curve[i] - peg;
        if (std::max(dot(a, a), dot(b, b)) > square(reach)) {
            angle = 0;
            continue;
        }
        // For steps this short, twice the tangent of half the angle is the angle.
        angle += 2 * cross(a, b) / std::max(length(a) * length(b) + dot(a, b), 1e-9);
        most = std::max(most, std::abs(angle));
    }
    return most;
}

std::optional<Lock> find_lock(const Level& level, const std::vector<Polyline>& curves) {
    for (std::size_t peg = 0; peg < level.nodes.size(); ++peg) {
        if (level.nodes[peg].kind != NodeKind::peg) {
            continue;
        }
        for (std::size_t span = 0; span < curves.size(); ++span) {
            if (wrap(curves[span], start_of(level.nodes[peg])) > locking_wrap) {
                return Lock{static_cast<int>(peg), static_cast<int>(span)};
            }
        }
    }
    return std::nullopt;
}

} // namespace tangle
