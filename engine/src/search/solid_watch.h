// The broad phase against solids: which features to watch. It is the scheme of
// kernels/broad_phase.h, with balls that are fixed in the world. A solid that can move has a
// margin, and the list is made again when it has used that up.
#pragma once

#include "search/placements.h"

namespace bight {

/// Holds only scratch memory.
class SolidWatcher {
public:
    void fit(const Layout& layout, const Scenery& scenery);

    /// Before a step: forgets the list if a solid that it does not know may come near.
    static void review(const Scenery& scenery, SolidWatch& watch);

    /// Makes sure that the watch covers the substep as far as the iterate.
    void cover(const SearchInput& input, Placements& placements, const Contacts& contacts,
               SolidWatch& watch);

    /// Whether the two sides of a watched feature have moved too little to touch, as of `cover`.
    [[nodiscard]] bool is_surely_clear(const SolidWatch& watch, const WatchedFeature& near) const {
        const float drift = watch.solids.empty() ? 0 : drifts_[near.key.other];
        return near.clearance >= strays_.segments[near.key.own] + drift;
    }

private:
    /// Returns whether all solids are within their margins.
    bool measure_drifts(const SearchInput& input, Placements& placements, const SolidWatch& watch);

    void list(const SearchInput& input, Placements& placements, SolidWatch& watch);
    void fit_chunks(const Layout& layout, SolidWatch& watch);
    void list_mobile(const SearchInput& input, Slot slot, const Placement& placement,
                     SolidWatch& watch);
    void list_chunk(const SearchInput& input, int chunk, Slot slot, const Frame& frame,
                    double margin, SolidWatch& watch);

    Strays strays_;
    std::vector<float> drifts_;  ///< m, by collider: how far it has moved since it was listed.
    std::vector<Bounds> chunks_; ///< Round the balls of each few points.
    ContactIndex contacts_;
};

} // namespace bight
