// Cable running through an eyelet. A hold keeps one point at the eyelet, and this term passes rest
// length from the segment on one side of it to the segment on the other.
//
// While it runs, the two tensions differ by exactly the friction. That one equation gives the slide
// in terms of the three points' moves, which leaves a term of rank one in their matrix.
#pragma once

#include "terms/leg_bending.h"

namespace bight {

class Eyelets : public Term {
public:
    void lay_out() { runs_.clear(); }

    void add(const Eyelet& eyelet, const Site& site, Layout& layout) {
        runs_.push_back({site.fixture, site.place.point, eyelet.friction});
        layout.changes_length = true;
    }

    void couple(Partition::Needs& needs) const {
        for (const Run& run : runs_) {
            needs.couplings.emplace_back(run.point - 1, run.point);
            needs.couplings.emplace_back(run.point - 1, run.point + 1);
        }
    }

    bool load(const Fixtures& fixtures) {
        for (Run& run : runs_) {
            run.start_running = std::get<Eyelet>(fixtures[run.fixture]).running;
        }
        return false;
    }

    void begin() {
        for (Run& run : runs_) {
            run.running = run.start_running;
            run.blocked = 0;
            run.slid = 0;
        }
    }

    void assemble(const Layout& layout, const Motion& motion, LinearSystem& system) const {
        for (const Run& run : runs_) {
            if (run.running == 0) {
                continue;
            }
            const Imbalance imbalance = imbalance_at(layout, motion, run.point);
            const double surplus =
                (imbalance.value - run.running * run.friction) / imbalance.per_slide;
            const int first = run.point - 1;
            for (int row = 0; row < 3; ++row) {
                system.forces().add(first + row, surplus * imbalance.per_move[row]);
                for (int column = 0; column <= row; ++column) {
                    const double weight = (row == column ? -0.5 : -1) / imbalance.per_slide;
                    system.couple(first + row, first + column,
                                  weight *
                                      outer(imbalance.per_move[row], imbalance.per_move[column]));
                }
            }
        }
    }

    void update(const Layout& layout, const LinearSystem& system, Motion& motion, Errors& errors) {
        for (Run& run : runs_) {
            if (!take_slide(layout, system.change(), motion, run)) {
                errors.fixtures = far_away;
            }
            const Member& member = layout.member_at(run.point);
            if (member.material.bends_through_eyelets(member.spacing)) {
                errors.fixtures =
                    std::max(errors.fixtures,
                             error_of_legs(layout, motion, system.change(), run.point, run.point));
            }
        }
    }

    void accept() {
        for (Run& run : runs_) {
            run.start_running = run.running;
        }
    }

    void commit(Fixtures& fixtures) const {
        for (const Run& run : runs_) {
            std::get<Eyelet>(fixtures[run.fixture]).running = run.start_running;
        }
    }

private:
    struct Run {
        Slot fixture = 0;
        int point = 0;
        double friction = 0;   ///< N.
        int start_running = 0; ///< `running` at the start of the substep.
        int running = 0;       ///< As `Eyelet::running`.
        int blocked = 0;       ///< The direction in which it has no more cable to run.
        double slid = 0;       ///< m in this substep, towards the cable's first end.
    };

    /// The tension before an eyelet less the tension after it, as a linear function.
    struct Imbalance {
        double value = 0;
        double per_slide = 0;           ///< N that it falls by for each metre that runs.
        std::array<Vec3, 3> per_move{}; ///< Of the point before, the eyelet's own, and the next.
    };

    static Imbalance imbalance_at(const Layout& layout, const Motion& motion, int point) {
        const double* rest = motion[Motion::rest];
        const double* lengths = motion[Motion::stretched];
        const VecView tangents = motion.vectors(Motion::tangent);
        const double* start_tension = motion[Motion::start_tension];
        const double viscosity = motion.substep.stretch_viscosity;
        const double axial = (1 + viscosity) * layout.properties[PropertyRow::tensile][point];
        const double before = axial / rest[point - 1];
        const double after = axial / rest[point];
        const Vec3 first = -before * tangents[point - 1];
        const Vec3 last = -after * tangents[point];
        return {before * (lengths[point - 1] - rest[point - 1]) -
                    after * (lengths[point] - rest[point]) -
                    viscosity * (start_tension[point - 1] - start_tension[point]),
                before + after,
                {first, -first - last, last}};
    }

    static void slide(Motion& motion, Run& run, double metres) {
        run.slid += metres;
        for (const int side : {-1, 0}) {
            double& rest = motion[Motion::rest][run.point + side];
            rest += side < 0 ? metres : -metres;
            motion[Motion::inverse_rest][run.point + side] = 1 / rest;
        }
    }

    /// m that can run in a direction, before a segment is as short as it may be.
    static double spare_cable(const Layout& layout, const Motion& motion, int point, double way) {
        const double shortest = shortest_segment * layout.properties[PropertyRow::radius][point];
        return std::max(motion[Motion::rest][way > 0 ? point : point - 1] - shortest, 0.0);
    }

    /// Returns whether the eyelet was right to run, or to stick, in this solution.
    static bool take_slide(const Layout& layout, VecView change, Motion& motion, Run& run) {
        const Imbalance imbalance = imbalance_at(layout, motion, run.point);
        double difference = imbalance.value;
        for (int at = 0; at < 3; ++at) {
            difference += dot(imbalance.per_move[at], change[run.point - 1 + at]);
        }

        if (run.running == 0) {
            const int pulled = difference > 0 ? 1 : -1;
            if (spare_cable(layout, motion, run.point, pulled) < coincident ||
                std::abs(difference) <= 1.01 * run.friction + 1e-6) {
                return true;
            }
            run.running = pulled;
            return false;
        }

        const double wanted = (difference - run.running * run.friction) / imbalance.per_slide;
        if (run.friction > 0 && run.blocked == 0 && run.running * (run.slid + wanted) < 0) {
            slide(motion, run, -run.slid);
            run.running = 0;
            return false;
        }

        const double spare = spare_cable(layout, motion, run.point, wanted);
        if (std::abs(wanted) <= spare) {
            slide(motion, run, wanted);
            return true;
        }
        run.blocked = wanted > 0 ? 1 : -1;
        run.running = 0;
        slide(motion, run, run.blocked * spare);
        return false;
    }

    std::vector<Run> runs_;
};

} // namespace bight
