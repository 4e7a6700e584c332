// A moving solid that leaves a cable nowhere to go is let go of: it passes through that part of the
// cable until the two are clear of each other. That happens in two cases.
//
// In a nip, cable lies between two solids that close on each other. No force can stop them, so the
// moving one is let go of early, before the cable is squeezed out like a pip. Otherwise the cable's
// own tension holds it against the solid, and it gives way only at its crushing force.
#pragma once

#include "base/union_find.h"
#include "solver/island.h"

namespace bight {

/// Lets a contact's part of its cable pass through the solid.
void let_go(const Layout& layout, int contact, ContactSets& contacts, Outcome& outcome);

/// Holds only scratch memory.
class Crushing {
public:
    /// Lets go of the moving solids that crush a cable at the iterate. The contacts must be up to
    /// date with it. Returns whether there were any.
    /// `trusted` says whether the iterate's forces can be believed alone.
    bool let_go_of_crushers(const TermInput& input, bool trusted, Outcome& outcome);

private:
    /// A contact with a solid that is part of a stack.
    struct Pressed {
        int stack;
        int collider;
        int contact;

        friend auto operator<=>(const Pressed&, const Pressed&) = default;
    };

    /// Groups the points that are pressed together, through cables and not through solids.
    void find_stacks(const TermInput& input);

    [[nodiscard]] bool is_nipped(const TermInput& input, int contact);

    /// Has the pressed contacts of the stacks in `nipped_` ease apart, instead of springing.
    void ease(const TermInput& input);

    UnionFind stacks_;
    std::vector<Pressed> pressed_; ///< Sorted.
    std::vector<int> nipped_;      ///< The contacts that are to be let go of.
    std::vector<int> nipped_stacks_;
};

} // namespace bight
