// The broad phase against solids: which features to watch. It is the scheme of
// kernels/broad_phase.h, with balls that are fixed in the world. A solid that can move has a
// margin, and the features of such solids are listed again when one has used that up.
#pragma once

#include "search/placements.h"

namespace bight {

/// In radii: how far above a face a point may be for that to take over its contact with the face
/// that it has left. A guess can lift it off for a moment. Faces are watched from this far.
inline constexpr double take_over_reach = 1.5;

/// Holds only scratch memory.
class SolidWatcher {
public:
    void fit(const Layout& layout, const Scenery& scenery);

    /// Before a step: forgets the list if a solid that it does not know may come near.
    static void review(const Scenery& scenery, SolidWatch& watch);

    /// Makes sure that the watch covers the substep as far as the iterate.
    void cover(const SearchInput& input, Placements& placements, const Contacts& contacts,
               SolidWatch& watch);

    /// Whether the two sides of a watched feature cannot touch in the substep, as of `cover`.
    [[nodiscard, gnu::always_inline]] bool is_surely_clear(const SearchInput& input,
                                                           Placements& placements,
                                                           const SolidWatch& watch,
                                                           WatchedFeature& near) const {
        const float drift = watch.solids.empty() ? 0 : drifts_[near.key.other];
        return near.clearance >= strays_.segments[near.key.own] + drift ||
               stays_in_front(input, placements, near) ||
               is_clear_by_new_plane(input, placements, near);
    }

private:
    [[gnu::always_inline]] static bool
    stays_in_front(const SearchInput& input, Placements& placements, const WatchedFeature& near) {
        const auto back = [&](int row, Vec3 side) {
            return std::min(dot(side, input.motion.vector(row, near.key.own)),
                            dot(side, input.motion.vector(row, near.key.own + near.span)));
        };
        const Vec3 side{near.side[0], near.side[1], near.side[2]};
        if (!near.carried) {
            return std::min(back(Motion::start, side), back(Motion::now, side)) > near.front;
        }

        const auto back_in = [&](int row, const Frame& frame) {
            const Vec3 out = frame.direction_out(side);
            return back(row, out) - dot(out, frame.origin);
        };
        const Placement& placement = placements.of(input, near.key.other);
        return std::min(back_in(Motion::start, placement.start),
                        back_in(Motion::now, placement.now)) > near.front;
    }

    static bool is_clear_by_new_plane(const SearchInput& input, Placements& placements,
                                      WatchedFeature& near);

    /// Returns whether all solids are within their margins.
    bool measure_drifts(const SearchInput& input, Placements& placements, const SolidWatch& watch);

    void renew(const SearchInput& input, Placements& placements, bool steady, SolidWatch& watch);
    void fit_chunks(const Layout& layout, SolidWatch& watch);
    static void choose_solids(const SearchInput& input, Placements& placements, SolidWatch& watch);

    /// Lists the renewed segments of a chunk, or all of them.
    void list_chunk(const SearchInput& input, int chunk, bool all, Slot slot, const Frame& frame,
                    double margin, SolidWatch& watch);

    Strays strays_;
    std::vector<float> drifts_;  ///< m, by collider: how far it has moved since it was listed.
    std::vector<Bounds> chunks_; ///< Round the balls of each few points.
    BoxTree chunk_tree_;
    std::vector<std::uint8_t> renewed_; ///< For each segment: whether it has a new ball.
    ContactIndex contacts_;
};

} // namespace bight
