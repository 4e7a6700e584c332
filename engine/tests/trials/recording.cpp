#include "trials/recording.h"

#include <algorithm>
#include <cmath>

namespace bight::trials {
namespace {

struct Segment {
    std::size_t cable;
    std::size_t from;
    std::size_t to;
    double radius;
    double rest;
    double middle; ///< m along the cable.
    double ring;   ///< The cable's length if it is closed, and otherwise unlimited.
};

std::vector<Segment> segments_of(const Scene& scene, const Frame& frame) {
    std::vector<Segment> segments;
    for (std::size_t c = 0; c < scene.cables.size(); ++c) {
        const CableDef& cable = scene.cables[c];
        const std::size_t count = frame[c].size();
        const double ring = cable.closed ? curve_length(frame[c], true) : unlimited;
        double along = 0;
        for (std::size_t from = 0; from < (cable.closed ? count : count - 1); ++from) {
            const std::size_t to = (from + 1) % count;
            const double rest = distance(frame[c][from], frame[c][to]);
            segments.push_back({c, from, to, cable.radius, rest, along + rest / 2, ring});
            along += rest;
        }
    }
    return segments;
}

/// Neighbours on one cable overlap by nature, until there is enough between them to bend round.
bool can_touch(const Segment& a, const Segment& b) {
    const double apart = std::abs(a.middle - b.middle);
    return a.cable != b.cable ||
           std::min(apart, a.ring - apart) - (a.rest + b.rest) / 2 > pi * a.radius;
}

/// As a share of the summed radii: 1 means that two axes meet.
double deepest_overlap(const std::vector<Segment>& segments, const Frame& frame) {
    Curve centres;
    double reach = 0;
    for (const Segment& s : segments) {
        const Curve& points = frame[s.cable];
        centres.push_back(mix(points[s.from], points[s.to], 0.5));
        reach = std::max(reach, distance(points[s.from], points[s.to]) + 2 * s.radius);
    }

    double worst = 0;
    for (std::size_t i = 0; i < segments.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            const Vec3 apart = centres[i] - centres[j];
            const Segment& a = segments[i];
            const Segment& b = segments[j];
            if (dot(apart, apart) < reach * reach && can_touch(a, b)) {
                const double gap = segment_distance(frame[a.cable][a.from], frame[a.cable][a.to],
                                                    frame[b.cable][b.from], frame[b.cable][b.to]);
                worst = std::max(worst, 1 - gap / (a.radius + b.radius));
            }
        }
    }
    return worst;
}

/// As a share of the cable's radius.
double deepest_sinking(const Scene& scene, const Frame& frame) {
    double worst = 0;
    for (std::size_t c = 0; c < frame.size(); ++c) {
        const CableDef& cable = scene.cables[c];
        for (const ColliderDef& solid : scene.colliders) {
            const double gap = clearance(solid.shape, solid.pose, frame[c], cable.closed);
            worst = std::max(worst, 1 - gap / cable.radius);
        }
    }
    return worst;
}

/// The least and the greatest of any cable's length over its first length.
std::pair<double, double> length_ratios(const Recording& run) {
    std::pair<double, double> range{1, 1};
    for (std::size_t c = 0; c < run.scene.cables.size(); ++c) {
        const CableDef& cable = run.scene.cables[c];
        const double rest = curve_length(cable.points, cable.closed);
        for (const Frame& frame : run.frames) {
            const double ratio = curve_length(frame[c], cable.closed) / rest;
            range = {std::min(range.first, ratio),
                     std::isnan(ratio) ? unlimited : std::max(range.second, ratio)};
        }
    }
    return range;
}

} // namespace

void Recording::look(Simulator& simulator) {
    frames.emplace_back();
    centre_lines.emplace_back();
    for (int cable = 0; cable < std::ssize(scene.cables); ++cable) {
        const auto points = simulator.points(cable);
        frames.back().emplace_back(points.begin(), points.end());
        const auto line = simulator.centre_line(cable);
        centre_lines.back().emplace_back(line.begin(), line.end());
    }
}

Recording record(const Scene& scene, Simulator& simulator) {
    Recording run{.scene = scene};
    run.look(simulator);
    for (int frame = 0; frame < frame_at(scene.seconds); ++frame) {
        run.steps.push_back(simulator.step());
        run.look(simulator);
    }
    return run;
}

Vec3 middle(const Frame& frame) {
    Curve all;
    for (const Curve& cable : frame) {
        all.insert(all.end(), cable.begin(), cable.end());
    }
    return centroid(all);
}

double worst_stretch(const Recording& run) { return length_ratios(run).second - 1; }

std::ostream& operator<<(std::ostream& out, const Check& check) {
    out << check.name << ' ' << check.value;
    return holds(check) ? out : out << " (wanted " << check.least << " to " << check.most << ')';
}

Check error_percent(const std::string& name, double value, double exact, double most) {
    return {.name = name + " error %", .value = 100 * std::abs(value / exact - 1), .most = most};
}

Checks with_soundness(Checks checks, const Recording& run, double stretch) {
    const std::vector<Segment> segments = segments_of(run.scene, run.frames[0]);
    double strain = 0;
    for (const Frame& frame : run.frames) {
        for (const Segment& s : segments) {
            strain = std::max(strain,
                              distance(frame[s.cable][s.from], frame[s.cable][s.to]) / s.rest - 1);
        }
    }

    // Every frame of a small scene, and an even spread of a large one.
    double overlap = 0;
    double sinking = 0;
    const std::size_t stride = std::max(1, point_count(run.scene) / 100);
    for (std::size_t frame = 0; frame < run.frames.size(); frame += stride) {
        const Frame& lines = (run.centre_lines.empty() ? run.frames : run.centre_lines)[frame];
        overlap = std::max(overlap, deepest_overlap(segments_of(run.scene, lines), lines));
        sinking = std::max(sinking, deepest_sinking(run.scene, lines));
    }

    const auto [shortest, longest] = length_ratios(run);
    checks.push_back({.name = "stretch %", .value = 100 * (longest - 1), .most = stretch});
    checks.push_back({.name = "worst segment %", .value = 100 * strain, .most = 5 * stretch});
    checks.push_back({.name = "shortest over rest", .value = shortest, .least = 0.8});
    checks.push_back({.name = "overlap", .value = overlap, .most = 0.5});
    checks.push_back({.name = "sinking", .value = sinking, .most = 0.5});
    return checks;
}

} // namespace bight::trials
