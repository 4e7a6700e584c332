#pragma once

#include <array>
#include <vector>

#include "base/bounds.h"
#include "base/segments.h"
#include "base/slots.h"
#include "base/table.h"
#include "model/material.h"
#include "model/trend.h"

namespace bight {

/// One point's motion. The solver loads these sixteen doubles, in this order, into its rows.
struct Node {
    Vec3 position{};
    Vec3 velocity{};
    Vec3 last_move{};   ///< The change of position in the last substep.
    Vec3 last_kick{};   ///< The change of velocity in the last substep.
    Vec3 resting{};     ///< Where it was when its island last stirred.
    double tension = 0; ///< N, in the segment that starts here.
};

/// An island that has waited for so many steps is solved, whatever that costs.
inline constexpr int longest_wait = 16;

/// s for which an island keeps a ceiling on its energy, after it was last hard to solve.
inline constexpr double wary_seconds = 0.1;

/// The state of an island's control of its substeps and of its sleep. Each cable has a copy, so
/// that islands can merge and split.
struct Pace {
    double last_substep = 0; ///< s; zero if the nodes' last changes cannot be built on.
    int halvings = 0;        ///< How often the longest substep is halved.
    bool striding = false;   ///< Two substeps are taken as one; see solver/strides.h.
    int easy_substeps = 0;   ///< How many in a row were solved in few iterations.
    double quiet = 0;        ///< s since the island last stirred.

    bool placed = false; ///< It, or a solid by it, has been put there since the last substep.

    // For the ceiling on its energy; see solver/reserve.h.
    double wary = 0;           ///< s for which that is still kept.
    double reserve = far_away; ///< J that its motion may gain. `far_away` if that is not known.

    // For the budget.
    bool rebuilt = false;  ///< Its island has ended since the last step.
    int waited = 0;        ///< The steps in a row in which it was not solved at all.
    double shove_work = 0; ///< What getting out of the way of solids took in the last step.

    void merge(const Pace& other) {
        last_substep = last_substep == other.last_substep ? last_substep : 0;
        halvings = std::max(halvings, other.halvings);
        striding = striding && other.striding;
        easy_substeps = std::min(easy_substeps, other.easy_substeps);
        quiet = std::min(quiet, other.quiet);
        placed = placed || other.placed;
        wary = std::max(wary, other.wary);
        reserve = reserve == other.reserve ? reserve : far_away;
        waited = std::max(waited, other.waited);
        shove_work = std::max(shove_work, other.shove_work);
    }
};

/// A place on a cable: a share of the way from a point to the next.
struct Spot {
    int point = 0;
    double share = 0;
};

/// A point that passes freely through a solid, with the segments on either side of it.
struct Freed {
    Slot collider = 0;
    int point = 0;

    friend auto operator<=>(const Freed&, const Freed&) = default;
};

/// A cable or a collider that a cable has touched lately, so that touching it is no new event.
struct RecentTouch {
    Slot slot = 0;
    bool solid = false;
    double absent = 0; ///< s since they last touched.
};

/// A change to one segment's rest length, spread over the step.
struct Feed {
    int segment = 0;
    double metres = 0;
    double ramp = 0; ///< As much of `Trend::ramp` as it takes, as a share of `metres`.

    /// The share of it that is made between two shares of the step.
    [[nodiscard]] double share_between(double from, double to) const {
        return to - from + ramp * (lead_of_ramp(to) - lead_of_ramp(from));
    }
};

/// The engine adds points for resolution, which `World::points` leaves out; see
/// editing/resolution.h.
enum class Origin : std::uint8_t {
    user,
    wanted,   ///< Added, and wanted by a bend when that was last looked at.
    unwanted, ///< Added, and may go.
};

/// What a cable has lost by thinning; see editing/thinning.h. It is empty if that is nothing.
struct Thinning {
    std::vector<int> kept{};    ///< For each point: its number among the user's.
    std::vector<double> rest{}; ///< m, between each two of the user's points.
};

struct Cable {
    Material material{};
    bool closed = false;
    double spacing = 0; ///< m: the length that reeling and eyelets keep segments near.
    double seam = 0;    ///< m: the user's `along` of a ring's first point; see editing/seam.h.
    std::vector<Node> nodes;
    std::vector<double> rest; ///< m, for each segment.

    /// Where each point comes from. It is empty if all are the user's.
    std::vector<Origin> origins;
    Thinning thinning; ///< No cable is both thinned and refined.

