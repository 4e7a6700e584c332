#include "solver/folds.h"

#include <algorithm>

namespace bight {

namespace {

/// The cosine of the bend at a point, 44 degrees, beyond which it is a fold. A fold's depth is the
/// fall of the cosine from there.
constexpr double fold_cosine = 0.72;

/// In EI over length: the torque is this times the square of the depth.
constexpr double fold_stiffness = 60;

/// The torque grows no more beyond 68 degrees, so that a hard pull can still draw a coil out.
constexpr double deepest_fold = 0.34;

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

/// 1 if the cable turns anticlockwise at a point, or else -1. Past a right angle it is judged from
/// two segments each way. Where those have crossed, the fold is a coil that has been drawn tight,
/// and it opens by folding on through itself.
double side_of_fold(VecRows tangents, const Member& member, int before, int point) {
    Vec3 in = tangents[before];
    Vec3 out = tangents[point];
    if (dot(in, out) < 0) {
        in = before > member.first ? in + tangents[before - 1] : in;
        out = point + 2 < member.end ? out + tangents[point + 1] : out;
    }
    return cross(in, out).z < 0 ? -1 : 1;
}

void open_folds(Workspace& work, const Member& member) {
    const VecRows tangents = work.vectors(WorkRow::tangent);
    for (int point = member.first + (member.closed ? 0 : 1); point < member.end - 1; ++point) {
        const int before = point > member.first ? point - 1 : member.end - 2;
        const double depth =
            std::min(fold_cosine - dot(tangents[before], tangents[point]), deepest_fold);
        if (depth <= 0) {
            continue;
        }
        const double weight =
            fold_stiffness * depth * work.island->properties[PropertyRow::bend][point];
        const double torque = side_of_fold(tangents, member, before, point) * depth * weight;
        turn_segment(work, before, torque, 4 * weight);
        turn_segment(work, point, -torque, 4 * weight);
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
