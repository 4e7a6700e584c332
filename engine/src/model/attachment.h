#pragma once

#include "base/slots.h"
#include "bight/math.h"
#include "model/tuning.h"

namespace bight {

/// Anything that is fixed to a place on a cable.
struct Attachment {
    enum class Kind : std::uint8_t { pin, grip, weight, joint, eyelet, tether };

    Kind kind = Kind::pin;
    Slot cable = no_slot;
    double along = 0;
    Slot other = no_slot;   ///< A joint's second cable, or a tether's body.
    double other_along = 0; ///< On a joint's second cable.
    int point = 0;          ///< The point that an eyelet holds. Cable runs past it.
    int running = 0;        ///< An eyelet's: +1 while cable runs towards the first end, -1 away.
    Vec3 position{};        ///< Where it holds: in the world, or for a tether on its body.
    Vec3 target{};          ///< Where a pin or grip is to be after the next step.
    Vec3 gap{};             ///< What a joint or tether has yet to close, from its other side.
    double amount = 0;      ///< Its greatest force, an eyelet's friction, or a weight's mass.
    double error = 0;       ///< m by which it was last pulled open.
    Vec3 force{};

    /// Whether it holds a place in the world as hard as anything can.
    [[nodiscard]] bool is_rigid() const {
        return kind == Kind::eyelet || (kind == Kind::pin && amount >= strongest_pin);
    }

    /// Whether it can hold a cable inside a solid.
    [[nodiscard]] bool is_anchor() const { return kind == Kind::tether || is_rigid(); }
    [[nodiscard]] bool is_link() const { return kind == Kind::joint || kind == Kind::tether; }

    /// Calls `visit(cable, along)` for its place, and for a joint's second.
    template <class Visit> void for_each_place(const Visit& visit) {
        visit(cable, along);
        if (kind == Kind::joint) {
            visit(other, other_along);
        }
    }
};

} // namespace bight
