// Bending at the ends of a slider's legs.
//
// kernels/cable_forces.h takes a segment's span over its rest length for its direction. A leg's
// span and rest length change together as cable runs through, and the kernel's stiffness and
// damping would resist that: a light bead would stick on a stiff rod. So this term takes those
// points over, with true directions: the energy is EI / 2l |t₂ - t₁|². As in the kernel, the matrix
// gets a bound on the Hessian, and `respond` takes the difference back.
#pragma once

#include "terms/stiff_bending.h"

namespace bight {

class LegBending : public Term {
public:
    void lay_out(const Layout& layout) {
        bending_.lay_out(layout);
        bends_.clear();
    }

    void add(const Slider& slider, const Site& site, Layout& layout) {
        const int first = site.place.point - slider.place.point;
        const bool shaped = layout.member_at(site.place.point).material.has_shape();
        for (const int point :
             {first + slider.entry.point - 1, site.place.point, first + slider.exit.point + 1}) {
            const double weight = std::exchange(layout.properties[PropertyRow::bend][point], 0);
            layout.properties[PropertyRow::bend_damping][point] = 0;
            if (weight > 0 && !shaped) {
                bends_.push_back({point, weight});
            }
        }
    }

    void assemble(const Motion& motion, LinearSystem& system) const {
        for (const auto& [point, weight] : bends_) {
            for (const auto& [own, other] : {std::pair(point - 1, point), {point, point - 1}}) {
                const double inverse = 1 / motion[Motion::stretched][own];
                const Vec3 pull = across(motion, own, motion.vector(Motion::tangent, other));
                system.add_between_ends(
                    own, weight * pull,
                    axial(motion.vector(Motion::tangent, own), 0, 2 * weight * square(inverse)));
            }
        }
    }

    [[nodiscard]] bool responds(const Layout& layout, const Substep& substep) const {
        return !bends_.empty() && bending_.responds(layout, substep);
    }

    void respond(const Layout& layout, const Motion& motion, LinearSystem& system) const {
        const auto turn_of_segment = [&](int segment) {
            Vec3 move = system.direction()[segment + 1] - system.direction()[segment];
            move.z = layout.planar() ? 0 : move.z;
            return across(motion, segment, move);
        };
        for (const auto& [point, weight] : bends_) {
            const Vec3 moment = weight * (turn_of_segment(point - 1) + turn_of_segment(point));
            for (const int segment : {point - 1, point}) {
                system.response().add(segment, across(motion, segment, moment));
                system.response().add(segment + 1, -across(motion, segment, moment));
            }
        }
    }

private:
    struct Bend {
        int point = 0;
        double weight = 0; ///< N·m: EI over length.
    };

    /// The part of a vector across a segment, over the segment's length.
    static Vec3 across(const Motion& motion, int segment, Vec3 vector) {
        const Vec3 tangent = motion.vector(Motion::tangent, segment);
        return (vector - dot(vector, tangent) * tangent) / motion[Motion::stretched][segment];
    }

    StiffBending bending_; ///< A copy of that term, to ask whether it responds.
    std::vector<Bend> bends_;
};

} // namespace bight
