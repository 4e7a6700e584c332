#include "rules/board/pose.h"

#include "rules/geometry/catenary.h"
#include "rules/geometry/polyline.h"
#include "rules/geometry/series.h"

namespace tangle {
namespace {

constexpr double spacing = 1;     ///< Units between the points of a span as it is laid.
constexpr double wavelength = 22; ///< Units. Of the waves that take up slack which cannot hang.
constexpr double peg_room = 0.8;  ///< Units left round a peg, for the corners that chords cut.
constexpr double highest_wave = 40;

Point within_board(const Level& level, Point point) {
    for (const Node& node : level.nodes) {
        if (node.kind == NodeKind::peg) {
            point =
                outside(point, start_of(node), radius_of(node.kind) + rope_width / 2 + peg_room);
        }
    }
    const Point margin{rope_width, rope_width};
    return clamp(point, margin, Point{board_width, board_height} - margin);
}

/// How high a wave may be at a point without reaching a peg, which it might then pass.
double room_at(const Level& level, Point point) {
    double room = highest_wave;
    for (const Node& node : level.nodes) {
        if (node.kind == NodeKind::peg) {
            room = std::min(room, distance(point, start_of(node)) - radius_of(node.kind));
        }
    }
    return std::max(room - rope_width, 0.0);
}

Polyline waved(const Level& level, const Polyline& line, double height) {
    const auto last = static_cast<double>(line.size() - 1);
    const double half_waves = std::max(1.0, std::round(2 * arc_length(line) / wavelength));
    Polyline wavy = line;
    for (std::size_t i = 1; i + 1 < line.size(); ++i) {
        const Point way = line[i + 1] - line[i - 1];
        const double swing = direction(half_waves / 2 * static_cast<double>(i) / last).y;
        const double offset = swing * std::min(height, room_at(level, line[i]));
        const Point across = (1 / std::max(length(way), 1e-9)) * Point{-way.y, way.x};
        wavy[i] = within_board(level, line[i] + offset * across);
    }
    return wavy;
}

Polyline lay(const Level& level, const DrawnSpan& span) {
    const Point from = start_of(level.nodes[span.from]);
    const Point to = start_of(level.nodes[span.to]);
    Polyline line(static_cast<std::size_t>(span.length / spacing) + 2);
    if (span.lie.empty()) {
        hang(from, to, span.length, line);
    } else {
        Polyline way{from};
        way.insert(way.end(), span.lie.begin(), span.lie.end());
        way.push_back(to);
        resample(way, line);
    }

    // Points that are pushed off a peg part; a second pass fills the gap between them.
    for (int pass = 0; pass < 3; ++pass) {
        for (std::size_t i = 1; i + 1 < line.size(); ++i) {
            line[i] = within_board(level, line[i]);
        }
        line = resampled(line, static_cast<int>(line.size()) - 1);
    }
    if (arc_length(line) > 0.98 * span.length) {
        return line;
    }

    double low = 0;
    double high = highest_wave;
    for (int halving = 0; halving < 10; ++halving) {
        const double height = (low + high) / 2;
        (arc_length(waved(level, line, height)) < span.length ? low : high) = height;
    }
    return waved(level, line, low);
}

} // namespace

double width_of(const LiveCoil& coil, double rope) {
    constexpr double taper = 0.9; ///< Units of width for each unit from the end.
    return std::min(std::abs(coil.size), taper * rope * std::min(coil.share, 1 - coil.share));
}

double taken_by(const std::vector<LiveCoil>& coils, int span, double rope) {
    double taken = 0;
    for (const LiveCoil& coil : coils) {
        taken += coil.span == span ? width_of(coil, rope) : 0;
    }
    return taken;
}

double hanging_length(const Pose& pose, int span, double rope) {
    const Wound wound = pose.wound.empty() ? Wound{} : pose.wound[span];
    return pose.lengths[span] - taken_by(pose.coils, span, rope) - wound[0] - wound[1];
}

Pose starting_pose(const Level& level, const std::vector<DrawnSpan>& spans) {
    Pose pose;
    for (const Node& node : level.nodes) {
        pose.nodes.push_back(start_of(node));
    }
    for (int index = 0; index < std::ssize(spans); ++index) {
        DrawnSpan span = spans[index];
        const double slack = span.length - arc_length(starting_way(level, span));
        int count = 0;
        double taken = 0;
        for (const Coil& coil : span.coils) {
            taken += std::abs(coil.size);
            if (taken <= slack && can_coil(spans, index, ++count, taken)) {
                pose.coils.push_back({index, coil.share, coil.size, coil.share});
            }
        }
        pose.lengths.push_back(span.length);
        span.length -= taken_by(pose.coils, index, span.length);
        pose.spans.push_back(lay(level, span));
    }
    return pose;
}

} // namespace tangle
