// Groups cables and bodies into islands, by the boxes that they are expected to sweep in a step.
// Islands whose boxes do not meet cannot have passed through each other. If something leaves its
// box, it is gathered again with the box that it really swept, and islands that then meet are
// merged and stepped again.
#pragma once

#include "base/union_find.h"
#include "islands/state.h"

namespace bight {

class Gatherer {
public:
    /// Wakes what the boxes meet, and puts every awake cable in an island. Islands come apart only
    /// if `may_split`. One that has not changed keeps its result for the step.
    void gather(State& state, double seconds, bool may_split);

    /// Whether all that has been stepped stayed in its box.
    [[nodiscard]] bool boxes_held(const State& state) const;

private:
    /// A cable or a body, with its box.
    struct Proxy {
        Slot slot = 0;
        bool body = false;
        Slot island = no_slot;
        Bounds box{};

        // For the proxy that names a group.
        int group_size = 0;
        bool changed = false; ///< The group is not the same as an island that exists.
    };

    void add_cable(State& state, Slot slot);
    void add_body(State& state, Slot slot);
    void add_island(State& state, Slot slot);
    void wake_island(State& state, Slot slot);
    void wake_neighbours(State& state, int index);
    void join_proxies(const State& state, bool may_split);
    void dissolve_changed(State& state);
    void form_islands(State& state);

    double seconds_ = 0;
    std::vector<Proxy> proxies_;
    std::vector<int> homeless_; ///< The proxies that need a new island.
    BoxTree tree_;
    UnionFind groups_;
};

} // namespace bight
