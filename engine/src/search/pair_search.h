// Finds contacts between cables. It holds only scratch memory.
#pragma once

#include "search/input.h"

namespace bight {

class PairSearch {
public:
    void fit(const Layout& layout) {
        looks_.fit(layout.extent);
        found_.reserve(layout.extent);
    }
    void begin_substep() { looks_.looked = false; }

    /// Finds new contacts at the iterate, and guards and linearises them all. Returns the worst
    /// error of the contact law.
    double detect(const SearchInput& input, PairWatch& watch, ContactSets& contacts);

    /// As in `ContactSearch`. Returns how many it has looked at.
    int guard_known(const SearchInput& input, const Contacts& pairs,
                    std::span<const std::uint8_t> marked);

    /// The pairs of segments that lie across each other at the start of the substep, sorted.
    std::span<const Contacts::Key> crossings(const SearchInput& input, PairWatch& watch,
                                             const Contacts& pairs);

    /// The contacts whose path the guard could not prove clear, in the last `detect`.
    [[nodiscard]] std::span<const int> unsafe() const { return unsafe_; }

    /// Ends an accepted substep: contacts that are open go back to the watch.
    static void accept(PairWatch& watch, Contacts& pairs);

    /// Gives all but the first `kept` contacts back to the watch.
    static void discard(PairWatch& watch, Contacts& pairs, int kept);

private:
    /// Makes sure that the watch covers the substep as far as the iterate.
    void cover(const SearchInput& input, PairWatch& watch, const Contacts& pairs);

    PairTree tree_;
    Looks looks_;
    std::vector<Contacts::Key> found_;
    std::vector<int> unsafe_;
};

} // namespace bight
