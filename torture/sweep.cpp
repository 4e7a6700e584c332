// Two segments can meet only when their four ends lie in one plane, at a root of a cubic in time
// (Provot, 1997).
#include "torture/sweep.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace bight::torture {
namespace {

/// m. Segments in one plane that come this near have met.
constexpr double touching = 1e-9;

struct Moving {
    Vec3 start;
    Vec3 travel;
};

Vec3 at(const Moving& point, double time) { return point.start + time * point.travel; }

Moving operator-(const Moving& a, const Moving& b) {
    return {a.start - b.start, a.travel - b.travel};
}

struct Stroke {
    std::size_t sweep;
    std::size_t segment;
    Moving from;
    Moving to;
    Vec3 low{};
    Vec3 high{};
};

Stroke make_stroke(std::span<const Sweep> sweeps, std::size_t index, std::size_t segment) {
    const Sweep& sweep = sweeps[index];
    const auto moving = [&](std::size_t i) {
        return Moving{sweep.before[i], sweep.after[i] - sweep.before[i]};
    };
    Stroke stroke{index, segment, moving(segment), moving((segment + 1) % sweep.before.size())};
    stroke.low = stroke.high = stroke.from.start;
    for (const Vec3 p : {stroke.to.start, at(stroke.from, 1), at(stroke.to, 1)}) {
        stroke.low = {std::min(stroke.low.x, p.x), std::min(stroke.low.y, p.y),
                      std::min(stroke.low.z, p.z)};
        stroke.high = {std::max(stroke.high.x, p.x), std::max(stroke.high.y, p.y),
                       std::max(stroke.high.z, p.z)};
    }
    return stroke;
}

/// Coefficients, from the constant up.
using Cubic = std::array<double, 4>;

bool positive(const Cubic& c, double t) { return ((c[3] * t + c[2]) * t + c[1]) * t + c[0] > 0; }

Cubic volume_between(const Stroke& a, const Stroke& b) {
    const Moving u = a.to - a.from;
    const Moving v = b.to - b.from;
    const Moving w = b.from - a.from;
    const Vec3 n0 = cross(u.start, v.start);
    const Vec3 n1 = cross(u.start, v.travel) + cross(u.travel, v.start);
    const Vec3 n2 = cross(u.travel, v.travel);
    return {dot(n0, w.start), dot(n0, w.travel) + dot(n1, w.start),
            dot(n1, w.travel) + dot(n2, w.start), dot(n2, w.travel)};
}

/// Times from 0 to 1 between which the cubic only rises or only falls.
std::array<double, 4> turning_times(const Cubic& c) {
    std::array<double, 4> times{0, 0, 0, 1};
    const double discriminant = c[2] * c[2] - 3 * c[3] * c[1];
    if (discriminant > 0) {
        const double q = -(c[2] + std::copysign(std::sqrt(discriminant), c[2]));
        times[1] = std::clamp(c[1] / q, 0.0, 1.0);
        times[2] = c[3] == 0 ? 0 : std::clamp(q / (3 * c[3]), 0.0, 1.0);
        std::sort(times.begin(), times.end());
    }
    return times;
}

void add_meetings(const Stroke& a, const Stroke& b, std::vector<Meeting>& meetings) {
    const Cubic volume = volume_between(a, b);
    const std::array<double, 4> times = turning_times(volume);
    for (std::size_t k = 0; k < 3; ++k) {
        double early = times.at(k);
        double late = times.at(k + 1);
        const bool rises = positive(volume, late);
        if (positive(volume, early) == rises) {
            continue;
        }
        for (int halving = 0; halving < 48; ++halving) {
            const double middle = (early + late) / 2;
            (positive(volume, middle) == rises ? late : early) = middle;
        }
        if (trials::segment_distance(at(a.from, late), at(a.to, late), at(b.from, late),
                                     at(b.to, late)) < touching) {
            meetings.push_back({a.sweep, b.sweep, a.segment, b.segment, rises ? 1 : -1});
        }
    }
}

bool share_a_point(const Stroke& a, const Stroke& b, const Sweep& sweep) {
    const std::size_t apart = std::max(a.segment, b.segment) - std::min(a.segment, b.segment);
    return a.sweep == b.sweep && (apart == 1 || (sweep.closed && apart + 1 == sweep.before.size()));
}

} // namespace

std::vector<Meeting> find_meetings(std::span<const Sweep> sweeps) {
    std::vector<Stroke> strokes;
    for (std::size_t index = 0; index < sweeps.size(); ++index) {
        const std::size_t points = sweeps[index].before.size();
        for (std::size_t segment = 0; segment + (sweeps[index].closed ? 0 : 1) < points;
             ++segment) {
            strokes.push_back(make_stroke(sweeps, index, segment));
        }
    }
    std::sort(strokes.begin(), strokes.end(),
              [](const Stroke& a, const Stroke& b) { return a.low.x < b.low.x; });

    std::vector<Meeting> meetings;
    for (auto a = strokes.begin(); a != strokes.end(); ++a) {
        for (auto b = a + 1; b != strokes.end() && b->low.x <= a->high.x; ++b) {
            const bool apart = b->low.y > a->high.y || a->low.y > b->high.y ||
                               b->low.z > a->high.z || a->low.z > b->high.z;
            if (!apart && !share_a_point(*a, *b, sweeps[a->sweep])) {
                add_meetings(a->sweep <= b->sweep ? *a : *b, a->sweep <= b->sweep ? *b : *a,
                             meetings);
            }
        }
    }
    return meetings;
}

} // namespace bight::torture
