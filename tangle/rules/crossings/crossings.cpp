#include "rules/crossings/crossings.h"

#include <algorithm>
#include <bit>
#include <tuple>

#include "rules/geometry/polyline.h"

namespace tangle {
namespace {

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

Box box_round(Point centre, double reach) {
    return {static_cast<float>(centre.x - reach), static_cast<float>(centre.y - reach),
            static_cast<float>(centre.x + reach), static_cast<float>(centre.y + reach)};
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
    const auto widest = static_cast<float>(rope_width + clearance);
    cover_.fit(curves, widest / 2);
    crossings_.clear();

    const int spans = static_cast<int>(curves.size());
    for (int span = 0; span < spans; ++span) {
        for (int over_span = span + 1; over_span < spans; ++over_span) {
            if (!overlap(cover_.whole(span), cover_.whole(over_span))) {
                continue;
            }
            const Pair pair{span, over_span, curves[span], curves[over_span]};
            find_runs(pair, neighbours(pair) ? float{rope_width} : widest);
            group_runs();
            for (std::size_t first = 0, end = 0; first < runs_.size(); first = end) {
                while (end < runs_.size() && runs_[end].contact == runs_[first].contact) {
                    ++end;
                }
                count_contact(pair, std::span(runs_).subspan(first, end - first), clearance > 0);
            }
        }
    }
    count_under_nodes(curves, nodes, clearance);
    return crossings_;
}

bool CrossingFinder::ends_at(int span, int node) const {
    return ends_[span].first == node || ends_[span].second == node;
}

bool CrossingFinder::neighbours(const Pair& pair) const {
    return ends_at(pair.over_span, ends_[pair.span].first) ||
           ends_at(pair.over_span, ends_[pair.span].second);
}

// The runs come in order along the span below, and then along the one on top.
void CrossingFinder::find_runs(const Pair& pair, float reach) {
    runs_.clear();
    for (const Piece& under : cover_.of(pair.span)) {
        const std::span<const Piece* const> met = cover_.meeting(under.box, pair.over_span);
        if (met.empty()) {
            continue;
        }
        const FourBoxes segments = under.segment_boxes(reach / 2);
        for (int i = 0; i < under.count; ++i) {
            for (const Piece* over : met) {
                if ((segments.meeting(over->box) >> i & 1) != 0) {
                    add_runs(under.first + i, over->first, touches(under, i, *over, reach));
                }
            }
        }
    }
}

void CrossingFinder::add_runs(int segment, int first, Touches touches) {
    for (unsigned left = touches.touching; left != 0;) {
        // Adding its lowest bit to a number clears the lowest run of its bits.
        const unsigned bits = left & ~(left + (left & -left));
        const int start = first + std::countr_zero(bits);
        if (runs_.empty() || runs_.back().segment != segment || runs_.back().end != start) {
            runs_.push_back({.segment = segment, .first = start});
        }
        Run& run = runs_.back();
        run.end = start + std::popcount(bits);
        if (const unsigned crossing = touches.crossing & bits) {
            run.crossings += std::popcount(crossing);
            run.crossing = first + std::countr_zero(crossing);
        }
        left ^= bits;
    }
}

// Runs belong to one contact when they have segments that are the same or adjacent on both spans.
void CrossingFinder::group_runs() {
    const auto root = [&](int run) {
        while (runs_[run].contact != run) {
            run = runs_[run].contact;
        }
        return run;
    };

    for (int i = 0; i < static_cast<int>(runs_.size()); ++i) {
        Run& run = runs_[i];
        run.contact = i;
        for (int j = i - 1; j >= 0 && runs_[j].segment >= run.segment - 1; --j) {
            if (runs_[j].first <= run.end && run.first <= runs_[j].end) {
                const int mine = root(i);
                const int theirs = root(j);
                runs_[std::max(mine, theirs)].contact = std::min(mine, theirs);
            }
        }
    }
    for (Run& run : runs_) {
        run.contact = runs_[run.contact].contact;
    }

    const auto by_contact = [](const Run& a, const Run& b) {
        return std::tie(a.contact, a.segment, a.first) < std::tie(b.contact, b.segment, b.first);
    };
    if (!std::is_sorted(runs_.begin(), runs_.end(), by_contact)) {
        std::sort(runs_.begin(), runs_.end(), by_contact);
    }
}

bool CrossingFinder::forgiven(const Pair& pair, std::span<const Run> contact, bool strict) const {
    return std::any_of(contact.begin(), contact.end(), [&](const Run& run) {
        const auto near_end = [&](int node, Point end) {
            return ends_at(pair.over_span, node) &&
                   near_segment(end, pair.under[run.segment], pair.under[run.segment + 1],
                                bundle_reach);
        };
        return (run.crossings > 0 || !strict) &&
               (near_end(ends_[pair.span].first, pair.under.front()) ||
                near_end(ends_[pair.span].second, pair.under.back()));
    });
}

void CrossingFinder::count_contact(const Pair& pair, std::span<const Run> contact, bool strict) {
    int times = 0;
    int size = 0;
    for (const Run& run : contact) {
        times += run.crossings;
        size += run.end - run.first;
    }
    if (neighbours(pair) && (times % 2 == 0 || forgiven(pair, contact, strict))) {
        return;
    }

    // The marker goes where they cross, if they do so just once, and otherwise in the middle.
    auto marked = contact.begin();
    int middle = size / 2;
    for (; times == 1 ? marked->crossings == 0 : marked->first + middle >= marked->end; ++marked) {
        middle -= marked->end - marked->first;
    }
    const int over_segment = times == 1 ? marked->crossing : marked->first + middle;

    const Point a = pair.under[marked->segment];
    const Point way = pair.under[marked->segment + 1] - a;
    const Point c = pair.over[over_segment];
    const Point over_way = pair.over[over_segment + 1] - c;
    const double area = cross(way, over_way);

    Crossing crossing{.span = pair.span, .over_span = pair.over_span};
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
        const Box disc = box_round(centre, reach);

        for (int span = 0; span < static_cast<int>(curves.size()); ++span) {
            const Polyline& curve = curves[span];
            const auto passes_under = [&](const Piece* piece) {
                for (int i = piece->first; i < piece->first + piece->count; ++i) {
                    if (near_segment(centre, curve[i], curve[i + 1], reach)) {
                        return true;
                    }
                }
                return false;
            };
            if (ends_at(span, node)) {
                continue;
            }
            const std::span<const Piece* const> met = cover_.meeting(disc, span);
            if (std::any_of(met.begin(), met.end(), passes_under)) {
                crossings_.push_back(
                    {.at = nearest_on(curve, centre).at, .span = span, .over_node = node});
            }
        }
    }
}

} // namespace tangle
