// The watch: neighbour lists (Verlet lists) of what might come into contact while each point stays
// in a ball. They are only a cache, and no result depends on when they were made.
#pragma once

#include <array>
#include <vector>

#include "system/contacts.h"

namespace bight {

/// In radii: how far above a face a point may be for that to take over its contact with the face
/// that it has left. A guess can lift it off for a moment. Faces are watched from this far.
inline constexpr double take_over_reach = 1.5;

struct BallRow {
    enum : int {
        centre,
        size = centre + 3, ///< m: the radius.
        count,
    };
};

/// A ball for each point. The balls for solids are fixed in the world. Those for pairs of segments
/// move with the island as a whole, so that cables that fly together stay in theirs.
struct Balls : Table<BallRow> {
    explicit Balls(bool is_fixed) : fixed(is_fixed) {}

    bool fixed;

    /// How far the balls have moved, by the start of the substep and by the iterate. Any shift
    /// gives a complete list; one that follows the cables gives a list that lasts.
    Vec3 start_shift{};
    Vec3 now_shift{};
};

/// Two segments that are near, but not in contact.
struct WatchedPair {
    int own;
    int other;
    float clearance; ///< m between their surfaces, with their points at their balls' centres.
    float due;       ///< m: they are clear until their travel in the substep adds up to this.
};

struct PairWatch {
    Balls balls{false};
    std::vector<WatchedPair> colliding;
    std::vector<WatchedPair> crossing; ///< Pairs that drag where one lies across the other.
    bool listed = false;               ///< Whether the lists are those of the balls.
};

/// A point or a segment, and a feature of a solid that is near it but not in contact.
struct WatchedFeature {
    Contacts::Key key{};
    float clearance = 0; ///< m, as for a pair.
    float due = -1;      ///< The same.

    /// A plane with the feature and the cable's radius behind it. A cable that slides along a
    /// solid, or is carried by it, stays in front for long. `side` is zero where none is known.
    std::array<float, 3> side{};
    float slack = 0;       ///< m more that a point must keep from a face while it has a contact.
    std::uint8_t span = 0; ///< 1 if the feature meets a segment, and 0 if a point.
    bool carried = false;  ///< Whether the plane is in the solid's frame, and not in the world.
    double front = 0;      ///< m along `side`.
};

/// A segment, and an edge of a still surface that is near it; see search/surface_watch.h.
struct WatchedEdge {
    Segment edge{}; ///< In the world.
    Contacts::Key key{};
    float clearance = 0; ///< m, as for a pair.
    float due = -1;      ///< The same.
};

/// A point, and a triangle of a still surface that is near it.
struct WatchedFace {
    /// Four planes, one in each column: through each side and facing out, and then the triangle's
    /// own. The rows are their normals' x, y and z, and how far in front the point's ball's centre
    /// is.
    std::array<std::array<float, lane_count>, 4> planes{};
    Contacts::Key key{};
};

/// A solid that can move, and that the list allows for.
struct NearSolid {
    Slot collider = 0;
    Pose pose{};       ///< When it was listed.
    double margin = 0; ///< m that it may move from there.
    double lever = 0;  ///< m that a radian of turning counts as.
};

struct SolidWatch {
    Balls balls{true};
    std::vector<WatchedFeature> features;
    std::vector<WatchedEdge> edges;
    std::vector<WatchedFace> faces;
    std::vector<NearSolid> solids;
    Bounds bounds{};           ///< Round all the balls.
    bool listed = false;       ///< Whether the lists are those of the balls.
    std::uint64_t edition = 0; ///< The `Scenery::solids_edition` that they were made from.

    [[nodiscard]] bool is_empty() const {
        return features.empty() && edges.empty() && faces.empty();
    }
};

/// How far points get from their balls' centres in the substep.
struct Strays {
    std::vector<float> segments; ///< The more of each segment's two points, rounded up.

    void fit(int extent) { ensure_size(segments, extent + lane_count); }
};

/// Eight boxes of the broad phase's tree, in floats, relative to the island's first point.
struct alignas(32) BoxBlock {
    static constexpr int width = 8;
    std::array<std::array<float, width>, 3> low;
    std::array<std::array<float, width>, 3> high;
};

/// Scratch memory for listing pairs.
struct PairTree {
    std::vector<BoxBlock> boxes;
    std::vector<std::uint8_t> renewed; ///< For each block: a bit for each box with a new ball.
    std::vector<int> level_start;      ///< Of each level of `boxes`, and then their end.
    ContactIndex contacts;             ///< The pairs that need no watching, since they touch.
};

/// Scratch memory for looking through a watch, several times in one substep.
struct Looks {
    struct SeenRow {
        enum : int { position, moved = position + 3, count };
    };

    Strays strays;
    Table<SeenRow>
        seen; ///< The iterate at the last look, and how far that was from the one before.
    std::vector<float> travels; ///< m that each segment has gone from look to look.
    std::vector<int> due;       ///< The watched edges that the look in hand measures.
    bool looked = false;        ///< Whether there has been a look in this substep.

    void fit(int extent) {
        strays.fit(extent);
        seen.reserve(extent + 1);
        ensure_size(travels, extent + lane_count);
    }
};

} // namespace bight
