// Cables that press on each other and turn together, as in a knot or a lashing.
//
// Friction acts between centre lines, which move against each other whenever the whole turns. The
// surfaces do not, since each cable rolls with the rest, but a cable has no roll of its own to say
// so. A bundle's turn stands in for it: friction meets only the motion that is left over.
//
// The turn is the one that best fits how the bundle's points move across their cables. Motion along
// them does not count, or a loop that slides round a line would seem to turn with it. A turn that
// hardly shows in that way counts as none.
#pragma once

#include <span>
#include <vector>

#include "base/union_find.h"
#include "model/scenery.h"
#include "system/motion.h"

namespace bight {

class Contacts;

struct BundlePoint {
    int index = 0;  ///< In the layout.
    int before = 0; ///< Its neighbours on its cable, or itself at an end.
    int after = 0;
    double weight = 0; ///< m: the length of cable that it stands for.
    Vec3 arm{};        ///< From the bundle's middle, at the iterate.
    Vec3 tangent{};    ///< At the iterate.
};

class Bundle {
public:
    int from = 0; ///< Its part of `Bundles::points`.
    int to = 0;
    bool wound = false;   ///< It lies on a solid that turns, as on a drum.
    bool is_free = false; ///< If not, it is only wound, and its turn counts as none.
    Vec3 turn{}; ///< In the substep: a vector v becomes v' with v' - v = turn × (v + v') / 2.

    /// Measures its shape at the iterate, and its turn.
    void measure(const Motion& motion, std::span<BundlePoint> points);

    /// The turn that small moves of its points amount to. `move_of` takes a point's index.
    template <class Moves>
    [[nodiscard]] Vec3 turn_by(std::span<const BundlePoint> points, const Moves& move_of) const {
        Vec3 travel;
        Vec3 moment;
        for (const BundlePoint& point : points) {
            const Vec3 move = across(point, move_of(point.index));
            travel += move;
            moment += cross(point.arm, move);
        }
        return lightness_ * (moment - transposed_times(drift_, travel));
    }

    /// The transpose of that: adds forces to its points that have this torque, and no sum.
    void add_torque(std::span<const BundlePoint> points, Vec3 torque, VecRows forces) const;

private:
    /// Motion along a cable counts this much, so that the fit is never singular.
    static constexpr double lengthwise_weight = 1e-3;

    /// A move as the fit weighs it.
    static Vec3 across(const BundlePoint& point, Vec3 move) {
        return point.weight *
               (move - ((1 - lengthwise_weight) * dot(point.tangent, move)) * point.tangent);
    }

    Mat3 drift_{};     ///< The travel of the whole that looks most like a turn.
    Sym3 lightness_{}; ///< Takes the moment of the moves to the turn.
};

/// An island's bundles in the substep in hand.
class Bundles {
public:
    struct TurnRow {
        enum : int {
            turn,             ///< Three rows: its bundle's turn, or none.
            wound = turn + 3, ///< 1 if its bundle is `wound`, else 0.
            count,
        };
    };

    void clear() {
        all.clear();
        points.clear();
    }

    /// Finds them from the contacts that bear a load at the start of the substep.
    void find(const Layout& layout, const Motion& motion, const Scenery& scenery,
              const Contacts& pairs, const Contacts& solids);

    /// Measures them at the iterate, and sets `turns`.
    void measure(const Motion& motion, const Contacts& pairs);

    /// The index of the bundle that holds both sides of a contact, or -1.
    [[nodiscard]] int holding(int own, int other) const {
        return of_segment_[own] == of_segment_[other] ? of_segment_[own] : -1;
    }

    [[nodiscard]] std::span<const BundlePoint> points_of(const Bundle& bundle) const {
        return {points.data() + bundle.from, points.data() + bundle.to};
    }

    std::vector<Bundle> all;
    std::vector<BundlePoint> points;
    Table<TurnRow> turns; ///< For each contact between cables.

private:
    /// What is known of a run of segments along one cable, and then of all that are joined to it.
    struct Run {
        int first = 0;
        int end = 0;
        int first_run = 0; ///< Of its group.
        int contacts = 0;
        double pressed = 0;  ///< N, between cables.
        double grounded = 0; ///< N, against solids that do not turn.
        double wound = 0;    ///< N, against those that do.
        int bundle = -1;
    };

    void find_runs(const Layout& layout, const Contacts& pairs);
    void join_runs(const Contacts& pairs);
    void ground_runs(const Layout& layout, const Motion& motion, const Scenery& scenery,
                     const Contacts& solids);
    void list_points(const Layout& layout);

    std::vector<int> of_segment_; ///< A run while they are found, and then a bundle; or -1.
    std::vector<Run> runs_;
    UnionFind groups_;
};

} // namespace bight
