// An island: cables and bodies that may affect each other, laid out for the solver.
//
// Its points are numbered cable after cable. A ring repeats its first point at its end, and each
// cable is padded to a multiple of four lanes with massless copies of its last point. Segment i
// joins points i and i + 1. After the cables come two freedoms for each body, travel and then
// turning.
#pragma once

#include <array>
#include <vector>

#include "islands/contacts.h"
#include "islands/partition.h"
#include "model/attachment.h"
#include "model/cable.h"

namespace bight {

struct Member {
    Slot cable = 0;
    int first = 0;
    int end = 0; ///< One past its last point, which for a ring is the repeated one.
    bool closed = false;
    int hubs_from = 0; ///< Its part of `Island::member_hubs`.
    int hubs_to = 0;

    // From the step in hand.
    Bounds swept{}; ///< Of its points.
    Bounds bounds{};
    Bounds velocities{};
};

struct BodyMember {
    Slot body = 0;
    Bounds swept{};
};

struct PropertyRow {
    enum : int {
        mass,    ///< kg.
        damping, ///< 1/s.
        flat,    ///< 1 in a planar cable, else 0.
        radius,
        rest,         ///< m, of the segment; 1 where there is none.
        tensile,      ///< N: the segment's EA; 0 where there is none.
        bend,         ///< N·m: EI over length, at the point.
        bend_damping, ///< kg·m²/s.
        borne,        ///< N of push; see solver/buckling.h.
        count,
    };
};

/// Which segments a segment does not meet.
struct Exemption {
    int until = 0;                   ///< Later ones of its own cable, before this.
    int from_seam = 0;               ///< Those of its own ring from this on.
    int end = 0;                     ///< Where its own cable ends.
    std::array<int, 2> hubs{-1, -1}; ///< Those that lie by the same joint.
};

/// A pin, a grip, or an eyelet's hold on its point.
struct Hold {
    Slot attachment = 0;
    Spot spot{};

    // From the step in hand.
    Vec3 slipped{};
    Vec3 waived{};
    Vec3 offset{}; ///< From the cable to where it is held.
    Vec3 pull{};   ///< N on the cable.
    Vec3 mean_pull{};
    double stiffness = 0;
    double error = 0;
    double start_error = 0; ///< At the start of the substep.
};

/// A joint, or a tether.
struct Link {
    Slot attachment = 0;
    Spot spot{};
    Spot other{}; ///< For a tether, its body's travel.
    bool tether = false;

    // From the step in hand.
    Vec3 waived{};
    Vec3 gap{};
    Vec3 arm{};  ///< From a tether's body.
    Vec3 pull{}; ///< N on the cable at `spot`.
    Vec3 mean_pull{};
    double stiffness = 0;
    double error = 0;
    Vec3 start_pull{}; ///< At the start of the substep.
    double start_error = 0;
};

struct Eyelet {
    Slot attachment = 0;
    int point = 0;

