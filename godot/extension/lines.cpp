#include "lines.h"

#include "bight/generic_curves.h"

namespace bight::addon {
namespace {

/// A chain meets its far end once it is off by this share of its length.
constexpr double chain_tolerance = 1e-9;
constexpr int most_chain_steps = 60;

/// Moves each point by what `offset` gives for its share of the way along the line.
template <class Offset> Lines::Line shifted(std::vector<Vec3> points, const Offset& offset) {
    const auto last = static_cast<double>(std::max<std::size_t>(points.size(), 2) - 1);
    for (std::size_t i = 0; i < points.size(); ++i) {
        points[i] += offset(static_cast<double>(i) / last);
    }
    return to_godot(points);
}

std::vector<Vec3> some_points(const Lines::Line& line) {
    if (line.items().empty()) {
        throw Error("a line needs a point");
    }
    return to_vecs(line);
}

/// Each link of a hanging chain lies along its tension, which is one link's weight more upward than
/// the last link's. In links and their weights, this finds the tension in the first that makes the
/// chain reach `across` and `up`, by Newton's method.
std::optional<Vec3> first_tension(double across, double up, double give, Int links) {
    const auto count = static_cast<double>(links);
    const double slack = std::sqrt(count * count - up * up) / across - 1;
    const double pull = across / std::sqrt(24 * slack);
    Vec3 tension{pull, pull * up / across - (count - 1) / 2, 0};

    for (int step = 0; step < most_chain_steps; ++step) {
        Vec3 miss{across, up, 0};
        double xx = 0;
        double xy = 0;
        double yy = 0;
        for (Int link = 0; link < links; ++link) {
            const Vec3 here = tension + Vec3{0, static_cast<double>(link), 0};
            const double size = length(here);
            const Vec3 way = here / size;
            miss -= way + give * here;
            xx += way.y * way.y / size + give;
            xy -= way.x * way.y / size;
            yy += way.x * way.x / size + give;
        }
        if (length(miss) <= chain_tolerance * count) {
            return tension;
        }

        // A step never takes away more than half of the pull across.
        const Vec3 change =
            Vec3{yy * miss.x - xy * miss.y, xx * miss.y - xy * miss.x, 0} / (xx * yy - xy * xy);
        tension += change * (change.x < -tension.x / 2 ? -tension.x / (2 * change.x) : 1);
    }
    return {};
}

} // namespace

double Lines::length_of(const Line& line) const {
    const auto points = line.items();
    double total = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        total += length(to_vec(points[i]) - to_vec(points[i - 1]));
    }
    return total;
}

godot::Aabb Lines::bounds_of(const Line& line) const {
    Bounds bounds;
    for (const Vec3 point : some_points(line)) {
        bounds.add(point);
    }
    return to_aabb(bounds);
}

godot::Vector3 Lines::bulge(const Line& line) const {
    const std::vector<Vec3> points = some_points(line);
    Vec3 mean{};
    for (const Vec3 point : points) {
        mean += (point - points.front()) / static_cast<double>(points.size());
    }
    const Vec3 chord = points.back() - points.front();
    return to_godot(chord == Vec3{} ? mean : mean - chord * (dot(mean, chord) / dot(chord, chord)));
}

Lines::Line Lines::divided(const Line& line, Int pieces) const {
    std::vector<Vec3> even(std::max<Int>(pieces, 1) + 1);
    generic::resample<Vec3>(some_points(line), even);
    return to_godot(even);
}

Lines::Line Lines::bowed(const Line& line, Vector3 sag) const {
    return shifted(some_points(line),
                   [&](double share) { return to_vec(sag) * (4 * share * (1 - share)); });
}

Lines::Line Lines::bent(const Line& line, Vector3 start, Vector3 end) const {
    const std::vector<Vec3> points = some_points(line);
    return shifted(points, [&](double share) {
        return mix(to_vec(start) - points.front(), to_vec(end) - points.back(), share);
    });
}

Lines::Line Lines::hung(Vector3 start, Vector3 end, double span, double give, Int pieces) const {
    const Vec3 chord = to_vec(end) - to_vec(start);
    const Vec3 level{chord.x, 0, chord.z};
    const double link = span / static_cast<double>(pieces);
    const auto tension = first_tension(length(level) / link, chord.y / link, give * link, pieces);
    if (!tension) {
        return {};
    }

    std::vector<Vec3> joints{to_vec(start)};
    for (Int i = 0; i < pieces; ++i) {
        const Vec3 way =
            level * (tension->x / length(level)) + Vec3{0, tension->y + static_cast<double>(i), 0};
        joints.push_back(joints.back() + way * (link / length(way) + give * link * link));
    }
    joints.back() = to_vec(end);
    return to_godot(joints);
}

} // namespace bight::addon
