#include <algorithm>

#include "formats/json_fwd.h"
#include "rules/level/decimal.h"
#include "rules/level/level_json.h"
#include "rules/level/names.h"

namespace tangle {
namespace {

using Items = std::vector<std::string>;

std::string joined(const Items& items, const std::string& between) {
    std::string text;
    for (const std::string& item : items) {
        text += (text.empty() ? "" : between) + item;
    }
    return text;
}

std::string in_quotes(std::string_view text) { return bight::formats::json_string(text); }
std::string list(const Items& items) { return "[" + joined(items, ", ") + "]"; }
std::string written(Point point) { return list({decimal(point.x), decimal(point.y)}); }

std::string written(const Polyline& points) {
    Items items;
    for (const Point point : points) {
        items.push_back(written(point));
    }
    return list(items);
}

/// The inside of a list or object of the top level, one item a line.
std::string lines(const Items& items) {
    return items.empty() ? "" : "\n    " + joined(items, ",\n    ") + "\n  ";
}

struct Fields {
    Items items;

    void add(std::string_view name, const std::string& value, bool wanted = true) {
        if (wanted) {
            items.push_back(in_quotes(name) + ": " + value);
        }
    }

    void add_text(std::string_view name, const std::string& text) {
        add(name, in_quotes(text), !text.empty());
    }

    [[nodiscard]] std::string on_one_line() const { return "{" + joined(items, ", ") + "}"; }
};

std::string node_name(const Level& level, int node) { return in_quotes(level.nodes[node].name); }

std::string written(const Node& node) {
    Fields fields;
    fields.add("kind", in_quotes(name_of(node.kind)), node.kind != NodeKind::pin);
    fields.add("at", written(node.at));
    fields.add("start", written(start_of(node)), node.start.has_value());
    fields.add("home", written(node.home.value_or(node.at)), node.home.has_value());
    return fields.on_one_line();
}

std::string written(const Level& level, const Rope& rope) {
    Items path;
    for (const Span& span : rope.spans) {
        if (path.empty()) {
            path.push_back(node_name(level, span.from));
        }
        if (span.length) {
            path.push_back(decimal(*span.length));
        }
        for (const Waypoint& waypoint : span.through) {
            path.push_back(waypoint.sharp
                               ? list({decimal(waypoint.at.x), decimal(waypoint.at.y), "\"sharp\""})
                               : written(waypoint.at));
        }
        if (!span.lie.empty()) {
            path.push_back("{\"lie\": " + written(span.lie) + "}");
        }
        for (const Coil& coil : span.coils) {
            path.push_back("{\"coil\": " + decimal(coil.share) +
                           ", \"size\": " + decimal(coil.size) + "}");
        }
        path.push_back(node_name(level, span.to));
    }

    Fields fields;
    fields.add("path", list(path));
    fields.add_text("colour", rope.colour);
    fields.add("slack", decimal(rope.slack.value_or(0)), rope.slack.has_value());
    fields.add("smooth", "true", rope.smooth);
    return fields.on_one_line();
}

std::string written(const Level& level, const Decor& decor) {
    Items region;
    for (const int node : decor.region) {
        region.push_back(node_name(level, node));
    }
    Fields fields;
    fields.add("region", list(region), !region.empty());
    if (const auto& circle = decor.circle) {
        fields.add("circle", list({decimal(circle->centre.x), decimal(circle->centre.y),
                                   decimal(circle->radius)}));
    }
    fields.add_text("path", decor.path);
    fields.add_text("fill", decor.fill);
    fields.add_text("stroke", decor.stroke);
    fields.add("width", decimal(decor.width), decor.width != Decor{}.width);
    fields.add("front", "true", decor.front);
    return fields.on_one_line();
}

std::string written(const Level& level, const Move& move) {
    Fields fields;
    if (move.hold.node >= 0) {
        fields.add("node", node_name(level, move.hold.node));
    } else {
        fields.add("span", std::to_string(move.hold.span));
        fields.add("share", decimal(move.hold.share), move.hold.share != Hold{}.share);
    }
    fields.add("to", move.path.size() == 1 ? written(move.path.front()) : written(move.path),
               !move.path.empty());
    fields.add("ticks", std::to_string(move.ticks), move.ticks > 0);
    fields.add("shake", "true", move.shake);
    fields.add("keep", "true", move.keep);
    fields.add("wait", std::to_string(move.wait), move.wait != Move{}.wait);
    return fields.on_one_line();
}

template <class Item> std::string written(const Level& level, const std::vector<Item>& things) {
    Items items;
    for (const Item& thing : things) {
        items.push_back(written(level, thing));
    }
    return "[" + lines(items) + "]";
}

} // namespace

std::string write_level(const Level& level) {
    Fields nodes;
    for (const Node& node : level.nodes) {
        nodes.add(node.name, written(node));
    }
    Items claims;
    for (const Claim claim : level.claims) {
        claims.push_back(in_quotes(name_of(claim)));
    }

    Fields fields;
    fields.add("format", in_quotes(level_format));
    const bool fits_version_1 =
        !has_coils(level) && std::find(level.claims.begin(), level.claims.end(),
                                       Claim::shake_pays) == level.claims.end();
    fields.add("version", std::to_string(fits_version_1 ? 1 : level_version));
    fields.add_text("title", level.title);
    fields.add_text("idea", level.idea);
    fields.add_text("chapter", level.chapter);
    fields.add("slack", decimal(level.slack), level.slack != usual_slack);
    fields.add("nodes", "{" + lines(nodes.items) + "}");
    fields.add("ropes", written(level, level.ropes));
    fields.add("decor", written(level, level.decor), !level.decor.empty());
    fields.add("claims", list(claims), !claims.empty());
    fields.add("key", written(level, level.key), !level.key.empty());
    fields.add("solution", written(level, level.solution), !level.solution.empty());
    return "{\n  " + joined(fields.items, ",\n  ") + "\n}\n";
}

} // namespace tangle
