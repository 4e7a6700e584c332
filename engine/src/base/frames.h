// A cable's material frame is a rotation whose x axis points along the cable.
#pragma once

#include "base/rotation.h"

namespace bight {

inline Vec3 along_of(Quat frame) { return rotate(frame, {1, 0, 0}); }
inline Vec3 side_of(Quat frame) { return rotate(frame, {0, 1, 0}); }

/// The turn about a frame's own x axis, to multiply it by on the right.
inline Quat roll_by(double radians) { return rotation_by({radians, 0, 0}); }

/// A frame turned the shortest way to point along a unit vector: its parallel transport.
inline Quat aimed(Quat frame, Vec3 tangent) {
    const Vec3 own = along_of(frame);
    const Vec3 axis = cross(own, tangent);
    const double nearness = 1 + dot(own, tangent);
    return normalised(nearness > 1e-12 ? Quat{axis.x, axis.y, axis.z, nearness} * frame
                                       : frame * Quat{0, 0, 1, 0});
}

/// The frame along a unit vector whose y axis is as near to `side` as it can be.
inline Quat frame_of(Vec3 tangent, Vec3 side) {
    const Quat frame = aimed({}, tangent);
    const Vec3 own = rotate(conjugate(frame), side);
    const double nearness = std::sqrt(square(own.y) + square(own.z)) + own.y;
    return frame * (nearness > 1e-12 ? normalised({own.z, 0, 0, nearness}) : Quat{1, 0, 0, 0});
}

/// The rotation from one frame to another in the axes of the first, the short way round.
inline Quat relative(Quat from, Quat to) {
    const Quat turn = conjugate(from) * to;
    return turn.w < 0 ? Quat{-turn.x, -turn.y, -turn.z, -turn.w} : turn;
}

/// The frame a share of the way from one to another.
inline Quat blend(Quat from, Quat to, double share) {
    const Quat turn = relative(from, to);
    return normalised(
        from * Quat{share * turn.x, share * turn.y, share * turn.z, 1 - share + share * turn.w});
}

/// How rods measure a rotation by φ: its axis times 4 tan(φ / 4), or four times its modified
/// Rodrigues parameters. That is within 5% of φ up to a right angle, and needs no trigonometry.
inline Vec3 crook_of(Quat turn) { return (4 / (1 + turn.w)) * Vec3{turn.x, turn.y, turn.z}; }

/// The inverse of `crook_of`.
inline Quat turn_of(Vec3 crook) {
    return normalised({crook.x / 2, crook.y / 2, crook.z / 2, 1 - dot(crook, crook) / 16});
}

/// rad: the part of a rotation that is about x.
inline double roll_of(Quat turn) { return turn_between({}, {turn.x, 0, 0, turn.w + 1e-30}).x; }

} // namespace bight
