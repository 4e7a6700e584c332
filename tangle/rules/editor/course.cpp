#include "rules/editor/course.h"

#include <algorithm>

#include "rules/geometry/polyline.h"
#include "rules/level/drawing.h"

namespace tangle::editor {
namespace {

/// The cosine of the least turn, 20 degrees, that makes a corner of a joint.
constexpr double joint_cosine = 0.94;

/// Units between the waypoints of the most intricate leg.
constexpr double closest_waypoints = 3;

/// Points nearer to each other than this many units are one.
constexpr double same_place = 0.05;

Course marked(const Polyline& stroke, const std::vector<Waypoint>& through) {
    Course course;
    for (const Point point : stroke) {
        course.push_back({point, std::any_of(through.begin(), through.end(), [&](Waypoint knot) {
                              return knot.sharp && knot.at == point;
                          })});
    }
    return course;
}

bool follows(std::span<const Point> leg, const std::vector<Waypoint>& through, double tolerance) {
    const Polyline curve = line_of(course_through(leg.front(), through, leg.back()));
    return std::all_of(leg.begin(), leg.end(),
                       [&](Point point) { return nearest_on(curve, point).distance <= tolerance; });
}

/// A first leg that is shorter than the move of its end would become a jog, so it is left out.
Course eased_at_start(const Course& course, Point to) {
    std::vector<Polyline> legs = legs_of(course);
    if (legs.size() > 1 && arc_length(legs.front()) < distance(course.front().at, to) + 1) {
        legs.erase(legs.begin());
    }
    legs.front() = eased(legs.front(), to, legs.front().back());
    return course_along(legs);
}

} // namespace

Polyline line_of(const Course& course) {
    Polyline line;
    for (const Waypoint& point : course) {
        line.push_back(point.at);
    }
    return line;
}

std::vector<Polyline> legs_of(const Course& course) {
    std::vector<Polyline> legs{{course.front().at}};
    for (std::size_t i = 1; i < course.size(); ++i) {
        legs.back().push_back(course[i].at);
        if (course[i].sharp && i + 1 < course.size()) {
            legs.push_back({course[i].at});
        }
    }
    return legs;
}

Course course_along(const std::vector<Polyline>& legs) {
    Course course{{legs.front().front()}};
    for (const Polyline& leg : legs) {
        course.back().sharp = course.size() > 1;
        for (std::size_t i = 1; i < leg.size(); ++i) {
            course.push_back({leg[i]});
        }
    }
    return course;
}

Course course_through(Point from, const std::vector<Waypoint>& through, Point to) {
    const Level trial{.nodes = {{.at = from}, {.at = to}},
                      .ropes = {{.spans = {{.from = 0, .to = 1, .through = through}}}}};
    return marked(draw_spans(trial).front().stroke, through);
}

std::vector<Course> courses_of(const Level& level) {
    const std::vector<DrawnSpan> drawn = draw_spans(level);
    std::vector<Course> courses;
    for (const Rope& rope : level.ropes) {
        for (const Span& span : rope.spans) {
            courses.push_back(marked(drawn[courses.size()].stroke, span.through));
        }
    }
    return courses;
}

Course cut_between(const Course& course, double from, double to) {
    const Polyline line = line_of(course);
    const double whole = arc_length(line);

    Course part{{point_along(line, from)}};
    double along = 0;
    for (std::size_t i = 1; i < course.size(); ++i) {
        along += distance(line[i - 1], line[i]);
        if (along > from * whole + same_place && along < to * whole - same_place) {
            part.push_back(course[i]);
        }
    }
    part.push_back({point_along(line, to)});
    return part;
}

Course joined(Course first, const Course& second) {
    const Point in = first.back().at - first[first.size() - 2].at;
    const Point out = second[1].at - second.front().at;
    first.back().sharp = dot(in, out) < joint_cosine * length(in) * length(out);
    first.insert(first.end(), second.begin() + 1, second.end());
    return first;
}

Course reversed(Course course) {
    std::reverse(course.begin(), course.end());
    return course;
}

Course eased(const Course& course, Point from, Point to) {
    return reversed(eased_at_start(reversed(eased_at_start(course, from)), to));
}

Polyline eased(std::span<const Point> leg, Point from, Point to) {
    const double whole = std::max(arc_length(leg), same_place);
    Polyline line{from};
    double along = 0;
    for (std::size_t i = 1; i + 1 < leg.size(); ++i) {
        along += distance(leg[i - 1], leg[i]);
        line.push_back(leg[i] + mix(from - leg.front(), to - leg.back(), along / whole));
    }
    line.push_back(to);
    return line;
}

std::vector<Waypoint> waypoints_along(std::span<const Point> leg, double tolerance) {
    const int most = std::max(1, static_cast<int>(arc_length(leg) / closest_waypoints));
    std::vector<Waypoint> through;
    for (int count = 1; count <= most && !follows(leg, through, tolerance);
         count += 1 + count / 6) {
        through.clear();
        for (int i = 1; i <= count; ++i) {
            through.push_back({point_along(leg, static_cast<double>(i) / (count + 1))});
        }
    }
    return through;
}

std::vector<Waypoint> waypoints_along(const Course& course) {
    std::vector<Waypoint> through;
    for (const Polyline& leg : legs_of(course)) {
        const std::vector<Waypoint> curve = waypoints_along(leg, unseen);
        through.insert(through.end(), curve.begin(), curve.end());
        through.push_back({.at = leg.back(), .sharp = true});
    }
    through.pop_back();
    return through;
}

} // namespace tangle::editor
