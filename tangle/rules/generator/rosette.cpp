// A rim of pins round a core of one to four, cut into triangular facets. The rim is one rope, and
// the others wander along the edges of the facets.
#include "rules/generator/rosette.h"

#include <algorithm>
#include <array>

#include "rules/geometry/polyline.h"
#include "rules/geometry/series.h"

namespace tangle {
namespace {

constexpr Point centre{50, 74};

struct Style {
    const char* title = "";
    Point radii{};    ///< Of the rim.
    double bulge = 0; ///< How far the middle of a rim span stands out, as a share of its chord.
    double lean = 0;  ///< How far along the chord that middle is.
    bool sharp = false;
};

constexpr std::array styles{
    Style{"Gem", {38, 50}, 0, 0.5, true}, Style{"Flower", {30, 33}, 0.38, 0.5, false},
    Style{"Star", {27, 30}, 0.55, 0.5, true}, Style{"Pinwheel", {29, 32}, 0.42, 0.95, true},
    Style{"Parasol", {43, 48}, -0.12, 0.5, false}};

using Edge = std::pair<int, int>;

void add_ring(Level& level, const char* name, int count, Point radii, double first_turn) {
    for (int i = 0; i < count; ++i) {
        const Point way =
            count > 1 ? direction(first_turn + static_cast<double>(i) / count) : Point{};
        level.nodes.push_back(
            {.name = name + std::to_string(i + 1),
             .at = rounded(centre + Point{radii.x * way.x, radii.y * way.y}, 10)});
    }
}

/// Zips the rim to the core, adding a facet at each step. Returns the edges inside the rim.
std::vector<Edge> cut_facets(Level& level, int rim, int core) {
    std::vector<Edge> edges;
    const auto add_edge = [&](int a, int b) {
        const Edge edge{std::min(a, b), std::max(a, b)};
        if (a != b && std::find(edges.begin(), edges.end(), edge) == edges.end()) {
            edges.push_back(edge);
        }
    };

    std::vector<int> middle;
    for (int outer = 0, inner = 0; outer < rim || inner < core;) {
        const int a = outer % rim;
        const int b = rim + inner % core;
        add_edge(a, b);
        if (inner == core || (outer < rim && (2 * outer + 1) * core <= (2 * inner + 1) * rim)) {
            level.decor.push_back({.region = {a, ++outer % rim, b}});
        } else {
            const int next = rim + ++inner % core;
            add_edge(b, next);
            middle.push_back(b);
            if (core > 1) {
                level.decor.push_back({.region = {a, next, b}});
            }
        }
    }
    if (core > 2) {
        level.decor.push_back({.region = middle});
    }
    return edges;
}

Rope draw_rim(const Level& level, int rim, const Style& style) {
    Rope rope;
    for (int from = 0; from < rim; ++from) {
        Span span{.from = from, .to = (from + 1) % rim};
        const Point a = level.nodes[span.from].at;
        const Point chord = level.nodes[span.to].at - a;
        const Point tip = a + style.lean * chord + style.bulge * Point{chord.y, -chord.x};
        if (style.bulge != 0) {
            span.through = {{rounded(clamp(tip, {2, 2}, {98, 158}), 10), style.sharp}};
        }
        rope.spans.push_back(span);
    }
    return rope;
}

/// Takes up to `most` edges that follow on from each other.
Rope wander(std::vector<Edge>& edges, int most) {
    Rope rope;
    int at = edges.front().first;
    while (static_cast<int>(rope.spans.size()) < most) {
        const auto next = std::find_if(edges.begin(), edges.end(), [&](const Edge& edge) {
            return edge.first == at || edge.second == at;
        });
        if (next == edges.end()) {
            break;
        }
        rope.spans.push_back({.from = at, .to = next->first + next->second - at});
        at = rope.spans.back().to;
        edges.erase(next);
    }
    return rope;
}

bool core_is_tied(const Level& level) {
    std::vector<int> ends(level.nodes.size());
    for (const Rope& rope : level.ropes) {
        for (const Span& span : rope.spans) {
            ++ends[span.from];
            ++ends[span.to];
        }
    }
    return *std::min_element(ends.begin(), ends.end()) >= 2;
}

/// "#rrggbb". The hue is in turns from red, and the others are from 0 to 1.
std::string colour_of(double hue, double saturation, double lightness) {
    std::string colour = "#";
    for (const double offset : {0.0, 8.0, 4.0}) {
        const double twelfths = offset + 12 * hue;
        const double sector = twelfths - 12 * std::floor(twelfths / 12);
        const double slope = std::clamp(std::min(sector - 3, 9 - sector), -1.0, 1.0);
        const double level = lightness - saturation * std::min(lightness, 1 - lightness) * slope;
        const long byte = std::lround(255 * level);
        colour += "0123456789abcdef"[byte / 16];
        colour += "0123456789abcdef"[byte % 16];
    }
    return colour;
}

void paint(Level& level, Random& random) {
    const double hue = random.between(0, 1);
    const double spread = random.chance(0.3) ? 1 : random.between(0.1, 0.35);
    for (std::size_t i = 0; i < level.decor.size(); ++i) {
        const double round = static_cast<double>(i) / static_cast<double>(level.decor.size());
        const double shift = spread == 1 ? round : spread * std::abs(1 - 2 * round);
        level.decor[i].fill = colour_of(hue + shift, 0.8, i % 2 == 0 ? 0.68 : 0.8);
    }
    level.decor.push_back(
        {.path =
             "M16 20q1 5 6 6q-5 1-6 6q-1-5-6-6q5-1 6-6ZM84 122q1 4 5 5q-4 1-5 5q-1-4-5-5q4-1 5-5Z",
         .fill = colour_of(hue, 0.8, 0.65)});
}

} // namespace

std::optional<Level> draw_rosette(int ropes, int spans, Random& random) {
    const Style& style = styles[random.below(styles.size())];
    const int pins = std::max(5, (3 * spans + 4) / 5 + random.below(2));
    const int core = std::clamp(pins / 4 + random.below(2), 1, std::min(4, pins - 4));
    const int rim = pins - core;

    Level level{.title = style.title};
    const double first_turn = 0.75 + (random.chance(0.5) ? 0.5 / rim : 0);
    add_ring(level, "rim", rim, style.radii, first_turn);
    add_ring(level, "core", core, 0.4 * style.radii, first_turn);
    std::vector<Edge> edges = cut_facets(level, rim, core);
    random.shuffle(edges);

    level.ropes.push_back(draw_rim(level, rim, style));
    for (int left = spans - rim;
         left > 0 && !edges.empty() && static_cast<int>(level.ropes.size()) < ropes;) {
        level.ropes.push_back(wander(edges, left));
        left -= static_cast<int>(level.ropes.back().spans.size());
    }
    while (static_cast<int>(level.ropes.size()) < ropes) {
        std::vector<Span>& longest = std::max_element(level.ropes.begin(), level.ropes.end(),
                                                      [](const Rope& a, const Rope& b) {
                                                          return a.spans.size() < b.spans.size();
                                                      })
                                         ->spans;
        if (longest.size() < 2) {
            return std::nullopt;
        }
        const auto half = longest.begin() + static_cast<int>(longest.size() / 2);
        Rope cut_off{.spans = {half, longest.end()}};
        longest.erase(half, longest.end());
        level.ropes.push_back(std::move(cut_off));
    }
    if (!core_is_tied(level)) {
        return std::nullopt;
    }

    // Facets are small, and ropes as short as they are drawn would huddle in the board's middle.
    for (Rope& rope : level.ropes) {
        for (Span& span : rope.spans) {
            const double chord = distance(level.nodes[span.from].at, level.nodes[span.to].at);
            span.length = std::round(22 + chord + random.between(0, 8));
        }
    }
    paint(level, random);
    return level;
}

} // namespace tangle
