// An island as the solver sees it: a copy of all that it needs to know of the island's cables and
// bodies. It does not change during a step.
//
// Points are numbered cable after cable. A ring repeats its first point at its end, and each cable
// is padded to a multiple of four lanes with massless copies of its last point. Segment i joins
// points i and i + 1. After the cables come two freedoms for each body, travel and then turning.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "model/body.h"
#include "system/partition.h"

namespace bight {

/// One of an island's cables.
struct Member {
    Slot cable = 0;
    int first = 0; ///< Its first point.
    int end = 0;   ///< One past its last point, which for a ring is the repeated one.
    bool closed = false;
    bool asleep = false;    ///< It is a sleeper, and stands still; see islands/sleepers.h.
    int junctions_from = 0; ///< Its part of `Layout::junctions`.
    int junctions_to = 0;
    double spacing = 0; ///< m: as `Cable::spacing`.
    double finest = 0;  ///< m: the same, or the shortest segment if it has been refined.
    double length = 0;  ///< m, unstretched, at the start of the step.
    double plane = 0;   ///< m: the z of a planar cable.
    Material material{};
};

/// One of an island's bodies.
struct BodyMember {
    Slot body = 0;
    int colliders_from = 0; ///< Its part of `Layout::body_colliders`.
    int colliders_to = 0;
    double mass = 0; ///< kg.
    MassMatrix inertia{};
    Vec3 steady_force{}; ///< The part of the cables' pull that is in the course already.
    Vec3 steady_torque{};
    Course course{};
};

/// What is known of each point, and of the segment that starts there.
struct PropertyRow {
    enum : int {
        mass,    ///< kg.
        damping, ///< 1/s.
        flat,    ///< 1 in a cable that keeps to a plane, else 0.
        radius,
        rest,          ///< m, of the segment at the start of the step; 1 where there is none.
        tensile,       ///< N: the segment's EA; 0 where there is none.
        bend,          ///< N·m: EI over length, at the point.
        bend_damping,  ///< kg·m²/s.
        buckling_load, ///< N of push beyond which it is helped to buckle; see terms/buckling.h.
        count,
    };
};

/// The segments that one segment does not collide with.
struct Exemption {
    int until = 0;     ///< Later segments of its own cable are exempt, up to but not with this one.
    int from_seam = 0; ///< In a ring, so are those from this one to `end`.
    int end = 0;       ///< Where its own cable ends.

    /// The junctions that it lies by, or -1. Two segments by the same junction are exempt.
    std::array<int, 2> junctions{-1, -1};

    /// Rises at each slider whose legs may lie in each other. Only a noose's junction exempts
    /// two segments of one cable with the same number, so that a knot beside a joint stays a knot.
    int leg = 0;
};

struct Layout {
    std::vector<Member> members;    ///< By rising slot.
    std::vector<BodyMember> bodies; ///< By rising slot.
    int extent = 0;                 ///< The number of the cables' points, with padding.
    int size = 0;                   ///< The same, with the bodies' freedoms.

    Table<PropertyRow> properties;
    std::vector<int> member_of; ///< For each point.
    std::vector<Exemption> exemptions;
    std::vector<int>
        junctions; ///< Of each member in turn. A junction is joints that share a place.
    std::vector<std::uint8_t> nooses; ///< For each junction: whether it ties a cable to itself.
    std::vector<Slot> body_colliders;
    Partition partition;

    bool uniform = true;         ///< Every two of its cables collide, and none is jointed.
    bool collides = true;        ///< It has a cable that does not pass over others.
    bool breakable = false;      ///< It has a cable with a breaking tension.
    bool rings = false;          ///< It has a stiff rod whose vibration is followed.
    bool sleepers = false;       ///< It has a cable that is asleep.
    bool thinned = false;        ///< It has a cable that has been thinned.
    bool tassels = false;        ///< All its cables are short and simple; see stepping/flocks.h.
    bool changes_length = false; ///< Some term changes rest lengths during the step.

    /// A lone cable cannot touch itself while every segment advances in one direction by more
    /// than this share of its length. It is over 1 where no such share is known.
    double straight_enough = 2;

    int points_in_flow = 0;   ///< Of the cables that have a drag coefficient.
    double priority = 0;      ///< The highest of its cables'.
    double thinnest = 0;      ///< m: the least radius.
    double least_damping = 0; ///< 1/s.
    /// 1/s²: the stiffness, for each kilogram, with which the matrix's bound on bending resists the
    /// turning of a whole cable. It is a mean over the cables, by mass.
    double false_stiffness = 0;

    double cable_mass = 0; ///< kg.
    double total_mass = 0; ///< kg, with the cables' weights.

    [[nodiscard]] const Member& member_at(int point) const { return members[member_of[point]]; }

    [[nodiscard]] const Member& member_for(Slot cable) const {
        return *std::lower_bound(
            members.begin(), members.end(), cable,
            [](const Member& member, Slot slot) { return member.cable < slot; });
    }

    /// kg.
    [[nodiscard]] double mass_with_bodies() const {
        double mass = total_mass;
        for (const BodyMember& body : bodies) {
            mass += body.mass;
        }
        return mass;
    }

    /// Whether nothing in it can move in z, so that it is solved in two dimensions.
    [[nodiscard]] bool planar() const { return !collides && bodies.empty(); }

    /// The index of a body's travel. Its turning is next.
    [[nodiscard]] int freedom_of(Slot body) const {
        const auto found = std::lower_bound(
            bodies.begin(), bodies.end(), body,
            [](const BodyMember& member, Slot slot) { return member.body < slot; });
        return extent + 2 * static_cast<int>(found - bodies.begin());
    }

    [[nodiscard]] const BodyMember& body_at(int travel) const {
        return bodies[(travel - extent) / 2];
    }

    [[nodiscard]] std::span<const Slot> colliders_of(const BodyMember& body) const {
        return {body_colliders.data() + body.colliders_from,
                body_colliders.data() + body.colliders_to};
    }

    /// What two of its cables do where they meet. Planar ones that are joined do not drag.
    [[nodiscard]] Meeting meeting(const Member& one, const Member& two) const;

    /// The same for two segments, which also pass each other if they lie by the same junction.
    [[nodiscard]] Meeting meeting(int own, int other) const;
};

} // namespace bight
