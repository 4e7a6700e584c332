#include "solver/folds.h"

namespace bight {

namespace {

/// In EI over length: the torque on a point that is folded flat.
constexpr double flat_fold_torque = 2.5;

/// Turns a segment about z, with a spring between its ends that bounds the torque's Hessian.
void turn_segment(Workspace& work, int segment, double torque, double stiffness) {
    const Vec3 tangent = work.vectors(WorkRow::tangent)[segment];
    const double inverse = work.rows[WorkRow::inverse_rest][segment];
    const Vec3 force = (torque * inverse) * Vec3{-tangent.y, tangent.x, 0};
    work.vectors(WorkRow::force).add(segment, -force);
    work.vectors(WorkRow::force).add(segment + 1, force);

    const Sym3 block = isotropic(stiffness * square(inverse));
    work.rows.matrices(WorkRow::diagonal).add(segment, block);
    work.rows.matrices(WorkRow::diagonal).add(segment + 1, block);
    work.rows.matrices(WorkRow::joining).add(segment, -block);
}

void open_folds(Workspace& work, const Member& member) {
    const VecRows tangents = work.vectors(WorkRow::tangent);
    for (int point = member.first + (member.closed ? 0 : 1); point < member.end - 1; ++point) {
        const int before = point > member.first ? point - 1 : member.end - 2;
        const double folded = -dot(tangents[before], tangents[point]);
        if (folded <= 0) {
            continue;
        }
        const double weight =
            flat_fold_torque * folded * work.island->properties[PropertyRow::bend][point];
        const double torque =
            (cross(tangents[before], tangents[point]).z < 0 ? -folded : folded) * weight;
        turn_segment(work, before, torque, 2 * weight);
        turn_segment(work, point, -torque, 2 * weight);
    }
}

} // namespace

void open_folds(Workspace& work) {
    if (work.island->uniform) {
        return;
    }
    for (const Member& member : work.island->members) {
        const Material& material = work.state->cables[member.cable].material;
        if (material.planar && material.bend_stiffness > 0) {
            open_folds(work, member);
        }
    }
}

} // namespace bight
