// One thread's scratch memory, and the island that it is stepping.
#pragma once

#include <vector>

#include "base/union_find.h"
#include "bight/diagnostics.h"
#include "islands/layout.h"
#include "solver/crew.h"
#include "solver/separators.h"

namespace bight {

struct Kernels;

struct WorkRow {
    enum : int {
        // A `Node`, at the start of the substep.
        start,
        velocity = start + 3,
        last_move = velocity + 3,
        last_kick = last_move + 3,
        resting = last_kick + 3,
        start_tension = resting + 3,

        start_rest,
        rest,
        tension,
        now,             ///< The iterate.
        base = now + 3,  ///< Where the integrator measures the new velocity from.
        goal = base + 3, ///< Where the point would go under gravity and air drag alone.

        // The linear system: blocks on the diagonal, blocks that join each point to the next, the
        // unbalanced force, and the solution.
        diagonal = goal + 3,
        joining = diagonal + 6,
        force = joining + 6,
        change = force + 3,

        tangent = change + 3,
        stretched = tangent + 3, ///< m: each segment's length.
        inverse_rest,
        moment, ///< Of bending, at each point.
        bend_weight = moment + 3,

        seen, ///< The iterate at which the watched pairs were last looked at.
        count = seen + 3,

        // Conjugate gradients take the place of the blocks, once those are factorised.
        descent = diagonal,
        direction = diagonal + 3,
        own_response = joining,
        response = joining + 3,

        stray = diagonal, ///< m: scratch for the search for contacts, which comes between solves.
    };
};

/// Variable-step BDF2, as solver/advance.cpp explains.
struct Substep {
    double from = 0; ///< Shares of the step.
    double to = 0;
    double seconds = 0;
    double history = 0; ///< The weight of the last substep's changes.
    double reach = 0;   ///< s: the implicit part of the substep.
    double inertia = 0; ///< 1/s²: a kilogram's stiffness, 1 / reach².
    double leeway = 0;  ///< In segments: how far a spring may pull a point off its course.
    double creep = 0;   ///< The viscous part of stretch's stiffness, as a share of the elastic.
    double viscous = 1; ///< The factor by which friction's give stiffens against quick motion.
};

/// How far an iterate is from the solution, each measure in its own terms.
struct Errors {
    double strain = 0; ///< Of the worst segment.
    double law = 0;    ///< In R: overlap that the contact's force does not account for.
    double excess = 0; ///< In R: motion owed to a contact that pulled, or gripped too hard.
    double holds = 0;  ///< As a share of what is tolerated.
};

/// Sums of squares over an island, weighted by mass.
struct Jolt {
    double kick = 0; ///< Of the changes of velocity in the substep.
    double jerk = 0; ///< Of how those differ from the last ones.
};

/// Where a moving collider is in the substep.
struct Placement {
    Pose start_pose{};
    Pose now_pose{};
    Frame start{};
    Frame now{};
    std::uint64_t stamp = 0;
};

/// One point, and if it names a zone that zone's sums; see solver/zones.h.
struct ZonePoint {
    enum class Footing : std::uint8_t { none, carried, still };

    Vec3 wanted{}; ///< The move that it was going to make.
    Vec3 carried{};
    Footing footing = Footing::none;
    Footing zone_footing = Footing::none;
    Vec3 zone_move{};
    double zone_mass = 0;
};

/// Eight boxes of the broad phase's tree, in floats, relative to the island's first point.
struct alignas(32) BoxBlock {
    static constexpr int width = 8;
    std::array<std::array<float, width>, 3> low;
    std::array<std::array<float, width>, 3> high;
};

struct Workspace {
    static constexpr int factor_doubles = 27 * lane_count;    ///< For each row of a batch.
    static constexpr int remainder_doubles = 21 * lane_count; ///< For each batch.
    static constexpr int block_doubles = 16;                  ///< For each point.

    State* state = nullptr;
    Island* island = nullptr;
    const Kernels* kernels = nullptr;
    double step_seconds = 0;
    bool guarded = true;
    bool breaking = true; ///< Whether an overloaded cable ends the step.
    Substep substep;
    bool pushed = false; ///< Whether the iterate pushes any cable harder than it bears.

    Table<WorkRow> rows;
    Aligned<double> factors;    ///< Of the strands, row by row.
    Aligned<double> remainders; ///< What each batch leaves for its separators.
    VecRows solving{};          ///< The rows that substitution reads or writes.
    Separators<InSpace> separators;
    Separators<InPlane> plane_separators;
    Layout layout;
    Crew crew;

    // Contacts add to one record for each point, which is cheaper than adding to fifteen rows. The
    // records are zero between uses.
    Aligned<double> contact_records;
    std::vector<std::uint8_t> loaded; ///< For each four points: whether they have anything in them.

    std::vector<BoxBlock> boxes;
    std::vector<std::uint8_t>
        renewed;                  ///< For each block: a bit for each box with a new ball in it.
    std::vector<int> level_start; ///< Of each level of `boxes`, and then their end.
    std::vector<float> segment_strays;
    std::vector<float> segment_travels;
    bool pairs_seen = false;        ///< Whether they have been looked at in this substep.
    std::vector<int> first_contact; ///< For each point: a list through `next_contact`.
    std::vector<int> next_contact;
    std::vector<Contacts::Key> found;
    std::vector<std::pair<Contacts::Key, Vec3>> old_crossings;
    std::vector<int> unsafe_pairs; ///< Contacts whose path the guard could not prove clear.
    std::vector<int> unsafe_solids;
    std::vector<int> body_contacts;
    std::vector<Vec3> body_arms; ///< For each of those, from the body's centre.
    std::vector<Bounds> chunks;  ///< Round each few points' balls.

    std::vector<Placement> placements; ///< By collider.
    std::vector<float> solid_drifts;
    std::uint64_t stamp = 0; ///< Changes whenever colliders may have moved.

    UnionFind zones;
    std::vector<ZonePoint> zone_points;

    double (*clock)() = nullptr;
    double last_lap = 0;
    StageTimes times;

    [[nodiscard]] VecRows vectors(int row) { return rows.vectors(row); }

    void clear_separators() {
        island->planar() ? plane_separators.clear(island->partition)
                         : separators.clear(island->partition);
    }

    /// Adds to the block between two points that are separators, and to its mirror.
    void couple_points(int row, int column, const Mat3& block) {
        if (island->planar()) {
            plane_separators.couple_points(row, column,
                                           {{block.x.x, block.x.y}, {block.y.x, block.y.y}});
        } else {
            separators.couple_points(row, column, block);
        }
    }

    /// Books the time since the last lap to a stage.
    void lap(double StageTimes::*stage) {
        if (clock != nullptr) {
            const double time = clock();
            times.*stage += time - last_lap;
            last_lap = time;
        }
    }

    /// Lists the contacts by their own side, for `has_contact`.
    void index_contacts(const Contacts& contacts) {
        first_contact.assign(island->extent, -1);
        ensure_size(next_contact, contacts.size());
        for (int index = 0; index < contacts.size(); ++index) {
            next_contact[index] = std::exchange(first_contact[contacts.own[index]], index);
        }
    }

    [[nodiscard]] bool has_contact(const Contacts& contacts, Contacts::Key key) const {
        int index = first_contact[key.own];
        while (index >= 0 &&
               (contacts.other[index] != key.other || contacts.feature[index] != key.feature)) {
            index = next_contact[index];
        }
        return index >= 0;
    }
};

} // namespace bight