    std::vector<Slot> fixtures; ///< Sorted.
    std::vector<Freed> freed;   ///< Sorted.
    std::vector<RecentTouch> recent_touches;
    std::array<double, 2> to_reel{}; ///< m, by `End`.
    std::array<Trend, 2> winches{};  ///< By `End`.
    Vec3 side{}; ///< The y axis of its first segment's material, of any length. Zero is "up".
    Pace pace{};
    bool asleep = false;
    bool just_woke = false; ///< It has woken, and no event has said so yet.
    bool misplaced = true;  ///< It may have been put inside a solid since the last step.

    // What follows can be worked out from the above.
    std::vector<Vec3> points;
    std::vector<Vec3> users_points; ///< If it is refined or thinned.
    std::vector<double> users_rest; ///< The rest lengths between those.
    double longest = 0;             ///< m: of its segments.
    std::vector<double> arc;        ///< `along` for each point, and then for a ring its length.
    Bounds bounds{};                ///< Of the points.
    Bounds velocities{};
    Slot island = no_slot;

    // The step in hand. Its result stands aside until no island has to be stepped again.
    Scratch<Node> next_nodes;
    std::vector<double> next_rest;
    Bounds next_bounds{};
    Bounds next_velocities{};
    Bounds swept{};                         ///< Of its points in that step.
    std::array<std::vector<Feed>, 2> feeds; ///< By `End`.
    int proxy = -1;                         ///< Its box in the `Gatherer`.

    [[nodiscard]] int segment_count() const { return count_of(rest); }
    [[nodiscard]] double length() const { return arc.back(); }
    [[nodiscard]] bool is_refined() const { return !origins.empty(); }
    [[nodiscard]] bool is_thinned() const { return !thinning.kept.empty(); }
    [[nodiscard]] bool is_resampled() const { return is_refined() || is_thinned(); }
    [[nodiscard]] bool is_added(int point) const {
        return is_refined() && origins[point] != Origin::user;
    }
    [[nodiscard]] int after(int point) const {
        return point + 1 == count_of(nodes) ? 0 : point + 1;
    }

    [[nodiscard]] Segment segment(int index) const {
        return {nodes[index].position, nodes[after(index)].position};
    }

    /// A unit vector along a segment.
    [[nodiscard]] Vec3 direction(int index) const {
        const Vec3 span = segment(index).span();
        const double size = bight::length(span);
        return size > 0 ? span / size : Vec3{1, 0, 0};
    }

    /// Whether a segment spans clearly less than its length, as a leg of an eyelet or a slider may.
    /// That is not split until it has let the slack out, which any other would do with a bang.
    [[nodiscard]] bool has_slack(int index) const {
        constexpr double taut_share = 0.97;
        return bight::length(segment(index).span()) < taut_share * rest[index];
    }

    /// Keeps `side` across the first segment, which may have turned.
    void carry_side() {
        const Vec3 span = segment(0).span();
        side -= (dot(side, span) / (dot(span, span) + 1e-300)) * span;
        if (dot(side, side) < 0.25) {
            side = dot(side, side) > 1e-18 ? unit(side) : perpendicular(direction(0));
        }
    }

    /// The share is zero if the place is on a point, and a ring's length is its first point.
    [[nodiscard]] Spot spot(double along) const;
    [[nodiscard]] double along(Spot spot) const;
    [[nodiscard]] Node node_at(Spot spot) const;

    /// From a distance along the cable's points to the user's name for that place, and back.
    [[nodiscard]] double users_along(double along) const {
        return seam > 0 && along + seam >= length() ? along + seam - length() : along + seam;
    }
    [[nodiscard]] double own_along(double along) const {
        return along < seam ? along - seam + length() : along - seam;
    }

    void attach(Slot fixture);

    /// Returns whether the point was not free of that solid yet.
    bool free(Freed point);

    /// For a cable with no past: sets each segment's tension by how far it is stretched.
    void take_tension_from_strain();

    /// Brings `arc` up to date with `rest`.
    void measure();

    /// Brings what the user sees up to date with `points` and `rest`.
    void find_users_points();

    /// Makes a point one that the user sees, and that is not taken out again for resolution.
    void show(int point);

    /// Brings all that can be worked out up to date with `nodes` and `rest`.
    void publish();
};

/// What two different cables do where they meet, joints aside.
Meeting meeting_of(const Cable& one, const Cable& other);

} // namespace bight
