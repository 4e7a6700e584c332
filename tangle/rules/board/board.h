// A level in play: ropes in the engine, two fingers, and the count.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "rules/level/level.h"

namespace tangle {

inline constexpr int ticks_per_second = 60;
inline constexpr int finger_count = 2;

/// All that a player can do. It takes effect in the tick it is stamped with.
struct Command {
    enum class Kind : std::uint8_t { grab, drag, release };

    int tick = 0;
    Kind kind = Kind::drag;
    int finger = 0;
    Hold hold{}; ///< For `grab`.
    Point to{};  ///< For `drag`: where the held thing is wanted.
};

/// One counted crossing. Where two spans cross, the one with the higher number lies on top.
struct Marker {
    int id = 0; ///< The same for as long as the crossing lasts.
    Point at{};
    int span = 0;
    int over_span = -1; ///< The span on top, or
    int over_node = -1; ///< the node that `span` lies under.
};

/// Where everything lies: enough to go on from, whatever the solver.
struct Pose {
    std::vector<Point> nodes{};
    std::vector<Polyline> spans{};
    std::vector<double> lengths{}; ///< Of the spans; rings change them.
};

/// A copy is cheap, and goes on exactly as the original would.
class Board {
public:
    /// The level's start, with its ropes hanging. Throws `Error` if the level is not valid.
    explicit Board(const Level& level);
    Board(const Level& level, const Pose& pose);

    void apply(const Command& command);
    void step();

    [[nodiscard]] const Level& level() const;
    [[nodiscard]] int tick() const;
    [[nodiscard]] Point node(int index) const;
    [[nodiscard]] std::span<const Point> curve(int span) const;
    [[nodiscard]] std::span<const Marker> markers() const;
    [[nodiscard]] bool won() const;
    [[nodiscard]] bool at_rest() const;
    [[nodiscard]] Pose pose() const;
};

} // namespace tangle