    // From the step in hand.
    int running = 0;
    int blocked = 0; ///< The direction in which it has no more cable to run.
    double slid = 0; ///< m in this substep, towards the cable's first end.
    int start_running = 0;
};

/// A pair that is near but not in contact. Its slack is the gap that it had when it was listed.
struct WatchedPair {
    int own;
    int other;
    float slack;
    float due; ///< It is clear until its segments' travel in the substep adds up to this.
};

struct WatchedFeature {
    Contacts::Key key{};
    float slack = 0;
};

/// A solid that can move.
struct NearSolid {
    Slot collider = 0;
    Pose pose{};       ///< When it was listed.
    double margin = 0; ///< m that it may move from there.
    double lever = 0;  ///< m that a radian of turning counts as.
};

struct BallRow {
    enum : int {
        centre, ///< Of each point's ball, which moves with the island as a whole.
        size = centre + 3,
        fixed_centre, ///< Of its ball in the world.
        fixed_size = fixed_centre + 3,
        count,
    };
};

/// What might come into contact while each point stays in its balls. This is only a cache: no
/// result depends on when it was made.
struct Watch {
    Table<BallRow> balls;
    std::vector<WatchedPair> pairs;
    std::vector<WatchedPair> planar_pairs;
    std::vector<WatchedFeature> features;
    std::vector<NearSolid> solids;
    Vec3
        start_shift{}; ///< Of the moving balls, at the two ends of the substep. Any would be right.
    Vec3 now_shift{};
    Bounds fixed_bounds{};
    bool pairs_listed = false;
    bool solids_listed = false;
    std::uint64_t solids_edition = 0;
};

struct Outcome {
    Pace pace{};
    double reached = 0; ///< The share of the step that was simulated.
    bool lagged = false;
    bool stirred = false;
    int substeps = 0;
    int iterations = 0;
    int overloaded = -1; ///< A segment that must break. The step is then left unfinished.
    std::vector<Freed> let_go;
    std::vector<Touch> met; ///< Contacts that closed, but for most repeats of the same two things.

    void note(const Touch& touch) {
        constexpr std::ptrdiff_t remembered = 48;
        const auto same = [&](const Touch& known) {
            return known.cable == touch.cable && known.other == touch.other &&
                   known.kind == touch.kind;
        };
        if (std::none_of(met.rbegin(), met.rbegin() + std::min(std::ssize(met), remembered),
                         same)) {
            met.push_back(touch);
        }
    }
};

struct Island {
    std::vector<Member> members; ///< By rising slot.
    std::vector<BodyMember> bodies;
    int extent = 0; ///< Of the cables' points, with padding.
    int size = 0;   ///< With the bodies' freedoms.

    Table<PropertyRow> properties;
    std::vector<int> member_of;
    std::vector<Exemption> exemptions;
    std::vector<int> member_hubs;
    std::vector<Hold> holds;
    std::vector<Link> links;
    std::vector<Eyelet> eyelets;
    std::vector<Feed> feeds;
    std::vector<Freed> freed; ///< Sorted.
    Partition partition;

    bool uniform = true;  ///< Every two of its cables collide, and none is jointed.
    bool collides = true; ///< It has a cable that is not planar.
    bool drags = false;   ///< It has planar cables that drag where they cross.
    bool breakable = false;
    double stiffest = 0; ///< 1/s²: the greatest ratio of bending stiffness to inertia.
    double straight_enough =
        2; ///< A lone cable whose directions agree by this cannot touch itself.
    double cable_mass = 0;
    double total_mass = 0; ///< With their weights.

    Contacts pair_contacts;
    Contacts solid_contacts;
    Contacts crossings;
    Watch watch;

    bool asleep = false;
    bool stale = true; ///< Something fixed to its cables, or their rest lengths, has changed.
    bool stepped = false;
    std::uint64_t ended = 0; ///< The step in which it last became spare.
    Outcome outcome;

    [[nodiscard]] const Member& member_at(int point) const { return members[member_of[point]]; }

    [[nodiscard]] const Member& member_for(Slot cable) const {
        return *std::lower_bound(
            members.begin(), members.end(), cable,
            [](const Member& member, Slot slot) { return member.cable < slot; });
    }

    /// Nothing in it can move in z.
    [[nodiscard]] bool planar() const { return !collides && bodies.empty(); }
    [[nodiscard]] bool changes_length() const { return !feeds.empty() || !eyelets.empty(); }
    [[nodiscard]] int contact_count() const {
        return pair_contacts.size() + solid_contacts.size() + crossings.size();
    }

    /// The index of a body's travel. Its turning is next.
    [[nodiscard]] int freedom_of(Slot body) const {
        const auto found = std::lower_bound(
            bodies.begin(), bodies.end(), body,
            [](const BodyMember& member, Slot slot) { return member.body < slot; });
        return extent + 2 * static_cast<int>(found - bodies.begin());
    }
};

} // namespace bight
