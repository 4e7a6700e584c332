#include "rules/editor/fills.h"

#include <algorithm>

#include "rules/editor/details.h"
#include "rules/editor/paint.h"
#include "rules/editor/parts.h"
#include "rules/editor/path_data.h"
#include "rules/geometry/polyline.h"

namespace tangle::editor {
namespace {

/// Two areas are taken for the same if neither is this many times the other.
constexpr double same_area = 1.25;

/// Units from a rope's middle within which a touch is on it, however fine the touch.
constexpr double on_the_rope = 1.3;

/// A closed shape of the picture.
struct Face {
    Polyline edge{};          ///< Along the middles of its strokes.
    std::vector<int> spans{}; ///< Those that the edge follows, in order.
};

Face face_round(const std::vector<DrawnSpan>& spans, Point place) {
    // A span that the edge follows for fewer points than this only ends on it.
    constexpr int fewest_points = 4;
    Face face;
    std::vector<int> points(spans.size());
    for (const Point point : Enclosures(spans).edge_round(place)) {
        Nearest best{.distance = INFINITY};
        int nearest = 0;
        for (int span = 0; span < static_cast<int>(spans.size()); ++span) {
            if (const Nearest near = nearest_on(spans[span].stroke, point);
                near.distance < best.distance) {
                best = near;
                nearest = span;
            }
        }
        face.edge.push_back(best.at);
        if (++points[nearest] == fewest_points) {
            face.spans.push_back(nearest);
        }
    }
    return face;
}

/// The nodes round a face, if its spans make one ring. Ropes that end inside it are no part of it.
std::vector<int> nodes_round(const std::vector<DrawnSpan>& spans, std::vector<int> ring) {
    const auto is_at = [&](int span, int node) {
        return spans[span].from == node || spans[span].to == node;
    };
    const auto is_spur = [&](int span) {
        const auto meet_at = [&](int node) {
            return std::count_if(ring.begin(), ring.end(),
                                 [&](int own) { return is_at(own, node); });
        };
        return meet_at(spans[span].from) < 2 || meet_at(spans[span].to) < 2;
    };
    for (auto spur = ring.end();
         (spur = std::find_if(ring.begin(), ring.end(), is_spur)) != ring.end();) {
        ring.erase(spur);
    }

    std::vector<int> nodes;
    for (int node = ring.empty() ? -1 : spans[ring.front()].from; !ring.empty();) {
        const auto next =
            std::find_if(ring.begin(), ring.end(), [&](int span) { return is_at(span, node); });
        if (next == ring.end()) {
            return {};
        }
        nodes.push_back(node);
        node = spans[*next].from + spans[*next].to - node;
        ring.erase(next);
    }
    return nodes;
}

bool same_size(double a, double b) { return a < same_area * b && b < same_area * a; }

std::string path_round(const Polyline& edge) {
    return write_path({contour_along(simplified(edge, unseen), true)});
}

/// A region, which stays with its ropes exactly, unless none has the face's edge.
Decor fill_of(const Level& level, const std::vector<DrawnSpan>& spans, const Face& face) {
    const std::vector<int> region = nodes_round(spans, face.spans);
    const std::vector<int> sides = region_spans(spans, region);
    const bool is_faithful =
        !region.empty() && same_size(area(region_edge(level, region)), area(face.edge)) &&
        std::all_of(sides.begin(), sides.end(), [&](int side) {
            return std::find(face.spans.begin(), face.spans.end(), side) != face.spans.end();
        });
    return is_faithful ? Decor{.region = region} : Decor{.path = path_round(face.edge)};
}

/// Whether a touch in a face means this detail, and not the face on top of it.
bool is_meant(const Level& level, int detail, const Face& face) {
    const Decor& decor = level.decor[detail];
    const Outline outline = outline_of(level, decor);
    double largest = 0;
    for (const Contour& contour : outline) {
        largest = std::max(largest, area(flattened(contour)));
    }
    return decor.front || decor.fill.empty() ||
           (on_figure(level)[detail] && largest < same_area * area(face.edge));
}

/// Lays a fill over `covered`, the detail that was touched, and over the scenery behind the face.
/// The details of the figure stay on top of it.
void lay_fill(Level& level, const Decor& fill, const Face& face, int covered) {
    const std::vector<bool> is_figure = on_figure(level);
    int top = covered;
    for (int detail = covered + 1; detail < static_cast<int>(level.decor.size()); ++detail) {
        const Decor& decor = level.decor[detail];
        if (!is_figure[detail] && !decor.front &&
            bounds(outline_of(level, decor)).overlaps(bounds(face.edge))) {
            top = detail;
        }
    }

    std::vector<Decor> under;
    std::vector<Decor> over{fill};
    for (int detail = 0; detail < static_cast<int>(level.decor.size()); ++detail) {
        const bool is_under = detail <= covered || (detail <= top && !is_figure[detail]);
        (is_under ? under : over).push_back(level.decor[detail]);
    }
    level.decor = under;
    level.decor.insert(level.decor.end(), over.begin(), over.end());
}

/// A rope or a detail, or neither.
struct Seen {
    int rope = -1;
    int detail = -1;
};

Seen seen_at(const Level& level, Point place, double reach) {
    const int exact = detail_at(level, place, 0);
    if (exact >= 0 && level.decor[exact].front) {
        return {.detail = detail_at(level, place, reach)};
    }
    const Part on_rope = span_near(level, place, std::max(reach, on_the_rope));
    return on_rope.span >= 0 ? Seen{.rope = on_rope.rope}
                             : Seen{.detail = detail_at(level, place, reach)};
}

} // namespace

void paint_at(Level& level, Point place, double reach, const std::string& colour) {
    const auto [rope, detail] = seen_at(level, place, reach);
    if (rope >= 0) {
        level.ropes[rope].colour = colour.substr(0, std::string_view("#rrggbb").size());
        return;
    }

    const std::vector<DrawnSpan> spans = draw_spans(level);
    const Face face = face_round(spans, place);
    if (detail >= 0 && (face.edge.empty() || is_meant(level, detail, face))) {
        recolour(level.decor[detail], colour);
    } else if (face.edge.empty()) {
        set_backdrop(level, colour);
    } else {
        Decor fill = fill_of(level, spans, face);
        fill.fill = colour;
        lay_fill(level, fill, face, detail);
    }
}

std::string colour_at(const Level& level, Point place, double reach) {
    const auto [rope, detail] = seen_at(level, place, reach);
    if (detail < 0) {
        return rope < 0 ? "" : rope_colour(level, rope);
    }
    const Decor& decor = level.decor[detail];
    return decor.fill.empty() ? decor.stroke : decor.fill;
}

void recolour(Decor& decor, const std::string& colour) {
    if (decor.fill.empty() || decor.stroke == decor.fill) {
        decor.stroke = colour;
    }
    if (!decor.fill.empty()) {
        decor.fill = colour;
    }
}

void keep_fills(const Level& before, Level& level) {
    for (std::size_t i = 0; i < level.decor.size() && level.decor.size() == before.decor.size();
         ++i) {
        Decor& decor = level.decor[i];
        if (decor.region.empty()) {
            continue;
        }
        const Polyline edge = region_edge(before, before.decor[i].region);
        const Polyline now = region_edge(level, decor.region);
        if (std::any_of(now.begin(), now.end(), [&](Point point) {
                return nearest_on(edge, point).distance > pin_spacing;
            })) {
            decor.region.clear();
            decor.path = path_round(edge);
        }
    }
}

} // namespace tangle::editor
