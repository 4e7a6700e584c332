// The state of an island's points while it is solved, in one row for each number.
#pragma once

#include <vector>

#include "system/layout.h"
#include "system/substep.h"

namespace bight {

struct MotionRow {
    enum : int {
        // A `Node`, at the start of the substep.
        start,
        velocity = start + 3,
        last_move = velocity + 3,
        last_kick = last_move + 3,
        resting = last_kick + 3,
        start_tension = resting + 3,

        start_rest,      ///< m: `rest` at the start of the substep, if the layout changes length.
        rest,            ///< m: each segment's rest length.
        tension,         ///< N, elastic and viscous, by the last iteration's linear model.
        now,             ///< The iterate: Newton's present guess at the positions.
        base = now + 3,  ///< Where the integrator measures the new velocity from.
        goal = base + 3, ///< Where the point would go under gravity and air drag alone.

        // The cables' shape at the iterate, measured before each assembly.
        tangent = goal + 3,
        stretched = tangent + 3,  ///< m: each segment's length.
        inverse_rest,             ///< 1/m; zero where there is no segment.
        moment,                   ///< N·m: of bending, at each point.
        bend_weight = moment + 3, ///< N·m: the stiffness of bending, elastic and viscous.

        count,
    };
};

/// Sums of squares over an island's points, weighted by mass.
struct Jolt {
    double kick = 0;  ///< Of the changes of velocity in the substep.
    double jerk = 0;  ///< Of how those differ from the changes in the substep before.
    double speed = 0; ///< Of the velocities: twice the kinetic energy.
};

struct Motion : MotionRow, Table<MotionRow> {
    /// What has last been done to the rows. Assertions check the order by it.
    enum class Stage : std::uint8_t {
        loaded,   ///< Only the nodes and rest lengths are there.
        guessed,  ///< There is an iterate.
        measured, ///< The cables' shape is that of the iterate.
        accepted, ///< The iterate has become the start of the next substep.
    };

    /// Makes room for an island, whose nodes are to be loaded next.
    void fit(const Layout& layout) {
        reserve(layout.size + 1);
        swept.resize(layout.members.size() + layout.bodies.size());
        stage = Stage::loaded;

        // Kernels read one column past the end, where another island may have left anything.
        for (const int row : {start, now, base, moment}) {
            vectors(row).set(layout.extent, {});
        }
        (*this)[bend_weight][layout.extent] = 0;

        // The kernels of the plane do not write z, and others read it.
        if (layout.planar()) {
            std::fill_n(vectors(tangent).row(2), layout.extent, 0.0);
        }
    }

    /// How each point's kick differed from the one before. An accepted substep leaves that in the
    /// rows of `goal`, which it no longer needs.
    [[nodiscard]] VecRows jerks() {
        assert(stage == Stage::accepted);
        return vectors(goal);
    }

    /// N: the force of bending on the points where cable meets and leaves a slider. The terms that
    /// bend its legs add that up in the rows of `moment`, which the kernels leave at zero there.
    [[nodiscard]] VecRows shears() {
        assert(stage == Stage::measured);
        return vectors(moment);
    }

    /// Copies the first columns of one vector's rows to another's.
    void copy(int from, int to, int columns) {
        for (int axis = 0; axis < 3; ++axis) {
            std::copy_n((*this)[from + axis], columns, (*this)[to + axis]);
        }
    }

    /// The value of a vector at a place on a cable.
    [[nodiscard]] Vec3 at(int row, Spot spot) const {
        return vectors(row).between(spot.point, spot.share);
    }

    [[nodiscard]] Segment segment(int row, int index) const {
        return {vector(row, index), vector(row, index + 1)};
    }

    /// Where a body is at the start of the substep. `travel` is its first freedom.
    [[nodiscard]] Pose start_pose(const Layout& layout, int travel) const {
        return layout.body_at(travel).course.pose_at(substep.from, vector(start, travel),
                                                     vector(start, travel + 1));
    }

    /// Where it is in the iterate.
    [[nodiscard]] Pose pose(const Layout& layout, int travel) const {
        return layout.body_at(travel).course.pose_at(substep.to, vector(now, travel),
                                                     vector(now, travel + 1));
    }

    /// How far it turns from the one to the other, which may be more than a whole turn.
    [[nodiscard]] Vec3 turn(const Layout& layout, int travel) const {
        const Course::Parabola& turning = layout.body_at(travel).course.turning;
        return turning.at(substep.to) - turning.at(substep.from) + vector(now, travel + 1) -
               vector(start, travel + 1);
    }

    Substep substep;
    Stage stage = Stage::loaded;
    bool compressed = false; ///< Whether the iterate pushes any cable past its buckling load.

    /// The boxes swept in the step so far: by each cable's points, and then by each body's solids.
    std::vector<Bounds> swept;
};

} // namespace bight
