// Lines such as a hand draws, and pictures made of them, for the editor's tests.
#pragma once

#include <cmath>
#include <filesystem>

#include "formats/files.h"
#include "rules/editor/draft.h"
#include "rules/editor/findings.h"
#include "rules/editor/strokes.h"
#include "rules/geometry/polyline.h"
#include "rules/level/drawing.h"
#include "rules/level/level_json.h"
#include "rules/random.h"

namespace tangle::editor {

inline Polyline shaky(const Polyline& line, std::uint64_t seed = 1) {
    Random random(seed);
    Polyline drawn = resampled(line, static_cast<int>(arc_length(line) / 2));
    for (Point& point : drawn) {
        point = random.near(point, 0.35);
    }
    return drawn;
}

inline Polyline arc(Point centre, double radius, double turns) {
    Polyline line;
    for (int step = 0; step <= 60; ++step) {
        const double angle = 2 * M_PI * turns * step / 60;
        line.push_back(centre + radius * Point{std::cos(angle), std::sin(angle)});
    }
    return line;
}

/// A square of four pins, drawn in one stroke.
inline Level square_level() {
    Level level;
    add_stroke(level, Polyline{{20, 30}, {80, 30}, {80, 90}, {20, 90}, {20, 30}});
    return level;
}

inline Polyline rectangle(Point low, Point high) {
    return {low, {high.x, low.y}, high, {low.x, high.y}, low};
}

inline Level drawn_by_hand(const std::vector<Polyline>& lines, std::uint64_t seed = 1) {
    Draft draft(Level{});
    for (const Polyline& line : lines) {
        draft.preview([&](Level& level) { add_stroke(level, shaky(line, seed++)); });
        draft.commit();
    }
    return draft.level();
}

/// Walls, a roof, a door, a window and a chimney.
inline std::vector<Polyline> house_lines() {
    return {rectangle({20, 70}, {80, 130}),
            {{20, 70}, {50, 35}, {80, 70}},
            {{28, 130}, {28, 100}, {44, 100}, {44, 130}},
            rectangle({54, 84}, {72, 102}),
            {{62, 49}, {62, 32}, {73, 32}, {73, 62}}};
}

/// A body, and two wheels that cross its lower edge.
inline std::vector<Polyline> car_lines() {
    return {
        {{8, 105}, {8, 82}, {26, 82}, {36, 60}, {66, 60}, {76, 82}, {92, 82}, {92, 105}, {8, 105}},
        arc({29, 105}, 11, 1),
        arc({71, 105}, 11, 1)};
}

/// A frame, and a cross that overshoots it a little.
inline std::vector<Polyline> window_lines() {
    return {rectangle({20, 40}, {80, 110}), {{50, 37}, {50, 114}}, {{17, 75}, {83, 75}}};
}

inline Level shipped_level(const std::string& name) {
    return read_level(bight::formats::read_file("tangle/levels/" + name + ".json"));
}

inline std::vector<Level> shipped_levels() {
    std::vector<Level> levels;
    for (const auto& entry : std::filesystem::directory_iterator("tangle/levels")) {
        if (entry.path().extension() == ".json") {
            levels.push_back(shipped_level(entry.path().stem()));
        }
    }
    return levels;
}

inline int node_named(const Level& level, const std::string& name) {
    const auto is_named = [&](const Node& node) { return node.name == name; };
    return static_cast<int>(std::find_if(level.nodes.begin(), level.nodes.end(), is_named) -
                            level.nodes.begin());
}

/// The level after an edit that is made as the editor makes it.
inline Level edited(const Level& level, const Draft::Edit& edit) {
    Draft draft(level);
    draft.preview(edit);
    return draft.level();
}

inline std::string obstacle_words(const Level& level) {
    return obstacle(level).value_or(Finding{}).words;
}

/// The furthest that a point of `line` is from the picture.
inline double miss(const Level& level, const Polyline& line) {
    const std::vector<DrawnSpan> spans = draw_spans(level);
    double worst = 0;
    for (const Point point : line) {
        double nearest = INFINITY;
        for (const DrawnSpan& span : spans) {
            nearest = std::min(nearest, nearest_on(span.stroke, point).distance);
        }
        worst = std::max(worst, nearest);
    }
    return worst;
}

} // namespace tangle::editor
