// A level: a line drawing made of ropes, and how it starts tangled. See docs/levels.md.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rules/point.h"

namespace tangle {

inline constexpr double board_width = 100;
inline constexpr double board_height = 160;

/// The corners of the box that pins stay in.
inline constexpr Point pin_min{5, 5};
inline constexpr Point pin_max{95, 150};

/// Nearer 1, ropes are too taut to move; by 1.5 most wins leave hooks beside the pins.
inline constexpr double usual_slack = 1.3;

inline constexpr double rope_width = 1.2;

/// Resting pins keep this far from each other and from fixed nodes, so that each can be picked.
inline constexpr double pin_spacing = 8;

inline constexpr double shortest_span = 6;
inline constexpr double longest_span = 400;

/// A span may start this many times too short, as after rounding; the pins give way.
inline constexpr double allowed_overreach = 1.02;

/// The widths of a coil. It takes up as much of its span's length as it is wide.
inline constexpr double smallest_coil = 7;
inline constexpr double largest_coil = 16;
inline constexpr int max_span_coils = 2;

inline constexpr int max_decor = 200;
inline constexpr int max_nodes = 40;
inline constexpr int max_spans = 60;
inline constexpr int max_moves = 200;
inline constexpr int max_move_points = 100;
inline constexpr int max_move_ticks = 1200;

enum class NodeKind : std::uint8_t { pin, anchor, peg, ring, bead };

struct Node {
    std::string name{};
    NodeKind kind = NodeKind::pin;
    Point at{};                   ///< Its place in the picture.
    std::optional<Point> start{}; ///< Where it starts, if not `at`. A fixed node stays there.
    std::optional<Point> home{};  ///< A pin's place in a winning layout.
};

/// A point that a span's stroke passes through in the picture.
struct Waypoint {
    Point at{};
    bool sharp = false; ///< A corner, where the stroke would otherwise be smooth.
};

/// A loop in a span, which counts as a crossing until it is shaken or pulled out.
struct Coil {
    double share = 0.5; ///< How far along the span, from 0 to 1.
    double size = 10;   ///< Its width. A positive one turns clockwise, going along the span.
};

/// A rope from one tie to the next.
struct Span {
    int from = 0; ///< An index into `Level::nodes`.
    int to = 0;
    std::vector<Waypoint> through{};
    std::optional<double> length{}; ///< By default, the rope's slack times the length as drawn.
    Polyline lie{};                 ///< Points it is laid through at the start, as over a peg.
    std::vector<Coil> coils{};      ///< Those that it starts with.
};

/// One stroke of the drawing. Each span begins where the one before it ends.
struct Rope {
    std::vector<Span> spans{};
    std::string colour{};          ///< "#rrggbb", or empty to take one from the palette.
    std::optional<double> slack{}; ///< By default, the level's.
    bool smooth = false;           ///< Whether the stroke flows through its nodes without corners.
};

struct Circle {
    Point centre{};
    double radius = 1;
};

/// Colour and detail that only the reveal shows. Exactly one of the three shapes is set.
struct Decor {
    std::vector<int> region{}; ///< Nodes in order round an area; its edge follows their spans.
    std::optional<Circle> circle{};
    std::string path{}; ///< SVG path data.

    std::string fill{}; ///< "#rrggbb" or "#rrggbbaa"; empty for none.
    std::string stroke{};
    double width = 1;
    bool front = false; ///< Over the ropes, not behind them.
};

/// What a finger holds: a pin or a bead, or else a place on a span.
struct Hold {
    int node = -1;
    int span = -1;      ///< Spans are numbered through the level, rope after rope, from 0.
    double share = 0.5; ///< How far along the span, from 0 to 1.

    friend bool operator==(const Hold&, const Hold&) = default;
};

/// One gesture, told so that it can be played on a board that lies a little differently: take hold
/// of the thing wherever it is, carry it along `path`, perhaps shake it, and let go.
struct Move {
    Hold hold{};
    Polyline path{};
    /// If set, the points of `path` are evenly spaced in time over so many ticks. Otherwise the
    /// hand goes at its usual speed.
    int ticks = 0;
    bool shake = false;
    bool keep = false; ///< Holds on until the next move, made by the other finger, is over.
    int wait = 30;     ///< Ticks from letting go to the next move.
};

/// What a designer says of a level, and the bots prove.
enum class Claim : std::uint8_t {
    no_blind_win,      ///< No blind strategy wins.
    greedy_fails,      ///< Greedy play fails.
    needs_slack,       ///< Moving pins alone does not solve it.
    needs_shake,       ///< A rope must be shaken: holding it or gathering it does not free it.
    punishes_hoarding, ///< Pulling all the slack into any one span does not win.
    shake_pays         ///< Without shaking, the solver fails or takes half as many moves again.
};

struct Level {
    std::string title{};
    std::string idea{}; ///< One line on what makes it worth playing.
    std::string chapter{};
    double slack = usual_slack;
    std::vector<Node> nodes{};
    std::vector<Rope> ropes{};
    std::vector<Decor> decor{};
    std::vector<Claim> claims{};
    std::vector<Move> key{}; ///< The designer's own moves, which the solver tries first.
    std::vector<Move> solution{};
};

inline Point start_of(const Node& node) { return node.start.value_or(node.at); }

bool has_coils(const Level& level);
Level without_coils(Level level);

inline bool is_fixed(NodeKind kind) { return kind != NodeKind::pin && kind != NodeKind::bead; }

inline double radius_of(NodeKind kind) {
    if (kind == NodeKind::peg) {
        return 4;
    }
    return kind == NodeKind::bead ? 2.2 : 3;
}

/// Throws `Error` unless a board can be made of the level.
void validate(const Level& level);

/// As `validate`, but the ropes need not reach the nodes' starting places.
void validate_drawing(const Level& level);

} // namespace tangle
