// The fold limit, for cables that pass over themselves. Bending's torque goes as the sine of the
// angle, so a tight loop gathers into a kink at one point. Other cables are kept from that by
// touching themselves. These get a torque that rises steeply with a point's bend, and so share a
// loop among several points.
#pragma once

#include "terms/term.h"

namespace bight {

class Folds : public Term {
public:
    void lay_out(const Layout& layout) {
        active_ = std::any_of(layout.members.begin(), layout.members.end(), resists_folds);
    }

    void assemble(const Layout& layout, const Motion& motion, LinearSystem& system) const {
        for (std::size_t at = 0; active_ && at < layout.members.size(); ++at) {
            if (resists_folds(layout.members[at])) {
                open_folds(layout, motion, layout.members[at], system);
            }
        }
    }

    [[nodiscard]] bool may_work() const { return active_; }

    /// J that a fold holds, if its tangents have this cosine, for each N·m of EI over length.
    static double energy_of(double cosine_of_bend) {
        constexpr int pieces = 16;
        const auto tangent = [](double x) {
            return Vec3{x, std::sqrt(std::max(1 - x * x, 0.0)), 0};
        };
        const double fall = std::max(fold_cosine - cosine_of_bend, 0.0) / pieces;
        double energy = 0;
        for (int piece = 0; fall > 0 && piece < pieces; ++piece) {
            const double from = fold_cosine - piece * fall;
            energy += fold_stiffness * square(std::min((piece + 0.5) * fall, deepest_fold)) *
                      length(tangent(from - fall) - tangent(from));
        }
        return energy;
    }

private:
    /// The cosine of the bend at a point, 44 degrees, beyond which it is a fold. A fold's depth is
    /// the fall of the cosine from there.
    static constexpr double fold_cosine = 0.72;

    /// In EI over length: the torque is this times the square of the depth.
    static constexpr double fold_stiffness = 60;

    /// The torque grows no more beyond 68 degrees, so that a hard pull can still draw a coil out.
    static constexpr double deepest_fold = 0.34;

    static bool resists_folds(const Member& member) {
        return member.material.passes_over() && member.material.bend_stiffness > 0;
    }

    /// Turns a segment about z, with a spring between its ends that bounds the torque's Hessian.
    static void turn_segment(const Motion& motion, int segment, double torque, double stiffness,
                             LinearSystem& system) {
        const Vec3 tangent = motion.vector(Motion::tangent, segment);
        const double inverse = motion[Motion::inverse_rest][segment];
        const Vec3 force = (torque * inverse) * Vec3{-tangent.y, tangent.x, 0};
        system.add_between_ends(segment, force, isotropic(stiffness * square(inverse)));
    }

    /// 1 if the cable turns anticlockwise at a point, or else -1. Past a right angle it is judged
    /// from two segments each way. Where those have crossed, the fold is a coil that has been drawn
    /// tight, and it opens by folding on through itself.
    static double side_of_fold(VecView tangents, const Member& member, int before, int point) {
        Vec3 in = tangents[before];
        Vec3 out = tangents[point];
        if (dot(in, out) < 0) {
            in = before > member.first ? in + tangents[before - 1] : in;
            out = point + 2 < member.end ? out + tangents[point + 1] : out;
        }
        return cross(in, out).z < 0 ? -1 : 1;
    }

    static void open_folds(const Layout& layout, const Motion& motion, const Member& member,
                           LinearSystem& system) {
        const VecView tangents = motion.vectors(Motion::tangent);
        for (int point = member.first + (member.closed ? 0 : 1); point < member.end - 1; ++point) {
            const int before = point > member.first ? point - 1 : member.end - 2;
            const double depth =
                std::min(fold_cosine - dot(tangents[before], tangents[point]), deepest_fold);
            if (depth <= 0) {
                continue;
            }
            const double weight =
                fold_stiffness * depth * layout.properties[PropertyRow::bend][point];
            const double torque = side_of_fold(tangents, member, before, point) * depth * weight;
            turn_segment(motion, before, torque, 4 * weight, system);
            turn_segment(motion, point, -torque, 4 * weight, system);
        }
    }

    bool active_ = false;
};

} // namespace bight
