#include "values.h"

#include "rules/level/names.h"

namespace tangle::binding {
namespace {

using emscripten::val;

val describe(Point point) {
    val pair = val::array();
    pair.call<void>("push", point.x, point.y);
    return pair;
}

val describe_nodes(const Level& level) {
    val nodes = val::array();
    for (const Node& node : level.nodes) {
        val item = val::object();
        item.set("name", node.name);
        item.set("kind", std::string(name_of(node.kind)));
        item.set("at", describe(node.at));
        item.set("radius", radius_of(node.kind));
        nodes.call<void>("push", item);
    }
    return nodes;
}

val describe_spans(const Level& level, const std::vector<Polyline>& curves) {
    val spans = val::array();
    std::size_t index = 0;
    std::size_t first = 0;
    for (const DrawnSpan& span : draw_spans(level)) {
        const std::size_t count = curves.empty() ? 0 : curves[index++].size();
        val item = val::object();
        item.set("rope", span.rope);
        item.set("from", span.from);
        item.set("to", span.to);
        item.set("colour", rope_colour(level, span.rope));
        item.set("first", first);
        item.set("count", count);
        item.set("picture", svg_path(span.stroke));
        spans.call<void>("push", item);
        first += count;
    }
    return spans;
}

val describe_decor(const Level& level) {
    val all = val::array();
    for (const Decor& decor : level.decor) {
        val item = val::object();
        item.set("path", decor_path(level, decor));
        item.set("fill", decor.fill);
        item.set("stroke", decor.stroke);
        item.set("width", decor.width);
        item.set("front", decor.front);
        all.call<void>("push", item);
    }
    return all;
}

} // namespace

val describe(const Level& level, const std::vector<Polyline>& curves) {
    val info = val::object();
    info.set("title", level.title);
    info.set("idea", level.idea);
    info.set("chapter", level.chapter);
    info.set("nodes", describe_nodes(level));
    info.set("spans", describe_spans(level, curves));
    info.set("decor", describe_decor(level));
    info.set("ropeWidth", rope_width);
    return info;
}

val describe(const Board& board, const Hold& hold) {
    const Point at = board.place(hold);
    val item = val::object();
    item.set("node", hold.node);
    item.set("span", hold.span);
    item.set("share", hold.share);
    item.set("x", at.x);
    item.set("y", at.y);
    return item;
}

val describe(const Board& board, const Move& move) {
    val path = val::array();
    for (const Point point : move.path) {
        path.call<void>("push", describe(point));
    }
    val item = val::object();
    item.set("hold", describe(board, move.hold));
    item.set("path", path);
    item.set("shake", move.shake);
    item.set("keep", move.keep);
    item.set("wait", move.wait);
    item.set("ticks", move.ticks);
    return item;
}

val describe(const Board& board, const std::vector<Move>& moves) {
    val all = val::array();
    for (const Move& move : moves) {
        all.call<void>("push", describe(board, move));
    }
    return all;
}

Hold read_hold(const val& hold) {
    const int node = hold["node"].as<int>();
    if (node >= 0) {
        return {.node = node};
    }
    return {.span = hold["span"].as<int>(), .share = hold["share"].as<double>()};
}

namespace {

Move read_move(const val& move) {
    const auto count_or = [&](const char* name, int fallback) {
        return move[name].isNumber() ? std::clamp(move[name].as<int>(), 0, max_move_ticks)
                                     : fallback;
    };
    Move read{.hold = read_hold(move["hold"]),
              .ticks = count_or("ticks", 0),
              .shake = move["shake"].isTrue(),
              .keep = move["keep"].isTrue(),
              .wait = count_or("wait", 0)};
    const val path = move["path"];
    for (int i = 0; i < path["length"].as<int>(); ++i) {
        const Point point{path[i][0].as<double>(), path[i][1].as<double>()};
        if (std::isfinite(point.x) && std::isfinite(point.y)) {
            read.path.push_back(point);
        }
    }
    return read;
}

} // namespace

std::vector<Move> read_moves(const val& moves) {
    std::vector<Move> read(moves["length"].as<std::size_t>());
    for (std::size_t i = 0; i < read.size(); ++i) {
        read[i] = read_move(moves[i]);
    }
    return read;
}

OnProgress listener(const val& on_progress) {
    if (on_progress.isUndefined() || on_progress.isNull()) {
        return {};
    }
    return [on_progress](std::string_view stage, double done) {
        on_progress(std::string(stage), done);
    };
}

std::uint64_t seed_of(double number) {
    return std::abs(number) < 0x1p63 ? static_cast<std::uint64_t>(static_cast<std::int64_t>(number))
                                     : 0;
}

} // namespace tangle::binding
