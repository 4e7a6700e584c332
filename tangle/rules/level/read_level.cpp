#include <algorithm>
#include <utility>

#include "formats/field.h"
#include "formats/spelling.h"
#include "rules/error.h"
#include "rules/level/level_json.h"
#include "rules/level/names.h"

namespace tangle {
namespace {

using bight::formats::Field;

constexpr bight::formats::JsonLimits limits{
    .max_bytes = bight::formats::mebibyte, .max_values = 100'000, .max_depth = 8};
constexpr std::size_t max_name_bytes = 60;
constexpr std::size_t max_line_bytes = 400;
constexpr std::size_t max_path_items = 400;
constexpr std::size_t max_decor_bytes = 8000;
constexpr double farthest = 1000;   ///< No coordinate is further from the board than this.
constexpr double least_size = 0.01; ///< A smaller length or radius would be written as 0.
constexpr double most_slack = 4;

// Of all the strokes together. Drawing them takes memory in proportion to each.
constexpr std::size_t max_stroke_points = 4000;
constexpr int max_stroke_length = 40'000;

Point read_point(Field field) {
    const auto numbers = field.numbers<2>(-farthest, farthest);
    return {numbers[0], numbers[1]};
}

/// A list of points, or one point by itself.
Polyline read_points(Field field) {
    const std::vector<Field> items = field.items(0, max_move_points);
    if (!items.empty() && items.front().is_number()) {
        return {read_point(field)};
    }
    Polyline points;
    for (const Field item : items) {
        points.push_back(read_point(item));
    }
    return points;
}

std::string read_colour(Field parent, std::string_view name) {
    const std::optional<Field> field = parent.find(name);
    if (!field) {
        return {};
    }
    const std::string& text = field->text();
    const bool fits = (text.size() == 7 || text.size() == 9) && text.front() == '#' &&
                      text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos;
    if (!fits) {
        field->fail("expected a colour such as \"#e4572e\", found " + bight::formats::quote(text));
    }
    return text;
}

Node read_node(Field field, std::string_view name) {
    field.allow({"kind", "at", "start", "home"});
    if (name.empty() || name.size() > max_name_bytes) {
        field.fail("a node's name must be 1 to 60 bytes long");
    }
    Node node{.name = std::string(name), .at = read_point(field["at"])};
    if (const auto kind = field.find("kind")) {
        node.kind = static_cast<NodeKind>(kind->choice(kind_names));
    }
    if (const auto start = field.find("start")) {
        node.start = read_point(*start);
    }
    if (const auto home = field.find("home")) {
        node.home = read_point(*home);
    }
    return node;
}

int read_node_name(Field field, const std::vector<Node>& nodes) {
    const std::string& name = field.text();
    std::vector<std::string_view> names;
    for (const Node& node : nodes) {
        if (node.name == name) {
            return static_cast<int>(names.size());
        }
        names.emplace_back(node.name);
    }
    field.fail("no node is named " + bight::formats::quote(name) +
               (names.empty() ? "" : "; " + bight::formats::suggest(name, names)));
}

Waypoint read_waypoint(Field field) {
    const std::vector<Field> items = field.items(2, 3);
    const bool sharp = items.size() == 3 && items[2].choice({"sharp"}) == 0;
    return {{items[0].number(-farthest, farthest), items[1].number(-farthest, farthest)}, sharp};
}

Coil read_coil(Field field) {
    constexpr double nearest_end = 0.1;
    field.allow({"coil", "size"});
    const Coil coil{.share = field["coil"].number(nearest_end, 1 - nearest_end),
                    .size = field.number_or("size", Coil{}.size, -largest_coil, largest_coil)};
    if (std::abs(coil.size) < smallest_coil) {
        field["size"].fail("must be 7 to 16, or -7 to -16 for a coil that turns anticlockwise");
    }
    return coil;
}

Rope read_rope(Field field, const std::vector<Node>& nodes) {
    field.allow({"path", "colour", "slack", "smooth"});
    Rope rope{.colour = read_colour(field, "colour"), .smooth = field.boolean_or("smooth", false)};
    if (const auto slack = field.find("slack")) {
        rope.slack = slack->number(1, most_slack);
    }

    const std::vector<Field> path = field["path"].items(2, max_path_items);
    if (!path.front().is_text() || !path.back().is_text()) {
        field["path"].fail("must begin and end with a node's name");
    }
    Span span{.from = read_node_name(path.front(), nodes)};
    for (const Field item : std::span(path).subspan(1)) {
        if (item.is_text()) {
            span.to = read_node_name(item, nodes);
            rope.spans.push_back(span);
            span = {.from = span.to};
        } else if (item.is_number()) {
            span.length = item.number(least_size, farthest);
        } else if (item.is_object() && item.find("coil")) {
            if (span.coils.size() == max_span_coils) {
                item.fail("a span can have " + std::to_string(max_span_coils) + " coils at most");
            }
            span.coils.push_back(read_coil(item));
        } else if (item.is_object()) {
            item.allow({"lie", "coil"});
            span.lie = read_points(item["lie"]);
        } else {
            span.through.push_back(read_waypoint(item));
        }
    }
    return rope;
}

void check_stroke_size(Field field, const Level& level) {
    std::size_t points = 0;
    double length = 0;
    for (const Rope& rope : level.ropes) {
        for (const Span& span : rope.spans) {
            Point from = level.nodes[span.from].at;
            for (const Waypoint& waypoint : span.through) {
                length += distance(std::exchange(from, waypoint.at), waypoint.at);
            }
            length += distance(from, level.nodes[span.to].at);
            points += span.through.size() + 1;
        }
    }
    if (points > max_stroke_points || length > max_stroke_length) {
        field.fail("the limit of the strokes is " + std::to_string(max_stroke_points) +
                   " points and " + std::to_string(max_stroke_length) + " units in all");
    }
}

Decor read_decor(Field field, const std::vector<Node>& nodes) {
    field.allow({"region", "circle", "path", "fill", "stroke", "width", "front"});
    Decor decor{.path = field.text_or("path", "", max_decor_bytes),
                .fill = read_colour(field, "fill"),
                .stroke = read_colour(field, "stroke"),
                .width = field.number_or("width", 1, 0, board_width),
                .front = field.boolean_or("front", false)};
    if (decor.path.find_first_not_of("MmLlHhVvCcSsQqTtAaZzEe0123456789+-., \n\t") !=
        std::string::npos) {
        field["path"].fail("expected SVG path data, such as \"M10 20 q5 -8 10 0\"");
    }
    if (const auto circle = field.find("circle")) {
        const auto numbers = circle->numbers<3>(-farthest, farthest);
        decor.circle = Circle{{numbers[0], numbers[1]}, circle->items()[2].number(least_size)};
    }
    for (const Field name : field.items_or_none("region", max_spans)) {
        decor.region.push_back(read_node_name(name, nodes));
    }

    const std::array shapes{!decor.region.empty(), decor.circle.has_value(), !decor.path.empty()};
    if (std::count(shapes.begin(), shapes.end(), true) != 1) {
        field.fail("needs one of \"region\", \"circle\" and \"path\"");
    }
    return decor;
}

Move read_move(Field field, const std::vector<Node>& nodes) {
    field.allow({"node", "span", "share", "to", "ticks", "shake", "keep", "wait"});
    Move move{.ticks = field.integer_or("ticks", 0, 0, max_move_ticks),
              .shake = field.boolean_or("shake", false),
              .keep = field.boolean_or("keep", false),
              .wait = field.integer_or("wait", Move{}.wait, 0, max_move_ticks)};
    if (field.find("node").has_value() == field.find("span").has_value()) {
        field.fail("needs one of \"node\" and \"span\"");
    }
    if (const auto node = field.find("node")) {
        move.hold.node = read_node_name(*node, nodes);
    } else {
        move.hold.span = field["span"].integer(0, max_spans - 1);
        move.hold.share = field.number_or("share", Hold{}.share, 0, 1);
    }
    if (const auto to = field.find("to")) {
        move.path = read_points(*to);
    }
    return move;
}

} // namespace

Level read_draft(std::string_view text, std::string_view source) {
    const bight::formats::Document document(text, source, limits);
    const Field root = document.root();
    if (root["format"].text() != level_format) {
        root["format"].fail("expected \"tangle-level\", found " +
                            bight::formats::quote(root["format"].text()));
    }
    root.version("version", level_version);
    root.allow({"format", "version", "title", "idea", "chapter", "slack", "nodes", "ropes", "decor",
                "claims", "key", "solution"});

    Level level{.title = root.text_or("title", "", max_line_bytes),
                .idea = root.text_or("idea", "", max_line_bytes),
                .chapter = root.text_or("chapter", "", max_line_bytes),
                .slack = root.number_or("slack", usual_slack, 1, most_slack)};
    const std::vector<std::string_view> names = root["nodes"].names();
    if (names.size() > max_nodes) {
        root["nodes"].fail("the limit is " + std::to_string(max_nodes));
    }
    for (const std::string_view name : names) {
        level.nodes.push_back(read_node(root["nodes"][name], name));
    }
    for (const Field rope : root["ropes"].items(0, max_spans)) {
        level.ropes.push_back(read_rope(rope, level.nodes));
    }
    check_stroke_size(root["ropes"], level);
    for (const Field decor : root.items_or_none("decor", max_decor)) {
        level.decor.push_back(read_decor(decor, level.nodes));
    }
    for (const Field claim : root.items_or_none("claims", claim_names.size())) {
        level.claims.push_back(static_cast<Claim>(claim.choice(claim_names)));
    }
    for (const Field move : root.items_or_none("key", max_moves)) {
        level.key.push_back(read_move(move, level.nodes));
    }
    for (const Field move : root.items_or_none("solution", max_moves)) {
        level.solution.push_back(read_move(move, level.nodes));
    }
    return level;
}

Level read_level(std::string_view text, std::string_view source) {
    Level level = read_draft(text, source);
    try {
        validate(level);
    } catch (const Error& error) {
        throw bight::formats::InputError(source, error.what());
    }
    return level;
}

} // namespace tangle
