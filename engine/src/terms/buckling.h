// A straight cable that is pushed end on has no side to buckle to, and would stand like a strut.
// Once an iterate has more push in a cable than its buckling load, the segments there get springs
// that tilt them a little, in scattered directions, which starts it crumpling. The springs then
// stay as they are for the rest of the substep, so that Newton's method can converge, and add no
// force to the cable as a whole.
#pragma once

#include "base/digest.h"
#include "terms/term.h"

namespace bight {

class Buckling : public Term {
public:
    /// How often the springs are set anew in one substep, while the push lasts.
    static constexpr int rounds = 3;

    void begin() {
        tilts_.clear();
        rounds_ = 0;
    }

    void assemble(const Layout& layout, const Motion& motion, LinearSystem& system) {
        if (motion.compressed && rounds_++ < rounds) {
            tilts_.clear();
            for (const Member& member : layout.members) {
                start(layout, motion, member);
            }
        }
        for (const Tilt& tilt : tilts_) {
            const Sym3 block = axial(tilt.tangent, 0, tilt.stiffness);
            const Vec3 force =
                block * (tilt.span - motion.segment(Motion::now, tilt.segment).span());
            system.add_between_ends(tilt.segment, force, block);
        }
    }

private:
    /// rad: the kink that the springs aim for. A point that is bent by more needs none.
    static constexpr double first_kink = 0.2;

    /// In radii: the farthest that they aim to move a point, however long the segments are.
    static constexpr double widest_kink = 2;

    struct Tilt {
        int segment = 0;
        Vec3 tangent{};
        Vec3 span{};          ///< What the spring would have the segment be.
        double stiffness = 0; ///< N/m, across the tangent.
    };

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

    /// How far a point that is not an end is to move aside.
    static Vec3 kink_at(const Layout& layout, const Motion& motion, const Member& member,
                        int point) {
        const double* tension = motion[Motion::tension];
        const Vec3 tangent = motion.vector(Motion::tangent, point);
        if (-std::max(tension[point - 1], tension[point]) <=
                layout.properties[PropertyRow::buckling_load][point] ||
            length(tangent - motion.vector(Motion::tangent, point - 1)) > first_kink) {
            return {};
        }
        const double* rest = motion[Motion::rest];
        const Vec2 weights = scatter(point - member.first);
        const Vec3 side = perpendicular(tangent);
        const double out_of_plane = 1 - layout.properties[PropertyRow::flat][point];
        return std::min(first_kink * std::min(rest[point - 1], rest[point]),
                        widest_kink * member.material.radius) *
               (weights.x * side + out_of_plane * weights.y * cross(tangent, side));
    }

    void start(const Layout& layout, const Motion& motion, const Member& member) {
        Vec3 kink;
        for (int segment = member.first; segment < member.end - 1; ++segment) {
            const Vec3 next =
                segment + 2 < member.end ? kink_at(layout, motion, member, segment + 1) : Vec3{};
            if (next != kink) {
                tilts_.push_back(
                    {segment, motion.vector(Motion::tangent, segment),
                     motion.segment(Motion::now, segment).span() + next - kink,
                     -motion[Motion::tension][segment] * motion[Motion::inverse_rest][segment]});
            }
            kink = next;
        }
    }

    std::vector<Tilt> tilts_;
    int rounds_ = 0;
};

} // namespace bight
