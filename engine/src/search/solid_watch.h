// The broad phase against solids: which features to watch. It is the scheme of
// kernels/broad_phase.h, with balls that are fixed in the world. A solid that can move has a
// margin, and the features of such solids are listed again when one has used that up.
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

    void begin_substep() { looks_.looked = false; }

    /// After `cover`: the watched features that may be met in the substep, by falling index.
    std::span<const int> look(const SearchInput& input, Placements& placements,
                              const ContactIndex& contacts, std::span<const Freed> freed,
                              SolidWatch& watch);

    /// The features of still surfaces that the last look found may be met, or are in contact.
    [[nodiscard]] std::span<const Contacts::Key> on_surfaces() const { return on_surfaces_; }

private:
    /// Whether the two sides of a watched feature cannot touch. Sets when it is due again.
    bool is_surely_clear(const SearchInput& input, Placements& placements,
                         const ContactIndex& contacts, WatchedFeature& near) const;

    /// Returns whether all solids are within their margins.
    bool measure_drifts(const SearchInput& input, Placements& placements, const SolidWatch& watch);

    void renew(const SearchInput& input, Placements& placements, bool steady, SolidWatch& watch);
    void fit_chunks(const Layout& layout, SolidWatch& watch);
    static void choose_solids(const SearchInput& input, Placements& placements, SolidWatch& watch);

    /// Lists the renewed segments of a chunk, or all of them.
    void list_chunk(const SearchInput& input, int chunk, bool all, Slot slot, const Frame& frame,
                    double margin, SolidWatch& watch);

    Looks looks_;
    std::vector<int> doubtful_;
    std::vector<Slot> freed_from_; ///< For each point: one solid that it passes through.
    std::vector<Contacts::Key> on_surfaces_;
    std::vector<float> drifts_;  ///< m, by collider: how far it has moved since it was listed.
    std::vector<Bounds> chunks_; ///< Round the balls of each few points.
    BoxTree chunk_tree_;
    std::vector<BoxTree::Item> features_; ///< Of one solid, near one chunk.
    std::vector<std::uint8_t> renewed_;   ///< For each segment: whether it has a new ball.
    ContactIndex contacts_;
};

} // namespace bight
