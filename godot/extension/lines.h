// BightNativeLines: the loops over a polyline's points that are too slow in a script. It is no part
// of the addon's public surface. Each method is listed in entry.cpp, and in the addon's lines.gd.
#pragma once

#include "convert.h"

namespace bight::addon {

class Lines {
public:
    static constexpr const char* class_name = "BightNativeLines";

    using Line = godot::PackedVectors;
    using Vector3 = godot::Vector3;

    [[nodiscard]] double length_of(const Line& line) const;
    [[nodiscard]] godot::Aabb bounds_of(const Line& line) const;

    /// The mean of the points' offsets from the line's chord.
    [[nodiscard]] Vector3 bulge(const Line& line) const;

    /// The ends of `pieces` equal pieces of a line.
    [[nodiscard]] Line divided(const Line& line, Int pieces) const;

    /// Evenly spaced points, bowed by a parabola whose middle is `sag` away.
    [[nodiscard]] Line bowed(const Line& line, Vector3 sag) const;

    /// Evenly spaced points, sheared so that they run from `start` to `end`.
    [[nodiscard]] Line bent(const Line& line, Vector3 start, Vector3 end) const;

    /// The joints of a chain of `pieces` equal links that hangs at rest, with gravity along -y.
    /// `give` is the share by which the weight of one metre stretches it. Empty if it has no such
    /// shape, as when it is too short.
    [[nodiscard]] Line hung(Vector3 start, Vector3 end, double span, double give, Int pieces) const;
};

} // namespace bight::addon
