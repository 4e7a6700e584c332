// Bending at the ends of the legs of a slider or an eyelet.
//
// kernels/cable_forces.h takes a segment's span over its rest length for its direction, and keeps
// the weight of each bend for the whole step. A leg's span and rest length change together as cable
// runs through, and both of those would resist that: a light bead would stick on a stiff rod.
//
// So this term takes those points over. A bend by θ has the energy EI θ² / 2l, where l is the mean
// of the two segments' lengths as they are in the iterate. That does not change as a slider runs
// along an even curve. With d = t₂ - t₁, the Hessian is that of EI |δd - d δl / l|² / 2l. As in the
// kernel, the matrix gets a bound on it, and `respond` takes the difference back.
//
// The two legs of a pulley make one such bend, so that a rail does not fold under its trolley.
#pragma once

#include <numeric>

#include "terms/stiff_bending.h"

namespace bight {

/// How far a solution is from right at the legs of a stiff cable, as `Errors::fixtures` has it. A
/// leg that it turns by δ is left with a false force of some EI δ² / l², which would hold it back.
inline double error_of_legs(const Layout& layout, const Motion& motion, VecView change, int entry,
                            int exit) {
    // What is tolerated: a move by so many radii, and a share of the tension. Some of the cable's
    // mass counts besides the slider's own.
    constexpr double tolerated_move = 1e-3;
    constexpr double tension_share = 0.005;
    constexpr double cable_share = 0.1;

    const Member& member = layout.member_at(entry);
    const Material& material = member.material;
    const double* masses = layout.properties[PropertyRow::mass];
    const double mass = std::accumulate(masses + entry, masses + exit + 1,
                                        cable_share * material.mass_per_metre * member.length);
    double worst = 0;
    for (const int leg : {entry - 1, exit}) {
        const Vec3 turn = cross(motion.vector(Motion::tangent, leg), change[leg + 1] - change[leg]);
        const double metres = std::max(motion[Motion::stretched][leg], member.spacing / 2);
        const double force = material.bend_stiffness * dot(turn, turn) / square(square(metres));
        worst = std::max(worst,
                         force / (tolerated_move * material.radius * motion.substep.inertia * mass +
                                  tension_share * std::abs(motion[Motion::start_tension][leg])));
    }
    return worst;
}

class LegBending : public Term {
public:
    void lay_out(const Layout& layout) {
        bending_.lay_out(layout);
        bends_.clear();
    }

    [[nodiscard]] bool may_work() const { return !bends_.empty(); }

    void add(const Slider& slider, const Site& site, Layout& layout) {
        const auto [entry, exit] = site.ends_of(slider);
        take_over(layout, entry, exit);
    }

    void add(const Eyelet& /*eyelet*/, const Site& site, Layout& layout) {
        const Member& member = layout.member_at(site.place.point);
        if (member.material.bends_through_eyelets(member.spacing)) {
            take_over(layout, site.place.point, site.place.point);
        }
    }

    void assemble(const Motion& motion, LinearSystem& system) {
        for (Bend& bend : bends_) {
            linearise(motion, bend);
            for (const int side : {0, 1}) {
                const int segment = bend.segments[side];
                const double bound = 2 * bend.weight / square(motion[Motion::stretched][segment]);
                system.add_between_ends(segment, bend.forces[side],
                                        axial(motion.vector(Motion::tangent, segment), 0, bound));
            }
        }
    }

    [[nodiscard]] bool responds(const Layout& layout, const Substep& substep) const {
        return !bends_.empty() && bending_.responds(layout, substep);
    }

    void respond(const Layout& layout, const Motion& motion, LinearSystem& system) const {
        for (const Bend& bend : bends_) {
            const std::array moves = moves_of(layout, bend, system.direction());
            const std::array resisted = resistance(motion, bend, moves);
            for (const int side : {0, 1}) {
                const int segment = bend.segments[side];
                const Vec3 bound =
                    2 * bend.weight * across(motion, segment, across(motion, segment, moves[side]));
                system.response().add(segment, bound - resisted[side]);
                system.response().add(segment + 1, resisted[side] - bound);
            }
        }
    }

