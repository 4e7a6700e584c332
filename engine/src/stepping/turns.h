// A solid does not wait for a cable that lags, and pushing one out of its way costs as much as
// solving it. So when moving solids push more small islands than the budget pays for, those take
// turns. One whose turn it is not rides on its solid, like a part of it, and so cannot meet it. Its
// pins are taken along, and catch up at its next turn.
#pragma once

#include "islands/state.h"
#include "stepping/budget.h"

namespace bight {

/// Holds only scratch memory.
class Turns {
public:
    /// Takes those that could ride out of a list of islands that are about to start the step.
    void line_up(const State& state, const Budget& budget, std::int64_t substeps,
                 std::vector<Island*>& islands);

    /// Lists the next few to be stepped: by priority, and then by how long they have waited. The
    /// last few must have been stepped. Returns false once their work has used up their share.
    bool call_next(Budget& budget, std::vector<Island*>& islands);

    /// Gives all that have not been called a step's result.
    void let_the_rest_ride(State& state, Budget& budget);

private:
    struct Waiting {
        double priority;
        int waited;
        Slot cable;
        Slot carrier;
        Island* island;
    };

    std::vector<Waiting> line_; ///< The next is last.
    std::int64_t substeps_ = 1;
    Work left_ = 0;
    Work spent_before_ = -1; ///< By the whole world, when the last few were called.
};

/// Takes the pins of an island that has ridden along with it.
void carry_pins(State& state, const Island& island);

} // namespace bight
