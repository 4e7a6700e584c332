// Finds contacts with solids. The narrow phase works in each solid's own frame, so that the guard
// sees only relative motion.
#pragma once

#include "search/encounter.h"
#include "search/solid_watch.h"

namespace bight {

/// Holds only scratch memory.
class SolidSearch {
public:
    void fit(const Layout& layout, const Scenery& scenery) {
        watcher_.fit(layout, scenery);
        placements_.fit(scenery);
        found_.reserve(layout.extent);
        reached_.reserve(layout.extent);
        measured_.reserve(2 * static_cast<std::size_t>(layout.extent));
    }
    void begin_substep() { watcher_.begin_substep(); }

    /// Finds new contacts at the iterate, and guards and linearises them all. Returns the worst
    /// error of the contact law.
    double detect(const SearchInput& input, SolidWatch& watch, ContactSets& contacts);

    /// As in `ContactSearch`. Returns how many it has looked at.
    int guard_known(const SearchInput& input, const ContactSets& contacts,
                    std::span<const std::uint8_t> marked);

    /// The contacts whose path the guard could not prove clear, in the last `detect`.
    [[nodiscard]] std::span<const int> unsafe() const { return unsafe_; }

    /// Where a collider that can move was in the last `detect`.
    const Placement& placement(const SearchInput& input, Slot collider) {
        return placements_.of(input, collider);
    }

    /// Ends an accepted substep: contacts that are open go back to the watch.
    static void accept(const Scenery& scenery, SolidWatch& watch, Contacts& solids);

    /// Gives all but the first `kept` contacts back to the watch.
    static void discard(const Scenery& scenery, SolidWatch& watch, Contacts& solids, int kept);

private:
    void find_contacts(const SearchInput& input, SolidWatch& watch, ContactSets& contacts);

    /// Measures in lanes the contacts with edges of surfaces that stand still, which are many.
    void measure_edges(const SearchInput& input, ContactSets& contacts);

    /// If a point has slid on to a watched face from one that it has a contact with, moves the
    /// contact to it, so that support and friction do not start anew on every triangle. `key` then
    /// becomes the face that was left.
    void take_over(const SearchInput& input, Contacts::Key& key, ContactSets& contacts);

    /// The contact that a face can take over from a point, or -1.
    int contact_left_for(const SearchInput& input, const Encounter& face, int point,
                         const ContactSets& contacts);

    ContactIndex index_;
    SolidWatcher watcher_;
    Placements placements_;
    std::vector<Contacts::Key> found_;
    std::vector<Contacts::Key> reached_; ///< Faces that may take over a contact.
    std::vector<TouchedEdge> edges_;
    std::vector<std::uint8_t> measured_; ///< For each contact: whether `measure_edges` has done it.
    std::vector<int> unsafe_;
};

} // namespace bight
