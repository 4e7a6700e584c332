// A cable's cover is the space that it may meet something in before the next look. Only the scene's
// shapes in some cable's cover are copied to the engine, so a level's size costs nothing.
#pragma once

#include <map>
#include <vector>

#include "bight/world.h"
#include "convert.h"

namespace bight::addon {

class Covers {
public:
    struct Cover {
        double radius = 0;
        std::vector<Bounds> boxes{}; ///< One for each stretch of the cable, in order.
        bool is_new = true;          ///< The last update changed it.
        bool resting = false;        ///< The cable slept at the last update.
    };

    /// Starts on a cable, or starts afresh after a cut or a teleport.
    void watch(CableId cable, double radius) { covers_[cable] = {radius}; }
    void forget(CableId cable) { covers_.erase(cable); }

    /// Moves the covers that their cables might leave in a tick of `seconds`, in which no node goes
    /// further than `jump` m. Gives those `cables`, and the `bounds` round each one's cover.
    godot::Dictionary update(const World& world, double seconds, double jump);

    [[nodiscard]] const std::map<CableId, Cover>& all() const { return covers_; }

private:
    std::map<CableId, Cover> covers_;
};

} // namespace bight::addon
