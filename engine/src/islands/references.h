// Which cables and fixtures name a thing, for when that is removed or teleported. It is gathered at
// the first need after a step, so that removing many things costs no more than removing one.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "base/slots.h"

namespace bight {

struct State;

class References {
public:
    enum class Kind : std::uint8_t {
        cable_to_cable,    ///< It has touched that lately.
        cable_to_collider, ///< The same, or it has a contact with that, or passes through it.
        fixture_to_body,
    };

    struct Reference {
        Kind kind;
        Slot to;
        Slot from;

        friend auto operator<=>(const Reference&, const Reference&) = default;
    };

    /// All those to one thing, and perhaps some that have ended.
    std::span<const Reference> to(const State& state, Kind kind, Slot slot);

private:
    void gather(const State& state);
    void add(Kind kind, Slot to, Slot from);

    std::vector<Reference> sorted_;

    /// The steps taken, and the cables and fixtures added, when it was gathered. Nothing else makes
    /// a new reference.
    std::array<std::uint64_t, 3> edition_{};
};

} // namespace bight
