// A straight cable that is pushed end on has no side to buckle to, and would stand like a strut.
// Once the solver finds more push in it than its buckling load, its points get small bending
// moments, in scattered directions, which start it crumpling. They add no force or torque to the
// whole.
#pragma once

#include "base/digest.h"
#include "terms/term.h"

namespace bight {

class Buckling : public Term {
public:
    void assemble(const Layout& layout, const Motion& motion, LinearSystem& system) const {
        if (!motion.compressed) {
            return;
        }
        for (const Member& member : layout.members) {
            for (int point = member.first + 1; point < member.end - 1; ++point) {
                bend(layout, motion, point, scatter(point - member.first), system.forces());
            }
        }
    }

private:
    /// rad: the kink that the moments would make. A point that is bent by more needs none.
    static constexpr double first_kink = 0.2;

    /// Two numbers from -1 to 1, which depend only on a point's number on its cable.
    static Vec2 scatter(int point) {
        Digest digest;
        digest.add(static_cast<std::uint64_t>(point));
        digest.add(std::uint64_t{0});
        const auto part = [&](int shift) {
            return static_cast<double>(digest.value() >> shift & 255) / 128 - 1;
        };
        return {part(40), part(48)};
    }

    static void bend(const Layout& layout, const Motion& motion, int point, Vec2 weights,
                     VecRows forces) {
        const double* tension = motion[Motion::tension];
        const double push = -std::max(tension[point - 1], tension[point]) -
                            layout.properties[PropertyRow::buckling_load][point];
        if (push <= 0) {
            return;
        }
        const Vec3 tangent = motion.vector(Motion::tangent, point);
        if (length(tangent - motion.vector(Motion::tangent, point - 1)) > first_kink) {
            return;
        }

        const double* rest = motion[Motion::rest];
        const double out_of_plane = 1 - layout.properties[PropertyRow::flat][point];
        const Vec3 side = perpendicular(tangent);
        const Vec3 way = weights.x * side + out_of_plane * weights.y * cross(tangent, side);
        const Vec3 moment = (first_kink * push * std::min(rest[point - 1], rest[point])) * way;
        forces.add(point - 1, -moment / rest[point - 1]);
        forces.add(point, moment / rest[point - 1] + moment / rest[point]);
        forces.add(point + 1, -moment / rest[point]);
    }
};

} // namespace bight