    void update(const Layout& layout, const LinearSystem& system, Motion& motion) const {
        for (const Bend& bend : bends_) {
            const std::array resisted =
                resistance(motion, bend, moves_of(layout, bend, system.change()));
            for (const int side : {0, 1}) {
                if (bend.legs[side] != 0) {
                    motion.shears().add(bend.segments[side] + (bend.legs[side] > 0 ? 1 : 0),
                                        bend.legs[side] * (bend.forces[side] - resisted[side]));
                }
            }
        }
    }

private:
    struct Bend {
        std::array<int, 2> segments{};
        double stiffness = 0; ///< N·m²: EI.

        /// For each segment: 1 if it is a leg that leads to its slider, -1 if it leads away, or 0.
        std::array<int, 2> legs{};

        // For the iterate.
        double weight = 0;            ///< N·m: EI / l.
        Vec3 per_length{};            ///< 1/m: d / 2l.
        std::array<Vec3, 2> forces{}; ///< N on the later end of each segment.
    };

    void take_over(Layout& layout, int entry, int exit) {
        const Member& member = layout.member_at(entry);
        for (int point = entry - 1; point <= exit + 1; ++point) {
            layout.properties[PropertyRow::bend][point] = 0;
            layout.properties[PropertyRow::bend_damping][point] = 0;
        }
        if (member.material.bend_stiffness == 0 || member.material.has_shape()) {
            return;
        }
        if (entry - 1 > member.first) {
            bend_between(member, entry - 2, entry - 1).legs[1] = 1;
        }
        bend_between(member, entry - 1, exit).legs = {1, -1};
        if (exit + 2 < member.end) {
            bend_between(member, exit, exit + 1).legs[0] = -1;
        }
    }

    /// Two sliders with one point between them share the bend there.
    Bend& bend_between(const Member& member, int before, int after) {
        const auto known = std::find_if(bends_.begin(), bends_.end(), [&](const Bend& bend) {
            return bend.segments[0] == before;
        });
        return known != bends_.end()
                   ? *known
                   : bends_.emplace_back(Bend{{before, after}, member.material.bend_stiffness});
    }

    static void linearise(const Motion& motion, Bend& bend) {
        const auto [before, after] = bend.segments;
        const double* lengths = motion[Motion::stretched];
        const double metres = std::accumulate(lengths + before + 1, lengths + after,
                                              (lengths[before] + lengths[after]) / 2);
        const Vec3 turn =
            motion.vector(Motion::tangent, after) - motion.vector(Motion::tangent, before);

        // To the fourth order, θ² / 2 is c + c² / 6, where c = 1 - cos θ.
        const double bent = dot(turn, turn) / 2;
        const double energy = bend.stiffness / metres * bent * (1 + bent / 6);
        bend.weight = bend.stiffness / metres * (1 + bent / 3);
        bend.per_length = turn / (2 * metres);
        for (const int side : {0, 1}) {
            const int segment = bend.segments[side];
            bend.forces[side] = (side == 0 ? 1 : -1) * bend.weight * across(motion, segment, turn) +
                                energy / (2 * metres) * motion.vector(Motion::tangent, segment);
        }
    }

    /// The changes of the two segments' spans.
    static std::array<Vec3, 2> moves_of(const Layout& layout, const Bend& bend, VecView moves) {
        std::array<Vec3, 2> spans;
        for (const int side : {0, 1}) {
            spans[side] = moves[bend.segments[side] + 1] - moves[bend.segments[side]];
            spans[side].z = layout.planar() ? 0 : spans[side].z;
        }
        return spans;
    }

    /// The Hessian times such changes.
    static std::array<Vec3, 2> resistance(const Motion& motion, const Bend& bend,
                                          const std::array<Vec3, 2>& moves) {
        const auto [before, after] = bend.segments;
        const Vec3 first = motion.vector(Motion::tangent, before);
        const Vec3 second = motion.vector(Motion::tangent, after);
        const double grown = dot(first, moves[0]) + dot(second, moves[1]);
        const Vec3 moment =
            bend.weight * (across(motion, after, moves[1]) - across(motion, before, moves[0]) -
                           grown * bend.per_length);
        const double push = dot(moment, bend.per_length);
        return {-across(motion, before, moment) - push * first,
                across(motion, after, moment) - push * second};
    }

    /// The part of a vector across a segment, over the segment's length.
    static Vec3 across(const Motion& motion, int segment, Vec3 vector) {
        const Vec3 tangent = motion.vector(Motion::tangent, segment);
        return (vector - dot(vector, tangent) * tangent) / motion[Motion::stretched][segment];
    }

    StiffBending bending_; ///< A copy of that term, to ask whether it responds.
    std::vector<Bend> bends_;
};

} // namespace bight
