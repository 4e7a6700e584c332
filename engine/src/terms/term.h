// A term is one part of the physics: a force, or a kind of fixture. It is a class that derives from
// `Term`, replaces the hooks that it needs, and is named in terms/terms.h. Each island has one
// object of each term, which keeps what the term knows of that island.
//
// A hook asks for what it needs by its parameters, in any order, and is passed just those. What it
// may ask for is listed below. To ask for more, or to write what is const, does not compile.
#pragma once

#include <tuple>
#include <type_traits>
#include <utility>

#include "kernels/kernels.h"
#include "model/fixtures.h"

namespace bight {

/// Where a fixture lies among its island's points.
struct Site {
    Slot fixture = 0;
    Spot place{};
    Spot anchor{};   ///< If the anchor is on a cable. If it is on a body, that body's travel.
    Vec3 standoff{}; ///< From the anchor to where the place is held. It is zero except on pulleys.

    /// The points at which a slider's cable comes onto its wheel, and leaves it.
    [[nodiscard]] std::pair<int, int> ends_of(const Slider& slider) const {
        const int first = place.point - slider.place.point;
        return {first + slider.entry.point, first + slider.exit.point};
    }
};

/// How far a step got.
struct Progress {
    double share = 0; ///< Of the step. It is less than 1 if the island lagged.
    double seconds = 0;
};

struct Term {
    // When an island is laid out, after its cables or what is fixed to them have changed.

    /// Forgets the last layout, and reads the members. Offered: `const Layout&`.
    void lay_out() {}

    // A term takes a kind of fixture, or the cable that is reeled at a segment, by having one of:
    //     void add(const Pin& pin, const Site& site, Layout& layout);
    //     void add(const Feed& feed, Layout& layout);

    /// Names the pairs of points, other than neighbours on a cable, that it will `couple` in the
    /// linear system. Offered: `const Layout&`, `Partition::Needs&`.
    void couple() const {}

    // In each step.

    /// Copies its fixtures' state. Returns whether it is going to move a cable, which keeps the
    /// island awake. Offered: `const Layout&`, `const Fixtures&`.
    bool load() { return false; }

    // The hooks of a substep are all offered `const Layout&`, `const Substep&`, `const Motion&`,
    // `const Scenery&`, `const WorldDef&`, `const Kernels&`, `ContactSets&` and `Crew&`.

    /// Starts a try at a substep, at the first guess. An earlier try may have been thrown away.
    /// Also offered: `Motion&`, for its rest lengths and that guess, and `ContactSearch&`.
    void begin() {}

    /// Adds its forces at the iterate, and their Hessian. Also offered: `LinearSystem&`.
    void assemble() {}

    /// Whether its Hessian has blocks that `assemble` could not add.
    [[nodiscard]] bool responds() const { return false; }

    /// If so, adds those blocks times the system's `direction` to its `response`. Also offered:
    /// `LinearSystem&`.
    void respond() const {}

    /// Reads the solution, before the points move by it. Also offered: `const LinearSystem&`,
    /// `Errors&`, and `Motion&` for its rest lengths and shears.
    void update() {}

    /// Whether it may have worked on the cables in the substep, though `load` did not say so. What
    /// it gives back of energy that it holds counts, unless solver/reserve.h knows of that energy.
    [[nodiscard]] bool may_work() const { return false; }

    /// Whether the substep has left a spring of it open, for later ones to close.
    [[nodiscard]] bool is_torn() const { return false; }

    /// Follows points that were not left where the solution had them, before that is accepted. Also
    /// offered: `Motion&`, for its rest lengths and tensions.
    void follow_recovery() {}

    /// Keeps what it has found in a substep that was accepted. `Motion::start` is the new position.
    /// Also offered: `Motion&`, for its rest lengths.
    void accept() {}

    /// Follows points that solids have shoved from `Motion::start` to `Motion::now`, while time
    /// stood still for the cables.
    void follow_shove() {}

    /// Writes its fixtures' state back after the step. Offered: `Fixtures&`, `const Progress&`.
    void commit() const {}
};

/// The one of the offered references that a parameter of type `Wanted` can bind to.
template <class Wanted, class First, class... Others>
constexpr Wanted pick_offered(First& first, Others&... others) {
    if constexpr (std::is_same_v<std::decay_t<Wanted>, std::remove_const_t<First>>) {
        return first;
    } else {
        static_assert(sizeof...(Others) > 0, "this hook is not offered one of its parameters");
        return pick_offered<Wanted>(others...);
    }
}

/// Calls a hook with those of the offered references that it asks for.
template <class Object, class Result, class Class, class... Wanted, class... Offered>
Result call_hook(Object& term, Result (Class::*hook)(Wanted...), Offered&... offered) {
    return (term.*hook)(pick_offered<Wanted>(offered...)...);
}

template <class Object, class Result, class Class, class... Wanted, class... Offered>
Result call_hook(Object& term, Result (Class::*hook)(Wanted...) const, Offered&... offered) {
    return (term.*hook)(pick_offered<Wanted>(offered...)...);
}

} // namespace bight
