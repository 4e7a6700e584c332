// Finds contacts with solids. The narrow phase works in each solid's own frame, so that the guard
// sees only relative motion.
#pragma once

#include "search/solid_watch.h"

namespace bight {

/// Holds only scratch memory.
class SolidSearch {
public:
    void fit(const Layout& layout, const Scenery& scenery) {
        watcher_.fit(layout, scenery);
        placements_.fit(scenery);
    }

    /// Finds new contacts at the iterate, and guards and linearises them all. Returns the worst
    /// error of the contact law.
    double detect(const SearchInput& input, SolidWatch& watch, ContactSets& contacts);

    /// The contacts whose path the guard could not prove clear, in the last `detect`.
    [[nodiscard]] std::span<const int> unsafe() const { return unsafe_; }

    /// Where a collider that can move was in the last `detect`.
    const Placement& placement(const SearchInput& input, Slot collider) {
        return placements_.of(input, collider);
    }

    /// Ends an accepted substep: contacts that are open go back to the watch.
    static void accept(SolidWatch& watch, Contacts& solids);

private:
    void find_contacts(const SearchInput& input, SolidWatch& watch, ContactSets& contacts);

    SolidWatcher watcher_;
    Placements placements_;
    std::vector<Contacts::Key> found_;
    std::vector<int> unsafe_;
};

} // namespace bight
