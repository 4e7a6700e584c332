#include "rules/editor/strokes.h"

#include <algorithm>

#include "rules/editor/fills.h"
#include "rules/editor/parts.h"
#include "rules/editor/ties.h"
#include "rules/editor/tracing.h"
#include "rules/error.h"
#include "rules/level/drawing.h"

namespace tangle::editor {
namespace {

/// In units: about twice round the board.
constexpr double longest_stroke = 1000;

/// An end or a corner this many units from a rope was meant to be on it. A node or a corner of a
/// rope draws it from twice as far.
constexpr double catch_reach = 3.5;

/// A stroke runs along a rope where it is this near it and this parallel, within 15 degrees, for
/// `shortest_run` units or more.
constexpr double alongside = 2.2;
constexpr double parallel_sine = 0.26;
constexpr int shortest_run = 8;

/// The node, corner, rope or mirror's line that a hand meant by `place`, or else `place` itself.
Point meant_by(const Level& level, Point place, const Aids& aids) {
    const double reach = aids.snap ? grid_step / 2 : std::max(catch_reach / aids.zoom, 2.0);
    const int node = node_near(level, place, std::max(2 * reach, tie_spacing) - unseen);
    if (node >= 0 && level.nodes[node].kind != NodeKind::peg) {
        return level.nodes[node].at;
    }
    for (const Course& course : courses_of(level)) {
        for (const Waypoint& point : course) {
            if (point.sharp && distance(point.at, place) < 1.5 * reach) {
                return point.at;
            }
        }
    }
    if (aids.mirror && std::abs(place.x - board_width / 2) < reach) {
        place.x = board_width / 2;
    }
    const Part on_rope = span_near(level, place, reach);
    return on_rope.span >= 0 ? on_rope.at : place;
}

/// The course with its ends and corners where they were meant. A smooth loop keeps its shape.
Course caught(const Level& level, const Course& course, const Aids& aids) {
    std::vector<Polyline> legs = legs_of(course);
    if (legs.size() == 1 && is_closed(course)) {
        return course;
    }
    for (Polyline& leg : legs) {
        leg = eased(leg, meant_by(level, leg.front(), aids), meant_by(level, leg.back(), aids));
    }
    return course_along(legs);
}

bool runs_along(const std::vector<DrawnSpan>& spans, Point from, Point to) {
    return std::any_of(spans.begin(), spans.end(), [&](const DrawnSpan& span) {
        const Nearest first = nearest_on(span.stroke, from);
        if (first.distance > alongside) {
            return false;
        }
        const Point way = nearest_on(span.stroke, to).at - first.at;
        const double step = distance(from, to);
        return length(way) > step / 4 &&
               std::abs(cross(way, to - from)) < parallel_sine * length(way) * step;
    });
}

/// What is left of a course without its stretches along the level's ropes.
std::vector<Course> new_parts(const Level& level, const Course& course) {
    const std::vector<DrawnSpan> spans = draw_spans(level);
    const Polyline steps = in_unit_steps(line_of(course));
    const int count = static_cast<int>(steps.size()) - 1;

    std::vector<Course> parts;
    int begin = 0;
    const auto keep_until = [&](int end) {
        if (end - begin >= tie_spacing) {
            parts.push_back(cut_between(course, 1.0 * begin / count, 1.0 * end / count));
        }
    };
    for (int step = 0; step < count; ++step) {
        const int first = step;
        while (step < count && runs_along(spans, steps[step], steps[step + 1])) {
            ++step;
        }
        if (step - first >= std::min(shortest_run, count)) {
            keep_until(first);
            begin = step;
        }
    }
    keep_until(count);

    if (parts.size() > 1 && parts.back().back().at == parts.front().front().at) {
        parts.front() = joined(parts.back(), parts.front());
        parts.pop_back();
    }
    return parts;
}

int node_for_end(Level& level, Point place) {
    place = clamp(place, pin_min, pin_max);
    const int node = node_near(level, place, tie_spacing);
    const int crowding = node_near(level, place, pin_spacing);
    if (crowding >= 0 && level.nodes[crowding].kind == NodeKind::peg) {
        throw Error("Nothing can be tied to a peg. Ropes only hang on it.");
    }
    return node >= 0 ? node : add_node(level, NodeKind::pin, place);
}

void add_rope(Level& level, Course course, const std::string& colour) {
    // A loop begins clear of the other nodes, so as not to bend towards one.
    if (is_closed(course) && legs_of(course).size() == 1 &&
        node_near(level, course.front().at, pin_spacing) >= 0) {
        const auto clear = std::find_if(course.begin(), course.end(), [&](Waypoint point) {
            return node_near(level, point.at, pin_spacing) < 0;
        });
        if (clear != course.end()) {
            const double share = nearest_on(line_of(course), clear->at).share;
            course = joined(cut_between(course, share, 1), cut_between(course, 0, share));
        }
    }

    const Span span{.from = node_for_end(level, course.front().at),
                    .to = node_for_end(level, course.back().at)};
    const int rope = static_cast<int>(level.ropes.size());
    level.ropes.push_back({.spans = {span}, .colour = colour});
    reshape_span(level, static_cast<int>(draw_spans(level).size()) - 1, course);
    tie_ropes(level, rope);
}

/// Gives whether any of it was new.
bool add_course(Level& level, const Course& course, const std::string& colour, const Aids& aids) {
    const std::vector<Course> parts = new_parts(level, caught(level, course, aids));
    for (const Course& part : parts) {
        add_rope(level, part, colour);
    }
    return !parts.empty();
}

/// The first of the palette's colours that the fewest ropes have.
std::string next_colour(const Level& level) {
    const auto uses = [&](std::string_view colour) {
        int count = 0;
        for (int rope = 0; rope < static_cast<int>(level.ropes.size()); ++rope) {
            count += rope_colour(level, rope) == colour ? 1 : 0;
        }
        return count;
    };
    return *std::min_element(rope_palette.begin(), rope_palette.end(),
                             [&](const char* a, const char* b) { return uses(a) < uses(b); });
}

} // namespace

void add_stroke(Level& level, std::span<const Point> drawn, const Aids& aids) {
    const Polyline line = kept_within(drawn, pin_min, pin_max);
    if (line.size() < 2 || arc_length(line) < pin_spacing) {
        throw Error("That is too short for a rope.");
    }
    if (arc_length(line) > longest_stroke) {
        throw Error("That is too long for one rope.");
    }

    const Level before = level;
    const std::string colour = next_colour(level);
    const Course course = trace(line, aids);
    bool is_new = add_course(level, course, colour, aids);

    Course twin = course;
    for (Waypoint& point : twin) {
        point.at = mirrored(point.at);
    }
    const Polyline twin_steps = in_unit_steps(line_of(twin));
    const bool is_own_twin = std::all_of(twin_steps.begin(), twin_steps.end(), [&](Point point) {
        return nearest_on(line, point).distance < tie_spacing;
    });
    if (aids.mirror && !is_own_twin) {
        is_new = add_course(level, twin, colour, aids) || is_new;
    }

    // A tie can bend an older rope onto another, and a new pin can land beside one. Crossings that
    // the maker had left untied stay so.
    const auto first_new = static_cast<int>(before.ropes.size());
    add_needed_pins(level, first_new);
    tie_ropes(level, untied_places(before).empty() ? 0 : first_new);
    add_needed_pins(level, first_new);
    if (level.ropes.size() <= before.ropes.size()) {
        throw Error(is_new || span_near(level, line.front(), alongside).span < 0
                        ? "That is too short for a rope."
                        : "There is a rope there already.");
    }
    keep_fills(before, level);
}

} // namespace tangle::editor
