// The shape that a cable springs back to, and how its material lies now. Both are kept by distance
// along the cable and not by point, so that points can come and go, and cable can run through them.
#pragma once

#include <span>
#include <vector>

#include "base/frames.h"

namespace bight {

/// A corner of the rest shape.
struct Crook {
    double mark = 0; ///< m along the material; see `RestShape::first_mark`.
    Vec3 turn{};     ///< From the frame before it to the frame after it, by `crook_of`.
};

/// The material in the middle of a segment.
struct Grain {
    double along = 0; ///< m from the cable's first point.
    Quat frame{};
    double spin = 0; ///< rad/s about its own length.
};

/// How a place lies beside the straight line that the cable starts on at another, in the axes of a
/// crook and to the first order in the turns between them.
struct Bow {
    Vec3 offset{}; ///< m·rad.
    Vec3 slope{};  ///< rad: what that gains for each metre farther.
};

struct RestShape {
    std::vector<Crook> crooks; ///< In order. Some lie beyond the ends, in cable to be paid out.
    std::vector<Grain> grains; ///< In order, and at least one.
    double first_mark = 0;     ///< m: the mark at the cable's first point. Reeling changes it.

    /// The turn at rest at each point of a cable with these `Cable::arc`s. A crook is shared by the
    /// two points beside it, and an open cable's ends drop their share.
    void turns_at(std::span<const double> arc, bool closed, std::vector<Vec3>& turns) const;

    // A slider would lose speed at each corner. So a cable that runs through one takes the smooth
    // curve through its crooks for its shape. `lap` is the length of a ring, or 0.

    /// Changes the result of `turns_at` to that curve's. Points that lie on crooks keep theirs.
    void round_turns(std::span<const double> arc, double lap, std::vector<Vec3>& turns) const;

    /// That curve's bow from one place to another, which may come before it.
    [[nodiscard]] Bow bow(double from, double to, double lap) const;

    /// Replaces the crooks between the cable's ends: the inverse of `turns_at`.
    void set_turns(std::span<const double> arc, bool closed, std::span<const Vec3> turns);

    /// The grain nearest to a place. The search starts at `hint`, and leaves that at the result.
    [[nodiscard]] const Grain& grain_near(double along, std::size_t& hint) const;

    /// Continues the crooks beyond the ends of an open cable, as the helix that each end is part
    /// of. They are at least `closest` metres apart.
    void extend(double length, double closest);

    /// Keeps what a part of an open cable needs. `from` becomes its first point.
    void keep_part(double from, double to);

    /// For a ring that is opened at `seam`, which becomes its first point.
    void open_at(double seam, double length);
};

} // namespace bight
