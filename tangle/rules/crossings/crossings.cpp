#include "rules/crossings/crossings.h"

#include <algorithm>
#include <tuple>

#include "rules/geometry/polyline.h"

namespace tangle {
namespace {

/// Which side of the line from `a` to `b` a point is on. A point on the line is taken to be moved
/// by `nudge` times (ε, ε²), so that lines that meet exactly at a vertex cross once or not at all.
bool left_of(Point a, Point b, Point point, double nudge) {
    const Point way = b - a;
    const double area = cross(way, point - a);
    if (area != 0) {
        return area > 0;
    }
    return nudge * (way.y != 0 ? -way.y : way.x) > 0;
}

bool segments_cross(Point a, Point b, Point c, Point d) {
    return left_of(a, b, c, 1) != left_of(a, b, d, 1) &&
           left_of(c, d, a, -1) != left_of(c, d, b, -1);
}

bool near_segment(Point point, Point a, Point b, double reach) {
    const Point way = b - a;
    const double along = dot(point - a, way);
    if (along <= 0) {
        return squared_distance(point, a) < square(reach);
    }
    if (along >= dot(way, way)) {
        return squared_distance(point, b) < square(reach);
    }
    return square(cross(way, point - a)) < square(reach) * dot(way, way);
}

bool apart(double a, double b, double c, double d, double reach) {
    return std::min(a, b) - reach > std::max(c, d) || std::min(c, d) - reach > std::max(a, b);
}

} // namespace

CrossingFinder::CrossingFinder(const Level& level, const std::vector<DrawnSpan>& spans) {
    for (const Node& node : level.nodes) {
        kinds_.push_back(node.kind);
    }
    for (const DrawnSpan& span : spans) {
        ends_.emplace_back(span.from, span.to);
    }
}

std::span<const Crossing> CrossingFinder::find(const std::vector<Polyline>& curves,
                                               std::span<const Point> nodes, double clearance) {
    cover(curves, (rope_width + clearance) / 2, boxes_);
    sweep(boxes_, pairs_);
    find_touches(curves, clearance);
    group_touches();

    crossings_.clear();
    for (std::size_t first = 0, end = 0; first < touches_.size(); first = end) {
        while (end < touches_.size() && touches_[end].contact == touches_[first].contact) {
            ++end;
        }
        count_contact(curves, std::span(touches_).subspan(first, end - first), clearance > 0);
    }
    count_under_nodes(curves, nodes, clearance);
    return crossings_;
}

bool CrossingFinder::ends_at(int span, int node) const {
    return ends_[span].first == node || ends_[span].second == node;
}

bool CrossingFinder::neighbours(int span, int other) const {
    return ends_at(other, ends_[span].first) || ends_at(other, ends_[span].second);
}

void CrossingFinder::find_touches(const std::vector<Polyline>& curves, double clearance) {
    touches_.clear();
    for (const auto& pair : pairs_) {
        const bool in_order = boxes_[pair.first].span < boxes_[pair.second].span;
        const Box& under = boxes_[in_order ? pair.first : pair.second];
        const Box& over = boxes_[in_order ? pair.second : pair.first];
        const double reach = rope_width + (neighbours(under.span, over.span) ? 0 : clearance);

        for (int i = under.first; i < under.end; ++i) {
            const Point a = curves[under.span][i];
            const Point b = curves[under.span][i + 1];
            for (int j = over.first; j < over.end; ++j) {
                const Point c = curves[over.span][j];
                const Point d = curves[over.span][j + 1];
                if (apart(a.x, b.x, c.x, d.x, reach) || apart(a.y, b.y, c.y, d.y, reach)) {
                    continue;
                }
                const bool crosses = segments_cross(a, b, c, d);
                if (crosses || near_segment(a, c, d, reach) || near_segment(b, c, d, reach) ||
                    near_segment(c, a, b, reach) || near_segment(d, a, b, reach)) {
                    touches_.push_back({under.span, over.span, i, j, crosses});
                }
            }
        }
    }
}

// Touches belong to one contact when their segments are the same or adjacent on both spans.
void CrossingFinder::group_touches() {
    std::sort(touches_.begin(), touches_.end(), [](const Touch& a, const Touch& b) {
        return std::tie(a.span, a.over_span, a.segment, a.over_segment) <
               std::tie(b.span, b.over_span, b.segment, b.over_segment);
    });
    const auto root = [&](int touch) {
        while (touches_[touch].contact != touch) {
            touch = touches_[touch].contact;
        }
        return touch;
    };

    for (int i = 0; i < static_cast<int>(touches_.size()); ++i) {
        Touch& touch = touches_[i];
        touch.contact = i;
        for (int j = i - 1; j >= 0; --j) {
            const Touch& other = touches_[j];
            if (other.span != touch.span || other.over_span != touch.over_span ||
                other.segment < touch.segment - 1) {
                break;
            }
            if (std::abs(other.over_segment - touch.over_segment) <= 1) {
                const int mine = root(i);
                const int theirs = root(j);
                touches_[std::max(mine, theirs)].contact = std::min(mine, theirs);
            }
        }
    }
    for (Touch& touch : touches_) {
        touch.contact = touches_[touch.contact].contact;
    }

    const auto by_contact = [](const Touch& a, const Touch& b) {
        return std::tie(a.contact, a.segment, a.over_segment) <
               std::tie(b.contact, b.segment, b.over_segment);
    };
    if (!std::is_sorted(touches_.begin(), touches_.end(), by_contact)) {
        std::sort(touches_.begin(), touches_.end(), by_contact);
    }
}

void CrossingFinder::count_contact(const std::vector<Polyline>& curves,
                                   std::span<const Touch> contact, bool strict) {
    const int span = contact.front().span;
    const int over_span = contact.front().over_span;
    const Polyline& under = curves[span];
    const Polyline& over = curves[over_span];
    const auto crosses = [](const Touch& touch) { return touch.crosses; };
    const auto times = std::count_if(contact.begin(), contact.end(), crosses);

    if (neighbours(span, over_span)) {
        const auto in_bundle = [&](const Touch& touch) {
            const auto near_end = [&](int node, Point end) {
                return ends_at(over_span, node) &&
                       near_segment(end, under[touch.segment], under[touch.segment + 1],
                                    bundle_reach);
            };
            return (touch.crosses || !strict) && (near_end(ends_[span].first, under.front()) ||
                                                  near_end(ends_[span].second, under.back()));
        };
        if (times % 2 == 0 || std::any_of(contact.begin(), contact.end(), in_bundle)) {
            return;
        }
    }

    const Touch& marked = times == 1 ? *std::find_if(contact.begin(), contact.end(), crosses)
                                     : contact[contact.size() / 2];
    const Point a = under[marked.segment];
    const Point way = under[marked.segment + 1] - a;
    const Point c = over[marked.over_segment];
    const Point over_way = over[marked.over_segment + 1] - c;
    const double area = cross(way, over_way);

    Crossing crossing{.span = span, .over_span = over_span};
    if (times == 1 && area != 0) {
        crossing.at = a + std::clamp(cross(c - a, over_way) / area, 0.0, 1.0) * way;
        crossing.steepness = std::abs(area) / (length(way) * length(over_way));
    } else {
        const Point on_top = nearest_on_segment(a + 0.5 * way, c, c + over_way);
        crossing.at = mix(on_top, nearest_on_segment(on_top, a, a + way), 0.5);
    }
    crossings_.push_back(crossing);
}

void CrossingFinder::count_under_nodes(const std::vector<Polyline>& curves,
                                       std::span<const Point> nodes, double clearance) {
    for (int node = 0; node < static_cast<int>(nodes.size()); ++node) {
        if (kinds_[node] == NodeKind::peg) {
            continue;
        }
        const Point centre = nodes[node];
        const double reach = radius_of(kinds_[node]) + rope_width / 2 + clearance;
        const Box disc{centre - Point{reach, reach}, centre + Point{reach, reach}};

        std::uint64_t near_spans = 0;
        static_assert(max_spans <= 64);
        for (const Box& box : boxes_) {
            if (!overlap(box, disc) || ends_at(box.span, node)) {
                continue;
            }
            const Polyline& curve = curves[box.span];
            for (int i = box.first; i < box.end; ++i) {
                if (near_segment(centre, curve[i], curve[i + 1], reach)) {
                    near_spans |= std::uint64_t{1} << box.span;
                }
            }
        }
        for (int span = 0; near_spans != 0; ++span, near_spans >>= 1U) {
            if ((near_spans & 1U) != 0) {
                crossings_.push_back(
                    {.at = nearest_on(curves[span], centre).at, .span = span, .over_node = node});
            }
        }
    }
}

} // namespace tangle
