// A cable's material frame, anywhere along it.
//
// A cable with a rest shape has a frame on each segment. Any other keeps only one, at its first
// segment or at a clamp. The rest follow from that by parallel transport, and the twist between.
#pragma once

#include "islands/state.h"

namespace bight {

/// Valid until the cable is next changed.
class MaterialFrames {
public:
    MaterialFrames(const State& state, Slot slot);

    /// A ring's length is the end of its last segment, which need not match its start.
    [[nodiscard]] Quat at(double along) const;

    [[nodiscard]] Quat of_segment(int segment) const;

    /// rad by which the frame turns about the cable between the middles of a segment and the one
    /// before it. For the first segment of a ring, that is across its seam.
    [[nodiscard]] double roll_before(int segment) const;

private:
    /// The twist from the cable's first point to a place. It is even between two of these.
    struct Wound {
        double along = 0;
        double radians = 0;
    };

    void find_twist(const State& state);
    void turn_to_clamp(const State& state);
    [[nodiscard]] double twist_to(double along) const;

    const Cable& cable_;
    std::vector<Quat> segments_; ///< Without the twist in `wound_`.
    std::vector<Wound> wound_;
};

/// The rotation of what a clamp is fixed to.
Quat carrier_of(const State& state, const Fixture& fixture);

/// Records a cable's frames at its first segment and at its clamps, so that they stay as they are
/// when one of those goes.
void note_frames(State& state, Slot slot);

} // namespace bight
