#include "rules/editor/selection.h"

#include <numeric>

#include "rules/editor/edits.h"
#include "rules/editor/fills.h"
#include "rules/editor/paint.h"
#include "rules/editor/parts.h"
#include "rules/editor/path_data.h"
#include "rules/editor/ties.h"
#include "rules/error.h"

namespace tangle::editor {
namespace {

constexpr Point copy_offset{4, 4};

/// In units, from corner to corner. Paint is scaled no smaller or larger than this.
constexpr double smallest_paint = 1;
constexpr double largest_paint = 300;

bool has(const std::vector<int>& indices, int index) {
    return std::find(indices.begin(), indices.end(), index) != indices.end();
}

void check(const Level& level, const Selection& selection) {
    const auto are_sound = [](const std::vector<int>& indices, std::size_t count) {
        return std::adjacent_find(indices.begin(), indices.end(), std::greater_equal<>()) ==
                   indices.end() &&
               (indices.empty() ||
                (indices.front() >= 0 && indices.back() < static_cast<int>(count)));
    };
    if (!are_sound(selection.nodes, level.nodes.size()) ||
        !are_sound(selection.details, level.decor.size())) {
        throw Error("What was selected is no longer there.");
    }
}

std::vector<int> selected_spans(const Level& level, const Selection& selection) {
    const std::vector<DrawnSpan> spans = draw_spans(level);
    std::vector<int> found;
    for (int span = 0; span < static_cast<int>(spans.size()); ++span) {
        if (has(selection.nodes, spans[span].from) && has(selection.nodes, spans[span].to)) {
            found.push_back(span);
        }
    }
    return found;
}

Point placed(Point point, const Placement& placement) {
    const Point out = placement.scale * (point - placement.about);
    return placement.about + placement.shift + Point{placement.flip ? -out.x : out.x, out.y};
}

/// The nearest placement that keeps the selection on the board, and its pieces apart.
Placement within_room(const Level& level, const Selection& selection, Placement placement) {
    const Box box = box_round(level, selection);
    const Point size = box.high - box.low;
    Box room{pin_min, pin_max};
    double least = smallest_paint / std::max(box.diagonal(), smallest_paint);
    double most = largest_paint / std::max(box.diagonal(), smallest_paint);
    if (selection.nodes.empty()) {
        // Paint may hang over the edge, as long as there is some to take hold of.
        room = {Point{2, 2} - placement.scale * size,
                Point{board_width - 2, board_height - 2} + placement.scale * size};
    } else {
        room.take_in(Polyline{box.low, box.high});
        most = std::min((room.high.x - room.low.x) / size.x, (room.high.y - room.low.y) / size.y);
        for (const int a : selection.nodes) {
            for (const int b : selection.nodes) {
                const double gap = distance(level.nodes[a].at, level.nodes[b].at);
                least = a < b ? std::max(least, tie_spacing / std::max(gap, tie_spacing)) : least;
            }
        }
    }
    placement.scale = std::clamp(placement.scale, least, std::max(most, 1.0));

    const Box moved = bounds(Polyline{placed(box.low, placement), placed(box.high, placement)});
    const auto back = [](double under, double over) {
        return std::max(under, 0.0) - std::max(over, 0.0);
    };
    placement.shift =
        placement.shift + Point{back(room.low.x - moved.low.x, moved.high.x - room.high.x),
                                back(room.low.y - moved.low.y, moved.high.y - room.high.y)};
    return placement;
}

void place_pieces(Level& level, const Selection& selection, const Placement& placement) {
    const Level before = level;
    const std::vector<int> spans = selected_spans(level, selection);
    reshape(level, [&] {
        std::vector<std::vector<Waypoint>> shapes;
        for (const int span : spans) {
            shapes.push_back(span_at(level, span).through);
        }
        for (const int node : selection.nodes) {
            const Point at = level.nodes[node].at;
            shift_node(level, node, placed(at, placement) - at);
        }
        for (std::size_t i = 0; i < spans.size(); ++i) {
            for (Waypoint& point : shapes[i]) {
                point.at = placed(point.at, placement);
            }
            span_at(level, spans[i]).through = shapes[i];
        }
    });

    // Paint inside the selected ropes is scaled and flipped with them, where it would only follow.
    const Box box = box_round(before, selection).grown(1);
    const bool is_all = selection.nodes.size() == level.nodes.size();
    const std::vector<bool> is_figure = on_figure(before);
    for (std::size_t detail = 0; detail < level.decor.size(); ++detail) {
        const Decor& was = before.decor[detail];
        if (is_figure[detail] && (is_all || box.holds(bounds(outline_of(before, was))))) {
            level.decor[detail] = was;
            transform(
                level.decor[detail], [&](Point point) { return placed(point, placement); },
                placement.scale);
        }
    }
}

std::vector<Decor> take_out(Level& level, const Selection& selection) {
    std::vector<Decor> taken;
    for (auto detail = selection.details.rbegin(); detail != selection.details.rend(); ++detail) {
        taken.insert(taken.begin(), level.decor[*detail]);
        level.decor.erase(level.decor.begin() + *detail);
    }
    return taken;
}

Selection put_in(Level& level, const std::vector<Decor>& details, int first) {
    level.decor.insert(level.decor.begin() + first, details.begin(), details.end());
    Selection selection{.details = std::vector<int>(details.size())};
    std::iota(selection.details.begin(), selection.details.end(), first);
    return selection;
}

/// `way` is 1 to raise, and -1 to lower.
Selection restack(Level& level, const Selection& selection, int way) {
    const Box box = box_round(level, selection);
    if (selection.details.empty()) {
        return selection;
    }
    std::vector<Decor> taken = take_out(level, selection);
    const bool front = taken.front().front;
    const int count = static_cast<int>(level.decor.size());
    const int first = selection.details.front();

    for (int next = way > 0 ? first : first - 1; next >= 0 && next < count; next += way) {
        const Decor& decor = level.decor[next];
        if (decor.front == front && !is_backdrop(decor) &&
            bounds(outline_of(level, decor)).overlaps(box)) {
            return put_in(level, taken, way > 0 ? next + 1 : next);
        }
    }
    if (front == (way > 0)) {
        return put_in(level, taken, first);
    }
    for (Decor& decor : taken) {
        decor.front = !front;
    }
    return put_in(level, taken, front ? count : first);
}

} // namespace

Selection pieces_at(const Level& level, Point place, double reach) {
    const Part part = part_near(level, place, reach);
    Selection selection;
    for (int node = 0; node < static_cast<int>(level.nodes.size()); ++node) {
        const auto ends_here = [&](const Span& span) {
            return span.from == node || span.to == node;
        };
        if (node == part.node ||
            (part.rope >= 0 && std::any_of(level.ropes[part.rope].spans.begin(),
                                           level.ropes[part.rope].spans.end(), ends_here))) {
            selection.nodes.push_back(node);
        }
    }
    return selection;
}

Selection pieces_in(const Level& level, const Box& box) {
    Selection selection;
    for (int node = 0; node < static_cast<int>(level.nodes.size()); ++node) {
        if (box.holds(level.nodes[node].at)) {
            selection.nodes.push_back(node);
        }
    }
    return selection;
}

Selection paint_in(const Level& level, const Box& box) {
    Selection selection;
    for (int detail = 0; detail < static_cast<int>(level.decor.size()); ++detail) {
        const Decor& decor = level.decor[detail];
        if (decor.region.empty() && !is_backdrop(decor) &&
            box.holds(bounds(outline_of(level, decor)))) {
            selection.details.push_back(detail);
        }
    }
    return selection;
}

Box box_round(const Level& level, const Selection& selection) {
    check(level, selection);
    Box box;
    for (const int node : selection.nodes) {
        box.take_in({&level.nodes[node].at, 1});
    }
    const std::vector<DrawnSpan> spans = draw_spans(level);
    for (const int span : selected_spans(level, selection)) {
        box.take_in(spans[span].stroke);
    }
    for (const int detail : selection.details) {
        for (const Contour& contour : outline_of(level, level.decor[detail])) {
            box.take_in(flattened(contour));
        }
    }
    return box;
}

void place(Level& level, const Selection& selection, Placement placement) {
    if (box_round(level, selection).is_empty()) {
        return;
    }
    placement = within_room(level, selection, placement);
    if (!selection.nodes.empty()) {
        place_pieces(level, selection, placement);
    }
    for (const int detail : selection.details) {
        Decor& decor = level.decor[detail];
        if (!decor.region.empty()) {
            decor.path = write_path(outline_of(level, decor));
            decor.region.clear();
        }
        transform(
            decor, [&](Point point) { return placed(point, placement); }, placement.scale);
    }
}

void erase(Level& level, const Selection& selection) {
    check(level, selection);
    take_out(level, selection);

    // Removing one thing can renumber the nodes or take others along, so they go by their names.
    std::vector<std::string> names;
    for (const int node : selection.nodes) {
        names.push_back(level.nodes[node].name);
    }
    remove_spans(level, selected_spans(level, selection));
    for (const std::string& name : names) {
        const auto node = std::find_if(level.nodes.begin(), level.nodes.end(),
                                       [&](const Node& own) { return own.name == name; });
        const auto index = static_cast<int>(node - level.nodes.begin());
        if (node != level.nodes.end() && (names.size() == 1 || !is_tied(level, index))) {
            remove_node(level, index);
        }
    }
}

void recolour_all(Level& level, const Selection& selection, const std::string& colour) {
    check(level, selection);
    for (const int detail : selection.details) {
        recolour(level.decor[detail], colour);
    }
}

Selection duplicate(Level& level, const Selection& selection) {
    check(level, selection);
    std::vector<Decor> copies;
    for (const int detail : selection.details) {
        copies.push_back(level.decor[detail]);
    }
    Selection made = put_in(level, copies, copies.empty() ? 0 : selection.details.back() + 1);
    place(level, made, {.shift = copy_offset});
    return made;
}

Selection raise(Level& level, const Selection& selection) { return restack(level, selection, 1); }

Selection lower(Level& level, const Selection& selection) { return restack(level, selection, -1); }

} // namespace tangle::editor
